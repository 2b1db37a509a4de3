"""The `recipe` command."""

from collections.abc import Iterable, Iterator

from bot.almanac.artifacts import powers_told
from bot.almanac.loading import almanacs_from
from bot.commands.framework.context import Context
from bot.commands.framework.declaration import Argument, Group, Offers, command
from bot.commands.reference.open_hand import knows_the_hand
from bot.commands.resolve.held_pair import splits, splits_at_a_space
from bot.commands.resolve.item_name import Found, asked_about, look_up
from bot.commands.resolve.ruleset import VARIANT, VERSION
from bot.gamedata.loader import load_variant, real_game, real_games
from bot.messages.reply import Card, Labelled, Reply, Section, Suggestion
from bot.rules.forge.combining import first_pick
from bot.rules.inventory.description import Description
from bot.rules.model.catalogue import Kind, Thing
from bot.rules.model.cookbook import Recipe
from bot.rules.model.items import Item
from bot.rules.model.variant import Variant
from bot.text.grammar import capitalised, listed
from bot.text.parse.item import read_item
from bot.text.render.item_names import a_thing, ingredients_of, result_of
from bot.text.render.recipe_traits import how_to_get
from bot.text.vocabulary import thing_named


@command(
    "recipe",
    Group.REFERENCE,
    VARIANT,
    VERSION,
    Argument(
        "item",
        "A thing to make, or two things joined by +",
        required=True,
        offers=Offers.REAL_RESULTS,
    ),
    does="Show every way to make a thing, or what a pair makes.",
    examples=("recipe hackem pistol", "recipe mace + flail", "recipe katana"),
    sees_paste=True,
    takes_questions=True,
)
@knows_the_hand("item", is_about_forging=True)
def recipe(context: Context, item: str, variant: str = "", version: str = "") -> Reply:
    asked, item = asked_about(context, item, variant, version)
    description = read_item(asked, item)
    if description.thing is None and (readings := splits(item) or splits_at_a_space(asked, item)):
        first, second = (look_up(context, asked, half) for half in readings[0])
        return _for_pair(asked, first, second)

    found = look_up(context, asked, item)
    thing, cookbook = found.thing, found.variant.cookbook
    preface = found.preface(asked)
    if recipes := cookbook.making(thing):
        wanted = read_item(found.variant, item)
        wishes = [*how_to_get(found.variant, thing, wanted), *_inherited(thing, wanted)]
        return _answer(found.variant, recipes, preface, wishes)
    uses = tuple(f"{ingredients_of(r)} = {result_of(r)}" for r in cookbook.using(thing))
    origin = Suggestion("About it:", f"item {found.variant.key} {thing.name}")
    elsewhere = tuple(
        Suggestion(f"{other.title} has one:", f"recipe {other.key} {thing.name}")
        for other in _rulesets_from(asked)
        if thing_named(other, thing.name) in other.cookbook.results
    )
    return Reply(
        f"{preface}No {found.variant.title} recipe makes {_as_a_result(thing)}.",
        (Section("It goes into", uses),) if uses else (),
        elsewhere if isinstance(thing, Kind) else (*elsewhere, origin),
    )


def _inherited(thing: Thing, wanted: Description) -> Iterator[str]:
    kind = Item.plain(thing).kind
    if wanted.enchantment and kind.enchantable:
        yield f"It takes the highest enchantment among its {kind.category} parts."
    if wanted.object_property and isinstance(thing, Kind):
        yield (
            "Barding takes no property from its parts."
            if kind.barding
            else f"For {wanted.object_property.name}, pick second a part that has that property."
        )


def _as_a_result(thing: Thing) -> str:
    """EvilHack has a suit that is called just `armor`, and recipes do make armor."""
    if isinstance(thing, Kind) and thing.name == thing.category:
        return f"{thing.usual_material.name} {thing.name}"
    return a_thing(thing)


def _for_pair(asked: Variant, first: Found, second: Found) -> Reply:
    guesses = first.guess + second.guess
    nothing = f"In {asked.title}, {first.thing.name} + {second.thing.name} makes nothing."
    for variant in _rulesets_from(asked):
        one, other = (thing_named(variant, found.thing.name) for found in (first, second))
        if one and other and (match := variant.cookbook.combining(one, other)):
            preface = guesses if variant is asked else f"{guesses}{nothing} "
            return _answer(variant, [match], preface)
    return Reply(guesses + nothing)


def _rulesets_from(asked: Variant) -> list[Variant]:
    """That one, and then the newest version of each game, its own included."""
    return [*dict.fromkeys([asked, *real_games(first=real_game(load_variant(asked.key)))])]


def _answer(
    variant: Variant, recipes: list[Recipe], preface: str, advice: Iterable[str] = ()
) -> Reply:
    result, ways = result_of(recipes[0]), list(map(ingredients_of, recipes))
    made = f"In {variant.title}, {result} = {', or '.join(ways)}."
    rows = tuple(Labelled("or" if n else "Forge", way) for n, way in enumerate(ways))
    card = Card(made, capitalised(result), f"A recipe of {variant.title}", rows)
    return Reply(" ".join([preface + made, *_notes(variant, recipes), *advice]), card=card)


def _notes(variant: Variant, recipes: list[Recipe]) -> Iterator[str]:
    things = dict.fromkeys(part.thing for r in recipes for part in (r.first, r.second))
    if soft := [t.name for t in things if isinstance(t, Kind) and not Item.plain(t).forgeable]:
        yield f"The {listed(soft)} must be of metal, unlike most."
    if leader := first_pick(variant, recipes[0]):
        yield f"Pick the {leader.name} first."
    if recipes[0].needs_darkness:
        yield "The forge must be unlit."
    if recipes[0].makes_artifact:
        charge = " and spends a hammer charge" if variant.hammer.max_charges else ""
        yield f"It cools the forge{charge}."
        yield from powers_told(almanacs_from(variant)[0].entries[recipes[0].result.name])
