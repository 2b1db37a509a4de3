"""The `odds` command."""

import re
from dataclasses import replace
from functools import partial

from bot.commands.framework.context import Context
from bot.commands.framework.declaration import (
    Argument,
    BackgroundStep,
    Group,
    Offers,
    Shape,
    command,
)
from bot.commands.reference.affix_odds import affix_answer, affixing_instead
from bot.commands.reference.lava_odds import dip_answer, quaff_answer
from bot.commands.reference.open_hand import knows_the_hand
from bot.commands.reference.recipe import recipe
from bot.commands.resolve.forging_pair import attempt_of
from bot.commands.resolve.letters import Letters
from bot.commands.resolve.ruleset import VARIANT, VERSION
from bot.gamedata.loader import all_variants, real_game
from bot.messages.reply import Reply
from bot.rules.core.outcomes import Refusal
from bot.rules.exact_odds.affixing import Smith
from bot.rules.exact_odds.forging import Attempt, Part
from bot.rules.forge.affixing import USUAL_DEXTERITY
from bot.rules.model.hero import MAX_LUCK
from bot.rules.model.items import Beatitude
from bot.text.bad_input import BadInput, echo
from bot.text.grammar import listed
from bot.text.parse.described_item import read_one
from bot.text.parse.item import read_item
from bot.text.render.forging_odds import forging_forecast, likeliest_result
from bot.text.render.item_names import ingredient_name, item_name


@command(
    "odds",
    Group.REFERENCE,
    VARIANT,
    VERSION,
    Argument(
        "items",
        "Two items joined by +; or: dip ITEM, affix GEM + WEAPON, quaff",
        required=True,
        offers=Offers.REAL_THINGS,
    ),
    Argument("hammer", "Only for this hammer", Shape.NAMED, choices=tuple(map(str, Beatitude))),
    Argument("forge", "Unlit unless given", Shape.NAMED, choices=("lit", "unlit")),
    # With their forms, neither takes a word from the Luck Blade or gauntlets of dexterity.
    Argument(
        "luck", "For a dip or a gem; 0 unless given", Shape.NAMED, form=re.compile("[+-]?[0-9]")
    ),
    Argument(
        "dexterity",
        "For a gem; 10 unless given",
        Shape.NAMED,
        short_names=("dex",),
        form=re.compile("[0-9]"),
    ),
    does="Give the exact result and odds of a forging, a dip, a quaff or affixing a gem.",
    examples=(
        "odds dip very rusty long sword luck=6",
        "odds quaff",
        "odds affix ruby + long sword luck=5 dexterity=16",
        "odds +3 dagger + +3 spear hammer=blessed",
        "odds mithril scimitar + steel spear",
    ),
    sees_paste=True,
)
@knows_the_hand("items", is_about_forging=True)
def odds(
    context: Context,
    items: str,
    variant: str = "",
    version: str = "",
    hammer: str = "",
    forge: str = "",
    luck: str = "",
    dexterity: str = "",
) -> Reply | BackgroundStep:
    letters = Letters.of(context, variant, version)
    smith = Smith(
        Beatitude(hammer or "uncursed"),
        _number("Luck", luck, range(-MAX_LUCK, MAX_LUCK + 1), unsaid=0),
        _number("Dexterity", dexterity, range(3, 26), unsaid=USUAL_DEXTERITY),
    )
    verb, _, rest = items.partition(" ")
    match verb.casefold().rstrip(".!?"):
        case "dip" | "dipping":
            return partial(dip_answer, letters, rest, smith.luck)
        case "quaff" | "quaffing" | "drink" | "drinking":
            return partial(quaff_answer, letters, rest)
        case "affix" | "affixing":
            return partial(affix_answer, letters, rest, smith)
    if _is_one_item(letters, items):
        return recipe.run(context, item=items, variant=variant, version=version)
    hammers = [smith.hammer] if hammer else [*Beatitude]
    return partial(_forging, letters, items, smith, hammers, lit=forge == "lit")


def _is_one_item(letters: Letters, text: str) -> bool:
    """The odds of one thing can only mean how to make it."""
    described = read_item(letters.described, text)
    return described.thing is not None and not described.plural and described.count in (None, 1)


def _forging(
    letters: Letters, text: str, smith: Smith, hammers: list[Beatitude], *, lit: bool
) -> Reply:
    attempt = replace(attempt_of(letters, text, smith.hammer), lit=lit)
    if instead := affixing_instead(attempt, smith):
        return instead
    reply = forging_forecast(attempt, hammers, letters.spell)
    return replace(reply, summary=reply.summary + _counts(attempt) + _real_difference(attempt))


def _counts(attempt: Attempt) -> str:
    """A sentence to add if a part is a stack, as `arrow + dagger` is read as enough arrows."""
    parts = (attempt.first.item, attempt.second.item)
    found = attempt.variant.cookbook.combining(*(part.thing for part in parts))
    if found is None or any(part.quantity < found.needs(part.thing) for part in parts):
        return ""
    stacks = [
        ingredient_name(each) for each in (found.first, found.second) if each.count_needed > 1
    ]
    return f" It takes {listed(stacks)}." if stacks else ""


def _real_difference(attempt: Attempt) -> str:
    """A sentence to add, if the pages' rules were followed and the real game does otherwise."""
    if attempt.variant not in all_variants():
        return ""
    real = real_game(attempt.variant)
    try:
        first, second = (
            Part(read_one(real, item_name(part.item))) for part in (attempt.first, attempt.second)
        )
    except Refusal:
        return ""
    there = likeliest_result(Attempt(real, first, second, attempt.hammer))
    return "" if there == likeliest_result(attempt) else f" In the real {real.title} it {there}."


def _number(name: str, text: str, allowed: range, *, unsaid: int) -> int:
    if not text:
        return unsaid
    if re.fullmatch(r"[+-]?[0-9]+", text) and int(text) in allowed:
        return int(text)
    raise BadInput(
        f"{echo(text)} is no {name}; give a whole number from {allowed[0]} to {allowed[-1]}."
    )
