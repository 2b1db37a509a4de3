"""Logs the bot in by SASL, and names the cause when a login is refused. No I/O of its own."""

import re
from collections.abc import Callable
from hashlib import pbkdf2_hmac

from bot.errors import SetupError
from bot.irc.protocol.message import Message
from bot.settings import Settings

PLAIN, EXTERNAL = "PLAIN", "EXTERNAL"
SASL_CHUNK = 400

_LOGIN_LIMIT = "If that is in order, the account is frozen or at its limit of simultaneous logins."
_REFUSALS = {
    PLAIN: (
        "The IRC network refused the login; check FORGEBOT_IRC_SASL_USER and "
        f"FORGEBOT_IRC_SASL_PASSWORD. {_LOGIN_LIMIT}"
    ),
    EXTERNAL: (
        "The IRC network refused the certificate in FORGEBOT_IRC_CERT_FILE; add its fingerprint "
        f"to the bot's account with /msg NickServ CERT ADD. {_LOGIN_LIMIT}"
    ),
}
_NO_PLAIN = (
    "The IRC server does not offer SASL PLAIN. If its services are away, try again later. "
    "Otherwise unset FORGEBOT_IRC_SASL_USER and FORGEBOT_IRC_SASL_PASSWORD: OFTC takes "
    "FORGEBOT_IRC_CERT_FILE instead, and ZNC takes FORGEBOT_IRC_PASSWORD."
)
LONE_BOUNCER = (
    "ZNC is on no network. Check the NETWORK of USER/NETWORK:PASSWORD in FORGEBOT_IRC_PASSWORD, "
    "and that ZNC can reach it."
)
_BAD_PASSWORD = re.compile(r"bad password|access denied by configuration", re.IGNORECASE)
"""ngIRCd and InspIRCd send no numeric, and only hang up with these words."""


class LoginRefused(SetupError):
    """The credentials were turned down. Trying them often could get the account locked."""


class ServicesAway(ConnectionError):
    """The login ended without a verdict, so no setting is to blame."""


class Sasl:
    """One exchange. A password must be accepted, whereas a certificate may do without SASL."""

    def __init__(self, settings: Settings, send: Callable[[str], None]) -> None:
        self.mechanism = (
            PLAIN if settings.irc_sasl_password else EXTERNAL if settings.irc_cert_file else None
        )
        """None if there is nothing to log in with, or no way to."""
        self.account: str | None = None
        self._has_succeeded = False
        self._has_answered = False
        self._settings = settings
        self._send = send

    @property
    def is_owed(self) -> bool:
        return self.mechanism is not None and not self._has_succeeded

    def consider(self, mechanisms: str | None) -> None:
        """Takes the value of the `sasl` capability, which is empty if the server lists none."""
        if mechanisms is None or (mechanisms and self.mechanism not in mechanisms.split(",")):
            self.do_without()

    def do_without(self) -> None:
        if self.mechanism == PLAIN:
            raise SetupError(_NO_PLAIN)
        self.mechanism = None

    def begin(self) -> None:
        self._send(f"AUTHENTICATE {self.mechanism}")

    def handle(self, message: Message) -> None:
        match message.command, message.params:
            case "authenticate", _:
                self._answer()
            case "loggedin", [_, _, account, *_]:
                self.account = account
            case "saslsuccess", _:
                self._has_succeeded = True
            case "saslmechs", _:
                self.do_without()
            case "saslfail" | "sasltoolong" | "nicklocked", _ if self._has_answered:
                raise LoginRefused(_REFUSALS[self.mechanism or PLAIN])
            case "saslfail" | "saslaborted", _:
                raise ServicesAway("the network's services broke off the login, or are away")

    def _answer(self) -> None:
        self._has_answered = True
        payload = self._settings.irc_sasl_payload
        # A short chunk marks the end, so a payload that fills its last chunk needs an empty one.
        for start in range(0, len(payload) + 1, SASL_CHUNK):
            self._send(f"AUTHENTICATE {payload[start : start + SASL_CHUNK] or '+'}")


def blames_password(farewell: str) -> bool:
    return bool(_BAD_PASSWORD.search(farewell))


def password_refused(settings: Settings) -> LoginRefused:
    cause = (
        "The IRC server refused FORGEBOT_IRC_PASSWORD, which is not for a NickServ password."
        if settings.irc_password
        else "The IRC server admits nobody from here without a password; set FORGEBOT_IRC_PASSWORD."
    )
    return LoginRefused(
        f"{cause} For ZNC it is USER/NETWORK:PASSWORD. For soju, USER/NETWORK goes in "
        "FORGEBOT_IRC_USERNAME."
    )


def login_mark(settings: Settings) -> str:
    """Returns a mark by which to know these login settings again, or nothing without a login.

    It is stored, so it is slow to compute and far too short to single out a password.
    """
    passwords = (settings.irc_password, settings.irc_sasl_password)
    secrets = [each.get_secret_value() if each else "" for each in passwords]
    if not (any(secrets) or settings.irc_cert_file):
        return ""
    certificate = settings.irc_cert_file.read_bytes() if settings.irc_cert_file else b""
    server = (settings.irc_host, settings.irc_port, settings.irc_tls, str(settings.irc_ca_file))
    names = (settings.irc_nick, settings.irc_username, settings.irc_sasl_user)
    secret, salt = repr(secrets).encode() + certificate, repr(server + names).encode()
    return pbkdf2_hmac("sha256", secret, salt, iterations=50_000, dklen=2).hex()
