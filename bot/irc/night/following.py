"""Follows the round in play, by what its channel is told."""

import asyncio

from bot.irc.outgoing.reply_queue import Moment
from bot.messages.announcement import Act, Announcement

READING_SECONDS = 0.5
"""A message that arrives sooner after a beat's line was typed before that line was read."""


class FollowedRound:
    def __init__(self) -> None:
        self._clock = asyncio.get_running_loop().time
        self.channel = ""
        self._number = 0
        self._act: Act | None = None
        self.moment = Moment()
        """It passes when the round moves on to its next act."""
        self._forgers: set[str] = set()
        self._forgers_before = 0
        self.told_late: set[str] = set()
        """Those whose moves have been too late since the round's last line."""
        self._beat_before: int | None = None
        self._beat: int | None = None
        self._read_at = 0.0

    @property
    def is_in_play(self) -> bool:
        return self._act in (Act.ANVIL, Act.LAVA)

    @property
    def is_in_lava(self) -> bool:
        return self._act is Act.LAVA

    @property
    def crowd(self) -> int:
        """How many have forged in this round, or in the one before if that is more."""
        return max(len(self._forgers), self._forgers_before)

    @property
    def heard_beat(self) -> int | None:
        """The last beat whose line a player can have read. None outside a round."""
        return self._beat if self._clock() >= self._read_at else self._beat_before

    def note_forger(self, player: str) -> None:
        self._forgers.add(player)

    def note_queued(self, announcement: Announcement) -> None:
        number, act = announcement.round, announcement.act
        if act is None or (number, act) == (self._number, self._act):
            return
        if act is Act.ANVIL:
            self._forgers_before = len(self._forgers) if number > 1 else 0
            self._forgers = set()
        self.channel, self._number, self._act = announcement.channel, number, act
        self.moment.has_passed = True
        self.moment = Moment()
        if act is not Act.LAVA:
            self._beat = self._beat_before = 0 if act is Act.ANVIL else None

    def note_sent(self, announcement: Announcement) -> None:
        if announcement.act:
            self.told_late = set()
        if announcement.beat and self.is_in_lava:
            self._beat_before, self._beat = self.heard_beat, announcement.beat
            self._read_at = self._clock() + READING_SECONDS
