"""Passes commands to the game, and queues its replies in the outbox or the receipts."""

import asyncio
from collections.abc import Coroutine
from dataclasses import replace

from bot.commands.framework.declaration import Command
from bot.commands.registry import find_command
from bot.game import Game
from bot.irc.incoming.addressing import MORE, IncomingCommand
from bot.irc.incoming.short_paste import advice_on_short_paste
from bot.irc.night.receipts import Receipts
from bot.irc.night.roll_call import Entrant
from bot.irc.outgoing.outbox import Outbox, Outgoing
from bot.irc.outgoing.pager import Pager, addressed
from bot.irc.protocol.nick_tracking import NickHolding, NickTracker
from bot.messages.reply import Reply
from bot.messages.request import Identity, Platform
from bot.runtime.bounded_cache import BoundedCache

BUSY = "Too many replies are waiting, so new commands are not run. Try again shortly."
NO_MORE = "There is no more."
ASK_IN_PRIVATE = "The answer to that is private, so it cannot be given here."

# An auto-responder would otherwise trade "unknown command" with the bot for ever.
MISSES_ANSWERED_IN_A_ROW = 3
PLAYERS_WATCHED_FOR_MISSES = 500
STAND_INS_KEPT = 200
LINES_FOR_A_HAND = 4


class Responder:
    def __init__(
        self, game: Game, outbox: Outbox, receipts: Receipts, nicks: NickTracker, own_nick: str
    ) -> None:
        self._game = game
        self._outbox = outbox
        self._receipts = receipts
        self._nicks = nicks
        self._pager = Pager(own_nick)
        self._misses: BoundedCache[str, int] = BoundedCache(PLAYERS_WATCHED_FOR_MISSES)
        self._stand_ins: BoundedCache[str, str] = BoundedCache(STAND_INS_KEPT)
        self._answering: set[asyncio.Task[None]] = set()
        self._latest: dict[str, asyncio.Task[None]] = {}
        """Each player's last call, while it is being answered."""
        self._latest_entry: asyncio.Task[None] | None = None

    def accept(self, call: IncomingCommand) -> None:
        """Start on a call without waiting for it, so that waiting commands can share a commit."""
        command = find_command(call.request.command)
        if command and command.confidential:
            holding = None if call.relayed else self._nicks.of(call.speaker)
            self._latest_entry = self._start(self._answer_entry(call, holding, self._latest_entry))
            return
        player = call.speaker.key
        holding = self._nicks.of(call.speaker) if call.request.private else None
        if not self._outbox.reserve(player):
            self._outbox.refuse(player, call.target, addressed(self._named(call), BUSY))
            return
        after = self._latest.get(player)
        self._latest[player] = self._start(self._answer(call, command, holding, after))

    def warn(self, player: Identity, text: str) -> None:
        """Tell a player in private that something they sent was not taken."""
        self._outbox.refuse(player.key, player.name, text)

    async def aclose(self) -> None:
        """Give up on the calls that the game has yet to answer."""
        for task in self._answering:
            task.cancel()
        await asyncio.gather(*self._answering, return_exceptions=True)

    def _start(self, answering: Coroutine[None, None, None]) -> asyncio.Task[None]:
        task = asyncio.create_task(answering)
        self._answering.add(task)
        task.add_done_callback(self._answering.discard)
        return task

    async def _answer(
        self,
        call: IncomingCommand,
        command: Command | None,
        holding: NickHolding | None,
        after: asyncio.Task[None] | None,
    ) -> None:
        player = call.speaker.key
        outgoing: list[Outgoing] = []
        try:
            reply = None if call.request.command == MORE else await self._game.handle(call.request)
            if after and not after.done():
                # A quick reply must not overtake a slow one, nor `!more` the reply it continues.
                await asyncio.wait([after])
            call = self._named(call, reply)
            if reply and reply.paste and (advice := advice_on_short_paste(reply.paste.text)):
                reply = replace(reply, summary=f"{advice} {reply.summary}")
            if reply and reply.private and not call.request.private:
                reply = Reply(ASK_IN_PRIVATE, ok=False)
            # Any `!more` in a query may be the rest of a private reply.
            only_during = holding if reply is None or reply.private else None
            is_result = command is not None and not command.only_reads
            outgoing = [
                Outgoing(
                    call.target,
                    text,
                    is_result=is_result,
                    only_during=only_during,
                    reader=holding,
                    reader_name=call.shown_name,
                )
                for text in self._lines_for(call, command, reply)
            ]
        finally:
            if self._latest.get(player) is asyncio.current_task():
                del self._latest[player]
            for line in outgoing:
                self._outbox.post(player, line)
            if not outgoing:
                self._outbox.release(player)

    async def _answer_entry(
        self, call: IncomingCommand, holding: NickHolding | None, after: asyncio.Task[None] | None
    ) -> None:
        reply = await self._game.handle(call.request)
        if after and not after.done():
            await asyncio.wait([after])  # A refusal by the rate limit would overtake a receipt.
        if reply.quiet:
            return
        call = self._named(call, reply)
        if not call.relayed:
            call = call._replace(channel=None)
        elif reply.private:
            reply = replace(reply, summary=ASK_IN_PRIVATE, sections=(), suggestions=())
        answer = Outgoing(
            call.target,
            self._pager.start(call, reply),
            only_during=holding,
            reader_name=call.shown_name,
        )
        channels = (place.channel for place in reply.roll_call if place.platform is Platform.IRC)
        if channel := next(channels, None):
            entrant = Entrant(call.shown_name, channel, reply.roll_call_heading, answer)
            self._receipts.acknowledge(call.speaker.key, entrant)
        else:
            self._receipts.explain(call.speaker.key, answer)

    def _named(self, call: IncomingCommand, reply: Reply | None = None) -> IncomingCommand:
        """With the speaker's stand-in. It is remembered for answers that the game does not give."""
        if reply and reply.speaker == call.speaker.name:
            self._stand_ins.take(call.speaker.key)
        elif reply and reply.speaker:
            self._stand_ins.put(call.speaker.key, reply.speaker)
        stand_in = self._stand_ins.get(call.speaker.key)
        return call._replace(stand_in=stand_in) if stand_in else call

    def _lines_for(
        self, call: IncomingCommand, command: Command | None, reply: Reply | None
    ) -> list[str]:
        """The lines to send, each with a place. `reply` is None for `!more`."""
        if reply is None:
            text = self._pager.resume(call)
            lines, hit = [text or addressed(call, NO_MORE)], text is not None
        elif reply.quiet:
            return []
        else:
            lines, hit = self._opening_lines(call, command, reply), reply.ok or bool(command)

        misses = self._misses.take(call.speaker.key) or 0
        if hit:
            return lines
        self._misses.put(call.speaker.key, misses + 1)
        return lines if misses < MISSES_ANSWERED_IN_A_ROW else []

    def _opening_lines(
        self, call: IncomingCommand, command: Command | None, reply: Reply
    ) -> list[str]:
        if command and command.shows_a_hand:
            lines = self._pager.whole(call, reply)
            extra = len(lines) - 1
            if len(lines) <= LINES_FOR_A_HAND and self._outbox.reserve(call.speaker.key, extra):
                return lines
        return [self._pager.start(call, reply)]
