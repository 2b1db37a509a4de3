"""The `odds` command."""

import re
from dataclasses import replace
from functools import partial

from bot.commands.framework.context import Context
from bot.commands.framework.declaration import Argument, BackgroundStep, Group, Shape, command
from bot.commands.resolve.forging_pair import attempt_of
from bot.commands.resolve.held_item import is_letter
from bot.commands.resolve.letters import Letters
from bot.commands.resolve.ruleset import VARIANT, VERSION
from bot.gamedata.loader import all_variants, real_game
from bot.messages.reply import Reply
from bot.rules.core.outcomes import Refusal
from bot.rules.exact_odds.forging import Attempt, Part
from bot.rules.model.hero import MAX_LUCK
from bot.rules.model.items import Beatitude, Item
from bot.rules.model.variant import Variant
from bot.text.bad_input import BadInput, echo
from bot.text.parse.described_item import read_one
from bot.text.parse.item import read_item
from bot.text.render.dip_odds import dip_forecast
from bot.text.render.forging_odds import forging_forecast, likeliest_result
from bot.text.render.item_names import item_name


@command(
    "odds",
    Group.REFERENCE,
    VARIANT,
    VERSION,
    Argument("items", "Two items joined by +; or: dip ITEM", required=True),
    Argument("hammer", "Only for this hammer", Shape.NAMED, choices=tuple(map(str, Beatitude))),
    Argument("forge", "Unlit unless given", Shape.NAMED, choices=("lit", "unlit")),
    Argument("luck", "For a dip; 0 unless given", Shape.NAMED),
    does="Give the exact result and odds of forging a pair, or of dipping an item.",
    examples=(
        "odds dip very rusty long sword luck=6",
        "odds +3 dagger + +3 spear hammer=blessed",
        "odds mithril scimitar + steel spear",
    ),
    sees_paste=True,
)
def odds(
    context: Context,
    items: str,
    variant: str = "",
    version: str = "",
    hammer: str = "",
    forge: str = "",
    luck: str = "",
) -> BackgroundStep:
    letters = Letters.of(context, variant, version)
    if dipped := re.fullmatch(r"(?i)dip (.+)", items):
        return partial(_dip, letters, dipped[1], _luck(luck))
    return partial(_forging, letters, items, hammer, lit=forge == "lit")


def _dip(letters: Letters, mention: str, luck: int) -> Reply:
    variant = letters.game_for([mention])
    return dip_forecast(variant, _item_to_dip(letters, variant, mention), luck)


def _forging(letters: Letters, text: str, hammer: str, *, lit: bool) -> Reply:
    attempt = replace(attempt_of(letters, text, Beatitude(hammer or "uncursed")), lit=lit)
    reply = forging_forecast(attempt, [attempt.hammer] if hammer else [*Beatitude], letters.prefix)
    return replace(reply, summary=reply.summary + _real_difference(attempt))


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


def _luck(text: str) -> int:
    if not text:
        return 0
    if re.fullmatch(r"[+-]?[0-9]+", text) and abs(int(text)) <= MAX_LUCK:
        return int(text)
    raise BadInput(f"{echo(text)} is no Luck; give a whole number from {-MAX_LUCK} to {MAX_LUCK}.")


def _item_to_dip(letters: Letters, variant: Variant, mention: str) -> Item:
    description = read_item(variant, letters.text(variant, mention))
    if description.dragon_scaled and description.thing:
        return description.build(variant, description.thing)
    if not (is_letter(mention) or description.is_recognised):
        raise BadInput(
            f"Forgebot does not know {echo(mention)}, but only its material counts; ask about a "
            "helmet for metal, or a club for what burns."
        )
    return letters.item(variant, mention)
