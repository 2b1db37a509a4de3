"""Reads the items of a real game, one at a time or as a whole inventory."""

import re
from contextlib import suppress
from dataclasses import dataclass, replace
from itertools import islice

from bot.rules.catalogue import Thing
from bot.rules.description import Description, check_range
from bot.rules.items import MAX_STACK, Item
from bot.rules.outcomes import Refusal
from bot.rules.variant import Variant
from bot.tables import all_variants, unplayed_names
from bot.text.appearances import ambiguous_look, may_be
from bot.text.grammar import listed
from bot.text.inventory_line import cut_line
from bot.text.item_parser import read_item
from bot.text.list_entries import entries_of, is_heading
from bot.text.typed import BadInput, echo
from bot.text.unplayed_artifacts import UnplayedArtifact
from bot.text.vocabulary import nearest, thing_named, things_like

MAX_ENTRIES = 100
_AND = re.compile(r" (?:and|\+|&) ", re.IGNORECASE)


@dataclass(frozen=True, slots=True)
class PackLine:
    letter: str | None
    item: Item
    in_use: bool
    """Worn, wielded or quivered."""


@dataclass(frozen=True, slots=True)
class PastedPack:
    lines: tuple[PackLine, ...] = ()
    skipped: int = 0
    """How many entries are not forge material: potions, headings, unknown things."""
    unclear: tuple[str, ...] = ()
    """A phrase for each entry that may be forge material, but could not be pinned down."""
    unknown: tuple[str, ...] = ()
    """The skipped entries that were typed rather than pasted: no headings, none with a letter."""
    guesses: tuple[str, ...] = ()
    """A phrase for each typed entry that was taken to be a misspelling."""
    artifacts: tuple[str, ...] = ()
    """The names of those that look like forge material, but that no recipe uses."""
    artifact_hammers: tuple[PackLine, ...] = ()
    """Those of them that can do the forging, each as its base item."""


def read_one(variant: Variant, text: str) -> Item:
    """The item described, plain in whatever was left unsaid."""
    description = _describe(variant, text)
    if description.candidates:
        raise ambiguous_look(description.name, description.candidates)
    if description.thing is None:
        raise _unknown(variant, description.name)
    if description.dragon_scaled:
        raise BadInput("Armor with dragon scales on it cannot be forged.")
    return description.build(variant, description.thing).times(_count(description, unsaid=1))


def read_pack(variant: Variant, text: str) -> PastedPack:
    """The forge material in a list that has been through `tidy_list`."""
    entries = list(
        islice(
            (p for entry in entries_of(text) for p in _parts_of(variant, entry)), MAX_ENTRIES + 1
        )
    )
    _check_length(len(entries))
    parts = [_read_entry(variant, entry) for entry in entries]
    lines = tuple(line for part in parts for line in part.lines)
    _check_length(len(lines))
    return PastedPack(
        lines,
        skipped=sum(part.skipped for part in parts),
        unclear=tuple(dict.fromkeys(phrase for part in parts for phrase in part.unclear)),
        unknown=tuple(entry for part in parts for entry in part.unknown),
        guesses=tuple(dict.fromkeys(phrase for part in parts for phrase in part.guesses)),
        artifacts=tuple(dict.fromkeys(name for part in parts for name in part.artifacts)),
        artifact_hammers=tuple(line for part in parts for line in part.artifact_hammers),
    )


def _parts_of(variant: Variant, entry: str) -> list[str]:
    """A typed `mace and dagger` is two entries, but `shield of reflection and warning` is one."""
    line, parts = cut_line(entry), _AND.split(entry)
    if line.letter or len(parts) == 1:
        return [entry]
    # A given name ends where another item begins.
    if line.named and all(_is_an_item(variant, part) for part in parts[1:]):
        return parts
    with suppress(Refusal):
        if read_item(variant, entry).thing is None:
            return parts
    return [entry]


def _is_an_item(variant: Variant, text: str) -> bool:
    try:
        return read_item(variant, text).is_recognised
    except Refusal as refusal:
        return isinstance(refusal, UnplayedArtifact)


def _read_entry(variant: Variant, entry: str) -> PastedPack:
    if is_heading(entry):
        return PastedPack(skipped=1)
    line = cut_line(entry)
    try:
        description = _describe(variant, entry)
        guess = None if line.letter else _meant(variant, description)
        description = replace(description, thing=guess) if guess else description
        items = _forge_material(variant, description)
    except UnplayedArtifact as artifact:
        base = PackLine(line.letter, Item.plain(artifact.kind), line.in_use)
        hammers = (base,) if line.letter and variant.forges_with(base.item) else ()
        return PastedPack(artifacts=(artifact.name,), artifact_hammers=hammers)
    except Refusal:
        return PastedPack(unclear=(f"{echo(entry)} cannot be as described",))
    if items:
        lines = tuple(PackLine(line.letter, item, line.in_use) for item in items)
        return PastedPack(lines, guesses=(f"{echo(entry)} as {guess.name}",) if guess else ())
    kinds = (variant.kinds[name] for name in description.candidates if name in variant.kinds)
    if any(_is_forge_material(variant, kind) for kind in kinds):
        return PastedPack(unclear=(may_be(description.name, description.candidates),))
    return PastedPack(skipped=1, unknown=() if line.letter else (entry,))


def _meant(variant: Variant, description: Description) -> Thing | None:
    """What a typed name that means nothing is a slip of the finger away from."""
    if description.thing or description.candidates or description.name in unplayed_names(variant):
        return None
    things: dict[str, Thing] = {**variant.kinds, **variant.artifacts}
    return nearest(description.name, things)


def _describe(variant: Variant, text: str) -> Description:
    description = read_item(variant, text)
    if power := description.object_property:
        # In a real game, gauntlets of fumbling are an item of their own.
        name = f"{description.name} of {power.name}"
        if name in unplayed_names(variant):
            return replace(description, name=name, thing=None)
    return description


def _forge_material(variant: Variant, description: Description) -> list[Item]:
    """One stack, or as many items as were counted of what does not stack."""
    thing = description.thing
    if thing is None or description.dragon_scaled or not _is_forge_material(variant, thing):
        return []
    item = description.build(variant, thing)
    count = _count(description, unsaid=2 if description.plural else 1)
    if item.kind.stacks and not item.artifact:
        return [item.times(count)]
    return [item] * check_range("count", count, 1, MAX_ENTRIES)


def _is_forge_material(variant: Variant, thing: Thing) -> bool:
    cookbook = variant.cookbook
    in_a_recipe = cookbook.using(thing) or cookbook.making(thing)
    return bool(in_a_recipe) or variant.forges_with(Item.plain(thing))


def _count(description: Description, *, unsaid: int) -> int:
    count = unsaid if description.count is None else description.count
    return check_range("count", count, 1, MAX_STACK)


def _check_length(length: int) -> None:
    if length > MAX_ENTRIES:
        raise BadInput(f"That is more than {MAX_ENTRIES} items; list only the weapons and armor.")


def _unknown(variant: Variant, name: str) -> BadInput:
    if name in unplayed_names(variant):
        return BadInput(f"No {variant.title} recipe uses or makes {echo(name)}.")
    guesses = [guess.name for guess in things_like(variant, name)]
    advice = f"try {listed(guesses, 'or', at_most=8)}" if guesses else "check its spelling"
    for other in all_variants():
        if other.has_recipes and thing_named(other, name):
            advice = f"put {other.key} after the command's name"
    return BadInput(f"The {variant.title} forge knows no item called {echo(name)}; {advice}.")
