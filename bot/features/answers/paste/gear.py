"""The items of a real pack as advice sees them: what each is, and where it is in use."""

from collections.abc import Iterator
from dataclasses import dataclass
from enum import Enum, auto

from bot.features.answers.paste.entries import ListEntry
from bot.features.answers.paste.pasted_pack import PastedPack
from bot.rules.core.outcomes import Refusal
from bot.rules.inventory.description import Description
from bot.rules.model.catalogue import Category, Kind, Thing
from bot.rules.model.items import Beatitude, Item
from bot.rules.model.variant import Variant
from bot.text.parse.inventory_line import cut_line, weight_shown

HAND = "weapon"
Place = str
"""Where gear is used: a `Slot`, or `HAND`."""

_WORN = ("(being worn", "(being donned", "(worn", "(embedded", "(merged", "(on left", "(on right")
_OTHER_HAND = ("(wielded in other", "(off hand")


class Use(Enum):
    SPARE = auto()
    WORN = auto()
    WIELDED = auto()
    OTHER_HAND = auto()


@dataclass(frozen=True, slots=True, eq=False)
class Held:
    letter: str | None
    item: Item
    """Its quantity is the count given, even of what does not stack."""
    use: Use = Use.SPARE
    is_idle: bool = True
    """It is not worn, wielded, quivered or the alternate weapon."""
    is_unidentified: bool = False
    """Then `item` is only one of the things that it may be."""
    is_scaled: bool = False
    is_named: bool = False
    """In dNetHack, the name may be that of an artifact which the tables lack."""
    shows_its_kind: bool = True
    """The line gives the kind's own name, and not only its look."""
    weight: int | None = None
    """The weight that the game printed."""

    @property
    def in_use(self) -> bool:
        return self.use is not Use.SPARE

    @property
    def is_cursed(self) -> bool:
        return self.item.beatitude is Beatitude.CURSED

    @property
    def is_known(self) -> bool:
        """Whether its figures and powers can be told. The colour of scales is not kept."""
        return not (self.is_unidentified or self.is_scaled or self.is_named)


def place_of(kind: Kind) -> Place | None:
    if kind.category is Category.ARMOR:
        return kind.slot
    return HAND if kind.skill and kind.is_for_melee and kind.category is not Category.BALL else None


def held_in(variant: Variant, pack: PastedPack) -> Iterator[Held]:
    """Yields all that is not in a bag."""
    for entry, said in pack.described:
        if not entry.in_bag and (things := said.possible_things(variant)):
            yield _held(variant, entry, said, things[0])


def _held(variant: Variant, entry: ListEntry, said: Description, thing: Thing) -> Held:
    line, is_unidentified = cut_line(entry.text), said.thing is None
    try:
        item = said.build_real(variant, thing)
    except Refusal:
        # The tables have no place for a ring's bonus, which matters only to a smith who melts it.
        item = Item.plain(thing)
        is_unidentified |= bool(item.kind.enchantable or variant.smithing)
    return Held(
        entry.letter,
        item.times(said.count or (2 if said.plural else 1)),
        use_of(entry),
        is_idle=not line.in_use,
        is_unidentified=is_unidentified,
        is_scaled=said.dragon_scaled,
        is_named=bool(line.named and variant.smithing) and not item.artifact,
        shows_its_kind=not is_unidentified and item.kind.name.casefold() in line.phrase,
        weight=weight_shown(entry.text),
    )


def use_of(entry: ListEntry) -> Use:
    line = cut_line(entry.text)
    for use, openings in ((Use.WORN, _WORN), (Use.OTHER_HAND, _OTHER_HAND)):
        if any(note.startswith(openings) for note in line.notes):
            return use
    return Use.WIELDED if line.in_hand else Use.SPARE
