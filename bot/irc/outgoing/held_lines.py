"""Keeps lines that the server has refused, or would refuse, until their target can be reached.

A private line never goes to a channel. Its reader is named there instead, because any message from
them makes them reachable.
"""

import asyncio
import logging
from collections import defaultdict, deque
from dataclasses import dataclass, field
from itertools import chain

from bot.irc.incoming.addressing import MORE
from bot.irc.outgoing.layout import all_lines, draft_of
from bot.irc.outgoing.reach import Reachability
from bot.irc.outgoing.refusals import LIFETIME
from bot.irc.outgoing.reply_queue import SEPARATOR, Outgoing
from bot.irc.protocol.members import Members
from bot.irc.protocol.presence import Presence
from bot.irc.protocol.wire import room_for_text, size
from bot.messages.blocks import Section

log = logging.getLogger(__name__)

TARGETS_KEPT = 200
LINES_PER_TARGET = 32
NAMED_AFTER = 15
"""Seconds before a reader is named in a channel, along with all who have joined them since."""
HEADING = "The network holds up a private answer for"


@dataclass(slots=True)
class _Held:
    since: float
    lines: deque[Outgoing] = field(default_factory=lambda: deque(maxlen=LINES_PER_TARGET))
    is_named: bool = False


class HeldLines:
    def __init__(self, reach: Reachability, presence: Presence, members: Members) -> None:
        self._reach = reach
        self._presence = presence
        self._members = members
        self._clock = asyncio.get_running_loop().time
        self._held: dict[str, _Held] = {}

    def __bool__(self) -> bool:
        return bool(self._held)

    def __contains__(self, target: str) -> bool:
        return self._presence.fold(target) in self._held

    def add(self, line: Outgoing) -> None:
        lines = self._for(line.target).lines
        if lines and (merged := self._merged(lines[-1], line)):
            lines[-1] = merged
        else:
            lines.append(line)

    def put_back(self, lines: list[Outgoing]) -> None:
        """Holds lines that had counted as sent, ahead of the rest and with their earlier age."""
        for line in reversed(lines):
            since = line.setback.since if line.setback else self._clock()
            held = _Held(since, is_named=self._clock() - since >= NAMED_AFTER)
            self._held.setdefault(self._presence.fold(line.target), held).lines.appendleft(line)

    def ready(self) -> Outgoing | None:
        """Returns the first line that can go now. It stays here until it is settled."""
        reachable = (
            held.lines for held in self._held.values() if self._reach.allows(held.lines[0].target)
        )
        return next(filter(self._reach.allows_line, chain.from_iterable(reachable)), None)

    def settle(self, line: Outgoing, retry: Outgoing | None) -> None:
        target = self._presence.fold(line.target)
        lines = self._held[target].lines
        if retry:
            lines[lines.index(line)] = retry
            return
        lines.remove(line)
        del self._held[target]
        if lines:
            self._for(target).lines = lines

    def expire(self) -> None:
        """Drops what can no longer be delivered, and names those who have waited long enough."""
        for target, held in list(self._held.items()):
            held.lines = deque((line for line in held.lines if line.has_reader), LINES_PER_TARGET)
            if self._clock() - held.since >= LIFETIME or len(self._held) > TARGETS_KEPT:
                log.warning("Gave up on what was held for %s", target)
                held.lines.clear()
            if not held.lines:
                del self._held[target]
        unnamed = [held for held in self._held.values() if not held.is_named]
        if unnamed and self._clock() - unnamed[0].since >= NAMED_AFTER:
            self._name(unnamed)

    def _name(self, waiting: list[_Held]) -> None:
        by_channel = defaultdict(list)
        for held in waiting:
            held.is_named, line = True, held.lines[0]
            shared = self._members.channels_of(line.target)
            if shared and line.reader_name and not self._reach.allows_line(line):
                can_fetch = self._reach.opens_by_writing(line.target)
                by_channel[shared[0], can_fetch].append(line.reader_name)
        advice = f"To fetch yours: {self._presence.private_prefix}{MORE}"
        for (channel, can_fetch), names in by_channel.items():
            fetch = [advice] if can_fetch else []
            room = room_for_text(self._presence.nick, channel)
            for text in all_lines(draft_of("", [Section(HEADING, tuple(names))], fetch), room):
                self.add(Outgoing(channel, text))

    def _for(self, target: str) -> _Held:
        return self._held.setdefault(self._presence.fold(target), _Held(self._clock()))

    def _merged(self, earlier: Outgoing, later: Outgoing) -> Outgoing | None:
        text = earlier.text + SEPARATOR + later.text
        fits = size(text) <= room_for_text(self._presence.nick, later.target)
        is_public = self._presence.is_in(later.target)
        # A line that may be refused for its words must not take another down with it.
        is_suspect = any(line.setback and line.setback.tries for line in (earlier, later))
        return later._replace(text=text) if fits and is_public and not is_suspect else None
