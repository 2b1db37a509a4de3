"""Negotiates capabilities, a login and a nick, up to the server's welcome. No I/O of its own."""

from collections.abc import Callable
from enum import Enum, auto
from typing import NamedTuple

from bot.errors import SetupError
from bot.irc.protocol.capabilities import Capabilities
from bot.irc.protocol.login import Sasl, password_refused
from bot.irc.protocol.message import Message
from bot.settings import Settings

NICK_LENGTH_ALLOWED_EVERYWHERE = 9
_ZNC = "irc.znc.in"


class Welcome(NamedTuple):
    nick: str
    capabilities: Capabilities
    sasl: Sasl
    is_from_lone_bouncer: bool
    """ZNC gave it in its own name, as it does only while it is on no network."""


class _Stage(Enum):
    LISTING = auto()
    REQUESTING = auto()
    LOGGING_IN = auto()
    ENDED = auto()


def spare_nicks(nick: str) -> list[str]:
    stem = nick[: max(len(nick), NICK_LENGTH_ALLOWED_EVERYWHERE) - 1]
    return [spare for digit in range(1, 10) if (spare := f"{stem}{digit}") != nick]


class Registration:
    def __init__(self, settings: Settings, send: Callable[[str], None]) -> None:
        self.welcome: Welcome | None = None
        self._settings = settings
        self._send = send
        self._stage = _Stage.LISTING
        self._capabilities = Capabilities(settings, send)
        self._sasl = Sasl(settings, send)
        self._spare_nicks = spare_nicks(settings.irc_nick)

    @property
    def is_logging_in(self) -> bool:
        return self._stage is _Stage.LOGGING_IN

    def handle(self, message: Message) -> None:
        self._capabilities.handle(message)
        match message.command, message.params:
            case "ping", [*_, token]:
                self._send(f"PONG :{token}")
            case "cap", [_, "LS", _] if self._stage is _Stage.LISTING:  # The offer's last line.
                self._sasl.consider(self._capabilities.offered.get("sasl"))
                self._capabilities.request(*["sasl"] * self._sasl.is_owed)
                self._stage = _Stage.REQUESTING
            case "cap", [_, "NAK", *_] if self._stage is _Stage.REQUESTING:
                # Carrying on would turn everyone with an account into a guest with another pack.
                raise ConnectionError("the server refused capabilities that it had offered")
            case "passwdmismatch", _:
                raise password_refused(self._settings)
            case "erroneusnickname", _:
                raise SetupError(
                    f"The IRC server does not allow the nick {self._settings.irc_nick}; "
                    "choose another in FORGEBOT_IRC_NICK."
                )
            case "nicknameinuse" | "nickcollision" | "unavailresource", _:
                self._try_spare_nick()
            case "welcome", [nick, *_]:
                if self._sasl.is_owed:
                    self._sasl.do_without()
                self.welcome = Welcome(nick, self._capabilities, self._sasl, message.nick == _ZNC)
            case _ if self.is_logging_in:
                self._sasl.handle(message)
        self._move_on()

    def _move_on(self) -> None:
        if self._stage is _Stage.REQUESTING and not self._capabilities.requested:
            self._stage = _Stage.LOGGING_IN
            if self._sasl.is_owed:
                self._sasl.begin()
        if self.is_logging_in and not self._sasl.is_owed:
            self._stage = _Stage.ENDED
            self._send("CAP END")

    def _try_spare_nick(self) -> None:
        if not self._spare_nicks:
            raise ConnectionError("the nick and all its spares are taken")
        self._send(f"NICK {self._spare_nicks.pop(0)}")
