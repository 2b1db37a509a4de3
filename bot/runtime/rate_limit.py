"""Limits how many commands one speaker may send in a minute."""

from collections import deque
from dataclasses import dataclass, field
from datetime import datetime, timedelta

from bot.messages.reply import Reply
from bot.runtime.bounded_cache import BoundedCache

WINDOW = timedelta(minutes=1)
MAX_SPEAKERS = 10_000


@dataclass(slots=True)
class _Usage:
    accepted: deque[datetime] = field(default_factory=deque)
    warned_at: datetime | None = None


class RateLimit:
    def __init__(self, per_minute: int) -> None:
        self._per_minute = per_minute
        self._speakers: BoundedCache[str, _Usage] = BoundedCache(MAX_SPEAKERS)

    def times(self, factor: int) -> "RateLimit":
        """Returns a larger limit, which is counted apart."""
        return RateLimit(self._per_minute * factor)

    def is_spent(self, key: str, now: datetime) -> bool:
        speaker = self._speakers.get(key) or _Usage()
        return 0 < self._per_minute <= sum(now - WINDOW < at <= now for at in speaker.accepted)

    def refund(self, key: str) -> None:
        """Takes back the count of a command that has turned out to be exempt."""
        if (speaker := self._speakers.get(key)) and speaker.accepted:
            speaker.accepted.pop()

    def refusal(self, key: str, now: datetime) -> Reply | None:
        """Counts a command, or refuses it. Only the first refusal in a minute need be sent."""
        if not self._per_minute:
            return None
        speaker = self._speakers.get(key) or _Usage()
        self._speakers.put(key, speaker)
        while speaker.accepted and speaker.accepted[0] <= now - WINDOW:
            speaker.accepted.popleft()
        while speaker.accepted and speaker.accepted[-1] > now:  # The clock was set back.
            speaker.accepted.pop()
        if len(speaker.accepted) < self._per_minute:
            speaker.accepted.append(now)
            return None
        warned = speaker.warned_at is not None and now - WINDOW < speaker.warned_at <= now
        if not warned:
            speaker.warned_at = now
        summary = f"The limit is {self._per_minute} commands a minute; let the forge cool a moment."
        return Reply(summary, ok=False, quiet=warned)
