"""The `enter` and `build` commands, which take a whole piece at once."""

import re

from bot.features.night.commands import moves
from bot.features.night.commands.anvil import open_anvil
from bot.features.night.commands.current import night_for_a_move
from bot.features.night.rounds.forge.reading import split_dips
from bot.framework.context import Context
from bot.framework.declaration import Argument, Group, Shape, command
from bot.messages.reply import MoveAnswer, Reply


@command(
    "enter",
    Group.COMMUNITY,
    Argument("entry", "Letters to forge, joined with +, and any dips. Leave it out to see yours"),
    Argument(
        "dips", "How often to dip it, from 0 to 10", Shape.OPTION_ONLY, follows=re.compile(" dip ")
    ),
    slash="night hand",
    does="Enter the game night's round, where your last entry counts; or else try the daily hand.",
    examples=("enter",),  # No fixed entry suits every hand, and its answer has one that does.
    setup=("daily",),
    is_play=True,
    confidential=True,
)
@moves.as_a_move(MoveAnswer.FORGING)
def enter(context: Context, entry: str = "", dips: str = "") -> Reply:
    night = night_for_a_move(context)
    if night.schedule.is_in_lava:
        forging, beats = split_dips(entry, dips)
        if beats is not None and not forging:
            return moves.stay(context, night, beats)
    anvil = open_anvil(context, night)
    return anvil.enter(entry, dips) if entry or dips else anvil.show_entry()


@command(
    "build",
    Group.COMMUNITY,
    Argument("draft", "Letters to try, like a+b. Leave it out to see the hand"),
    slash="night hand",
    does="Try out an entry for the open hand without entering it, or see what the hand can make.",
    examples=("build",),
    setup=("daily",),
    read_only=True,
    confidential=True,
)
def build(context: Context, draft: str = "") -> Reply:
    anvil = open_anvil(context)
    return anvil.try_out(draft) if draft else anvil.show()
