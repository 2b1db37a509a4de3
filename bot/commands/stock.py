"""What a reference command takes to be held: a typed or pasted list, or else the hero's pack."""

from collections.abc import Iterator
from dataclasses import dataclass

from bot.commands.arguments import MAX_LIST
from bot.commands.context import Context
from bot.commands.declaration import Argument, Shape
from bot.rules.hero import Hero
from bot.rules.variant import Variant
from bot.tables import all_variants
from bot.text.grammar import counted, listed
from bot.text.pasted_pack import PackLine, PastedPack, read_pack
from bot.text.typed import BadInput, echo, tidy_list

LIST_HELP = "What is held, separated by commas; by default the hero's pack"
LIST_OPTION = Argument("items", LIST_HELP, Shape.OPTION_ONLY)


@dataclass(frozen=True, slots=True)
class Stock:
    lines: tuple[PackLine, ...]
    """Without the hammer that is to do the forging."""
    charges: int | None
    notes: tuple[str, ...]
    """Sentences on what was left out."""


def variant_with_recipes(context: Context, key: str) -> Variant:
    variant = context.asked_variant(key)
    if not variant.has_recipes:
        keys = listed((other.key for other in all_variants() if other.has_recipes), "or")
        raise BadInput(f"{variant.title} has no recipes; put {keys} after the command's name.")
    return variant


def stock_of(variant: Variant, text: str, hero: Hero | None) -> Stock:
    if len(text) > 2 * MAX_LIST:
        raise BadInput(f"That list is too long; keep it within {MAX_LIST} characters.")
    if text:
        pasted = read_pack(variant, tidy_list(text))
        lines, notes = pasted.lines, list(_notes(pasted))
        tools = (*pasted.artifact_hammers, *lines)
        wielded = next(
            (line.letter for line in tools if line.in_use and variant.forges_with(line.item)), None
        )
    else:
        tools = lines = (
            tuple(PackLine(k, item, k in hero.pack.worn) for k, item in hero.pack) if hero else ()
        )
        notes = ["This goes by the hero's pack."] if hero else []
        wielded = hero.pack.wielded if hero else None

    # A hammer in a typed list, which has no letters, is there to be forged.
    hammers = [
        line
        for line in tools
        if variant.forges_with(line.item) and (line.letter or line.item.kind.max_charges)
    ]
    hammer = min(hammers, key=lambda line: line.letter != wielded, default=None)
    if hammer and variant.cookbook.using(hammer.item.thing):
        notes.append(f"Hammer {hammer.letter} is kept to forge with.")
    soft = [
        line
        for line in lines
        if variant.cookbook.using(line.item.thing) and not line.item.forgeable
    ]
    if soft:
        names = dict.fromkeys(line.letter or line.item.thing.name for line in soft)
        notes.append(f"Not metal, so of no use: {listed(names, at_most=6)}.")
    others = tuple(line for line in lines if line is not hammer)
    return Stock(others, hammer.item.charges if hammer else None, tuple(notes))


def _notes(pasted: PastedPack) -> Iterator[str]:
    if pasted.guesses:
        yield f"Taking {listed(pasted.guesses, at_most=3)}."
    if pasted.unknown:
        yield f"No recipe knows {listed(map(echo, pasted.unknown), 'or', at_most=3)}."
    if pasted.artifacts:
        yield f"No recipe uses {listed(pasted.artifacts, 'or', at_most=3)}."
    if skipped := pasted.skipped - len(pasted.unknown):
        yield f"Skipped {counted(skipped, 'line')} of no use at a forge."
    if pasted.unclear:
        yield f"Left out as unclear: {'; '.join(pasted.unclear[:3])}."
