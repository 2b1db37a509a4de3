"""Treats each refusal by its cause: the line is sent again plain, held for a retry, or dropped.

Most servers refuse formatting, a filtered word and a muted bot with one numeric. So such a line is
tried plain, and then set aside while the next shows which it was. If the target takes that one and
still refuses this one, this one is dropped. If it refuses both, the target is left alone.
"""

import asyncio
import logging
from collections import deque
from collections.abc import Callable
from dataclasses import dataclass

from bot.irc.outgoing.reply_queue import Outgoing, Setback
from bot.irc.protocol.complaints import Complaint, RefusalCause
from bot.irc.protocol.wire import plain
from bot.runtime.bounded_cache import BoundedCache

log = logging.getLogger(__name__)

PAUSES = {
    RefusalCause.FLOODED: 6,
    RefusalCause.TOO_SOON: 30,
    RefusalCause.TOO_MANY_TARGETS: 30,
    RefusalCause.FORBIDDEN: 30,
    RefusalCause.GONE: 30,
}
"""Seconds for which a target is left alone, unless the server says how long to wait."""
DROPPED = (RefusalCause.GONE, RefusalCause.UNSENDABLE, RefusalCause.UNKNOWN)
SET_ASIDE = 60
"""Seconds before an unexplained refusal's line is retried. They double, so others get a turn."""
BETWEEN_TRIALS = 10
"""Seconds between lines to a target that has refused two without saying why."""
LIFETIME = 600
"""Seconds for which a refused line is tried again."""
TARGETS_KEPT = 1000
OPEN_CONVERSATIONS = 10
"""UnrealIRCd takes messages for so many recent nicks while it allows no new one."""


@dataclass(slots=True)
class _Standing:
    """What one target has made of the bot's lines."""

    paused_until: float = 0
    wants_plain: bool = False
    lines_taken: int = 0
    reopenings: int = 0
    suspect: str = ""
    """The last line that it refused without saying why, unless it has taken one since."""
    suspected_until: float = 0


class Refusals:
    def __init__(self, fold: Callable[[str], str], is_channel: Callable[[str], bool]) -> None:
        self._fold = fold
        self._is_channel = is_channel
        self._clock = asyncio.get_running_loop().time
        self._standings: BoundedCache[str, _Standing] = BoundedCache(TARGETS_KEPT)
        self._conversations: deque[str] = deque(maxlen=OPEN_CONVERSATIONS)
        self._no_new_nick_until = 0.0

    def is_paused(self, target: str) -> bool:
        return self._clock() < self._of(target).paused_until or self.awaits_its_turn(target)

    def awaits_its_turn(self, nick: str) -> bool:
        """Whether it would open a conversation too soon. The server punishes each such try."""
        if self._clock() >= self._no_new_nick_until or self._is_channel(nick):
            return False
        return self._fold(nick) not in self._conversations

    def is_set_aside(self, line: Outgoing) -> bool:
        if not (setback := line.setback) or self._clock() >= setback.until:
            return False
        standing = self._of(line.target)
        is_unchanged = setback.reopenings == standing.reopenings
        return is_unchanged and setback.lines_taken == standing.lines_taken

    def as_sent(self, line: Outgoing) -> Outgoing:
        return line._replace(text=plain(line.text)) if self._of(line.target).wants_plain else line

    def note_sent(self, target: str) -> None:
        if not self._is_channel(target):
            self._end_conversation(target)
            self._conversations.append(self._fold(target))

    def note_taken(self, target: str) -> None:
        standing = self._of(target)
        standing.lines_taken += 1
        standing.suspect = ""

    def reopen(self, target: str) -> None:
        """Tries the target again at once, as something about it has changed."""
        standing = self._of(target)
        standing.reopenings += 1
        standing.wants_plain &= not standing.suspect  # If plain was no help, it was not the cause.
        standing.paused_until, standing.suspect = 0, ""

    def pause(self, target: str, seconds: float) -> None:
        self._of(target).paused_until = self._clock() + seconds

    def treat(self, complaint: Complaint, line: Outgoing | None) -> Outgoing | None:
        """Heeds the complaint, and returns its line if that is to be tried again."""
        cause, now = complaint.cause, self._clock()
        if cause in PAUSES:
            seconds = min(complaint.wait + 1, LIFETIME) if complaint.wait else PAUSES[cause]
            self.pause(complaint.about, seconds)
            if cause is RefusalCause.TOO_SOON:
                self._end_conversation(complaint.about)
                self._no_new_nick_until = now + seconds
        if line is None or cause in DROPPED:
            return None
        since = line.setback.since if line.setback else now
        if now - since >= LIFETIME:
            log.warning("Gave up on a line for %s", line.target)
            return None
        if cause in PAUSES:
            return line._replace(setback=Setback(since))
        if line.is_styled and self._is_channel(line.target):
            self._of(line.target).wants_plain = True
            return line
        return self._set_aside(line, since)

    def _set_aside(self, line: Outgoing, since: float) -> Outgoing | None:
        standing, now = self._of(line.target), self._clock()
        earlier = line.setback or Setback(since)
        if earlier.tries and earlier.lines_taken < standing.lines_taken:
            log.warning("Dropped a line that %s refuses, though it takes others", line.target)
            return None
        if standing.suspect not in ("", line.text) and now <= standing.suspected_until:
            self.pause(line.target, BETWEEN_TRIALS)
        standing.suspect, standing.suspected_until = line.text, now + SET_ASIDE
        until = now + min(SET_ASIDE * 2**earlier.tries, LIFETIME)
        setback = Setback(
            since, earlier.tries + 1, until, standing.lines_taken, standing.reopenings
        )
        return line._replace(setback=setback)

    def _end_conversation(self, nick: str) -> None:
        if self._fold(nick) in self._conversations:
            self._conversations.remove(self._fold(nick))

    def _of(self, target: str) -> _Standing:
        standing = self._standings.get(self._fold(target)) or _Standing()
        self._standings.put(self._fold(target), standing)
        return standing
