"""Answers a look-up while storage is away, as for a newcomer who plays the speaker's variant."""

from dataclasses import replace
from datetime import datetime
from functools import partial
from typing import NamedTuple

from bot.commands.framework.declaration import BackgroundStep, amended
from bot.commands.framework.dispatch import dispatch
from bot.commands.registry import find_command
from bot.messages.reply import Reply
from bot.messages.request import Request
from bot.rules.model.variant import Variant
from bot.runtime.bounded_cache import BoundedCache
from bot.store.stand_in import StandIn

SPEAKERS_KEPT = 1000


class _Speaker(NamedTuple):
    variant: Variant
    shown_name: str
    """A moderator may have hidden their own."""


class OfflineAnswers:
    def __init__(self, default_variant: Variant) -> None:
        self._stranger = _Speaker(default_variant, shown_name="")
        self._speakers: BoundedCache[tuple[str, str], _Speaker] = BoundedCache(SPEAKERS_KEPT)
        self._stand_in = StandIn()

    def note_speaker(self, request: Request, reply: Reply) -> None:
        if reply.hero:
            self._speakers.put(_key(request), _Speaker(reply.hero.variant, reply.speaker))

    def answer(self, request: Request, now: datetime) -> Reply | BackgroundStep:
        speaker = self._speakers.get(_key(request)) or self._stranger
        work = partial(dispatch, speaker.variant, request._replace(id=None), now, None)
        return amended(self._stand_in.run(work), partial(_finished, request, speaker))


def _key(request: Request) -> tuple[str, str]:
    return request.realm, request.identity.key


def _finished(request: Request, speaker: _Speaker, reply: Reply) -> Reply:
    command = find_command(request.command)
    may_need_the_hero = command is None or command.takes_list or not reply.ok
    caveat = " (Storage is away, so this leaves your hero out.)" if may_need_the_hero else ""
    return replace(reply, summary=reply.summary + caveat, speaker=speaker.shown_name)
