"""What a real player brings to the forge: gear in use, spare parts, a hammer, water and gems."""

from collections.abc import Iterator, Sequence
from contextlib import suppress
from dataclasses import dataclass
from enum import Enum, auto
from functools import cached_property

from bot.features.answers.paste.described_item import count_of
from bot.features.answers.paste.entries import ListEntry
from bot.features.answers.paste.pasted_pack import PastedPack
from bot.rules.core.outcomes import Refusal
from bot.rules.inventory.description import Description
from bot.rules.model.catalogue import Category, Kind
from bot.rules.model.items import Beatitude, Item
from bot.rules.model.variant import Variant
from bot.text.parse.inventory_line import cut_line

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
    is_unidentified: bool = False
    """Then `item` is only one of the things that it may be."""
    is_scaled: bool = False

    @property
    def in_use(self) -> bool:
        return self.use is not Use.SPARE

    @property
    def is_cursed(self) -> bool:
        return self.item.beatitude is Beatitude.CURSED

    @property
    def is_known(self) -> bool:
        """Whether its figures and powers can be told. The colour of scales is not kept."""
        return not (self.is_unidentified or self.is_scaled)


def place_of(kind: Kind) -> Place | None:
    if kind.category is Category.ARMOR:
        return kind.slot
    is_for_melee = kind.skill and kind.damage and not (kind.missile or kind.is_launcher)
    return HAND if is_for_melee and kind.category is not Category.BALL else None


@dataclass(frozen=True)
class Kit:
    variant: Variant
    held: tuple[Held, ...]
    """What is in bags is left out."""
    is_whole: bool = True
    """Every line was read to its end, so a place that seems empty is so."""

    @cached_property
    def in_use(self) -> tuple[Held, ...]:
        return tuple(each for each in self.held if each.in_use)

    @cached_property
    def hammer(self) -> Held | None:
        """The one to forge with. In a typed list, a weapon is there to be forged."""
        hammers = (
            each
            for each in self.held
            if self.variant.forges_with(each.item) and (each.letter or each.item.kind.max_charges)
        )
        return min(
            hammers,
            key=lambda h: (h.is_cursed, not h.item.charges, not _is_blessed(h), not h.in_use),
            default=None,
        )

    @cached_property
    def parts(self) -> tuple[Held, ...]:
        using = self.variant.cookbook.using
        return tuple(
            h for h in self.held if using(h.item.thing) and h.is_known and h is not self.hammer
        )

    @cached_property
    def holy_water(self) -> tuple[Held, ...]:
        """One entry for each potion, up to the two that a cursed hammer takes."""
        stacks = (each for each in self.held if _is_holy_water(each))
        return tuple(each for each in stacks for _ in range(min(each.item.quantity, 2)))[:2]

    @cached_property
    def gems(self) -> tuple[Held, ...]:
        """One of each identified gem that gives a weapon a property, and will not shatter."""
        gems = self.variant.gems
        sound = (h for h in self.held if h.item.kind in gems and h.is_known and not h.is_cursed)
        return tuple({h.item.kind: h for h in sound if gems[h.item.kind].gives}.values())

    @property
    def has_letters(self) -> bool:
        return any(each.letter for each in self.held)

    def using(self, place: Place) -> Held | None:
        use = Use.WIELDED if place == HAND else Use.WORN
        return next((each for each in self.fitting(place) if each.use is use), None)

    def fitting(self, place: Place) -> Sequence[Held]:
        return self._by_place.get(place, ())

    @cached_property
    def _by_place(self) -> dict[Place | None, list[Held]]:
        places: dict[Place | None, list[Held]] = {}
        for each in self.held:
            is_a_smiths_tool = each.item.kind is self.variant.hammer and each.item.kind.max_charges
            places.setdefault(None if is_a_smiths_tool else place_of(each.item.kind), []).append(
                each
            )
        return places


def kit_of(variant: Variant, pack: PastedPack) -> Kit:
    in_reach = ((entry, said) for entry, said in pack.described if not entry.in_bag)
    held = tuple(held for each in in_reach for held in _held(variant, *each))
    return Kit(variant, held, is_whole=not (pack.unread or pack.missing_pages))


def _held(variant: Variant, entry: ListEntry, said: Description) -> Iterator[Held]:
    looks_like = (variant.things[name] for name in said.candidates if name in variant.things)
    if not (thing := said.thing or next(looks_like, None)):
        return
    # The tables have no place for a ring's bonus or a wand's charges, which change no advice.
    item, is_unidentified = Item.plain(thing), said.thing is None
    try:
        item = said.build_real(variant, thing)
    except Refusal:
        is_unidentified |= item.kind.enchantable
    with suppress(Refusal):
        item = item.times(count_of(said, unsaid=2 if said.plural else 1))
    yield Held(entry.letter, item, use_of(entry), is_unidentified, said.dragon_scaled)


def use_of(entry: ListEntry) -> Use:
    line = cut_line(entry.text)
    for use, openings in ((Use.WORN, _WORN), (Use.OTHER_HAND, _OTHER_HAND)):
        if any(note.startswith(openings) for note in line.notes):
            return use
    return Use.WIELDED if line.in_hand else Use.SPARE


def _is_blessed(held: Held) -> bool:
    return held.item.beatitude is Beatitude.BLESSED


def _is_holy_water(held: Held) -> bool:
    name = held.item.kind.name
    is_holy = name == "potion of holy water" or (name == "potion of water" and _is_blessed(held))
    return is_holy and held.is_known
