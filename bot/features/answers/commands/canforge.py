"""The `canforge` command."""

from collections import Counter
from collections.abc import Iterable, Iterator, Sequence
from contextlib import suppress
from dataclasses import replace
from functools import partial
from itertools import product, starmap

from bot.features.answers.advice.fit import Fit
from bot.features.answers.advice.kit import kit_of
from bot.features.answers.advice.text import AdviceText, advice_json, odds_hint
from bot.features.answers.advice.upgrades import advise
from bot.features.answers.character import CHARACTER, take_character
from bot.features.answers.paste.pasted_pack import PackLine
from bot.features.answers.paste.stock import LIST_HELP, Stock, StockSource, source_of, stock_of
from bot.features.answers.smithing.canforge import smithy_answer
from bot.features.answers.smithing.workshop import workshop_of
from bot.framework.context import Context
from bot.framework.declaration import Argument, BackgroundStep, Group, command
from bot.messages.blocks import Section, non_empty
from bot.messages.buttons import Button, Suggestion
from bot.messages.reply import Reply
from bot.play.resolve.ruleset import VARIANT, VERSION
from bot.rules.core.outcomes import Refusal
from bot.rules.forge.combining import can_go_into, first_pick, recipe_for
from bot.rules.model.catalogue import Material
from bot.rules.model.cookbook import Ingredient, Recipe
from bot.rules.model.items import Item
from bot.rules.model.variant import Variant
from bot.text.bad_input import BadInput
from bot.text.commands import as_command
from bot.text.grammar import counted
from bot.text.parse.cleanup import name_key
from bot.text.render.item_names import ingredient_name, result_of
from bot.text.render.recipe_traits import order_note

Pair = tuple[PackLine, PackLine]

_ALL = "all"
"""In place of a list, it asks for the last paste's full list without the leading advice."""
_ALIKE_TRIED = 3
_IN_A_BAG = "With what is in a bag"
_ONE_STACK = "Once the stack is split with #adjust"


@command(
    "canforge",
    Group.REFERENCE,
    VARIANT,
    VERSION,
    Argument("items", LIST_HELP),
    CHARACTER,
    slash="lookup canforge",
    does="Say what is worth forging from a pack, and all that it can make.",
    examples=("canforge a - 5 arrows; b - a runed dagger", "canforge 2 long swords, mace, dagger"),
    takes_list=True,
)
def canforge(
    context: Context, items: str = "", variant: str = "", version: str = "", character: str = ""
) -> BackgroundStep:
    # Only the first line can hold options: a pasted screen has words such as `Luck:` of its own.
    first_line, end, rest = items.partition("\n")
    who, first_line = take_character(first_line, character)
    items = f"{first_line}{end}{rest}".strip()
    wants_all = name_key(items) == _ALL
    source = source_of(context, variant, version, "" if wants_all else items, who)
    if not (source.text or source.hero):
        raise BadInput(
            f"The list is missing; write {as_command('canforge 2 long swords, mace')}, "
            "or paste the game's inventory first."
        )
    return partial(_answer, source, wants_all=wants_all, is_tapped=context.request.is_by_touch)


def _answer(source: StockSource, *, wants_all: bool, is_tapped: bool) -> Reply:
    stock = stock_of(source)
    reply = _answer_from(source, stock, wants_all=wants_all, is_tapped=is_tapped)
    return reply.prefaced(stock.other_game_warning)


def _answer_from(source: StockSource, stock: Stock, *, wants_all: bool, is_tapped: bool) -> Reply:
    variant = source.variant
    if variant.smithing:
        shop = workshop_of(source, stock)
        return smithy_answer(shop, stock, wants_all=wants_all, is_tapped=is_tapped)
    listing, made = _listing(variant, stock)
    # A hero plays by other rules, and has hints.
    if stock.pack is None or not variant.blows:
        return listing
    fit = Fit(kit_of(variant, stock.pack), stock.character)
    advice = advise(fit)
    text = AdviceText(fit, advice)
    reply = replace(listing, events=(*listing.events, advice_json(advice)))
    if wants_all or not (stock.lines or advice.upgrades):
        return replace(reply, blocks=(*text.others(), *listing.blocks))
    if not advice.upgrades:
        verdict = " ".join((_count(variant, made), "Nothing here is an upgrade.", *text.asides()))
        return replace(reply, summary=verdict, spread=()).with_small_print(*stock.notes)
    reply = text.reply(reply).with_small_print(*stock.notes)
    if is_tapped and stock.paste:
        whole = Button(f"List all {made}", f"canforge {_ALL}")
        return replace(reply, blocks=(), actions=(whole,))
    return reply


def _listing(variant: Variant, stock: Stock) -> tuple[Reply, int]:
    reachable = _ready(variant, stock)
    ready = {recipe: pair for recipe, pair in reachable.items() if not _obstacle(stock, pair)}
    made = dict.fromkeys(recipe.result for recipe in ready)
    later = {recipe: pair for recipe, pair in reachable.items() if recipe.result not in made}
    within_reach = {recipe.result for recipe in reachable}
    spare = stock.without_hammer
    near = {
        recipe.result: f"{recipe.result.name} (needs {lack})"
        for recipe in reversed(variant.cookbook.recipes)
        if recipe.result not in within_reach
        for lack in _lacks(variant, recipe, spare)
    }
    entry = partial(_ready_entry, variant)
    sections = (
        Section("Can make now", tuple(starmap(entry, ready.items()))),
        *(
            Section(
                title,
                tuple(entry(r, p) for r, p in later.items() if _obstacle(stock, p) == title),
            )
            for title in (_IN_A_BAG, _ONE_STACK)
        ),
        Section("One item away", tuple(reversed(near.values()))),
    )
    summary = _count(variant, len(made))
    if stock.unread and not stock.lines:
        summary = f"Nothing that a forge takes could be read as {variant.title}'s."
    return Reply(
        summary,
        non_empty(*sections),
        stock.other_game_hints("canforge") or _odds_hint(stock, ready),
        title="What it can make",
        events=({"kind": "stock", "makes": [each.name for each in made], "unread": stock.unread},),
        paste=stock.paste,
    ).with_small_print(*stock.notes), len(made)


def _count(variant: Variant, made: int) -> str:
    return f"In {variant.title}, that makes {counted(made, 'thing')} now."


def _odds_hint(stock: Stock, ready: dict[Recipe, Pair]) -> tuple[Suggestion, ...]:
    forgings = ((r.result, [line.letter for line in pair]) for r, pair in ready.items())
    return odds_hint(forgings) if stock.paste else ()


def _ready(variant: Variant, stock: Stock) -> dict[Recipe, Pair]:
    """Returns the least troublesome pair for each recipe that can be followed."""
    pairs = ((r, _pair_for(variant, stock, r)) for r in variant.cookbook.recipes)
    return {recipe: pair for recipe, pair in pairs if pair}


def _pair_for(variant: Variant, stock: Stock, recipe: Recipe) -> Pair | None:
    firsts, seconds = (
        _unlike(_holding(variant, recipe, part, stock.lines)) for part in _in_order(variant, recipe)
    )
    for first, second in sorted(product(firsts, seconds), key=partial(_obstacle, stock)):
        are_two = first is not second or first.item.quantity > 1
        if are_two and stock.leaves_a_hammer((first, second)):
            with suppress(Refusal):
                recipe_for(variant, first.item, second.item)
                return first, second
    return None


def _in_order(variant: Variant, recipe: Recipe) -> tuple[Ingredient, Ingredient]:
    """Returns the ingredients in an order in which they may be picked."""
    if recipe.second.thing is first_pick(variant, recipe):
        return recipe.second, recipe.first
    return recipe.first, recipe.second


def _obstacle(stock: Stock, pair: Pair) -> str:
    """Returns the heading for a pair that takes more than putting something away."""
    first, second = pair
    if first.in_bag or second.in_bag:
        return _IN_A_BAG
    return _ONE_STACK if first is second and first.letter and stock.paste else ""


def _unlike(lines: Iterable[PackLine]) -> list[PackLine]:
    """Keeps a few lines of each material, which is enough for a pair and a hammer."""
    seen: Counter[Material] = Counter()
    kept = []
    for line in lines:
        seen[line.item.material] += 1
        kept += [line] * (seen[line.item.material] <= _ALIKE_TRIED)
    return kept


def _holding(
    variant: Variant, recipe: Recipe, part: Ingredient, lines: Sequence[PackLine]
) -> list[PackLine]:
    named = (line for line in lines if line.item.thing is part.thing)
    fit = (line for line in named if can_go_into(variant, recipe, line.item))
    enough = (line for line in fit if line.item.quantity >= part.count_needed)
    return sorted(enough, key=lambda line: (line.in_bag, line.in_use))


def _lacks(variant: Variant, recipe: Recipe, lines: Sequence[PackLine]) -> Iterator[str]:
    """Names the other ingredient, if one of the two is held."""
    for have, need in ((recipe.first, recipe.second), (recipe.second, recipe.first)):
        if _holding(variant, recipe, have, lines):
            if need == have:
                yield f"another {need.thing.name}"
            elif _holding(variant, recipe, need, lines):
                yield f"{ingredient_name(need)} of another metal"
            else:
                yield ingredient_name(need) + (
                    "" if Item.plain(need.thing).forgeable else " of metal"
                )
            return


def _ready_entry(variant: Variant, recipe: Recipe, pair: Pair) -> str:
    parts = zip(pair, _in_order(variant, recipe), strict=True)
    names = " + ".join(
        line.letter or ingredient_name(part) + " in the bag" * line.in_bag for line, part in parts
    )
    dark = ", in the dark" if recipe.needs_darkness else ""
    in_use = ", once put away" if any(line.in_use for line in pair) else ""
    return f"{result_of(recipe)} ({names}{order_note(variant, recipe)}{dark}{in_use})"
