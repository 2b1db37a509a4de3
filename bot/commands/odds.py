"""The `odds` command."""

import re
from functools import partial

from bot.commands.context import Context
from bot.commands.declaration import Argument, Group, Later, Shape, command
from bot.commands.pairs import splits, splits_at_a_space
from bot.commands.picking import is_letter, pick_one
from bot.commands.stock import variant_with_recipes
from bot.commands.variants import VARIANT
from bot.rules.hero import MAX_LUCK
from bot.rules.items import Beatitude, Item
from bot.rules.variant import Variant
from bot.tables import load_variant
from bot.text.forecasts import dip_forecast, forging_forecast
from bot.text.item_parser import read_item
from bot.text.pasted_pack import read_one
from bot.text.typed import BadInput, echo


@command(
    "odds",
    Group.REFERENCE,
    VARIANT,
    Argument("items", "Two items joined by +; or: dip ITEM", required=True),
    Argument("hammer", "Only for this hammer", Shape.NAMED, choices=tuple(map(str, Beatitude))),
    Argument("luck", "For a dip; 0 unless given", Shape.NAMED),
    does="Give the exact result and odds of forging a pair, or of dipping an item.",
    examples=(
        "odds dip very rusty long sword luck=6",
        "odds +3 dagger + +3 spear hammer=blessed",
        "odds mithril scimitar + steel spear",
    ),
)
def odds(
    context: Context, items: str, variant: str = "", hammer: str = "", luck: str = ""
) -> Later:
    if dipped := re.fullmatch(r"(?i)dip (.+)", items):
        asked = load_variant(variant) if variant else context.variant
        return partial(dip_forecast, asked, _item(context, asked, dipped[1]), _luck(luck))

    asked = variant_with_recipes(context, variant)
    first, second = _pair(context, asked, items)
    return partial(
        forging_forecast, asked, first, second, [Beatitude(hammer)] if hammer else [*Beatitude]
    )


def _luck(text: str) -> int:
    if not text:
        return 0
    if re.fullmatch(r"[+-]?[0-9]+", text) and abs(int(text)) <= MAX_LUCK:
        return int(text)
    raise BadInput(f"{echo(text)} is no Luck; give a whole number from {-MAX_LUCK} to {MAX_LUCK}.")


def _item(context: Context, variant: Variant, text: str) -> Item:
    if is_letter(text) and variant is context.variant and (hero := context.existing_hero()):
        return hero.pack[pick_one(context, text)]
    return read_one(variant, text)


def _pair(context: Context, variant: Variant, text: str) -> tuple[Item, Item]:
    usage = f"write {context.prefix}odds ITEM + ITEM, or {context.prefix}odds dip ITEM"
    complaints = []
    for halves in splits(text) or splits_at_a_space(variant, text):
        try:
            first, second = (_item(context, variant, half) for half in halves)
        except BadInput as complaint:
            complaints.append(complaint)
        else:
            return _enough(variant, first, second, halves[0]), _enough(
                variant, second, first, halves[1]
            )
    raise next(iter(complaints), BadInput(f"That is not two items; {usage}."))


def _enough(variant: Variant, item: Item, other: Item, text: str) -> Item:
    """With no count given, there are as many as the recipe takes."""
    recipe = variant.cookbook.combining(item.thing, other.thing)
    if recipe and not is_letter(text) and read_item(variant, text).count is None:
        return item.times(recipe.needs(item.thing))
    return item
