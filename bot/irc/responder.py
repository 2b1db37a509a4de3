"""Passes commands to the game, and queues its other replies or the receipts."""

import asyncio
from collections.abc import Coroutine
from dataclasses import replace

from bot.framework.declaration import Command
from bot.game import Game
from bot.irc.incoming.addressing import MORE, Speech
from bot.irc.night.receipts import Receipts
from bot.irc.outgoing.pager import Pager, addressed
from bot.irc.outgoing.reply_queue import Outgoing, ReplyQueue
from bot.irc.protocol.nick_tracking import NickHolding, NickTracker
from bot.messages.reply import Reply
from bot.messages.request import Identity
from bot.registry import REGISTRY
from bot.runtime.bounded_cache import BoundedCache
from bot.text.parse import screen_marks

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
        self, game: Game, replies: ReplyQueue, receipts: Receipts, nicks: NickTracker, own_nick: str
    ) -> None:
        self._game = game
        self._replies = replies
        self._receipts = receipts
        self._nicks = nicks
        self._pager = Pager(own_nick)
        self._misses: BoundedCache[str, int] = BoundedCache(PLAYERS_WATCHED_FOR_MISSES)
        self._stand_ins: BoundedCache[str, str] = BoundedCache(STAND_INS_KEPT)
        self._answering: set[asyncio.Task[None]] = set()
        self._latest: dict[str, asyncio.Task[None]] = {}
        """Each player's last command, while it is being answered."""
        self._latest_entry: asyncio.Task[None] | None = None

    def accept(self, speech: Speech) -> None:
        """Starts on a command without waiting for it, so that several can share a commit."""
        command, player = REGISTRY.find(speech.request.command), speech.speaker.key
        may_be_a_move = command is not None and command.name in REGISTRY.open_hand.moves
        if (heard := self._receipts.round.heard_beat) is not None:
            speech = speech._replace(request=speech.request._replace(heard_beat=heard))
        if command and command.confidential:
            self._accept_entry(speech)
        elif self._replies.reserve(player):
            holding = self._holding(speech) if speech.request.private or may_be_a_move else None
            after = self._latest.get(player)
            self._latest[player] = self._start(self._answer(speech, command, holding, after))
        elif may_be_a_move and self._receipts.round.is_in_play:
            self._accept_entry(speech._replace(request=speech.request._replace(moves_only=True)))
        else:
            self._refuse(speech)

    def warn(self, player: Identity, text: str) -> None:
        """Tells a player in private that something they sent was not taken."""
        self._replies.refuse(player.key, player.name, text)

    async def aclose(self) -> None:
        """Gives up on the commands that the game has yet to answer."""
        for task in self._answering:
            task.cancel()
        await asyncio.gather(*self._answering, return_exceptions=True)

    def _accept_entry(self, speech: Speech) -> None:
        answering = self._answer_entry(speech, self._holding(speech), self._latest_entry)
        self._latest_entry = self._start(answering)

    def _holding(self, speech: Speech) -> NickHolding | None:
        return None if speech.relayed else self._nicks.of(speech.speaker)

    def _refuse(self, speech: Speech) -> None:
        text = addressed(self._named(speech), BUSY)
        self._replies.refuse(speech.speaker.key, speech.target, text)

    def _start(self, answering: Coroutine[None, None, None]) -> asyncio.Task[None]:
        task = asyncio.create_task(answering)
        self._answering.add(task)
        task.add_done_callback(self._answering.discard)
        return task

    async def _answer(
        self,
        speech: Speech,
        command: Command | None,
        holding: NickHolding | None,
        after: asyncio.Task[None] | None,
    ) -> None:
        player = speech.speaker.key
        outgoing: list[Outgoing] = []
        try:
            reply = (
                None if speech.request.command == MORE else await self._game.handle(speech.request)
            )
            if after and not after.done():
                # A quick reply must not overtake a slow one, nor `!more` the reply it continues.
                await asyncio.wait([after])
            if reply and reply.move:
                self._post_receipt(speech, holding, reply)
                return
            holding = holding if speech.request.private else None
            speech = self._named(speech, reply)
            if reply and reply.paste and (advice := _advice_on_short_paste(reply.paste.text)):
                reply = replace(reply, summary=f"{advice} {reply.summary}")
            if reply and reply.private and not speech.request.private:
                reply = Reply(ASK_IN_PRIVATE, ok=False)
            # Any `!more` in a query may be the rest of a private reply.
            only_during = holding if reply is None or reply.private else None
            is_result = command is not None and not command.read_only
            outgoing = [
                Outgoing(
                    speech.target,
                    text,
                    is_result=is_result,
                    only_during=only_during,
                    reader=holding,
                    reader_name=speech.shown_name,
                )
                for text in self._lines_for(speech, command, reply)
            ]
        finally:
            if self._latest.get(player) is asyncio.current_task():
                del self._latest[player]
            for line in outgoing:
                self._replies.post(player, line)
            if not outgoing:
                self._replies.release(player)

    async def _answer_entry(
        self, speech: Speech, holding: NickHolding | None, after: asyncio.Task[None] | None
    ) -> None:
        reply = await self._game.handle(speech.request)
        if after and not after.done():
            await asyncio.wait([after])  # A refusal by the rate limit would overtake a receipt.
        if speech.request.moves_only and not reply.move:
            self._refuse(speech)
        else:
            self._post_receipt(speech, holding, reply)

    def _post_receipt(self, speech: Speech, holding: NickHolding | None, reply: Reply) -> None:
        if reply.quiet:
            return
        speech = self._named(speech, reply)
        if not speech.relayed:
            speech = speech._replace(channel=None)
        elif reply.private:
            reply = replace(reply, summary=ASK_IN_PRIVATE, blocks=(), suggestions=())
        answer = Outgoing(
            speech.target,
            self._pager.start(speech, reply),
            only_during=holding,
            reader_name=speech.shown_name,
        )
        self._receipts.post(speech.speaker.key, reply, answer)

    def _named(self, speech: Speech, reply: Reply | None = None) -> Speech:
        """Adds the speaker's stand-in, remembered for answers that the game does not give."""
        if reply and reply.speaker == speech.speaker.name:
            self._stand_ins.take(speech.speaker.key)
        elif reply and reply.speaker:
            self._stand_ins.put(speech.speaker.key, reply.speaker)
        stand_in = self._stand_ins.get(speech.speaker.key)
        return speech._replace(stand_in=stand_in) if stand_in else speech

    def _lines_for(self, speech: Speech, command: Command | None, reply: Reply | None) -> list[str]:
        """Returns the lines to send, each with a place. `reply` is None for `!more`."""
        if reply is None:
            text = self._pager.resume(speech)
            lines, hit = [text or addressed(speech, NO_MORE)], text is not None
        elif reply.quiet:
            return []
        else:
            lines, hit = self._opening_lines(speech, command, reply), reply.ok or bool(command)

        misses = self._misses.take(speech.speaker.key) or 0
        if hit:
            return lines
        self._misses.put(speech.speaker.key, misses + 1)
        return lines if misses < MISSES_ANSWERED_IN_A_ROW else []

    def _opening_lines(self, speech: Speech, command: Command | None, reply: Reply) -> list[str]:
        if command and command.shows_a_hand:
            lines = self._pager.whole(speech, reply)
            extra = len(lines) - 1
            if len(lines) <= LINES_FOR_A_HAND and self._replies.reserve(speech.speaker.key, extra):
                return lines
        if reply.takes_two_lines:
            lines = self._pager.start_in_two(speech, reply)
            if self._replies.reserve(speech.speaker.key, len(lines) - 1):
                return lines
        return [self._pager.start(speech, reply)]


def _advice_on_short_paste(paste: str) -> str | None:
    """Notices a paste that lost lines: a network drops those that come too fast, unseen."""
    slots = screen_marks.slots_in_title(paste)
    if not slots or screen_marks.missing_pages(paste):  # The answer itself asks for those.
        return None
    letters = {slot["letter"] for slot in screen_marks.SLOT_IN_A_ROW.finditer(paste)} - {"$"}
    if len(letters) >= slots:
        return None
    return (
        f"Only {len(letters)} of the pack's {slots} slots arrived. "
        "IRC drops lines that come fast; paste it again at one line every 2 seconds."
    )
