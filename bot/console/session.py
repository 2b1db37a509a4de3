"""Turns console lines into requests, and gathers the announcements that come between them."""

import re
import sys
from collections.abc import Callable
from contextlib import suppress
from dataclasses import dataclass, replace
from datetime import datetime
from time import monotonic

from bot.framework.scheduler.feed import POLL_SECONDS, Audience, StorageUnavailable
from bot.game import Game
from bot.messages.origin import IRC_SERVER, Origin
from bot.messages.reply import Reply
from bot.messages.request import TERMINAL, Identity, Request, split_command
from bot.registry import REGISTRY
from bot.text.bad_input import BadInput
from bot.text.parse.durations import SECOND, read_duration

MAX_WAIT_SECONDS = 10 * 365 * 24 * 3600
NAME = re.compile(r"[^\s<>\0]{1,32}")

_SPOKEN_AS = re.compile(rf"\s*<(?![-.#|]+>)({NAME.pattern})> ?(.*)", re.DOTALL)


@dataclass(frozen=True, slots=True)
class Response:
    """The reply to one line, with the announcements before and after it."""

    speaker: str
    reply: Reply
    before: tuple[Reply, ...] = ()
    after: tuple[Reply, ...] = ()

    @property
    def replies(self) -> tuple[Reply, ...]:
        return (*self.before, self.reply, *self.after)

    def plain_text(self, prefix: str) -> str:
        return "\n".join(reply.plain_text(self.speaker, prefix) for reply in self.replies)


class ConsoleAnnouncer:
    def __init__(self, game: Game, prefix: str) -> None:
        self._feed = game.feed(Audience(TERMINAL.platform, prefix, serves=lambda _: True))
        self._has_arrived = False
        self._next_poll = monotonic()

    async def poll(self) -> tuple[Reply, ...]:
        """Return `latest`, unless it was only just asked, as between the lines of a script."""
        return await self.latest() if monotonic() >= self._next_poll else ()

    async def latest(self, *, with_deals: bool = True) -> tuple[Reply, ...]:
        """Return announcements that the caller must show. A deal starts its round's clock."""
        told = []
        with suppress(StorageUnavailable):
            if not self._has_arrived:
                await self._feed.arrive()
                self._has_arrived = True
            for announcement in await self._feed.news():
                if with_deals or announcement.is_beat or not announcement.ticket:
                    await self._feed.sent(announcement)
                    told.append(announcement.reply)
            self._next_poll = monotonic() + POLL_SECONDS
        return tuple(told)

    async def next_due(self, by: datetime) -> datetime | None:
        try:
            return await self._feed.next_due(by)
        except StorageUnavailable:
            return None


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
        self.announcer = ConsoleAnnouncer(game, prefix)
        self._game = game
        self._clock = clock

    def paste(self, text: str) -> None:
        """Start the speaker off with a pasted pack."""
        self._game.keep_paste(_identity(self.name), text)

    async def answer(self, line: str) -> Response:
        speaker, line = self.name, line.rstrip()
        if spoken_as := _SPOKEN_AS.fullmatch(line):
            speaker, line = spoken_as.groups()
        before, identity = await self.announcer.poll(), _identity(speaker)
        word, length = split_command(line)
        if word.casefold() == "/wait":
            reply, meanwhile = await self._wait(length)
            reply = replace(reply, hero=await self._game.hero_of(identity))
        else:
            reply, meanwhile = await self._reply_to(identity, line), []
        after = (*meanwhile, *await self.announcer.latest())
        return Response(speaker, reply, _besides(reply, before), _besides(reply, after))

    async def _reply_to(self, identity: Identity, line: str) -> Reply:
        if own_reply := self._game.gather(identity, line, self.prefix):
            return replace(own_reply, hero=await self._game.hero_of(identity))
        word, rest = split_command(line.strip().removeprefix(self.prefix).lstrip("!/"))
        word = REGISTRY.direct_name(word)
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

    async def _wait(self, text: str) -> tuple[Reply, list[Reply]]:
        """Move the clock, stopping at each job. Return the reply and what was announced."""
        if self._clock is None:
            return Reply("The clock is running; start with --now to move it by hand.", ok=False), []
        try:
            length = read_duration(text, bare=SECOND)
        except BadInput:
            length = None
        if length is None or length.total_seconds() > MAX_WAIT_SECONDS:
            return Reply(f"Write /wait SECONDS, with at most {MAX_WAIT_SECONDS}.", ok=False), []
        end = self._clock.now + length
        told: list[Reply] = []
        while due := await self.announcer.next_due(by=end):
            self._clock.now = due
            # Nobody can see a deal until the wait is over, so its round must not start.
            told += await self.announcer.latest(with_deals=False)
        self._clock.now = end
        return Reply(f"It is now {end.isoformat()}."), told


def _besides(reply: Reply, told: tuple[Reply, ...]) -> tuple[Reply, ...]:
    """Leaves out the post of the hand that the reply itself shows."""
    shown = (reply.summary, reply.events)
    return tuple(each for each in told if not reply.ticket or (each.summary, each.events) != shown)


def _identity(name: str) -> Identity:
    return Identity(f"console:{name.casefold()}", name, admin=True)


def is_leaving(line: str) -> bool:
    return line.strip().strip("!/").casefold() in ("quit", "exit", "bye")


async def play_from_pipe(
    session: Session, render: Callable[[Response, str], str], *, is_for_a_program: bool
) -> None:
    """`is_for_a_program` promises an answer to every line, even to `quit` or a paste's rows."""
    last = ""
    # Reading blocks the event loop, which has nothing else to do between lines.
    with open(sys.stdin.fileno(), encoding="utf-8-sig", errors="replace", closefd=False) as lines:  # noqa: ASYNC230
        for line in lines:
            if line.strip():
                response = await session.answer(line)
                text = render(response, session.prefix)
                if is_for_a_program or not (response.reply.quiet and text == last):
                    print(text, flush=True)  # noqa: T201
                last = text
            if not is_for_a_program and is_leaving(line):
                return
