"""The `uses` command."""

from dataclasses import replace

from bot.features.answers.paste.letters import asked_about
from bot.features.answers.smithing import recipes as smithy
from bot.framework.context import Context
from bot.framework.declaration import Argument, Group, command
from bot.gamedata.loader import real_games
from bot.messages.blocks import Section
from bot.messages.buttons import Suggestion
from bot.messages.reply import Reply
from bot.play import completers
from bot.play.resolve.item_name import look_up
from bot.play.resolve.ruleset import VARIANT, VERSION
from bot.rules.model.catalogue import Kind, Material, Thing
from bot.rules.model.cookbook import Recipe
from bot.rules.model.items import Item
from bot.rules.model.variant import Variant
from bot.text.grammar import counted, joined, plural
from bot.text.parse.item import read_item
from bot.text.render.item_names import a_thing, ingredient_name, result_of
from bot.text.render.recipe_traits import order_note
from bot.text.vocabulary import thing_named


@command(
    "uses",
    Group.REFERENCE,
    VARIANT,
    VERSION,
    Argument("item", "An ingredient", required=True, offers=completers.real_things),
    slash="lookup uses",
    does="Show every recipe that an item goes into.",
    examples=("uses hackem iron chain", "uses long sword"),
    takes_paste_letters=True,
    takes_questions=True,
)
def uses(context: Context, item: str, variant: str = "", version: str = "") -> Reply:
    asked, item = asked_about(context, item, variant, version)
    if asked.smithing:
        return smithy.uses(asked, item)
    named = look_up(asked, item)
    found, thing, preface = named.variant, named.thing, named.preface(asked)
    recipes = found.cookbook.using(thing)
    affixing = _affixing_hint(found, thing)
    if not recipes:
        elsewhere = (
            Suggestion(f"In {other.title} it does:", f"uses {other.key} {thing.name}")
            for other in real_games(first=found)[1:]
            if (there := thing_named(other, thing.name)) and other.cookbook.using(there)
        )
        summary = f"{preface}In {found.title}, {_goes_into(thing)} no recipe."
        return Reply(summary, suggestions=(*affixing, *elsewhere))
    entries = tuple(f"{result_of(recipe)} ({_rest_of(found, recipe, thing)})" for recipe in recipes)
    summary = f"In {found.title}, {_goes_into(thing)} {counted(len(recipes), 'recipe')}."
    caveat = _metal_caveat(thing, read_item(found, item).material)
    return Reply(joined(preface + summary, caveat), (Section("Makes", entries),), affixing)


def _goes_into(thing: Thing) -> str:
    is_plural = (
        isinstance(thing, Kind) and plural(thing.name) == thing.name and thing.name[-1] == "s"
    )
    return f"{a_thing(thing)} {'go' if is_plural else 'goes'} into"


def _metal_caveat(thing: Thing, material: Material | None) -> str:
    """Returns a sentence on the need for metal, or nothing."""
    plain = Item.plain(thing)
    if material is None or plain.artifact:
        return "" if plain.forgeable else "It must be of metal, unlike most."
    if replace(plain, material=material).forgeable:
        return ""
    return f"It must be of metal: {material.name} will not do."


def _affixing_hint(variant: Variant, thing: Thing) -> tuple[Suggestion, ...]:
    if not (isinstance(thing, Kind) and thing in variant.gems):
        return ()
    command = f"odds {variant.key} affix {thing.name} + long sword"
    return (Suggestion("It can be set in a weapon:", command),)


def _rest_of(variant: Variant, recipe: Recipe, thing: Thing) -> str:
    count = recipe.needs(thing)
    partner = ingredient_name(recipe.partner_of(thing))
    return f"{f'{count} ' * (count > 1)}with {partner}{order_note(variant, recipe)}"
