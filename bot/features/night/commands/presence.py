"""Decides whether `forge`, `dip` and `quaff` mean an open hand or the speaker's hero.

The hero's items are lost for good, while a move can be made again. So whoever is surely at a hand
means it, and whoever may be means it if their words make sense there.
"""

import re
from dataclasses import replace
from enum import Enum, auto
from functools import partial

from bot.features.night.commands.anvil import Anvil
from bot.features.night.commands.current import (
    STRAGGLING,
    has_turned_to_the_hero,
    is_seated,
    is_there,
    opened_at,
    running_night,
    text_of,
    todays_daily,
)
from bot.features.night.commands.stand_ins import (
    dip,
    forge,
    quaff,
    reads_as_a_dip,
    reads_as_a_drink,
)
from bot.features.night.progress import takes_entries
from bot.features.night.schedule import NightPhase
from bot.features.night.store.nights import Night, Nights
from bot.features.night.store.records import DailyRecords
from bot.framework.channel_policy import reworded
from bot.framework.context import Context
from bot.framework.declaration import BackgroundStep, Command, Handler
from bot.messages.buttons import Suggestion
from bot.messages.reply import Reply
from bot.messages.request import Platform, Request, split_command
from bot.text.commands import split_at_commands, with_commands_changed

_STAND_INS = {each.name: each for each in (forge, dip, quaff)}

# A move never asks to be confirmed, and involves no friend.
_FOR_THE_HERO = re.compile(r"\bmy\b|@|^(?:accept|decline)\b|\bconfirm$", re.IGNORECASE)
_HEROS_OPTIONS = frozenset(("friend", "confirm"))
_TWO_LETTERS = re.compile(r"([a-z])(?: ?[+,&] ?| (?:and |with )?)([a-z])[.!]?")


class _Presence(Enum):
    AT = auto()
    NEAR = auto()
    AWAY = auto()
    """The hero has acted since, but two of the daily hand's letters may still mean it."""


def stand_in(context: Context, name: str) -> Command | None:
    """Returns the move that takes the place of the hero's command, if one does."""
    request, move = context.request, _STAND_INS[name]
    if request.ticket:
        return move
    if _is_for_the_hero(request) or not (found := _hand_in_reach(context)):
        return None
    night, presence = found
    if presence is _Presence.AWAY:
        return move if move is forge and _are_of_the_hand(context, night, _text(request)) else None
    if night.is_daily and move is quaff:
        return None
    if presence is _Presence.AT and (move is forge or not night.is_daily):
        return move
    return move if _makes_sense(context, night, move) else None


def about_the_round(run: Handler) -> Handler:
    """Wraps `next`, so that whoever is at an open round hears what to do there."""

    def handle(context: Context) -> Reply | BackgroundStep:
        if not (night := _round_asked_about(context)):
            return run(context)
        state = text_of(context, night).state()
        if night.schedule.is_in_lava:
            hint = Suggestion("Say nothing to keep your points, or risk them:", "dip", label="Dip")
            return Reply(state, suggestions=(hint,))
        hint = Suggestion("To see what the hand can make:", "forge", label="To the anvil")
        return Reply(f"{state} {Anvil(context, night).standing()}", suggestions=(hint,))

    return handle


def _round_asked_about(context: Context) -> Night | None:
    is_typed_next = context.request.command.casefold() == "next" and not context.request.is_by_touch
    night = running_night(context) if is_typed_next else None
    if night and (night.schedule.is_in_lava or takes_entries(context.tx, night)):
        return night if _at_a_night(context, night) is _Presence.AT else None
    return None


def for_the_hero(context: Context, reply: Reply) -> Reply:
    """Adds `my` to each command that the reply hints at or quotes, while a hand is in reach."""
    lines = (*(hint.command for hint in reply.suggestions), *split_at_commands(reply.summary)[1::2])
    if not (any(map(_is_like_a_move, lines)) and (found := _hand_in_reach(context))):
        return reply
    if _round_asked_about(context):
        return reply
    night, presence = found

    def change(line: str) -> str:
        word, rest = split_command(line)
        if presence is _Presence.AWAY and not (
            word == forge.name and _are_of_the_hand(context, night, rest)
        ):
            return line
        return _with_my(line)

    hints = tuple(
        replace(hint, command=change(hint.command), label=hint.button.label)
        for hint in reply.suggestions
    )
    return reworded(
        replace(reply, suggestions=hints), partial(with_commands_changed, change=change)
    )


def _is_like_a_move(line: str) -> bool:
    word, rest = split_command(line)
    return word in _STAND_INS and not _FOR_THE_HERO.search(rest)


def _with_my(line: str) -> str:
    if not _is_like_a_move(line):
        return line
    word, rest = split_command(line)
    return "quaff my lava" if line == "quaff" else f"{word} my {rest}".rstrip()


def _is_for_the_hero(request: Request) -> bool:
    given = request.arguments
    if isinstance(given, str):
        is_a_button = request.guard is not None or request.is_by_touch
        return is_a_button or bool(_FOR_THE_HERO.search(given.strip()))
    return any(
        text and (name in _HEROS_OPTIONS or _FOR_THE_HERO.search(text))
        for name, text in given.items()
    )


def _hand_in_reach(context: Context) -> tuple[Night, _Presence] | None:
    latest = Nights(context.tx).latest_since(context.request.realm, context.now - STRAGGLING)
    if latest and not latest.schedule.is_over and running_night(context):
        presence = _at_a_night(context, latest)
        return (latest, presence) if presence else None
    if opened_at(context) and (daily := todays_daily(context)):
        has_tries = DailyRecords(context.tx).on(daily.number, context.existing_player).tries_left
        if not has_turned_to_the_hero(context):
            return daily, _Presence.AT if has_tries else _Presence.NEAR
        if has_tries:
            return daily, _Presence.AWAY
    if latest and latest.ended_at and (is_there(context, latest) or is_seated(context, latest)):
        return (latest, _Presence.NEAR) if latest.ended_at - context.now < STRAGGLING else None
    return None


def _at_a_night(context: Context, night: Night) -> _Presence | None:
    request, is_lobby = context.request, night.schedule.phase is NightPhase.LOBBY
    if (is_there(context, night) and not is_lobby) or is_seated(context, night):
        return _Presence.AT
    is_direct = request.place is None and not request.origin.channels
    return _Presence.NEAR if is_direct and not is_lobby else None


def _text(request: Request) -> str:
    given = request.arguments
    return (given if isinstance(given, str) else " ".join(given.values())).strip().casefold()


def _are_of_the_hand(context: Context, night: Night, text: str) -> bool:
    letters = _TWO_LETTERS.fullmatch(text.casefold())
    return letters is not None and {*letters.groups()} <= Anvil(context, night).bench.pieces.keys()


def _makes_sense(context: Context, night: Night, move: Command) -> bool:
    request, text = context.request, _text(context.request)
    if move is quaff:
        return reads_as_a_drink(text)
    if move is dip:
        return reads_as_a_dip(Anvil(context, night), text)
    # Outside Discord a first move comes in private, and a slip in it must not reach the hero.
    is_sent_aside = not request.identity.key.startswith(f"{Platform.DISCORD}:")
    if not night.is_daily and night.schedule.is_open and is_sent_aside:
        return True
    return Anvil(context, night).can_forge(text)
