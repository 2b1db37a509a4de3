"""The `wear`, `remove`, `wield` and `drop` commands."""

from functools import partial

from bot.commands.framework.context import Context
from bot.commands.framework.declaration import Argument, Group, Offers, Shape, command
from bot.commands.resolve.held_item import pick_one
from bot.commands.resolve.held_items import counted_letters
from bot.commands.resolve.held_pair import Pair, splits, splits_at_a_space
from bot.messages.reply import Reply
from bot.rules.character import equipment
from bot.rules.inventory.junk import junk
from bot.rules.model.variant import Variant
from bot.text.bad_input import BadInput
from bot.text.parse.cleanup import name_key
from bot.text.parse.item import read_item

_BARE_HANDS = ("-", "nothing", "none", "hands", "bare hands")
_WITH_A_HELMET = ("sandbox on", "wish helmet")


@command(
    "wear",
    Group.HERO,
    Argument("item", "An item by letter or name", required=True, offers=Offers.WEARABLE),
    does="Put on armor or jewellery, in place of any that is in the way.",
    examples=("wear helmet",),
    setup=_WITH_A_HELMET,
)
def wear(context: Context, item: str) -> Reply:
    pack = context.hero.pack
    letter = pick_one(context, item, prefer=lambda letter: letter not in pack.worn)
    return context.act(partial(equipment.wear, letter=letter))


@command(
    "remove",
    Group.HERO,
    Argument("item", "An item by letter or name", required=True, offers=Offers.IN_USE),
    does="Take off armor, or put away what is wielded.",
    examples=("remove helmet",),
    setup=(*_WITH_A_HELMET, "wear helmet"),
)
def remove(context: Context, item: str) -> Reply:
    pack = context.hero.pack
    letter = pick_one(context, item, prefer=lambda letter: letter in pack.letters_in_use)
    return context.act(partial(equipment.remove, letter=letter))


@command(
    "wield",
    Group.HERO,
    Argument("item", "An item by letter or name, or nothing", required=True, offers=Offers.WEAPONS),
    Argument("offhand", "A second weapon, in dNetHack", Shape.OPTION_ONLY, offers=Offers.WEAPONS),
    does="Take an item in hand, or in dNetHack two weapons joined by +.",
    examples=("wield nothing", "wield spear"),
    setup=("wield a",),
)
def wield(context: Context, item: str, offhand: str = "") -> Reply:
    if item.casefold() in _BARE_HANDS:
        return context.act(equipment.unwield)
    if both := (item, offhand) if offhand else _two_weapons(context.variant, item):
        main = pick_one(context, both[0])
        off = pick_one(context, both[1], prefer=lambda letter: letter != main)
        return context.act(partial(equipment.wield_two, main=main, off=off))
    return context.act(partial(equipment.wield, letter=pick_one(context, item)))


def _two_weapons(variant: Variant, text: str) -> Pair | None:
    if read_item(variant, text).thing is not None:
        return None
    return next(iter(splits(text) or splits_at_a_space(variant, text)), None)


@command(
    "drop",
    Group.HERO,
    Argument(
        "items",
        "Items, each with a count if only some go; or: junk",
        required=True,
        offers=Offers.SPARE,
    ),
    does="Leave items behind for good. Junk is what leads to nothing new, or is one too many.",
    examples=("drop dagger, 1 spear", "drop b c"),
)
def drop(context: Context, items: str) -> Reply:
    pack = context.hero.pack
    if name_key(items) != "junk":
        counts = counted_letters(context, items)
    elif not (counts := {letter: pack[letter].quantity for letter in junk(context.hero)}):
        raise BadInput(f"Nothing in the pack is junk; {context.spell('drop')} takes letters too.")
    return context.act(partial(equipment.drop, counts=counts))
