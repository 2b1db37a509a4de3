"""Reads a real game's inventory, or a typed list, into the items that a forge could take."""

import re
from collections import defaultdict
from collections.abc import Iterable, Iterator, Mapping
from contextlib import suppress
from dataclasses import dataclass, field, replace

from bot.features.answers.paste.cut_off import completions, has_open_note, may_name_an_artifact
from bot.features.answers.paste.described_item import count_of
from bot.features.answers.paste.entries import MAX_ENTRIES, TOO_MANY_ENTRIES, ListEntry, entries_of
from bot.features.answers.paste.uncatalogued import Uncatalogued, sort_of
from bot.play.resolve.held_item import letter_meant
from bot.rules.core.outcomes import Refusal
from bot.rules.inventory.description import Description, check_range
from bot.rules.model.catalogue import Artifact, Thing
from bot.rules.model.items import Item
from bot.rules.model.variant import Variant
from bot.text.bad_input import BadInput, echo
from bot.text.parse.appearances import may_be
from bot.text.parse.inventory_line import FREE_TEXT, cut_line
from bot.text.parse.item import read_item, read_line
from bot.text.parse.screen_marks import missing_pages, slots_in_title
from bot.text.vocabulary import nearest_thing

MAX_FORGE_ITEMS = 100
MAX_UNREAD = 60
"""More than a screen has lines, and a bound on the search for what each might be."""
_AND = re.compile(r" (?:and|\+|&) ", re.IGNORECASE)
_WEIGHT = re.compile(r"\([0-9]+ aum\)\.?$")


@dataclass(frozen=True, slots=True, eq=False)
class PackLine:
    letter: str | None
    item: Item
    in_use: bool = False
    """Worn, wielded or quivered."""
    in_hand: bool = False
    in_bag: bool = False


@dataclass(slots=True)
class PastedPack:
    lines: list[PackLine] = field(default_factory=list)
    """The forge material."""
    understood: int = 0
    """How many entries were read, of use at a forge or not."""
    in_bags: int = 0
    missing_pages: list[int] = field(default_factory=list)
    slots: int = 0
    """How many letters the inventory's title says are in use."""
    missing_slots: int = 0
    is_printed: bool = False
    """It came from the game, and is no typed list."""
    unknown: list[ListEntry] = field(default_factory=list)
    replaced: list[ListEntry] = field(default_factory=list)
    """Those whose letter a later line gives to another item."""
    cut_off: list[ListEntry] = field(default_factory=list)
    """Those of which too little is left to tell the item."""
    cut_but_clear: list[ListEntry] = field(default_factory=list)
    unclear: list[str] = field(default_factory=list)
    """A phrase for each look that may be forge material."""
    guesses: list[str] = field(default_factory=list)
    """A phrase for each typed entry that was taken to be a misspelling."""
    artifacts: list[str] = field(default_factory=list)
    """The names of those that look like forge material, but that no recipe uses."""
    artifact_hammers: list[PackLine] = field(default_factory=list)
    """Those of them that can do the forging."""
    scaled: list[ListEntry] = field(default_factory=list)
    described: list[tuple[ListEntry, Description]] = field(default_factory=list)
    """Every entry that was read, with what it says."""
    uncatalogued: dict[Uncatalogued, list[ListEntry]] = field(
        default_factory=lambda: defaultdict(list)
    )
    """What is plainly dNetHack's, and is not in its tables."""

    @property
    def unread(self) -> int:
        return sum(map(len, (self.unknown, self.replaced, self.cut_off, self.cut_but_clear)))


def read_pack(variant: Variant, text: str) -> PastedPack:
    entries = [part for entry in whole_entries(variant, text) for part in _parts_of(variant, entry)]
    if len(entries) > MAX_ENTRIES:
        raise BadInput(TOO_MANY_ENTRIES)
    pack = PastedPack(is_printed=any(entry.is_printed for entry in entries))
    pack.missing_pages, pack.slots = missing_pages(text), slots_in_title(text)
    pack.missing_slots = max(0, pack.slots - len({e.letter for e in entries} - {None, "$"}))
    has_weights = any(_WEIGHT.search(entry.text) for entry in entries)
    for entry in entries:
        try:
            _read_entry(variant, entry, pack, has_weights=has_weights)
        except Refusal:
            pack.unknown.append(entry)
        if pack.unread + len(pack.guesses) > MAX_UNREAD:
            raise BadInput(
                f"More than {MAX_UNREAD} lines of that are no items of {variant.title}; "
                "if it is another game's, put that game's name after the command."
            )
        if len(pack.lines) > MAX_FORGE_ITEMS:
            raise BadInput(
                f"That is more than {MAX_FORGE_ITEMS} items that a forge could take; "
                "leave some out."
            )
    return pack


def whole_entries(variant: Variant, text: str) -> list[ListEntry]:
    """Returns the entries, with each line that was wrapped over two rows made one again."""
    entries: list[ListEntry] = []
    was_joined, misses = False, 0
    for entry in entries_of(text):
        if entry.is_below and was_joined:
            continue
        joined = _with_row_below(variant, entry) if entry.below and misses <= MAX_UNREAD else None
        misses += bool(entry.below and not joined)
        was_joined = joined is not None
        entries.append(replace(entry, text=joined, at_edge=False) if joined else entry)
    return entries


def _with_row_below(variant: Variant, entry: ListEntry) -> str | None:
    if has_open_note(entry.text):
        return f"{entry.text} {entry.below}" if ")" in entry.below.partition("(")[0] else None
    # Any words would pass after a note or a given name, and would hide an artifact's.
    is_named = FREE_TEXT.search(entry.text) and not may_name_an_artifact(variant, entry.text)
    if (is_named or entry.text.endswith(")")) and not entry.below.startswith("("):
        return None
    # A terminal wraps in the middle of a word.
    wholes = (f"{entry.text}{gap}{entry.below}" for gap in (" ", ""))
    return next((whole for whole in wholes if _is_an_item(variant, whole)), None)


def text_at(variant: Variant, entries: Mapping[str | None, ListEntry], letter: str) -> str:
    """Returns the pasted line that has this letter, made whole if it was cut off."""
    if (meant := letter_meant(letter, list(filter(None, entries)))) is None:
        raise BadInput(f"The pasted pack has no item {letter}; describe the item instead.")
    entry = entries[meant]
    text = _whole_text(variant, entry, is_known=_describe(variant, entry).is_recognised)
    if text is None:
        raise BadInput(f"Line {letter} of the paste is cut off at {echo(entry.text)}; describe it.")
    return f"{entry.letter} - {text}"


def letters_of(variant: Variant, entries: Iterable[ListEntry], name: str) -> Iterator[str]:
    """Yields the letters that hold the named thing, unless the name also gives its state."""
    wanted = read_item(variant, name)
    if wanted.thing is None or wanted != read_item(variant, wanted.name):
        return
    for entry in entries:
        if entry.letter and wanted.thing.name.casefold() in entry.text.casefold():
            with suppress(Refusal):
                if _describe(variant, entry).thing is wanted.thing:
                    yield entry.letter


def _parts_of(variant: Variant, entry: ListEntry) -> list[ListEntry]:
    """A typed `mace and dagger` is two entries, but `shield of reflection and warning` is one."""
    if entry.is_printed or len(parts := _AND.split(entry.text, maxsplit=MAX_ENTRIES)) == 1:
        return [entry]
    # A given name ends where another item begins.
    if cut_line(entry.text).named and all(_is_an_item(variant, part) for part in parts[1:]):
        return list(map(ListEntry, parts))
    with suppress(Refusal):
        if read_item(variant, entry.text).thing is None:
            return list(map(ListEntry, parts))
    return [entry]


def _is_an_item(variant: Variant, text: str) -> bool:
    with suppress(Refusal):
        return read_item(variant, text).is_recognised
    return False


def _describe(variant: Variant, entry: ListEntry) -> Description:
    return read_line(variant, cut_line(entry.text), printed=entry.is_printed)


def _read_entry(variant: Variant, entry: ListEntry, pack: PastedPack, *, has_weights: bool) -> None:
    if entry.is_replaced:
        pack.replaced.append(entry)
        return
    description = _describe(variant, entry)
    if variant.smithing and not description.is_recognised and (sort := sort_of(entry)):
        pack.uncatalogued[sort].append(entry)
        pack.understood += 1
        pack.in_bags += entry.in_bag
        return
    text = _whole_text(variant, entry, is_known=description.is_recognised)
    if text is None:
        pack.cut_off.append(entry)
        return
    lacks_weight = entry.at_edge and has_weights and not _WEIGHT.search(text)
    is_cut, shown = text != entry.text or lacks_weight, entry
    if text != entry.text:
        entry = replace(entry, text=text)
        description = _describe(variant, entry)
    if not (description.is_recognised or entry.is_printed):
        description = replace(description, thing=nearest_thing(variant, description.name))
        pack.guesses += [f"{echo(text)} as {description.thing.name}"] if description.thing else []
    if not description.is_recognised:
        pack.unknown.append(shown)
        return
    _take(variant, entry, description, pack)
    pack.described.append((entry, description))
    pack.understood += 1
    pack.in_bags += entry.in_bag
    pack.cut_but_clear += [shown] if is_cut else []


def _whole_text(variant: Variant, entry: ListEntry, *, is_known: bool) -> str | None:
    """Returns the entry's text with a lost end restored, or None if that cannot be told."""
    text = entry.text
    if entry.is_printed and may_name_an_artifact(variant, text):
        return None
    if not entry.is_printed or (is_known and not entry.in_panel and not has_open_note(text)):
        return text
    meanings: dict[Thing | tuple[str, ...], str] = {}
    for whole in completions(variant, text, entry.category):
        description = _describe(variant, replace(entry, text=whole))
        if description.is_recognised:
            meanings.setdefault(description.thing or description.candidates, whole)
        if len(meanings) > 1:
            return None
    if meanings:
        return text if is_known and not has_open_note(text) else next(iter(meanings.values()))
    return None if entry.at_edge else text


def _take(variant: Variant, entry: ListEntry, description: Description, pack: PastedPack) -> None:
    thing = description.thing
    if thing is None:
        if any(is_forge_material(variant, each) for each in description.possible_things(variant)):
            slot = f"{entry.letter}) " if entry.letter else ""
            pack.unclear.append(slot + may_be(description.name, description.candidates))
        return
    if is_forge_material(variant, thing):
        if description.dragon_scaled:
            pack.scaled.append(entry)
        else:
            pack.lines += [_pack_line(entry, item) for item in _stacks(variant, description, thing)]
    elif isinstance(thing, Artifact) and is_forge_material(variant, thing.kind):
        pack.artifacts.append(thing.name)
        if variant.forges_with(hammer := Item.plain(thing)):
            pack.artifact_hammers.append(_pack_line(entry, hammer))


def _pack_line(entry: ListEntry, item: Item) -> PackLine:
    line = cut_line(entry.text)
    return PackLine(entry.letter, item, line.in_use, line.in_hand, entry.in_bag)


def _stacks(variant: Variant, description: Description, thing: Thing) -> list[Item]:
    """Returns one stack, or as many items as were counted of what does not stack."""
    item = description.build_real(variant, thing)
    count = count_of(description, unsaid=2 if description.plural else 1)
    if item.kind.stacks and not item.artifact:
        return [item.times(count)]
    return [item] * check_range("count", count, 1, MAX_FORGE_ITEMS)


def is_forge_material(variant: Variant, thing: Thing) -> bool:
    """Whether a recipe takes it or makes it, or it is the usual hammer."""
    cookbook = variant.cookbook
    return bool(cookbook.using(thing) or cookbook.making(thing)) or thing is variant.hammer
