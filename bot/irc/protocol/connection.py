"""One connection to the server. This is the only module that knows the `irc` package.

The package connects, splits lines and parses them. Its event layer is bypassed: it turns CTCP
quoting into line breaks, logs passwords and chat, and drops the connection over a bare QUIT.
"""

import asyncio
import logging
import ssl
from collections.abc import Iterable
from contextlib import suppress

from irc.client import NickMask
from irc.client_aio import AioConnection, AioReactor, IrcProtocol
from irc.connection import AioFactory
from jaraco.stream.buffer import LenientDecodingLineBuffer

from bot.errors import SetupError
from bot.irc.protocol.message import Message
from bot.irc.protocol.tls import untrusted
from bot.irc.protocol.wire import encode_line, plain
from bot.settings import Settings

log = logging.getLogger(__name__)

LONGEST_INCOMING_LINE = 16 * 1024  # IRCv3 allows 8191 bytes of tags before the usual 512.


def _real_name(settings: Settings) -> str:
    # The contact comes first, as Solanum keeps only 50 bytes.
    who = f"Bot run by {settings.irc_contact};" if settings.irc_contact else "Forgebot:"
    return f"{who} say {settings.prefix}forgehelp"


class _Protocol(IrcProtocol):
    connection: "Connection"

    def connection_lost(self, exc: Exception | None) -> None:
        self.connection.close(str(exc or "the server closed the connection"))

    def pause_writing(self) -> None:
        self.connection.writable.clear()

    def resume_writing(self) -> None:
        self.connection.writable.set()


class Connection(AioConnection):
    """A connection serves one attempt: open it, read it until it ends, then make another."""

    buffer_class = LenientDecodingLineBuffer  # type: ignore[assignment]
    protocol_class = _Protocol
    transport: asyncio.Transport | None = None

    def __init__(self) -> None:
        super().__init__(AioReactor(on_connect=lambda *_: self.send_lines(self._opening)))
        self._opening: list[str] = []
        self.writable = asyncio.Event()
        """Clear while the server is not reading what it is sent, and once it has gone."""
        self.writable.set()
        self._closed = asyncio.Event()
        self._inbox: asyncio.Queue[Message | ConnectionError] = asyncio.Queue()

    async def open(self, settings: Settings, tls: ssl.SSLContext | None) -> None:
        # Both count only if they precede the NICK and USER that `connect` sends.
        self._opening = ["CAP LS 302"]
        if settings.irc_password:
            self._opening.append(f"PASS :{settings.irc_password.get_secret_value()}")
        try:
            await self.connect(
                settings.irc_host,
                settings.irc_port,
                settings.irc_nick,
                username=settings.irc_username,
                ircname=_real_name(settings),
                connect_factory=AioFactory(ssl=tls),
            )
        except ssl.SSLCertVerificationError as error:
            raise untrusted(error, settings) from error
        except UnicodeError as error:
            raise SetupError("FORGEBOT_IRC_HOST is not a valid host name.") from error

    async def receive(self) -> Message:
        """Returns the server's next message. Raises ConnectionError once there are no more."""
        message = await self._inbox.get()
        if isinstance(message, ConnectionError):
            raise message
        if message.command == "error":
            raise ConnectionError(plain(" ".join(message.params)))
        return message

    def is_open(self) -> bool:
        """False from the moment that a write fails, which is before `receive` says so."""
        return self.transport is not None and not self.transport.is_closing()

    def send_raw(self, string: str) -> None:
        self.send_lines([string])

    def send_lines(self, lines: Iterable[str]) -> None:
        """Every outgoing line passes through here."""
        if self.transport and self.is_open():
            self.transport.write(b"".join(map(encode_line, lines)))
        if not self.is_open():
            # Or a sender that retries its line would never yield to the news of the loss.
            self.writable.clear()

    async def leave(self, farewell: str, seconds: float) -> None:
        """QUIT, and let the server hang up: closing first can discard what it has yet to read."""
        self.send_raw(f"QUIT :{farewell}")
        with suppress(TimeoutError):
            await asyncio.wait_for(self._closed.wait(), seconds)

    def close(self, reason: str = "closed") -> None:
        if self.transport:
            self.transport.abort()
        self.writable.clear()
        self._closed.set()
        self._inbox.put_nowait(ConnectionError(reason))

    def process_data(self, new_data: bytes) -> None:  # type: ignore[override]
        self.buffer.feed(new_data)
        for line in self.buffer:
            try:
                self._process_line(line)
            except (AttributeError, LookupError, ValueError):
                log.debug("Ignored a malformed line from the server")
        if len(self.buffer) > LONGEST_INCOMING_LINE:
            self.close("the server sent a line without an end")

    def _handle_other(
        self,
        arguments: list[str],
        command: str,
        source: NickMask | None,
        tags: list[dict[str, str]] | None,
    ) -> None:
        nick, _, userhost = (source or "").partition("!")
        values = {tag["key"]: tag["value"] or "" for tag in tags or ()}
        self._inbox.put_nowait(Message(command, tuple(arguments), nick, userhost, values))

    _handle_message = _handle_other
