"""What a reference command takes to be held: a typed or pasted list, or else the hero's pack."""

from collections.abc import Iterator
from dataclasses import dataclass, replace

from bot.commands.arguments import MAX_LIST
from bot.commands.context import Context
from bot.commands.declaration import Argument, Shape
from bot.rules.hero import Hero
from bot.rules.variant import Variant
from bot.tables import all_variants, load_variant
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
    variant = load_variant(key) if key else context.variant
    if not variant.has_recipes:
        keys = listed((other.key for other in all_variants() if other.has_recipes), "or")
        raise BadInput(f"{variant.title} has no recipes; put {keys} after the command's name.")
    return variant


def stock_of(variant: Variant, text: str, hero: Hero | None) -> Stock:
    if len(text) > 2 * MAX_LIST:
        raise BadInput(f"That list is too long; keep it within {MAX_LIST} characters.")
    if text:
        pasted = read_pack(variant, tidy_list(text))
        return _without_hammer(variant, Stock(pasted.lines, None, tuple(_notes(pasted))))
    lines = (PackLine(k, item, k in hero.pack.worn) for k, item in hero.pack) if hero else ()
    return _without_hammer(variant, Stock(tuple(lines), None, ()))


def _without_hammer(variant: Variant, stock: Stock) -> Stock:
    """A hammer in a typed list, which has no letters, is there to be forged."""
    hammers = (line for line in stock.lines if variant.forges_with(line.item))
    hammer = next((line for line in hammers if line.letter or line.item.charges is not None), None)
    if hammer is None:
        return stock
    others = tuple(line for line in stock.lines if line is not hammer)
    return replace(stock, lines=others, charges=hammer.item.charges)


def _notes(pasted: PastedPack) -> Iterator[str]:
    if pasted.skipped:
        named = f", such as {echo(pasted.unknown[0])}" if pasted.unknown else ""
        yield f"Skipped {counted(pasted.skipped, 'line')} of no use at a forge{named}."
    if pasted.unclear:
        yield f"Left out as unclear: {'; '.join(pasted.unclear[:3])}."
