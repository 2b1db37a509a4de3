"""Answers a look-up while storage is away, as for a newcomer who plays the speaker's variant."""

from dataclasses import replace
from functools import partial
from typing import NamedTuple

from bot.framework.declaration import BackgroundStep, Command, CommitStep, Invocation, amended
from bot.framework.dispatch import dispatch
from bot.framework.registry import Registry
from bot.messages.reply import Reply
from bot.messages.request import Request
from bot.rules.model.variant import Variant
from bot.runtime.bounded_cache import BoundedCache
from bot.store.empty_database import EmptyDatabase

SPEAKERS_KEPT = 1000
_CAVEAT = " (Storage is away, so this leaves your hero out.)"


class _LastSeen(NamedTuple):
    variant: Variant
    shown_name: str
    """This is a stand-in if a moderator has hidden the speaker's name."""


class OfflineAnswers:
    def __init__(self, registry: Registry, default_variant: Variant) -> None:
        self._registry = registry
        self._stranger = _LastSeen(default_variant, shown_name="")
        self._speakers: BoundedCache[tuple[str, str], _LastSeen] = BoundedCache(SPEAKERS_KEPT)
        self._database = EmptyDatabase()

    def note_speaker(self, request: Request, reply: Reply) -> None:
        if reply.hero:
            self._speakers.put(_key(request), _LastSeen(reply.hero.variant, reply.speaker))

    def answer(self, invocation: Invocation, step: CommitStep | None) -> Reply | BackgroundStep:
        request = invocation.request._replace(id=None)
        speaker = self._speakers.get(_key(request)) or self._stranger
        work = partial(
            dispatch, self._registry, speaker.variant, invocation._replace(request=request), step
        )
        return amended(self._database.run(work), partial(_finished, invocation.command, speaker))


def _key(request: Request) -> tuple[str, str]:
    return request.realm, request.identity.key


def _finished(command: Command | None, speaker: _LastSeen, reply: Reply) -> Reply:
    may_need_the_hero = command is None or command.takes_list or not reply.ok
    is_told = _CAVEAT in reply.summary  # An answer of several steps comes this way for each.
    caveat = _CAVEAT if may_need_the_hero and not is_told else ""
    return replace(reply.followed_by(caveat), speaker=speaker.shown_name)
