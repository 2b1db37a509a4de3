"""Decides whom the bot may message just now, and learns from the server what became of a line."""

import asyncio
import logging

from bot.irc.outgoing.in_flight import InFlight
from bot.irc.outgoing.refusals import PAUSES, Refusals
from bot.irc.outgoing.reply_queue import Outgoing
from bot.irc.protocol.complaints import Complaint, RefusalCause, read_complaint
from bot.irc.protocol.members import Members
from bot.irc.protocol.message import Message, names_solanum
from bot.irc.protocol.presence import Presence
from bot.irc.protocol.targets import TargetList
from bot.settings import Settings

log = logging.getLogger(__name__)


def voice_advice(channel: str, settings: Settings) -> str:
    return (
        "Without voice, this server lets the bot message few new people in a minute and throttles "
        "it in a busy channel, so answers can be held up. Voice lifts both limits: "
        f"/msg ChanServ FLAGS {channel} {settings.irc_sasl_user or 'ACCOUNT'} +V"
    )


class Reachability:
    def __init__(self, presence: Presence, members: Members, *, has_echo: bool) -> None:
        self.has_echo = has_echo
        """The server repeats each line that it takes, so one is sent at a time."""
        self._presence = presence
        self._members = members
        self._fold = presence.fold
        self._targets = TargetList(asyncio.get_running_loop().time)
        self._limits_targets = False
        self._refusals = Refusals(presence.fold, presence.is_in)
        self._in_flight = InFlight(presence.fold)
        self._advised: set[str] = set()

    def allows(self, target: str) -> bool:
        if self._refusals.is_paused(target):
            return False
        if not self._is_counted(target):
            return True
        return self._targets.allows(self._fold(target), list(map(self._fold, self._voiceless())))

    def allows_line(self, line: Outgoing) -> bool:
        return not self._refusals.is_set_aside(line) and self.allows(line.target)

    def opens_by_writing(self, nick: str) -> bool:
        """Whether a message from them may help. It does not count towards UnrealIRCd's limit."""
        return not self._refusals.awaits_its_turn(nick)

    def would_see_leave(self, nick: str) -> bool:
        """A server reports a change of nick or a quit only to those who share a channel."""
        return bool(self._members.channels_of(nick))

    def put_off(self, target: str) -> None:
        self._refusals.pause(target, PAUSES[RefusalCause.FLOODED])

    def launch(self, line: Outgoing) -> Outgoing:
        """Notes that the line is about to be written, and returns it as its target takes it."""
        if self._is_counted(line.target):
            self._targets.sent_to(self._fold(line.target))
        line = self._refusals.as_sent(line)
        self._refusals.note_sent(line.target)
        self._in_flight.add(line)
        return line

    async def verdict(self) -> Outgoing | None:
        """Waits to hear of the line just written, and returns it if it must be tried again."""
        return await self._in_flight.verdict() if self.has_echo else None

    def take_bounced(self) -> list[Outgoing]:
        return self._in_flight.take_bounced()

    def stop_listening(self) -> None:
        """Stops waiting for echoes, as nothing reads them any more."""
        self.has_echo = False
        self._in_flight.stop_waiting()

    def advise(self, settings: Settings) -> None:
        """Tells the operator, once for each channel, what voice there would mend."""
        for channel in self._voiceless() if self._limits_targets else ():
            if channel not in self._advised:
                self._advised.add(channel)
                log.warning(voice_advice(channel, settings))

    def handle(self, message: Message) -> None:
        is_own = self._presence.is_me(message.nick)
        match message.command, message.params:
            case "privmsg" | "notice", [target, *_] if is_own:
                self._refusals.note_taken(target)
                self._in_flight.note_echo(target)
            case "privmsg" | "notice" | "tagmsg" | "invite", [target, *_] if message.userhost:
                if self._presence.is_me(target):
                    self._targets.heard_from(self._fold(message.nick))
                    self._refusals.reopen(message.nick)
            case command, [channel, *_] if command == "mode" or (command == "join" and is_own):
                self._refusals.reopen(channel)
            case _ if complaint := read_complaint(message):
                self._heed(complaint)
            case _:
                self._limits_targets |= names_solanum(message)

    def _heed(self, complaint: Complaint) -> None:
        if complaint.cause is RefusalCause.TOO_MANY_TARGETS:
            self._limits_targets = True
            self._targets.refused(self._fold(complaint.about))
        if complaint.cause is not RefusalCause.NO_ENTRY:
            flight = self._in_flight.refused_by(complaint)
            retry = self._refusals.treat(complaint, flight.line if flight else None)
            if flight:
                self._in_flight.settle(flight, retry)

    def _is_counted(self, target: str) -> bool:
        """Voice in a channel exempts that channel, and everyone who is in it."""
        if not self._limits_targets:
            return False
        return not any(
            map(self._members.bot_has_voice, [target, *self._members.channels_of(target)])
        )

    def _voiceless(self) -> list[str]:
        return [name for name in self._presence.stays if not self._members.bot_has_voice(name)]
