"""The life of one connection, from the server's welcome until it is lost or the bot stops."""

import asyncio
import logging
from contextlib import suppress
from dataclasses import dataclass
from typing import NoReturn

from bot.game import Game
from bot.irc.incoming.addressing import read_speech
from bot.irc.incoming.multiline import Listener
from bot.irc.night.announcement_queue import AnnouncementQueue
from bot.irc.night.announcer import Announcer
from bot.irc.night.receipts import Receipts
from bot.irc.outgoing.outbox import Outbox
from bot.irc.outgoing.sender import Sender
from bot.irc.protocol.connection import Connection
from bot.irc.protocol.message import Message
from bot.irc.protocol.nick_tracking import NickTracker
from bot.irc.protocol.operators import Operators
from bot.irc.protocol.presence import Presence
from bot.irc.timings import Timings
from bot.scheduler.feed import StorageUnavailable
from bot.settings import Settings

log = logging.getLogger(__name__)


@dataclass(frozen=True, slots=True)
class SharedState:
    """What outlives a connection, so that a command is still answered after a split."""

    game: Game
    listener: Listener
    outbox: Outbox
    receipts: Receipts
    nicks: NickTracker


class Session:
    def __init__(
        self,
        connection: Connection,
        nick: str,
        shared: SharedState,
        settings: Settings,
        timings: Timings,
    ) -> None:
        self._connection = connection
        self._game = shared.game
        self._listener = shared.listener
        self._outbox = shared.outbox
        self._roll_call = shared.receipts.roll_call
        self._nicks = shared.nicks
        self._settings = settings
        self._timings = timings
        self._presence = Presence(settings, nick, self._send_housekeeping)
        self._operators = Operators(self._presence)
        announcements = AnnouncementQueue(
            self._presence, self._roll_call, settings, self._outbox.posted.set
        )
        self._announcer = Announcer(shared.game, self._presence, announcements, settings)
        self._sender = Sender(
            connection, announcements, shared.receipts, self._outbox, settings.irc_line_interval
        )
        self._heard_from_server = True

    async def run(self) -> NoReturn:
        """Raises ConnectionError when the connection is lost."""
        self._nicks.end_all()  # Any nick may have changed hands while the bot was away.
        # Ahead of any replies left over from the last connection, which need their channels.
        self._presence.restore()
        async with asyncio.TaskGroup() as group:
            chores = [
                group.create_task(self._sender.run()),
                group.create_task(self._watch_for_silence()),
                group.create_task(self._keep_presence()),
                group.create_task(self._announcer.run(self._timings.poll)),
            ]
            try:
                await self._listen()
            except ConnectionError as error:
                loss = error  # Raised from in here, it would be wrapped in an ExceptionGroup.
            except asyncio.CancelledError:
                await self._say_goodbye()
                raise
            for task in chores:
                task.cancel()
        raise loss

    async def _listen(self) -> NoReturn:
        while True:
            message = await self._connection.receive()
            self._heard_from_server = True
            try:
                self._handle(message)
            except Exception:
                # A fault that one line brings out must not take the bot away from everyone.
                log.exception("Could not handle a %s from the server", message.command)

    def _handle(self, message: Message) -> None:
        match message.command, message.params:
            case "privmsg", _:
                if speech := read_speech(message, self._presence, self._operators, self._settings):
                    self._listener.hear(speech)
            case "ping", [*_, token]:
                self._sender.send_now(f"PONG :{token}")
            case _:
                self._presence.handle(message)
                self._operators.handle(message)
                self._nicks.handle(message)
                self._outbox.posted.set()  # A JOIN may have let a roll call through.

    def _send_housekeeping(self, line: str) -> None:
        self._sender.send_before_replies(line)

    async def _watch_for_silence(self) -> None:
        """A connection can die without either end being told."""
        while self._heard_from_server:
            self._heard_from_server = False
            await asyncio.sleep(self._timings.silence)
            if not self._heard_from_server:
                self._sender.send_now("PING :forgebot")
                await asyncio.sleep(self._timings.silence)
        self._connection.close("the server stopped answering")

    async def _keep_presence(self) -> NoReturn:
        while True:
            await asyncio.sleep(self._timings.retry)
            self._presence.restore()

    async def _say_goodbye(self) -> None:
        try:
            async with asyncio.timeout(self._timings.flush):
                # An entry holds no place in the outbox, but storage answers in order.
                with suppress(StorageUnavailable):
                    await self._game.ping()
                self._roll_call.hasten()
                await self._outbox.settled()
                await self._sender.caught_up()
        except TimeoutError:
            log.warning("Leaving IRC with some commands unanswered")
        await self._connection.leave("The forge cools.", self._timings.hang_up)
