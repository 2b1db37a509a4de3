"""The `use` command."""

import re
from functools import partial

from bot.commands.framework.context import Context
from bot.commands.framework.declaration import Argument, Group, Offers, Shape, command
from bot.commands.resolve.held_item import is_letter, pick_one, pick_whole_stack
from bot.commands.resolve.held_pair import splits
from bot.messages.reply import Reply
from bot.rules.character import equipment
from bot.rules.dnethack.latching import latch_of, work_latch
from bot.rules.dungeon import consumables
from bot.text.parse.cleanup import name_key

_ON = re.compile(r" (?:on|onto|down|in|into|with) ", re.IGNORECASE)


@command(
    "use",
    Group.HERO,
    Argument("item", "A potion, scroll or tool", required=True, offers=Offers.USABLE),
    Argument(
        "on", "The item to use it on, or: sink", Shape.OPTION_ONLY, offers=Offers.GEAR, follows=_ON
    ),
    does="Use a potion, scroll, meal or tool, on an item if need be; or work a latch.",
    examples=("use scroll of darkness", "use holy water on a"),
    setup=("sandbox on", "wish holy water", "wish scroll of darkness"),
)
def use(context: Context, item: str, on: str = "") -> Reply:
    if not on:
        item, on = _halves(item)
    pack = context.hero.pack
    letter = pick_one(context, item, prefer=lambda letter: pack[letter].kind.effect is not None)
    if pack[letter].kind.slot and not on:
        return context.act(partial(equipment.wear, letter=letter))
    if latch := latch_of(context.variant, pack[letter]):
        return context.act(partial(work_latch, letter=letter, latch=latch))
    place = name_key(on).removeprefix("the")
    if place in ("sink", "asink"):
        return context.act(partial(consumables.pour_down_sink, letter=letter))
    target = (
        None if place in ("", "forge", "me", "self", "myself") else pick_whole_stack(context, on)
    )
    return context.act(partial(consumables.use, letter=letter, target=target))


def _halves(text: str) -> tuple[str, str]:
    if readings := splits(text, _ON):
        return readings[0]
    first, _, rest = text.partition(" ")
    return (first, rest) if is_letter(first) and (is_letter(rest) or rest == "sink") else (text, "")
