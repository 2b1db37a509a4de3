"""The `odds` command."""

import re
from functools import partial

from bot.commands.framework.context import Context
from bot.commands.framework.declaration import Argument, BackgroundStep, Group, Shape, command
from bot.commands.resolve.held_item import is_letter
from bot.commands.resolve.held_pair import Pair, splits, splits_at_a_space
from bot.commands.resolve.letters import Letters
from bot.commands.resolve.ruleset import VARIANT, VERSION
from bot.commands.resolve.stock import with_recipes
from bot.messages.reply import Reply
from bot.rules.model.hero import MAX_LUCK
from bot.rules.model.items import Beatitude, Item
from bot.rules.model.variant import Variant
from bot.text.bad_input import BadInput, echo
from bot.text.parse.described_item import read_one
from bot.text.parse.item import read_item
from bot.text.render.dip_odds import dip_forecast
from bot.text.render.forging_odds import forging_forecast

_MOST_READINGS = 6


@command(
    "odds",
    Group.REFERENCE,
    VARIANT,
    VERSION,
    Argument("items", "Two items joined by +; or: dip ITEM", required=True),
    Argument("hammer", "Only for this hammer", Shape.NAMED, choices=tuple(map(str, Beatitude))),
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
    luck: str = "",
) -> BackgroundStep:
    letters = Letters.of(context, variant, version)
    if dipped := re.fullmatch(r"(?i)dip (.+)", items):
        return partial(_dip, letters, dipped[1], _luck(luck))
    return partial(_forging, letters, items, [Beatitude(hammer)] if hammer else [*Beatitude])


def _dip(letters: Letters, mention: str, luck: int) -> Reply:
    variant = letters.game_for([mention])
    return dip_forecast(variant, _item_to_dip(letters, variant, mention), luck)


def _forging(letters: Letters, text: str, hammers: list[Beatitude]) -> Reply:
    readings = splits(text) or splits_at_a_space(letters.described, text)
    variant = with_recipes(letters.game_for(readings[0] if readings else ()))
    first, second = _pair(letters, variant, text, readings)
    return forging_forecast(variant, first, second, hammers)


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


def _pair(letters: Letters, variant: Variant, text: str, readings: list[Pair]) -> tuple[Item, Item]:
    if (both := read_item(variant, text)).thing and (both.count == 2 or both.plural):
        one = read_one(variant, text).times(1)
        return one, one
    complaints = []
    for halves in readings[:_MOST_READINGS]:
        try:
            first, second = (letters.item(variant, half) for half in halves)
        except BadInput as complaint:
            complaints.append(complaint)
        else:
            if is_letter(halves[0]) and halves[0] == halves[1] and first.quantity == 1:
                raise BadInput(f"Item {halves[0]} is only one, and a forging takes two.")
            return _enough(variant, first, second, halves[0]), _enough(
                variant, second, first, halves[1]
            )
    usage = f"write {letters.prefix}odds ITEM + ITEM, or {letters.prefix}odds dip ITEM"
    raise next(iter(complaints), BadInput(f"That is not two items; {usage}."))


def _enough(variant: Variant, item: Item, other: Item, text: str) -> Item:
    """With no count given, there are as many as the recipe takes."""
    recipe = variant.cookbook.combining(item.thing, other.thing)
    if recipe and not is_letter(text) and read_item(variant, text).count is None:
        return item.times(recipe.needs(item.thing))
    return item
