"""The `offer` command."""

from functools import partial

from bot.framework.context import Context
from bot.framework.declaration import CONFIRM, Argument, Group, command
from bot.messages.blocks import ItemRow, Items
from bot.messages.reply import Reply
from bot.play import completers
from bot.play.actions import act, advice_for
from bot.play.resolve.held_item import find_mention, only_letter
from bot.rules.dungeon import altars
from bot.rules.model.known_map import DungeonFeature
from bot.text.bad_input import BadInput
from bot.text.grammar import counted
from bot.text.render.item_names import item_name

_OFFERINGS_SHOWN = 8


@command(
    "offer",
    Group.DUNGEON,
    Argument("item", "Something that the hero has learned to forge", offers=completers.offerings),
    CONFIRM,
    slash="explore",
    does="Offer an item at a known altar, for Luck and perhaps an artifact. Alone, show the odds.",
    examples=("offer",),
)
def offer(context: Context, item: str = "") -> Reply:
    hero = context.hero
    if not item:
        return _prospects(context)
    mention = find_mention(context, item)
    if mention.count not in (None, 1):
        raise BadInput("An altar takes one item; leave out the count.")
    letter = only_letter(hero.pack, mention, prefer=lambda letter: letter not in hero.pack.worn)
    return act(context, partial(altars.offer, letter=letter))


def _prospects(context: Context) -> Reply:
    hero = context.hero
    known = counted(len(hero.atlas.numbers_of(DungeonFeature.ALTAR)), "altar")
    takes = (
        "weapon or armor"
        if hero.variant.switches.any_gear_counts
        else "thing of a kind already forged"
    )
    offerings = altars.spare_offerings(hero)[:_OFFERINGS_SHOWN]
    pack = hero.pack
    rows = tuple(
        ItemRow(f"{item_name(pack[k])} {float(odds):.0%}", pack[k], k) for k, odds in offerings
    )
    return Reply(
        f"knows of {known}. Each takes one {takes}, for a point of Luck and perhaps an artifact.",
        (Items("Chance of an artifact", rows),) if rows else (),
        advice_for(context),
        narrated=True,
    )
