"""Joins the messages of a paste or a long list into one command."""

from dataclasses import dataclass
from datetime import datetime

from bot.commands.framework.arguments import MAX_LIST
from bot.commands.framework.pastes import LONGEST_PAUSE, PLAYERS_KEPT
from bot.commands.registry import find_command
from bot.game import Clock, Game
from bot.irc.incoming.addressing import IncomingCommand, Speech, read_call
from bot.irc.responder import Responder
from bot.runtime.bounded_cache import BoundedCache

_LIST_GOES_ON = (",", ";")


@dataclass(frozen=True, slots=True)
class _Unfinished:
    speech: Speech
    heard: datetime


class Listener:
    def __init__(self, responder: Responder, game: Game, prefix: str, clock: Clock) -> None:
        self._responder = responder
        self._prefix = prefix
        self._clock = clock
        self._game = game
        # By player and place, so that words said in private are never answered in a channel.
        self._unfinished: BoundedCache[tuple[str, str | None], _Unfinished] = BoundedCache(
            PLAYERS_KEPT
        )

    def hear(self, speech: Speech) -> None:
        now = self._clock()
        speech = self._with_its_beginning(speech, now)
        private, row = speech.channel is None, speech.indent + speech.text
        if private and (receipt := self._game.gather(speech.speaker, row, self._prefix)):
            if not receipt.quiet:
                self._responder.warn(speech.speaker, receipt.summary)
        elif call := read_call(speech, self._prefix):
            if _goes_on(speech, call):
                self._unfinished.put((speech.speaker.key, speech.channel), _Unfinished(speech, now))
            else:
                self._responder.accept(call)

    def _with_its_beginning(self, speech: Speech, now: datetime) -> Speech:
        """Join the speech to the list that it continues. A new command abandons that list."""
        earlier = self._unfinished.take((speech.speaker.key, speech.channel))
        if not earlier or now - earlier.heard > LONGEST_PAUSE:
            return speech
        if speech.text.startswith(self._prefix):
            return speech
        text = f"{earlier.speech.text} {speech.text}"
        return speech._replace(text=text, direct=earlier.speech.direct)


def _goes_on(speech: Speech, call: IncomingCommand) -> bool:
    # A list that is already too long goes to the game, whose refusal says so.
    has_room = len(call.request.arguments) <= MAX_LIST
    command = find_command(call.request.command)
    return speech.text.endswith(_LIST_GOES_ON) and bool(command and command.takes_list) and has_room
