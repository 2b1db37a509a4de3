"""The `canforge` and `uses` commands."""

from collections.abc import Iterator, Sequence
from contextlib import suppress
from functools import partial
from itertools import product

from bot.commands.context import Context
from bot.commands.declaration import Argument, Group, Later, Offers, command
from bot.commands.lookup import look_up
from bot.commands.night_finding import refuse_during_a_round
from bot.commands.stock import LIST_HELP, stock_of, variant_with_recipes
from bot.commands.variants import VARIANT
from bot.reply import Reply, Section, Suggestion
from bot.rules.catalogue import Thing
from bot.rules.combining import recipe_for
from bot.rules.cookbook import Ingredient, Recipe
from bot.rules.hero import Hero
from bot.rules.items import Item
from bot.rules.outcomes import Refusal
from bot.rules.variant import Variant
from bot.tables import all_variants
from bot.text.grammar import counted
from bot.text.item_names import a_thing, ingredient_name, result_of
from bot.text.pasted_pack import PackLine
from bot.text.typed import BadInput
from bot.text.vocabulary import thing_named


@command(
    "uses",
    Group.REFERENCE,
    VARIANT,
    Argument("item", "An ingredient", required=True, offers=Offers.THINGS),
    does="Show every recipe that an item goes into.",
    examples=("uses hackem iron chain", "uses long sword"),
)
def uses(context: Context, item: str, variant: str = "") -> Reply:
    asked = variant_with_recipes(context, variant)
    found, thing, guess = look_up(context, asked, item)
    preface = guess if found is asked else f"{guess}{asked.title} has no {thing.name}. "
    recipes = found.cookbook.using(thing)
    if not recipes:
        elsewhere = (
            Suggestion(f"In {other.title} it does:", f"uses {other.key} {thing.name}")
            for other in all_variants()
            if (there := thing_named(other, thing.name)) and other.cookbook.using(there)
        )
        summary = f"{preface}In {found.title}, {a_thing(thing)} goes into no recipe."
        return Reply(summary, suggestions=tuple(elsewhere))
    entries = tuple(f"{result_of(recipe)} ({_rest_of(recipe, thing)})" for recipe in recipes)
    metal = "" if Item.plain(thing).forgeable else " It must be of metal, unlike most."
    summary = f"In {found.title}, {a_thing(thing)} goes into {counted(len(recipes), 'recipe')}."
    return Reply(preface + summary + metal, (Section("Makes", entries),))


@command(
    "canforge",
    Group.REFERENCE,
    VARIANT,
    Argument("items", LIST_HELP),
    does="Say what a list of items can make now, and what is one item away.",
    examples=("canforge a - 5 arrows; b - a runed dagger", "canforge 2 long swords, mace, dagger"),
    takes_list=True,
)
def canforge(context: Context, items: str = "", variant: str = "") -> Later:
    refuse_during_a_round(context, "canforge")
    asked = variant_with_recipes(context, variant)
    text, hero = items or context.request.pasted, context.existing_hero(asked)
    if not (text or hero):
        raise BadInput(f"The list is missing; write {context.prefix}canforge 2 long swords, mace.")
    return partial(_answer, asked, text, hero)


def _rest_of(recipe: Recipe, thing: Thing) -> str:
    count = recipe.needs(thing)
    return f"{f'{count} ' * (count > 1)}with {ingredient_name(recipe.partner_of(thing))}"


def _answer(variant: Variant, text: str, hero: Hero | None) -> Reply:
    stock = stock_of(variant, text, hero)
    recipes = variant.cookbook.recipes
    ready = {
        recipe: pair for recipe in recipes if (pair := _pair_for(variant, recipe, stock.lines))
    }
    made = {recipe.result for recipe in ready}
    near = {
        recipe.result: f"{recipe.result.name} (needs {lack})"
        for recipe in reversed(recipes)
        if recipe.result not in made
        for lack in _lacks(recipe, stock.lines)
    }
    sections = (
        Section("Now", tuple(_ready_entry(recipe, pair) for recipe, pair in ready.items())),
        Section("One item away", tuple(reversed(near.values()))),
    )
    summary = f"In {variant.title}, that makes {counted(len(made), 'thing')} now."
    return Reply(" ".join([summary, *stock.notes]), tuple(s for s in sections if s.entries))


def _pair_for(variant: Variant, recipe: Recipe, lines: Sequence[PackLine]) -> tuple[PackLine, ...]:
    firsts, seconds = (_holding(part, lines) for part in (recipe.first, recipe.second))
    for first, second in product(firsts, seconds):
        if first is not second or first.item.quantity > 1:
            with suppress(Refusal):
                recipe_for(variant, first.item, second.item)
                return first, second
    return ()


def _holding(part: Ingredient, lines: Sequence[PackLine]) -> list[PackLine]:
    fit = (line for line in lines if line.item.thing is part.thing and line.item.forgeable)
    enough = (line for line in fit if line.item.quantity >= part.count_needed)
    return sorted(enough, key=lambda line: line.in_use)


def _lacks(recipe: Recipe, lines: Sequence[PackLine]) -> Iterator[str]:
    """The other ingredient, if one is held."""
    for have, need in ((recipe.first, recipe.second), (recipe.second, recipe.first)):
        if _holding(have, lines):
            if need == have:
                yield "another"
            elif _holding(need, lines):
                yield f"{ingredient_name(need)} of another metal"
            else:
                yield ingredient_name(need) + (
                    "" if Item.plain(need.thing).forgeable else " of metal"
                )
            return


def _ready_entry(recipe: Recipe, pair: tuple[PackLine, ...]) -> str:
    parts = zip(pair, (recipe.first, recipe.second), strict=True)
    names = " + ".join(line.letter or ingredient_name(part) for line, part in parts)
    dark = ", in the dark" if recipe.needs_darkness else ""
    in_use = ", once put away" if any(line.in_use for line in pair) else ""
    return f"{result_of(recipe)} ({names}{dark}{in_use})"
