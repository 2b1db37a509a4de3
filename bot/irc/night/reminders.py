"""Tells those who asked that a night is coming: by notice, or else by name in the channel.

They go when the bot has nothing else to say. Only a nick that shares a channel with the bot is
told, so a stranger who has taken it elsewhere is not.
"""

from collections import deque

from bot.irc.outgoing.layout import all_lines
from bot.irc.outgoing.outbox import Outgoing
from bot.irc.outgoing.reach import Reach
from bot.irc.protocol.complaints import Cause
from bot.irc.protocol.members import Members
from bot.irc.protocol.wire import room_for_text
from bot.messages.announcement import Announcement
from bot.messages.reply import Section

MOST_NOTICES = 20
"""For one night. Everyone else shares a line."""
HEADING = "Game night reminder for"


class Reminders:
    """Good for one connection."""

    def __init__(self, members: Members, reach: Reach, own_nick: str, prefix: str) -> None:
        self._members = members
        self._reach = reach
        self._own_nick = own_nick
        self._prefix = prefix
        self._channel = ""
        self._waiting: deque[str] = deque()
        self._to_name: list[str] = []

    def __bool__(self) -> bool:
        return bool(self._waiting or self._to_name)

    def post(self, announcement: Announcement) -> None:
        present = list(filter(self._members.channels_of, announcement.nicks))
        self._channel = announcement.channel
        self._waiting, self._to_name = deque(present[:MOST_NOTICES]), present[MOST_NOTICES:]

    def take_notice(self) -> Outgoing | None:
        """The next that the network will let through without costing the bot its channel."""
        while self._waiting:
            if self._reach.allows(nick := self._waiting.popleft()):
                stop = f"To stop these: {self._prefix}night remind off"
                text = f"Game night starts soon in {self._channel}. {stop}"
                return Outgoing(nick, text, is_notice=True)
            self._to_name.append(nick)
        return None

    def settle(self, notice: Outgoing, refusal: Cause | None) -> None:
        if refusal:
            self._to_name.append(notice.target)

    def take_names(self) -> list[Outgoing]:
        names, self._to_name = Section(HEADING, tuple(self._to_name)), []
        lines = all_lines("", [names], [], room_for_text(self._own_nick, self._channel))
        return [Outgoing(self._channel, text) for text in lines] if names.entries else []
