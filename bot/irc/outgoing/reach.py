"""Decides whom the bot may message just now, and learns from the server what became of a line."""

import asyncio
import logging
from contextlib import suppress
from typing import NamedTuple

from bot.irc.protocol.complaints import Complaint, RefusalCause, read_complaint
from bot.irc.protocol.members import Members
from bot.irc.protocol.message import Message, names_solanum
from bot.irc.protocol.presence import Presence
from bot.irc.protocol.targets import TargetList
from bot.runtime.bounded_cache import BoundedCache
from bot.settings import Settings

log = logging.getLogger(__name__)

PAUSES = {
    RefusalCause.FLOODED: 6,
    RefusalCause.TOO_MANY_TARGETS: 30,
    RefusalCause.FORBIDDEN: 30,
    RefusalCause.GONE: 30,
}
"""Seconds for which a target is left alone after a refusal."""
PAUSES_KEPT = 1000
ECHO_TIMEOUT = 5
"""Seconds after which a line that was neither echoed nor refused counts as sent."""


def voice_advice(channel: str, settings: Settings) -> str:
    return (
        "Without voice, this server lets the bot message few new people in a minute and throttles "
        "it in a busy channel, so answers can be held up. Voice lifts both limits: "
        f"/msg ChanServ FLAGS {channel} {settings.irc_sasl_user or 'ACCOUNT'} +V"
    )


class _Pause(NamedTuple):
    cause: RefusalCause
    until: float


class Reachability:
    def __init__(self, presence: Presence, members: Members, *, has_echo: bool) -> None:
        self.has_echo = has_echo
        """The server repeats each line that it takes, so one is sent at a time."""
        self._presence = presence
        self._members = members
        self._fold = presence.fold
        self._clock = asyncio.get_running_loop().time
        self._targets = TargetList(self._clock)
        self._limits_targets = False
        self._pauses: BoundedCache[str, _Pause] = BoundedCache(PAUSES_KEPT)
        self._awaited: dict[str, asyncio.Future[RefusalCause | None]] = {}
        self._advised: set[str] = set()

    def allows(self, target: str) -> bool:
        if self._paused_for(target):
            return False
        if not self._is_counted(target):
            return True
        return self._targets.allows(self._fold(target), list(map(self._fold, self._voiceless())))

    def is_shut_out_of(self, channel: str) -> bool:
        """Whether it is up to the channel's operators, and not to time, when the bot may speak."""
        return (
            not self._presence.is_in(channel) or self._paused_for(channel) is RefusalCause.FORBIDDEN
        )

    def would_see_leave(self, nick: str) -> bool:
        """A server reports a change of nick or a quit only to those who share a channel."""
        return bool(self._members.channels_of(nick))

    def put_off(self, target: str) -> None:
        self._heed(Complaint(target, RefusalCause.FLOODED, ""))

    def spend_on(self, target: str) -> None:
        if self._is_counted(target):
            self._targets.sent_to(self._fold(target))

    async def refusal_of(self, target: str) -> RefusalCause | None:
        """Wait to hear why the line just written to `target` was refused. None if it was not."""
        if not self.has_echo:
            return None
        verdict = self._awaited[self._fold(target)] = asyncio.Future()
        try:
            with suppress(TimeoutError):
                return await asyncio.wait_for(verdict, ECHO_TIMEOUT)
            return None
        finally:
            self._awaited.clear()

    def stop_listening(self) -> None:
        """Stop waiting for echoes, as nothing reads them any more."""
        self.has_echo = False
        for target in self._awaited:
            self._settle(target, None)

    def advise(self, settings: Settings) -> None:
        """Tell the operator, once for each channel, what voice there would mend."""
        for channel in self._voiceless() if self._limits_targets else ():
            if channel not in self._advised:
                self._advised.add(channel)
                log.warning(voice_advice(channel, settings))

    def handle(self, message: Message) -> None:
        is_own = self._presence.is_me(message.nick)
        match message.command, message.params:
            case "privmsg" | "notice", [target, *_] if is_own:
                self._settle(target, None)
            case "privmsg" | "notice" | "tagmsg" | "invite", [target, *_] if message.userhost:
                if self._presence.is_me(target):
                    self._targets.heard_from(self._fold(message.nick))
                    self._pauses.take(self._fold(message.nick))
            case command, [channel, *_] if command == "mode" or (command == "join" and is_own):
                self._pauses.take(self._fold(channel))
            case _ if complaint := read_complaint(message):
                self._heed(complaint)
            case _:
                self._limits_targets |= names_solanum(message)

    def _heed(self, complaint: Complaint) -> None:
        if complaint.cause is RefusalCause.TOO_MANY_TARGETS:
            self._limits_targets = True
            self._targets.refused(self._fold(complaint.about))
        if seconds := PAUSES.get(complaint.cause):
            pause = _Pause(complaint.cause, self._clock() + seconds)
            self._pauses.put(self._fold(complaint.about), pause)
            self._settle(complaint.about, complaint.cause)

    def _paused_for(self, target: str) -> RefusalCause | None:
        pause = self._pauses.get(self._fold(target))
        return pause.cause if pause and self._clock() < pause.until else None

    def _settle(self, target: str, cause: RefusalCause | None) -> None:
        if (verdict := self._awaited.get(self._fold(target))) and not verdict.done():
            verdict.set_result(cause)

    def _is_counted(self, target: str) -> bool:
        """Voice in a channel exempts that channel, and everyone who is in it."""
        if not self._limits_targets:
            return False
        return not any(
            map(self._members.bot_has_voice, [target, *self._members.channels_of(target)])
        )

    def _voiceless(self) -> list[str]:
        return [name for name in self._presence.stays if not self._members.bot_has_voice(name)]
