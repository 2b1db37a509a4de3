"""Takes calls to the game, and its replies to the outbox."""

import asyncio

from bot.commands.registry import find_command
from bot.game import Game
from bot.irc.addressing import MORE, Call
from bot.irc.outbox import Outbox, Outgoing
from bot.irc.pager import Pager, addressed
from bot.irc.tenures import Tenure, Tenures
from bot.recent import Recent
from bot.reply import Reply
from bot.request import Identity

BUSY = "Too many replies are waiting, so new commands are not run. Try again shortly."
NO_MORE = "There is no more."
ASK_IN_PRIVATE = "The answer to that is private, so it cannot be given here."

# An auto-responder would otherwise trade "unknown command" with the bot for ever.
MISSES_ANSWERED_IN_A_ROW = 3
PLAYERS_WATCHED_FOR_MISSES = 500


class Responder:
    def __init__(self, game: Game, outbox: Outbox, tenures: Tenures, own_nick: str) -> None:
        self._game = game
        self._outbox = outbox
        self._tenures = tenures
        self._pager = Pager(own_nick)
        self._misses: Recent[str, int] = Recent(PLAYERS_WATCHED_FOR_MISSES)
        self._answering: set[asyncio.Task[None]] = set()
        self._latest: dict[str, asyncio.Task[None]] = {}
        """Each player's last call, while it is being answered."""

    def accept(self, call: Call) -> None:
        """Start on a call without waiting for it, so that waiting commands can share a commit."""
        player = call.speaker.key
        tenure = self._tenures.of(call.speaker) if call.request.private else None
        if not self._outbox.reserve(player):
            self._outbox.refuse(player, call.target, addressed(call, BUSY))
            return
        task = asyncio.create_task(self._answer(call, tenure, after=self._latest.get(player)))
        self._latest[player] = task
        self._answering.add(task)
        task.add_done_callback(self._answering.discard)

    def warn(self, player: Identity, text: str) -> None:
        """Tell a player in private that something they sent was not taken."""
        self._outbox.refuse(player.key, player.name, text)

    async def aclose(self) -> None:
        """Give up on the calls that the game has yet to answer."""
        for task in self._answering:
            task.cancel()
        await asyncio.gather(*self._answering, return_exceptions=True)

    async def _answer(
        self, call: Call, tenure: Tenure | None, after: asyncio.Task[None] | None
    ) -> None:
        player, outgoing = call.speaker.key, None
        try:
            reply = None if call.request.command == MORE else await self._game.handle(call.request)
            if after and not after.done():
                # A quick reply must not overtake a slow one, nor `!more` the reply it continues.
                await asyncio.wait([after])
            if reply and reply.private and not call.request.private:
                reply = Reply(ASK_IN_PRIVATE, ok=False)
            if text := self._line_for(call, reply):
                # Any `!more` in a query may be the rest of a private reply.
                only_during = tenure if reply is None or reply.private else None
                outgoing = Outgoing(
                    call.target, text, is_result=_can_change_the_game(call), only_during=only_during
                )
        finally:
            if self._latest.get(player) is asyncio.current_task():
                del self._latest[player]
            if outgoing:
                self._outbox.post(player, outgoing)
            else:
                self._outbox.release(player)

    def _line_for(self, call: Call, reply: Reply | None) -> str | None:
        """The line to send, if any. `reply` is None for `!more`, which the game never sees."""
        if reply is None:
            text = self._pager.resume(call)
            hit = text is not None
        elif reply.quiet:
            return None
        else:
            text = self._pager.start(call, reply)
            hit = find_command(call.request.command) is not None

        misses = self._misses.take(call.speaker.key) or 0
        if hit:
            return text
        self._misses.put(call.speaker.key, misses + 1)
        return (text or addressed(call, NO_MORE)) if misses < MISSES_ANSWERED_IN_A_ROW else None


def _can_change_the_game(call: Call) -> bool:
    command = find_command(call.request.command)
    return command is not None and not command.only_reads
