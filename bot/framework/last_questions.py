"""Keeps each player's last question for as long as a paste, so that they can follow it up."""

from datetime import datetime

from bot.framework.declaration import Invocation
from bot.framework.pastes import LIFETIME, PLAYERS_KEPT
from bot.messages.request import Identity, LastQuestion, Request
from bot.runtime.bounded_cache import BoundedCache


class LastQuestions:
    """Questions are kept in memory only, and used from the event loop alone."""

    def __init__(self) -> None:
        self._kept: BoundedCache[str, tuple[LastQuestion, datetime]] = BoundedCache(PLAYERS_KEPT)

    def keep(self, player: Identity, question: LastQuestion, now: datetime) -> None:
        self._kept.put(player.key, (question, now))

    def attach(self, request: Request, invocation: Invocation) -> Request:
        command, player = invocation.command, request.identity.key
        if command and not command.uses_paste:
            return request
        if command and command.forgets_paste:
            self._kept.take(player)
        self.drop_expired(invocation.now)
        kept = self._kept.get(player)
        return request._replace(last_question=kept[0]) if kept else request

    def drop_expired(self, now: datetime) -> None:
        self._kept.drop_oldest_while(lambda kept: abs(now - kept[1]) > LIFETIME)
