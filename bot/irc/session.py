"""The life of one connection, from the server's welcome until it is lost or the bot stops."""

import asyncio
import logging
from contextlib import suppress
from dataclasses import dataclass
from typing import NoReturn

from bot.game import Game
from bot.irc.incoming.addressing import MORE, Speech, read_speech
from bot.irc.incoming.multiline import Listener
from bot.irc.night.announcement_queue import AnnouncementQueue
from bot.irc.night.announcer import Announcer
from bot.irc.night.receipts import Receipts
from bot.irc.night.reminders import Reminders
from bot.irc.outgoing.held_lines import HeldLines
from bot.irc.outgoing.outbox import Outbox
from bot.irc.outgoing.reach import Reach
from bot.irc.outgoing.sender import Sender
from bot.irc.protocol.cloaks import Cloaks
from bot.irc.protocol.connection import Connection
from bot.irc.protocol.members import Members
from bot.irc.protocol.message import Message
from bot.irc.protocol.nick_tracking import NickTracker
from bot.irc.protocol.presence import Presence
from bot.irc.protocol.registration import Welcome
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
        welcome: Welcome,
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
        self._presence = Presence(settings, welcome.nick, self._send_housekeeping)
        self._members = Members(self._presence)
        self._cloaks = Cloaks()
        self._reach = Reach(self._presence, self._members, has_echo=welcome.has_echo)
        self._held = HeldLines(self._reach, self._presence, self._members)
        reminders = Reminders(self._members, self._reach, settings.irc_nick, settings.prefix)
        announcements = AnnouncementQueue(
            self._presence,
            self._reach,
            self._roll_call,
            reminders,
            settings,
            self._outbox.posted.set,
        )
        self._announcer = Announcer(shared.game, self._presence, announcements, settings)
        self._sender = Sender(
            connection,
            self._reach,
            announcements=announcements,
            held=self._held,
            receipts=shared.receipts,
            outbox=self._outbox,
            reminders=reminders,
            line_interval=settings.irc_line_interval,
        )
        self._heard_from_server = True

    async def run(self) -> NoReturn:
        """Raises ConnectionError when the connection is lost."""
        self._nicks.end_all()  # Any nick may have changed hands while the bot was away.
        await self._hear_introduction()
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

    async def _hear_introduction(self) -> None:
        with suppress(TimeoutError):
            async with asyncio.timeout(self._timings.introduction):
                while (await self._hear()).command != "myinfo":
                    pass

    async def _listen(self) -> NoReturn:
        while True:
            await self._hear()

    async def _hear(self) -> Message:
        message = await self._connection.receive()
        self._heard_from_server = True
        try:
            self._handle(message)
        except Exception:
            # A fault that one line brings out must not take the bot away from everyone.
            log.exception("Could not handle a %s from the server", message.command)
        return message

    def _handle(self, message: Message) -> None:
        self._reach.handle(message)
        match message.command, message.params:
            case "privmsg", _:
                message = self._cloaks.lifted(message)
                if speech := read_speech(message, self._presence, self._members, self._settings):
                    self._pass_on(speech)
            case "ping", [*_, token]:
                self._sender.send_now(f"PONG :{token}")
            case _:
                for tracker in (self._presence, self._members, self._nicks, self._cloaks):
                    tracker.handle(message)
                self._outbox.posted.set()  # A JOIN or a MODE may have let a line through.

    def _pass_on(self, speech: Speech) -> None:
        if speech.channel is None and speech.speaker.name in self._held:
            self._nicks.of(speech.speaker)  # What was held for another holder is now dropped.
            self._outbox.posted.set()
            if speech.text.lower().removeprefix(self._settings.prefix) == MORE:
                return  # The held line is the answer.
        self._listener.hear(speech)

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
            # By now services have given whatever voice they are going to.
            self._reach.advise(self._settings)

    async def _say_goodbye(self) -> None:
        self._reach.stop_listening()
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
