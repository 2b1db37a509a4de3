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
from bot.text.forecasts import dip_forecast, forging_forecast
from bot.text.item_parser import read_item
from bot.text.pasted_pack import read_one, read_pack
from bot.text.typed import BadInput, echo, tidy_list
from bot.text.unplayed_artifacts import UnplayedArtifact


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
    sees_paste=True,
)
def odds(
    context: Context, items: str, variant: str = "", hammer: str = "", luck: str = ""
) -> Later:
    if dipped := re.fullmatch(r"(?i)dip (.+)", items):
        asked = context.asked_variant(variant)
        return partial(dip_forecast, asked, _item_to_dip(context, asked, dipped[1]), _luck(luck))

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
    """A letter is one of the pasted pack if there is one, as it is for `canforge`."""
    if not is_letter(text):
        return read_one(variant, text)
    if pasted := context.request.pasted:
        for line in read_pack(variant, tidy_list(pasted)).lines:
            if line.letter == text:
                return line.item
        raise BadInput(f"The pasted pack has no forge material at {text}; describe the item.")
    if variant is context.variant and (hero := context.existing_hero()):
        return hero.pack[pick_one(context, text)]
    raise BadInput(f"There is no pack to have an item {text}; describe it, or paste the pack.")


def _item_to_dip(context: Context, variant: Variant, text: str) -> Item:
    try:
        description = read_item(variant, text)
    except UnplayedArtifact as artifact:
        # The lava goes by the material alone.
        return artifact.base.build(variant, artifact.kind)
    if description.dragon_scaled and description.thing:
        return description.build(variant, description.thing)
    if not (is_letter(text) or description.thing or description.candidates):
        raise BadInput(
            f"Forgebot does not know {echo(text)}, but only its material counts; ask about a "
            "helmet for metal, or a club for what burns."
        )
    return _item(context, variant, text)


def _pair(context: Context, variant: Variant, text: str) -> tuple[Item, Item]:
    usage = f"write {context.prefix}odds ITEM + ITEM, or {context.prefix}odds dip ITEM"
    complaints = []
    if (both := read_item(variant, text)).thing and (both.count == 2 or both.plural):
        one = read_one(variant, text).times(1)
        return one, one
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
