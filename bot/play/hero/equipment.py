"""The `wear`, `remove`, `wield` and `drop` commands."""

from functools import partial

from bot.framework.context import Context
from bot.framework.declaration import CONFIRM, Argument, Group, Shape, command
from bot.messages.reply import Reply
from bot.play import completers
from bot.play.actions import act
from bot.play.resolve.held_item import pick_one
from bot.play.resolve.held_items import counted_letters
from bot.play.resolve.held_pair import Pair, pair_readings
from bot.rules.character import equipment
from bot.rules.character.gear import end_choices
from bot.rules.model.variant import Variant
from bot.rules.play import Rule
from bot.rules.surplus.ranking import surplus
from bot.rules.surplus.room import smelt_surplus
from bot.text.bad_input import BadInput
from bot.text.commands import as_command
from bot.text.parse.cleanup import name_key
from bot.text.parse.item import read_item

_BARE_HANDS = ("-", "nothing", "none", "hands", "bare hands")
_AUTOMATIC = ("auto", "automatic", "automatically", "best")
_WITH_A_HELMET = ("sandbox on", "wish helmet")


@command(
    "wear",
    Group.HERO,
    Argument(
        "item", "An item by letter or name, or: auto", required=True, offers=completers.wearable
    ),
    slash="pack use",
    does="Put on armor or jewellery, in place of any in the way. With auto, the hero chooses.",
    examples=("wear auto", "wear helmet"),
    setup=_WITH_A_HELMET,
)
def wear(context: Context, item: str) -> Reply:
    if name_key(item) in _AUTOMATIC:
        return act(context, partial(end_choices, of_armor=True))
    pack = context.hero.pack
    letter = pick_one(context, item, prefer=lambda letter: letter not in pack.worn)
    return _choose(context, partial(equipment.wear, letter=letter), "wear")


@command(
    "remove",
    Group.HERO,
    Argument("item", "An item by letter or name", required=True, offers=completers.in_use),
    slash="pack use",
    does="Take off armor, or put away what is wielded.",
    examples=("remove helmet",),
    setup=(*_WITH_A_HELMET, "wear helmet"),
)
def remove(context: Context, item: str) -> Reply:
    pack = context.hero.pack
    letter = pick_one(context, item, prefer=lambda letter: letter in pack.letters_in_use)
    verb = "wear" if letter in pack.worn else "wield"
    return _choose(context, partial(equipment.remove, letter=letter), verb)


@command(
    "wield",
    Group.HERO,
    Argument(
        "item",
        "An item by letter or name, or: nothing, auto",
        required=True,
        offers=completers.weapons,
    ),
    Argument(
        "offhand", "A second weapon, in dNetHack", Shape.OPTION_ONLY, offers=completers.weapons
    ),
    slash="pack use",
    does="Take an item in hand, or in dNetHack two joined by +. With auto, the hero chooses.",
    examples=("wield nothing", "wield auto", "wield spear"),
    setup=("wield a",),
)
def wield(context: Context, item: str, offhand: str = "") -> Reply:
    if item.casefold() in _BARE_HANDS:
        return _choose(context, equipment.unwield, "wield")
    if name_key(item) in _AUTOMATIC:
        return act(context, partial(end_choices, of_armor=False))
    if both := (item, offhand) if offhand else _two_weapons(context.variant, item):
        main = pick_one(context, both[0])
        off = pick_one(context, both[1], prefer=lambda letter: letter != main)
        return _choose(context, partial(equipment.wield_two, main=main, off=off), "wield")
    return _choose(context, partial(equipment.wield, letter=pick_one(context, item)), "wield")


def _choose(context: Context, choice: Rule, verb: str) -> Reply:
    """Applies a choice of gear, and says how to end it: in words, as a hint would be followed."""
    reply = act(context, choice)
    if context.in_sandbox:
        return reply
    way_back = as_command(f"{verb} auto")
    return reply.followed_by(f"That choice stands until {way_back}.")


def _two_weapons(variant: Variant, text: str) -> Pair | None:
    if read_item(variant, text).thing is not None:
        return None
    return next(iter(pair_readings(variant, text)), None)


@command(
    "drop",
    Group.HERO,
    Argument(
        "items",
        "Items, each with a count if only some go; or: junk",
        required=True,
        offers=completers.spare,
    ),
    CONFIRM,
    slash="pack drop",
    does="Leave items behind for good. Junk, the plain surplus, is smelted into scrap.",
    examples=("drop dagger, 1 spear", "drop b c"),
)
def drop(context: Context, items: str) -> Reply:
    if name_key(items) not in ("junk", "surplus"):
        return act(context, partial(equipment.drop, counts=counted_letters(context, items)))
    if not surplus(context.hero):
        raise BadInput("Nothing in the pack is junk, and a full pack makes room by itself.")
    return act(context, smelt_surplus)
