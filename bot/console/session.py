"""Turns console lines into requests: who is speaking, and what time it is."""

import re
from dataclasses import dataclass, replace
from datetime import datetime, timedelta

from bot.commands.registry import direct_name
from bot.console.announcer import Announcer
from bot.console.exchange import Exchange
from bot.game import Game
from bot.messages.origin import IRC_SERVER, Origin
from bot.messages.reply import Reply
from bot.messages.request import TERMINAL, Identity, Request, split_command

MAX_WAIT_SECONDS = 10 * 365 * 24 * 3600
NAME = re.compile(r"[^\s<>\0]{1,32}")

_SPOKEN_AS = re.compile(rf"\s*<(?![-.#|]+>)({NAME.pattern})> ?(.*)", re.DOTALL)
_SECONDS = re.compile(r"[0-9]{1,9}(\.[0-9]+)?")


@dataclass(slots=True)
class FrozenClock:
    now: datetime

    def __call__(self) -> datetime:
        return self.now


class Session:
    def __init__(
        self, game: Game, name: str, prefix: str, clock: FrozenClock | None = None
    ) -> None:
        self.name = name
        self.prefix = prefix
        self.announcer = Announcer(game, prefix)
        self._game = game
        self._clock = clock

    def paste(self, text: str) -> None:
        """Start the speaker off with a pasted pack."""
        self._game.keep_paste(_identity(self.name), text)

    async def answer(self, line: str) -> Exchange:
        speaker, line = self.name, line.rstrip()
        if spoken_as := _SPOKEN_AS.fullmatch(line):
            speaker, line = spoken_as.groups()
        before, identity = await self.announcer.poll(), _identity(speaker)
        word, seconds = split_command(line)
        if word.casefold() == "/wait":
            reply, meanwhile = await self._wait(seconds)
            reply = replace(reply, hero=await self._game.hero_of(identity))
        else:
            reply, meanwhile = await self._reply_to(identity, line), []
        return Exchange(speaker, reply, before, (*meanwhile, *await self.announcer.latest()))

    async def _reply_to(self, identity: Identity, line: str) -> Reply:
        if own_reply := self._game.gather(identity, line, self.prefix):
            return replace(own_reply, hero=await self._game.hero_of(identity))
        word, rest = split_command(line.strip().removeprefix(self.prefix).lstrip("!/"))
        word = direct_name(word)
        request = Request(
            identity,
            word,
            rest,
            prefix=self.prefix,
            private=True,
            has_buttons=False,
            place=TERMINAL,
            origin=Origin(IRC_SERVER),
        )
        return await self._game.handle(request)

    async def _wait(self, seconds: str) -> tuple[Reply, list[Reply]]:
        """The clock stops at each job on its way. Returns what they announced, too."""
        if self._clock is None:
            return Reply("The clock is running; start with --now to move it by hand.", ok=False), []
        if not _SECONDS.fullmatch(seconds) or float(seconds) > MAX_WAIT_SECONDS:
            return Reply(f"Write /wait SECONDS, with at most {MAX_WAIT_SECONDS}.", ok=False), []
        end = self._clock.now + timedelta(seconds=float(seconds))
        told: list[Reply] = []
        while due := await self.announcer.next_due(by=end):
            self._clock.now = due
            # Nobody can see a deal until the wait is over, so its round must not start.
            told += await self.announcer.latest(with_deals=False)
        self._clock.now = end
        return Reply(f"It is now {end.isoformat()}."), told


def _identity(name: str) -> Identity:
    return Identity(f"console:{name.casefold()}", name, admin=True)
