"""Negotiates capabilities, SASL and a nick, up to the server's welcome. No I/O of its own."""

import logging
from base64 import b64encode
from collections.abc import Callable
from typing import NamedTuple

from bot.errors import SetupError
from bot.irc.protocol.message import Message
from bot.settings import Settings

log = logging.getLogger(__name__)

# `message-tags` brings message ids and marks other bots; `batch` marks replayed history;
# `multi-prefix` shows that an owner is an operator too, and so stays one if they lose the title;
# `chghost` shows that a cloaked user is the one who was there before.
WANTED_CAPABILITIES = ("account-tag", "batch", "chghost", "message-tags", "multi-prefix")
ECHO = "echo-message"
"""Echoes show which lines the server took, at the price of a wait for each."""
SASL_CHUNK = 400
NICK_LENGTH_ALLOWED_EVERYWHERE = 9


class LoginRefused(SetupError):
    """Services turned the password down. Trying it again could get the account locked."""


class Welcome(NamedTuple):
    nick: str
    has_echo: bool


def spare_nicks(nick: str) -> list[str]:
    stem = nick[: max(len(nick), NICK_LENGTH_ALLOWED_EVERYWHERE) - 1]
    return [spare for digit in range(1, 10) if (spare := f"{stem}{digit}") != nick]


class Registration:
    def __init__(self, settings: Settings, send: Callable[[str], None]) -> None:
        self.welcome: Welcome | None = None
        self._has_echo = False
        self._settings = settings
        self._send = send
        self._offered: dict[str, str] = {}
        self._must_log_in = settings.irc_sasl_user is not None
        self._spare_nicks = spare_nicks(settings.irc_nick)

    def handle(self, message: Message) -> None:
        match message.command, message.params:
            case "ping", [*_, token]:
                self._send(f"PONG :{token}")
            case "cap", [_, subcommand, *continued, names]:
                self._negotiate(subcommand, names.split(), complete=not continued)
            case "erroneusnickname", _:
                raise SetupError(
                    f"The IRC server does not allow the nick {self._settings.irc_nick}; "
                    "choose another in FORGEBOT_IRC_NICK."
                )
            case "nicknameinuse" | "nickcollision" | "unavailresource", _:
                self._try_spare_nick()
            case "welcome", [nick, *_]:
                if self._must_log_in:
                    raise _no_sasl()
                self.welcome = Welcome(nick, self._has_echo)
            case _ if self._must_log_in:
                self._log_in(message)

    def _negotiate(self, subcommand: str, names: list[str], *, complete: bool) -> None:
        if subcommand == "LS":
            for name in names:
                capability, _, value = name.partition("=")
                self._offered[capability] = value
            if complete:
                self._request_capabilities()
        elif subcommand == "ACK" and self._must_log_in:
            self._send("AUTHENTICATE PLAIN")
        elif subcommand == "ACK":
            self._send("CAP END")
        elif subcommand == "NAK":
            # Carrying on would turn everyone with an account into a guest with another pack.
            raise ConnectionError("the server refused capabilities that it had offered")

    def _request_capabilities(self) -> None:
        wanted = [name for name in WANTED_CAPABILITIES if name in self._offered]
        if "account-tag" not in wanted:
            log.warning("This IRC server does not report accounts, so every player is a guest")
        if ECHO in self._offered and self._settings.irc_line_interval:
            self._has_echo = True
            wanted.append(ECHO)
        if self._must_log_in:
            mechanisms = self._offered.get("sasl")
            # A server may offer `sasl` without listing its mechanisms.
            if mechanisms is None or (mechanisms and "PLAIN" not in mechanisms.split(",")):
                raise _no_sasl()
            wanted.append("sasl")
        self._send(f"CAP REQ :{' '.join(wanted)}" if wanted else "CAP END")

    def _log_in(self, message: Message) -> None:
        match message.command:
            case "authenticate":
                self._send_credentials()
            case "saslsuccess":
                self._must_log_in = False
                self._send("CAP END")
            case "saslmechs":
                raise _no_sasl()
            case "saslaborted":
                raise ConnectionError("services broke off the login")
            case "saslfail" | "sasltoolong" | "nicklocked":
                raise LoginRefused(
                    "The IRC network refused the login; "
                    "check FORGEBOT_IRC_SASL_USER and FORGEBOT_IRC_SASL_PASSWORD."
                )

    def _send_credentials(self) -> None:
        user, password = self._settings.irc_sasl_user, self._settings.irc_sasl_password
        payload = b64encode(f"\0{user}\0{password and password.get_secret_value()}".encode())
        # A short chunk marks the end, so a payload that fills its last chunk needs an empty one.
        for start in range(0, len(payload) + 1, SASL_CHUNK):
            self._send(f"AUTHENTICATE {payload[start : start + SASL_CHUNK].decode() or '+'}")

    def _try_spare_nick(self) -> None:
        if not self._spare_nicks:
            raise ConnectionError("the nick and all its spares are taken")
        self._send(f"NICK {self._spare_nicks.pop(0)}")


def _no_sasl() -> SetupError:
    return SetupError(
        "The IRC server does not offer SASL PLAIN. If the network has no accounts, "
        "unset FORGEBOT_IRC_SASL_USER and FORGEBOT_IRC_SASL_PASSWORD."
    )
