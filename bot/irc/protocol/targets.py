"""Follows the list of a client's recent targets that Solanum keeps (its `ircd/tgchange.c`).

- A message to anyone on the list is free, and moves them to its head.
- Anyone else costs a credit. A client can save ten, and earns one a minute.
- The first ten places change only when the client speaks. The other five go to whoever last wrote
  to it, so an answer is free if it is prompt.
- A channel is a target like any other: ten private answers push it out of the safe places.

The server never shows the list, so every guess here errs towards having less.
"""

from collections.abc import Callable, Collection

SAFE_PLACES = 10
PLACES = SAFE_PLACES + 4
"""The server has one more, but a message may be on its way to the bot."""
MOST_CREDITS = 10
FIRST_CREDITS = 4
"""An address gets only these for twelve hours after it was last refused."""
SECONDS_PER_CREDIT = 61
CREDITS_FOR_CHANNELS = 3
"""A private message never spends these."""


class TargetList:
    """The bot's guess at the server's list. Names must be folded."""

    def __init__(self, clock: Callable[[], float]) -> None:
        self._clock = clock
        self._targets = [""] * PLACES
        self._credits = FIRST_CREDITS
        self._earning_since: float | None = None

    def allows(self, target: str, channels: Collection[str]) -> bool:
        """Whether a message would pass, and leave each of `channels` able to have the next."""
        saved = self._credits + self._earned()
        if target in channels:
            return target in self._targets or saved > 0
        if target not in self._targets:
            return saved > CREDITS_FOR_CHANNELS
        safe = self._targets[:SAFE_PLACES]
        if target in safe or safe[-1] not in channels:
            return True
        at_risk = 1 + sum(channel not in safe for channel in channels)
        return saved >= min(at_risk, CREDITS_FOR_CHANNELS)

    def sent_to(self, target: str) -> None:
        if target in self._targets:
            self._targets.remove(target)
        else:
            self._targets.pop()
            self._pay()
        self._targets.insert(0, target)

    def heard_from(self, nick: str) -> None:
        if nick not in self._targets[:SAFE_PLACES]:
            del self._targets[self._targets.index(nick) if nick in self._targets else -1]
            self._targets.insert(SAFE_PLACES, nick)

    def refused(self, target: str) -> None:
        """Notes that the server had no credit after all."""
        if target in self._targets:
            self._targets.remove(target)
            self._targets.append("")
        self._credits, self._earning_since = 0, self._clock()

    def _earned(self) -> int:
        if self._earning_since is None:
            return 0
        return int((self._clock() - self._earning_since) // SECONDS_PER_CREDIT)

    def _pay(self) -> None:
        # Like the server, which drops the odd seconds whenever it counts.
        if (earned := self._earned()) or self._earning_since is None:
            self._earning_since = self._clock()
        self._credits = min(self._credits + earned, MOST_CREDITS) - 1
