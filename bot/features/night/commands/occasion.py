"""Finds the night or daily that a move is for, and marks the move's answer."""

from collections.abc import Callable
from dataclasses import replace
from functools import partial, wraps

from bot.features.night.commands.current import (
    STRAGGLING,
    daily_waits,
    opened_at,
    running_night,
    todays_daily,
)
from bot.features.night.store.nights import Night, Nights
from bot.framework.context import Context
from bot.framework.dispatch import or_refusal
from bot.messages.reply import MoveAnswer, Reply
from bot.text.bad_input import BadInput
from bot.text.commands import as_command

_FOR_THE_HERO = {"forge": "forge my ...", "dip": "dip my ...", "quaff": "quaff my lava"}

_Move = Callable[..., Reply]


def as_a_move(worth: MoveAnswer) -> Callable[[_Move], _Move]:
    """Marks a command's answers as a move's, and shows the way to the hero if one is refused."""

    def decorate(run: _Move) -> _Move:
        @wraps(run)
        def answer(context: Context, **values: str) -> Reply:
            reply = or_refusal(partial(run, context, **values), context.voice)
            if not reply.ok and reply.move is not MoveAnswer.LATE:
                reply = reply.followed_by(way_to_the_hero(context))
            return replace(reply, move=reply.move or worth)

        return answer

    return decorate


def way_to_the_hero(context: Context) -> str:
    line = _FOR_THE_HERO.get(context.command.name if context.command else "")
    has_played = context.existing_hero() is not None and context.record.actions > 0
    is_in_doubt = line and has_played and not context.request.ticket
    return f"For your hero: {as_command(line)}" if line and is_in_doubt else ""


def night_for_a_move(context: Context) -> Night:
    """Returns the running night or else the daily, unless a button was made for another."""
    ticket, night = context.request.ticket, running_night(context)
    if night and ticket in ("", night.ticket):
        return night
    daily = todays_daily(context)
    if daily and ticket == daily.ticket:
        if night:
            raise daily_waits()
        return daily
    if night:
        return night
    last = Nights(context.tx).ended(context.request.realm)
    if last and last.ended_at and abs(context.now - last.ended_at) < STRAGGLING:
        opened = opened_at(context)
        if daily and opened and opened > last.ended_at and not ticket:
            return daily
        raise BadInput("Too late: the game night is over. The daily hand takes entries again soon.")
    if ticket:
        raise BadInput(f"Too late: that hand is closed; {as_command('daily')} shows today's.")
    if daily:
        return daily
    raise BadInput(
        f"No game night is running here; {as_command('daily')} deals a hand for today. "
        "To join one in a Discord server, make your first entry there."
    )
