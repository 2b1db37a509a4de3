"""The `recipe` command."""

from collections.abc import Callable, Iterable, Iterator
from itertools import islice
from typing import NamedTuple

from bot.framework.context import Context
from bot.framework.declaration import Argument, Group, command
from bot.gamedata.loader import load_variant, real_game, real_games
from bot.messages.blocks import Figure, Figures, Heading, Section
from bot.messages.buttons import Suggestion
from bot.messages.reply import Reply
from bot.play import completers
from bot.play.forge import smithy
from bot.play.forge.trophies import TrophyCase
from bot.play.resolve.held_pair import pair_readings
from bot.play.resolve.item_name import LookedUp, look_up
from bot.play.resolve.ruleset import VARIANT, VERSION, asked_ruleset, pasted_ruleset, with_recipes
from bot.rules.forge.combining import first_pick
from bot.rules.inventory.description import Description
from bot.rules.making.aims import aims
from bot.rules.making.routes import Takes
from bot.rules.model.catalogue import Kind, Thing
from bot.rules.model.cookbook import Recipe
from bot.rules.model.items import Item
from bot.rules.model.variant import Variant
from bot.text.grammar import capitalised, listed
from bot.text.parse.item import read_item
from bot.text.render.item_names import a_thing, ingredients_of, result_of
from bot.text.render.recipe_traits import how_to_get
from bot.text.vocabulary import thing_named

_LEADS = ("Try", "Or", "Or")


class RecipeLore(NamedTuple):
    """What `recipe` knows beyond the cookbook. A feature's wrapper may pass one that knows more."""

    subject: Callable[[Context, str, str, str], tuple[Variant, str]]
    """Turns the item, variant and version as typed into a ruleset and an item's name."""
    powers: Callable[[Variant, Thing], Iterable[str]]
    """Gives the sentences on what an artifact does."""
    smithed: Callable[[Context, Variant, str], Reply] = smithy.recipe
    """Answers for a game with a smithy."""


def _as_named(context: Context, item: str, variant: str, version: str) -> tuple[Variant, str]:
    return with_recipes(asked_ruleset(context, variant, version)), item


_COOKBOOK_ALONE = RecipeLore(_as_named, powers=lambda _variant, _artifact: ())


@command(
    "recipe",
    Group.REFERENCE,
    VARIANT,
    VERSION,
    Argument("item", "A thing to make, or two things joined by +", offers=completers.real_results),
    does="Show every way to make a thing, or what a pair makes.",
    examples=("recipe hackem pistol", "recipe mace + flail", "recipe katana"),
    takes_paste_letters=True,
    takes_questions=True,
)
def recipe(
    context: Context,
    item: str = "",
    variant: str = "",
    version: str = "",
    lore: RecipeLore = _COOKBOOK_ALONE,
) -> Reply:
    if not item:
        return _where_to_start(context, variant, version)
    if (book := _smithy_asked_about(context, variant, version)) is not None:
        return lore.smithed(context, book, item)
    asked, item = lore.subject(context, item, variant, version)
    description = read_item(asked, item)
    if description.thing is None and (readings := pair_readings(asked, item)):
        first, second = (look_up(asked, half) for half in readings[0])
        return _for_pair(lore, asked, first, second)

    found = look_up(asked, item)
    thing, cookbook = found.thing, found.variant.cookbook
    preface = found.preface(asked)
    if recipes := cookbook.making(thing):
        wanted = read_item(found.variant, item)
        wishes = [*how_to_get(found.variant, thing, wanted), *_inherited(thing, wanted)]
        standing = () if version else _standing(context, found)
        return _answer(lore, found.variant, recipes, preface, [*wishes, *standing])
    uses = tuple(f"{ingredients_of(r)} = {result_of(r)}" for r in cookbook.using(thing))
    has_origin = not isinstance(thing, Kind) and context.registry.find("item")
    origin = Suggestion("About it:", f"item {found.variant.key} {thing.name}", label="About it")
    elsewhere = tuple(
        Suggestion(
            f"{other.title} has one:",
            f"recipe {other.key} {thing.name}",
            label=f"The recipe in {other.title}",
        )
        for other in _rulesets_from(asked)
        if thing_named(other, thing.name) in other.cookbook.results
    )
    return Reply(
        f"{preface}No {found.variant.title} recipe makes {_as_a_result(thing)}.",
        (Section("It goes into", uses),) if uses else (),
        (*elsewhere, origin) if has_origin else elsewhere,
    )


def _where_to_start(context: Context, variant: str, version: str) -> Reply:
    """Offers the recipes of the hero's nearest new pages, or else the cookbook's first."""
    asked, hero = asked_ruleset(context, variant, version), context.existing_hero()
    book, game = load_variant(asked.key), f"{variant} {version}".split()
    things, opening = list(book.cookbook.things), ""
    if hero and hero.variant is book:
        near = () if book.smithing else islice(aims(hero, Takes.GEAR), len(_LEADS))
        new = [thing for thing in things if thing.name not in hero.forged]
        things = [*dict.fromkeys([*(aim.thing for aim in near), *new])] or things
        opening = " These would be new to your cookbook." * bool(new)
    recipes = (
        Suggestion(lead, " ".join(["recipe", *game, thing.name]), label=capitalised(thing.name))
        for lead, thing in zip(_LEADS, things, strict=False)
    )
    return Reply(f"Name a thing, to see how it is made.{opening}", suggestions=tuple(recipes))


def _smithy_asked_about(context: Context, variant: str, version: str) -> Variant | None:
    """Returns the heroes' own ruleset for someone who plays dNetHack, or else the real game's."""
    asked, paste = pasted_ruleset(context, variant, version), context.request.last_paste
    if not asked.smithing:
        return None
    is_playing = context.variant.key == asked.key and not (version or paste)
    return context.variant if is_playing else asked


def _standing(context: Context, found: LookedUp) -> Iterator[str]:
    """Tells of stars only to someone who plays here, and is not asking from a pasted real game."""
    hero, page = context.existing_hero(), found.thing.name
    if hero is None or hero.sandbox or context.request.last_paste:
        return
    book = hero.variant
    if book.key == found.variant.key and thing_named(book, page) in book.cookbook.results:
        case = TrophyCase.of(context, book, context.player, hero)
        if page in case.known or page in case.records:
            yield case.standing(page)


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
    """Names a result. EvilHack's suit called just `armor` gets its material, to be told apart."""
    if isinstance(thing, Kind) and thing.name == thing.category:
        return f"{thing.usual_material.name} {thing.name}"
    return a_thing(thing)


def _for_pair(lore: RecipeLore, asked: Variant, first: LookedUp, second: LookedUp) -> Reply:
    guesses = first.guess + second.guess
    nothing = f"In {asked.title}, {first.thing.name} + {second.thing.name} makes nothing."
    for variant in _rulesets_from(asked):
        one, other = (thing_named(variant, found.thing.name) for found in (first, second))
        if one and other and (match := variant.cookbook.combining(one, other)):
            preface = guesses if variant is asked else f"{guesses}{nothing} "
            return _answer(lore, variant, [match], preface)
    return Reply(guesses + nothing)


def _rulesets_from(asked: Variant) -> list[Variant]:
    """Returns the rulesets to search: the one asked for, then each game's newest."""
    return [*dict.fromkeys([asked, *real_games(first=real_game(load_variant(asked.key)))])]


def _answer(
    lore: RecipeLore,
    variant: Variant,
    recipes: list[Recipe],
    preface: str,
    advice: Iterable[str] = (),
) -> Reply:
    result, ways = result_of(recipes[0]), list(map(ingredients_of, recipes))
    made = f"In {variant.title}, {result} = {', or '.join(ways)}."
    rows = tuple(Figure("or" if n else "Forge", way) for n, way in enumerate(ways))
    spread = (Heading(capitalised(result), f"A recipe of {variant.title}"), Figures("", rows))
    powers = lore.powers(variant, recipes[0].result) if recipes[0].makes_artifact else ()
    notes = " ".join([*_notes(variant, recipes), *powers, *advice])
    return Reply(made, spread=spread).prefaced(preface).followed_by(notes)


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
