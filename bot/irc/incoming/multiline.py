"""Joins the messages of a paste or a long list into one command."""

from datetime import datetime

from bot.framework.arguments import MAX_LIST
from bot.framework.pastes import LONGEST_PAUSE, PLAYERS_KEPT
from bot.game import Clock, Game
from bot.irc.incoming.addressing import Speech, with_command
from bot.irc.responder import Responder
from bot.registry import REGISTRY
from bot.runtime.bounded_cache import BoundedCache

_LIST_GOES_ON = (",", ";")


class Listener:
    def __init__(self, responder: Responder, game: Game, clock: Clock) -> None:
        self._responder = responder
        self._game = game
        self._clock = clock
        self._unfinished: BoundedCache[object, tuple[Speech, datetime]] = BoundedCache(PLAYERS_KEPT)

    def hear(self, speech: Speech) -> None:
        speech = self._with_its_beginning(speech)
        row, prefix = speech.indent + speech.text, speech.request.prefix
        if speech.channel is None and (receipt := self._game.gather(speech.speaker, row, prefix)):
            if not receipt.quiet:
                self._responder.warn(speech.speaker, receipt.summary)
        elif command := with_command(speech):
            if _goes_on(command):
                self._unfinished.put(speech.conversation, (speech, self._clock()))
            else:
                self._responder.accept(command)

    def _with_its_beginning(self, speech: Speech) -> Speech:
        """Joins the speech to the list that it continues. A new command abandons that list."""
        if unfinished := self._unfinished.take(speech.conversation):
            earlier, heard = unfinished
            is_new = speech.text.startswith(speech.request.prefix)
            if not is_new and self._clock() - heard <= LONGEST_PAUSE:
                return speech._replace(text=f"{earlier.text} {speech.text}", direct=earlier.direct)
        return speech


def _goes_on(speech: Speech) -> bool:
    # A list that is already too long goes to the game, whose refusal says so.
    has_room = len(speech.request.arguments) <= MAX_LIST
    command = REGISTRY.find(speech.request.command)
    return speech.text.endswith(_LIST_GOES_ON) and bool(command and command.takes_list) and has_room
