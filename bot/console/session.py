"""Turns console lines into requests: who is speaking, and what time it is."""

import re
from dataclasses import dataclass, field, replace
from datetime import datetime, timedelta

from bot.game import Game, wall_clock
from bot.pastes import Pastes
from bot.reply import Reply
from bot.request import Identity, Request, split_command

MAX_WAIT_SECONDS = 10 * 365 * 24 * 3600
NAME = re.compile(r"[^\s<>]{1,32}")

_SPOKEN_AS = re.compile(rf"<({NAME.pattern})>\s*(.*)", re.DOTALL)
_SECONDS = re.compile(r"[0-9]{1,9}(\.[0-9]+)?")


@dataclass(slots=True)
class FrozenClock:
    now: datetime

    def __call__(self) -> datetime:
        return self.now


@dataclass(frozen=True, slots=True)
class Session:
    game: Game
    name: str
    prefix: str
    clock: FrozenClock | None = None
    pastes: Pastes = field(default_factory=Pastes)

    async def answer(self, line: str) -> tuple[str, Reply]:
        """The speaker of a line, and the reply to it."""
        speaker, line = self.name, line.strip()
        if spoken_as := _SPOKEN_AS.fullmatch(line):
            speaker, line = spoken_as.groups()
        identity = Identity(f"console:{speaker.casefold()}", speaker)
        now = (self.clock or wall_clock)()

        word, rest = split_command(line)
        own_reply = (
            self._wait(rest)
            if word.casefold() == "/wait"
            else self.pastes.gather(identity, line, now)
        )
        if own_reply:
            return speaker, replace(own_reply, hero=await self.game.hero_of(identity))
        word, rest = split_command(line.removeprefix(self.prefix).lstrip("!/"))
        command = "forgehelp" if word.casefold() in ("help", "?") else word
        request = Request(
            identity, command, rest, prefix=self.prefix, rate_limited=False, private=True
        )
        return speaker, await self.game.handle(self.pastes.attach(request, now))

    def _wait(self, seconds: str) -> Reply:
        if self.clock is None:
            return Reply("The clock is running; start with --now to move it by hand.", ok=False)
        if not _SECONDS.fullmatch(seconds) or float(seconds) > MAX_WAIT_SECONDS:
            return Reply(f"Write /wait SECONDS, with at most {MAX_WAIT_SECONDS}.", ok=False)
        self.clock.now += timedelta(seconds=float(seconds))
        return Reply(f"It is now {self.clock.now.isoformat()}.")
