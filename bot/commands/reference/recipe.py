"""The `recipe` command."""

from collections.abc import Iterator
from dataclasses import replace

from bot.commands.framework.context import Context
from bot.commands.framework.declaration import Argument, Group, Offers, command
from bot.commands.resolve.held_pair import splits, splits_at_a_space
from bot.commands.resolve.item_name import Found, look_up
from bot.commands.resolve.letters import Letters
from bot.commands.resolve.ruleset import VARIANT, VERSION
from bot.gamedata.loader import real_games
from bot.messages.reply import Reply, Section, Suggestion
from bot.rules.model.catalogue import Kind
from bot.rules.model.cookbook import Recipe
from bot.rules.model.items import Item
from bot.rules.model.variant import Variant
from bot.text.events.dungeon import artifact_powers
from bot.text.grammar import listed
from bot.text.parse.item import read_item
from bot.text.render.item_names import a_thing, ingredients_of, result_of
from bot.text.vocabulary import thing_named


@command(
    "recipe",
    Group.REFERENCE,
    VARIANT,
    VERSION,
    Argument(
        "item", "A thing to make, or two things joined by +", required=True, offers=Offers.RESULTS
    ),
    does="Show every way to make a thing, or what a pair makes.",
    examples=("recipe hackem pistol", "recipe mace + flail", "recipe katana"),
    sees_paste=True,
    takes_questions=True,
)
def recipe(context: Context, item: str, variant: str = "", version: str = "") -> Reply:
    letters = Letters.of(context, variant, version)
    asked = letters.game_for([item])
    item = letters.text(asked, item)
    if not asked.cookbook.recipes:
        answer = _recipe(
            context, next(v for v in real_games(first=asked) if v.cookbook.recipes), item
        )
        return replace(answer, summary=f"{asked.title} has no recipes. {answer.summary}")
    return _recipe(context, asked, item)


def _recipe(context: Context, asked: Variant, item: str) -> Reply:
    description = read_item(asked, item)
    is_unused = description.thing is None or not asked.is_forge_material(description.thing)
    if is_unused and (caveat := _caveat(asked, description.name)):
        return Reply(f"The wiki lists no such recipe. {caveat}")
    if description.thing is None and (readings := splits(item) or splits_at_a_space(asked, item)):
        first, second = (look_up(context, asked, half) for half in readings[0])
        return _for_pair(asked, first, second)

    found = look_up(context, asked, item)
    thing, cookbook = found.thing, found.variant.cookbook
    preface = found.guess
    if found.variant.key != asked.key:
        preface += f"{asked.title} has no {thing.name}. "
    if recipes := cookbook.making(thing):
        return Reply(preface + _answer(found.variant, recipes))
    uses = tuple(f"{ingredients_of(r)} = {result_of(r)}" for r in cookbook.using(thing))
    return Reply(
        f"{preface}No {found.variant.title} recipe makes {a_thing(thing)}: it has to be found.",
        (Section("It goes into", uses),) if uses else (),
        tuple(
            Suggestion(f"{other.title} has one:", f"recipe {other.key} {thing.name}")
            for other in real_games(first=asked)
            if thing_named(other, thing.name) in other.cookbook.results
        ),
    )


def _for_pair(asked: Variant, first: Found, second: Found) -> Reply:
    guesses = first.guess + second.guess
    nothing = f"In {asked.title}, {first.thing.name} + {second.thing.name} makes nothing."
    for variant in real_games(first=asked):
        one, other = (thing_named(variant, found.thing.name) for found in (first, second))
        if one and other and (match := variant.cookbook.combining(one, other)):
            preface = guesses if variant is asked else f"{guesses}{nothing} "
            return Reply(preface + _answer(variant, [match]))
    caveats = dict.fromkeys(_caveat(asked, found.thing.name) for found in (first, second))
    return Reply(" ".join([guesses + nothing, *filter(None, caveats)]))


def _caveat(variant: Variant, name: str) -> str | None:
    """What the real game does with a thing that no recipe here makes."""
    if thing_named(variant, name) in variant.cookbook.results:
        return None
    return variant.cookbook.caveats.get(name.removesuffix("s"))


def _answer(variant: Variant, recipes: list[Recipe]) -> str:
    ways = ", or ".join(map(ingredients_of, recipes))
    made = f"In {variant.title}, {result_of(recipes[0])} = {ways}."
    return " ".join([made, *_notes(variant, recipes)])


def _notes(variant: Variant, recipes: list[Recipe]) -> Iterator[str]:
    things = dict.fromkeys(part.thing for r in recipes for part in (r.first, r.second))
    if soft := [t.name for t in things if isinstance(t, Kind) and not Item.plain(t).forgeable]:
        yield f"The {listed(soft)} must be of metal, unlike most."
    if recipes[0].needs_darkness:
        yield "The forge must be unlit."
    if recipes[0].makes_artifact:
        charge = " and spends a hammer charge" if variant.hammer.max_charges else ""
        yield f"It cools the forge{charge}."
        yield artifact_powers([Item.plain(recipes[0].result)])
    if caveat := variant.cookbook.caveats.get(recipes[0].result.name):
        yield caveat
