"""The `dip` and `quaff` commands."""

import re
from functools import partial

from bot.commands.context import Context
from bot.commands.declaration import Argument, Group, Shape, command
from bot.commands.picking import find_mention, only_letter
from bot.reply import Reply
from bot.rules import dipping, quaffing
from bot.text.item_names import the_item
from bot.text.typed import BadInput

_CONFIRM = Argument("confirm", "Go ahead even if it costs an artifact", Shape.FLAG)
_INTO_THE_FORGE = re.compile(r" (?:in|into) (?:the )?(?:forge|lava)$", re.IGNORECASE)


@command(
    "dip",
    Group.FORGE,
    Argument("item", "An item by letter or name", required=True),
    _CONFIRM,
    does="Dip an item in the lava. Metal may be mended or blessed; wood and leather burn.",
    examples=("dip rusty long sword", "dip d"),
)
def dip(context: Context, item: str, confirm: bool = False) -> Reply:
    pack = context.hero.pack
    mention = find_mention(context, _INTO_THE_FORGE.sub("", item))
    letter = only_letter(pack, mention)
    if mention.count not in (None, pack[letter].quantity):
        raise BadInput(f"A dip takes all of {the_item(pack[letter])}; leave out the count.")
    return context.act(partial(dipping.dip, letter=letter, confirmed=confirm))


@command(
    "quaff",
    Group.FORGE,
    _CONFIRM,
    does="Drink from the forge. Only a creature that likes fire enjoys it.",
    examples=("quaff",),
)
def quaff(context: Context, confirm: bool = False) -> Reply:
    return context.act(partial(quaffing.quaff, confirmed=confirm))
