"""The life of one connection, from the server's welcome until it is lost or the bot stops."""

import asyncio
import logging
from contextlib import suppress
from dataclasses import dataclass
from typing import NoReturn

from bot.framework.scheduler.feed import POLL_SECONDS, StorageUnavailable, keep_polling
from bot.game import Game
from bot.irc.announcer import IrcAnnouncer
from bot.irc.incoming.addressing import MORE, read_speech
from bot.irc.incoming.identity import Cloaks
from bot.irc.incoming.multiline import Listener
from bot.irc.incoming.network import Network
from bot.irc.night.receipts import Receipts
from bot.irc.night.reminders import OwedReminders, Reminders
from bot.irc.outgoing.announcements import AnnouncementQueue
from bot.irc.outgoing.held_lines import HeldLines
from bot.irc.outgoing.reach import Reachability
from bot.irc.outgoing.reply_queue import ReplyQueue
from bot.irc.outgoing.sender import Sender
from bot.irc.protocol.capabilities import ACCOUNTS, ECHO
from bot.irc.protocol.connection import Connection
from bot.irc.protocol.members import Members
from bot.irc.protocol.message import Message, is_bouncer_talk, says_bouncer_was_cut_off
from bot.irc.protocol.nick_tracking import NickTracker
from bot.irc.protocol.presence import Presence
from bot.irc.protocol.registration import Welcome
from bot.settings import Settings

log = logging.getLogger(__name__)


@dataclass(frozen=True, slots=True)
class Timings:
    """The adapter's timeouts and intervals, in seconds."""

    registration: float = 60
    """From the name lookup to the server's welcome."""
    introduction: float = 0.5
    """After the welcome, for the server to name its software, which decides how to join."""
    silence: float = 60
    """A server that has been quiet this long is pinged, and has as long again to answer."""
    retry: float = 30
    """Between attempts to regain the nick and to get back into channels."""
    poll: float = POLL_SECONDS
    """Between requests for game night's news."""
    first_backoff: float = 2
    longest_backoff: float = 300
    login_backoffs: tuple[float, float] = (120, 3600)
    """The first and the longest after a refused login, which services count against the account."""
    stable: float = 120
    """A connection that lasts this long resets the backoff."""
    flush: float = 2.5
    """At shutdown, for the replies still owed."""
    hang_up: float = 1
    """After QUIT, for the server to close the connection."""


@dataclass(frozen=True, slots=True)
class SharedState:
    """The parts that outlive a connection, so that a command is still answered after a split."""

    game: Game
    listener: Listener
    replies: ReplyQueue
    receipts: Receipts
    nicks: NickTracker
    reminders: OwedReminders
    network: Network


class IrcSession:
    def __init__(
        self,
        connection: Connection,
        welcome: Welcome,
        shared: SharedState,
        settings: Settings,
        timings: Timings,
    ) -> None:
        self._connection = connection
        self._shared = shared
        self._settings = settings
        self._timings = timings
        self._presence = Presence(settings, welcome.nick, self._send_housekeeping)
        self._members = Members(self._presence)
        self._cloaks = Cloaks()
        self._capabilities = welcome.capabilities
        has_echo = ECHO in self._capabilities.enabled
        self._reach = Reachability(self._presence, self._members, has_echo=has_echo)
        self._held = HeldLines(self._reach, self._presence, self._members)
        self._reminders = Reminders(
            shared.reminders, self._members, self._reach, settings.irc_nick, settings.prefix
        )
        wake = shared.replies.posted.set
        announcements = AnnouncementQueue(
            self._presence, self._reach, shared.receipts, self._reminders, settings, wake
        )
        self._announcer = IrcAnnouncer(shared.game, self._presence, announcements, settings)
        self._sender = Sender(
            connection,
            self._reach,
            announcements=announcements,
            held=self._held,
            receipts=shared.receipts,
            replies=shared.replies,
            reminders=self._reminders,
            nicks=shared.nicks,
            line_interval=settings.irc_line_interval,
        )
        self._heard_from_server = True

    async def run(self) -> NoReturn:
        """Serves the connection, and raises ConnectionError when it is lost."""
        self._shared.nicks.end_all()  # Any nick may have changed hands while the bot was away.
        await self._hear_introduction()
        # Ahead of any replies left over from the last connection, which need their channels.
        self._presence.restore()
        async with asyncio.TaskGroup() as group:
            chores = [
                group.create_task(self._sender.run()),
                group.create_task(self._watch_for_silence()),
                group.create_task(self._keep_presence()),
                group.create_task(self._shared.network.keep_saved(self._timings.poll)),
                group.create_task(keep_polling(self._announcer.poll, self._timings.poll)),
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
        if is_bouncer_talk(message):
            if says_bouncer_was_cut_off(message):  # Starting afresh holds announcements back.
                raise ConnectionError("the bouncer has lost its network")
            return message
        if message.command in ("join", "privmsg"):  # The server has named its network by then.
            self._shared.network.settle(self._presence.network)
        try:
            self._handle(message)
        except Exception:
            # A fault that one line brings out must not take the bot away from everyone.
            log.exception("Could not handle a %s from the server", message.command)
        return message

    def _handle(self, message: Message) -> None:
        self._reach.handle(message)
        self._shared.nicks.handle(message)
        match message.command, message.params:
            case "cap", _:
                self._capabilities.handle(message)
                self._reach.has_echo = ECHO in self._capabilities.enabled
            case "privmsg", _ if ACCOUNTS in self._capabilities.requested:
                pass  # It cannot name its account yet, so it would be played by a guest's hero.
            case "privmsg", _:
                self._pass_on(self._cloaks.uncloaked(message))
            case "ping", [*_, token]:
                self._sender.send_now(f"PONG :{token}")
            case _:
                for tracker in (self._presence, self._members, self._cloaks, self._reminders):
                    tracker.handle(message)
                self._shared.replies.posted.set()  # A JOIN or a MODE may have let a line through.

    def _pass_on(self, message: Message) -> None:
        suffix = self._shared.network.suffix
        speech = read_speech(message, self._presence, self._members, self._settings, suffix)
        if speech is None:
            return
        if speech.channel is None and speech.speaker.name in self._held:
            # This drops what was held for an earlier holder of the nick.
            self._shared.nicks.of(speech.speaker)
            self._shared.replies.posted.set()
            if speech.text.lower().removeprefix(self._settings.prefix) == MORE:
                return  # The held line is the answer.
        self._shared.listener.hear(speech)

    def _send_housekeeping(self, line: str) -> None:
        self._sender.send_before_replies(line)

    async def _watch_for_silence(self) -> None:
        """Pings a quiet server, since a connection can die without either end being told."""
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
                # An entry holds no place in the reply queue, but storage answers in order.
                with suppress(StorageUnavailable):
                    await self._shared.game.ping()
                self._shared.receipts.roll_call.flush()
                await self._shared.replies.settled()
                await self._sender.caught_up()
        except TimeoutError:
            log.warning("Leaving IRC with some commands unanswered")
        await self._connection.leave("The forge cools.", self._timings.hang_up)
