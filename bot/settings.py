"""The operator's settings, from the environment or `.env`. `.env.example` explains each."""

import logging
import os
import re
from base64 import b64encode
from collections.abc import Callable
from difflib import get_close_matches
from pathlib import Path
from typing import Annotated, Literal, Self

from platformdirs import user_data_path
from pydantic import (
    AfterValidator,
    BaseModel,
    BeforeValidator,
    ConfigDict,
    Field,
    FilePath,
    SecretStr,
    ValidationError,
    model_validator,
)
from pydantic_core import ErrorDetails

from bot.env_file import ENV_PREFIX as ENV_PREFIX
from bot.env_file import read_env_file
from bot.errors import SetupError

log = logging.getLogger(__name__)

_TEMPLATE = "`forgebot env-example`"
HOW_TO_CONNECT = f"set FORGEBOT_DISCORD_TOKEN or FORGEBOT_IRC_HOST in .env (see {_TEMPLATE})"
NO_CHANNELS = "FORGEBOT_IRC_CHANNELS names no channel, so the bot answers only in private."
PLAINTEXT_LOGIN = "FORGEBOT_IRC_TLS is off, so the password travels unencrypted."

_SECRET_NAMES = re.compile(rf"^({ENV_PREFIX}(?:DISCORD_TOKEN|IRC_(?:SASL_)?PASSWORD|SEED))\w{{2,}}")
_QUOTED = re.compile(r"""\s*(["'])(.*)\1\s*""")
# `#a key`, but neither `#a #b`, `#a, b` nor `a b`. A `;` inside the key is a part of it.
_KEYED_CHANNEL = re.compile(r"(?<![^\s,;])([#&][^\s,;]+)\s+([^\s,;#&](?:[^\s,;]|;(?=[^\s,#&]))*)")
_LONGEST_CONTACT = 39
"""Solanum cuts a real name at 50 bytes, and `Bot run by ` takes the rest."""
_LONGEST_PASSWORD = 504
"""`PASS :` and the line's end take the rest of 512 bytes."""
_MAY_HOLD_QUOTES = [ENV_PREFIX + name for name in ("IRC_PASSWORD", "IRC_SASL_PASSWORD", "SEED")]


def _split_list(value: object) -> object:
    if not isinstance(value, str):
        return value
    if re.search(r"""["\u201c-\u201f]|^\s*\[(?:['#]|[^]]*,[^[]*]\s*$)""", value):
        raise ValueError(
            "separate the entries with commas, without brackets or quotes of their own"
        )
    return re.findall(r"[^\s,;]+", value)


def _shard_ids(value: object) -> object:
    """`0-2, 5` is shards 0, 1, 2 and 5."""
    if not isinstance(value, str):
        return value
    ids: set[int] = set()
    for entry in re.findall(r"[^\s,;]+", re.sub(r"\s*[-\u2013]\s*", "-", value)):
        ends = re.fullmatch(r"([0-9]{1,5})(?:-([0-9]{1,5}))?", entry)
        if not ends or not (span := range(int(ends[1]), int(ends[2] or ends[1]) + 1)):
            raise ValueError("write a rising range such as 0-3, or a list such as 0,2,4")
        ids.update(span)
    return sorted(ids)


def _lower_case(value: object) -> object:
    return value.strip().lower() if isinstance(value, str) else value


def _off_is_zero(value: object) -> object:
    return 0 if _lower_case(value) == "off" else value


def _variant_key(value: object) -> object:
    return re.sub(r"\W", "", value).lower() if isinstance(value, str) else value


def _channel(name: str) -> str:
    return name if name.startswith(("#", "&")) else f"#{name}"


def _prefix(prefix: str) -> str:
    if not re.fullmatch(r"\S{1,8}", prefix):
        raise ValueError("it must be one to eight characters without a space")
    return prefix


def _nick(nick: str) -> str:
    if not re.fullmatch(r"[A-Za-z\[-`{-}][A-Za-z0-9\[-`{-}-]*", nick):
        raise ValueError("a nick starts with a letter and has no spaces")
    return nick


def _username(name: str) -> str:
    if not re.fullmatch(r"[^\s:]{1,100}", name):
        raise ValueError("it must be one word without a colon")
    return name


def _server_password(password: SecretStr) -> SecretStr:
    text = password.get_secret_value()
    if not text.isprintable() or len(text.encode()) > _LONGEST_PASSWORD:
        raise ValueError(f"it must be one line of {_LONGEST_PASSWORD} bytes at most")
    return password


def _contact(contact: str) -> str:
    if not contact.isprintable() or len(contact.encode()) > _LONGEST_CONTACT:
        raise ValueError(
            f"give a nick or an address, on one line of {_LONGEST_CONTACT} bytes at most"
        )
    return contact


def _host_without(port_setting: str) -> AfterValidator:
    def check(host: str) -> str:
        if re.search(r"[/\s]", host) or host.count(":") == 1:
            raise ValueError(f"give the name alone, and the port in {ENV_PREFIX}{port_setting}")
        return host

    return AfterValidator(check)


def _default_database_url() -> str:
    return f"sqlite:///{user_data_path('forgebot') / 'forgebot.db'}"


CommaSeparated = BeforeValidator(_split_list)
Channel = Annotated[str, AfterValidator(_channel)]
ExistingFile = Annotated[FilePath, BeforeValidator(os.path.expanduser)]
VariantKey = Annotated[Literal["evilhack", "hackem", "dnethack"], BeforeValidator(_variant_key)]
LogLevel = Annotated[Literal["debug", "info", "warning", "error"], BeforeValidator(_lower_case)]


class Settings(BaseModel):
    model_config = ConfigDict(extra="forbid", str_strip_whitespace=True, frozen=True)

    database_url: str = Field(default_factory=_default_database_url, repr=False)
    seed: SecretStr | None = None
    variant: VariantKey = "evilhack"
    prefix: Annotated[str, AfterValidator(_prefix)] = "!"
    commands_per_minute: int = Field(default=20, ge=0)

    discord_token: SecretStr | None = None
    discord_home_guilds: Annotated[tuple[int, ...], CommaSeparated] = ()
    discord_message_commands: bool = False
    discord_shard_count: int | None = Field(default=None, ge=1)
    discord_shards: Annotated[tuple[int, ...], BeforeValidator(_shard_ids)] = ()

    irc_host: Annotated[str, _host_without("IRC_PORT")] | None = None
    irc_port: int = Field(default=6697, ge=0, le=65535)
    irc_network: str | None = None
    irc_tls: bool = True
    irc_ca_file: ExistingFile | None = None
    irc_nick: Annotated[str, AfterValidator(_nick)] = "Forgebot"
    irc_channels: Annotated[tuple[Channel, ...], CommaSeparated] = ()
    irc_channel_keys: dict[str, SecretStr] = Field(default_factory=dict, exclude=True)
    """No setting of its own: each key follows its channel in `irc_channels`."""
    irc_contact: Annotated[str, AfterValidator(_contact)] | None = None
    irc_sasl_user: str | None = None
    irc_sasl_password: SecretStr | None = None
    irc_cert_file: ExistingFile | None = None
    irc_password: Annotated[SecretStr, AfterValidator(_server_password)] | None = None
    irc_username: Annotated[str, AfterValidator(_username)] = "forgebot"
    irc_admins: Annotated[tuple[str, ...], CommaSeparated] = ()
    irc_relays: Annotated[tuple[str, ...], CommaSeparated] = ()
    irc_trust_guests: bool = False
    irc_line_interval: float = Field(default=2.0, ge=0, le=60)

    http_host: Annotated[str, Field(min_length=1), _host_without("HTTP_PORT")] = "127.0.0.1"
    http_port: Annotated[int, Field(ge=0, le=65535), BeforeValidator(_off_is_zero)] = 0
    log_level: LogLevel = "info"

    @property
    def has_platform(self) -> bool:
        return bool(self.discord_token or self.irc_host)

    @property
    def irc_password_is_exposed(self) -> bool:
        return bool(self.irc_password or self.irc_sasl_password) and not self.irc_tls

    @property
    def irc_sasl_payload(self) -> str:
        """The credentials as SASL PLAIN sends them, or nothing without a password."""
        if not self.irc_sasl_password:
            return ""
        fields = ("", self.irc_sasl_user or "", self.irc_sasl_password.get_secret_value())
        return b64encode("\0".join(fields).encode()).decode()

    @property
    def secrets(self) -> list[str]:
        """The secrets that are sent to a chat server, and so could come back in its complaints."""
        logins = filter(None, (self.discord_token, self.irc_sasl_password, self.irc_password))
        whole = [each.get_secret_value() for each in (*logins, *self.irc_channel_keys.values())]
        # A bouncer takes USER:PASSWORD apart, and so could repeat the password alone.
        for_bouncer = self.irc_password.get_secret_value() if self.irc_password else ""
        return [*whole, *filter(None, (for_bouncer.partition(":")[2], self.irc_sasl_payload))]

    @model_validator(mode="before")
    @classmethod
    def _keys_leave_the_channel_list(cls, given: dict[str, object]) -> dict[str, object]:
        if not isinstance(channels := given.get("irc_channels"), str):
            return given
        return given | {
            "irc_channels": _KEYED_CHANNEL.sub(r"\1", channels),
            "irc_channel_keys": dict(_KEYED_CHANNEL.findall(channels)),
        }

    @model_validator(mode="after")
    def _sasl_needs_both_halves(self) -> Self:
        if (self.irc_sasl_user is None) != (self.irc_sasl_password is None):
            raise ValueError(
                f"{ENV_PREFIX}IRC_SASL_USER and {ENV_PREFIX}IRC_SASL_PASSWORD go together; "
                f"set both or neither ({ENV_PREFIX}IRC_CERT_FILE needs neither)"
            )
        return self

    @model_validator(mode="after")
    def _a_certificate_needs_tls(self) -> Self:
        if self.irc_cert_file and not self.irc_tls:
            raise ValueError(f"{ENV_PREFIX}IRC_CERT_FILE works only with {ENV_PREFIX}IRC_TLS on")
        return self

    @model_validator(mode="after")
    def _shards_fit_their_count(self) -> Self:
        if self.discord_shards and max(self.discord_shards) >= (self.discord_shard_count or 0):
            raise ValueError(
                f"{ENV_PREFIX}DISCORD_SHARDS needs {ENV_PREFIX}DISCORD_SHARD_COUNT, the total over "
                "all processes, to be above its highest shard; shards are numbered from 0"
            )
        return self


def load_settings(warn: Callable[[str], None] = log.warning) -> Settings:
    """Reads the settings, or raises a SetupError that names each wrong one."""
    names = _setting_names()
    environment = _from_environment(warn)
    overridden = [name for name in names if environment.get(name)]
    given = environment | read_env_file(Path(".env"), overridden, warn)
    misspelt = [name for name in given if name.startswith(ENV_PREFIX) and name not in names]
    if misspelt:
        raise SetupError("\n".join(map(_no_such_setting, misspelt)))
    for name in given:  # With the prefix misspelt, it may yet be another program's.
        if name not in names and (near := get_close_matches(name, names, n=1, cutoff=0.9)):
            warn(f"A name in .env is ignored; did you mean {near[0]}?")
    fields = {n.removeprefix(ENV_PREFIX).lower(): given[n] for n in names if given.get(n)}
    try:
        return Settings.model_validate(fields)
    except ValidationError as error:
        raise SetupError("\n".join(map(_complaint, error.errors()))) from None


def _from_environment(warn: Callable[[str], None]) -> dict[str, str]:
    """Reads the environment, less the quotes that `docker run --env-file` leaves around a value."""
    found = {
        k.upper(): value for k, value in os.environ.items() if k.upper().startswith(ENV_PREFIX)
    }
    for name, value in found.items():
        if not (quoted := _QUOTED.fullmatch(value)):
            continue
        if name in _MAY_HOLD_QUOTES:
            warn(f"{name} has quotes around it in the environment, which count as part of it.")
        else:
            found[name] = quoted[2]
    return found


def _setting_names() -> list[str]:
    fields = Settings.model_fields.items()
    return [f"{ENV_PREFIX}{name}".upper() for name, field in fields if not field.exclude]


def _no_such_setting(name: str) -> str:
    names = [known.removeprefix(ENV_PREFIX) for known in _setting_names()]
    near = get_close_matches(name.removeprefix(ENV_PREFIX), names, n=1, cutoff=0.8)
    advice = f"the nearest is {ENV_PREFIX}{near[0]}" if near else f"{_TEMPLATE} lists them"
    shown = _SECRET_NAMES.sub(r"\1...", name)  # Where the `=` is missing, the secret runs on.
    return f"{shown} is not a setting; {advice}."


def _complaint(problem: ErrorDetails) -> str:
    """Words one problem without quoting the value, which may be a secret."""
    reason = problem["msg"].removeprefix("Value error, ")
    if not problem["loc"]:
        return f"{reason}."
    name = ENV_PREFIX + str(problem["loc"][0]).upper()
    return f"{name} is wrong: {reason[0].lower()}{reason[1:]}."
