"""The `use` command."""

import re
from functools import partial

from bot.framework.context import Context
from bot.framework.declaration import Argument, Group, Shape, command
from bot.messages.reply import Reply
from bot.play import completers
from bot.play.actions import act, note_named
from bot.play.forge.forge import what_can_be_forged
from bot.play.hero.cast import IN_ITS_PLACE
from bot.play.resolve.held_item import is_letter, pick_one, pick_whole_stack
from bot.play.resolve.held_pair import splits
from bot.rules.character import equipment
from bot.rules.dnethack.latching import latch_of, work_latch
from bot.rules.effects import using
from bot.rules.effects.steps import discard_readied, is_for_a_fight
from bot.rules.effects.using import use_windfalls
from bot.rules.play import in_sequence
from bot.text.parse.cleanup import name_key

_ON = re.compile(r" (?:on|onto|down|in|into|with) ", re.IGNORECASE)


@command(
    "use",
    Group.HERO,
    Argument(
        "item",
        "A potion, scroll, book or tool; or: all, for each plain gain",
        required=True,
        offers=completers.usable,
    ),
    Argument(
        "on",
        "The item to use it on, or: sink",
        Shape.OPTION_ONLY,
        offers=completers.gear,
        follows=_ON,
    ),
    IN_ITS_PLACE,
    slash="pack use",
    does="Use a potion, scroll, book, meal or tool, on an item if need be; or work a latch.",
    examples=("use scroll of darkness", "use holy water on a"),
    setup=("sandbox on", "wish holy water", "wish scroll of darkness"),
)
def use(context: Context, item: str, on: str = "") -> Reply:
    if name_key(item) in ("all", "everything") and not on:
        return act(context, use_windfalls)
    if not on:
        item, on = _halves(item)
    pack = context.hero.pack
    letter = pick_one(context, item, prefer=lambda letter: pack[letter].kind.effect is not None)
    if pack[letter].kind.slot and not on:
        return act(context, partial(equipment.wear, letter=letter))
    if latch := latch_of(context.variant, pack[letter]):
        note_named(context, (k for k, held in pack if held.kind in latch.parts))
        return act(context, partial(work_latch, letter=letter, latch=latch))
    if context.variant.forges_with(pack[letter]) and not on:
        return what_can_be_forged(context)
    place = name_key(on).removeprefix("the")
    if place in ("sink", "asink"):
        return act(context, partial(using.pour_down_sink, letter=letter))
    target = (
        None if place in ("", "forge", "me", "self", "myself") else pick_whole_stack(context, on)
    )
    action = partial(using.use, letter=letter, target=target)
    replaces = context.confirmed and is_for_a_fight(using.steps_of(context.hero, pack[letter]))
    return act(context, in_sequence(discard_readied, action) if replaces else action)


def _halves(text: str) -> tuple[str, str]:
    if readings := splits(text, _ON):
        return readings[0]
    first, _, rest = text.partition(" ")
    return (first, rest) if is_letter(first) and (is_letter(rest) or rest == "sink") else (text, "")
