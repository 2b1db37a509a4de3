"""The operator's settings, from the environment or `.env`. `.env.example` explains each."""

import os
import re
from difflib import get_close_matches
from pathlib import Path
from typing import Annotated, Literal, Self

from platformdirs import user_data_path
from pydantic import (
    AfterValidator,
    BeforeValidator,
    Field,
    FilePath,
    SecretStr,
    ValidationError,
    model_validator,
)
from pydantic_core import ErrorDetails
from pydantic_settings import BaseSettings, NoDecode, SettingsConfigDict

from bot.errors import SetupError

ENV_PREFIX = "FORGEBOT_"


def _split_list(value: object) -> object:
    if not isinstance(value, str):
        return value
    if value.rstrip().endswith(","):
        # In `.env`, `#a, #b` arrives as `#a,`: the rest was read as a comment.
        raise ValueError('it ends in a comma; put the list in quotes ("#a, #b") or leave out the #')
    return re.findall(r"[^\s,;]+", value)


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


def _host(host: str) -> str:
    if re.search(r"[/\s]", host) or host.count(":") == 1:
        raise ValueError(f"give the name alone, and the port in {ENV_PREFIX}IRC_PORT")
    return host


def _default_database_url() -> str:
    return f"sqlite:///{user_data_path('forgebot') / 'forgebot.db'}"


CommaSeparated = BeforeValidator(_split_list)
Channel = Annotated[str, AfterValidator(_channel)]
VariantKey = Annotated[Literal["evilhack", "hackem", "dnethack"], BeforeValidator(_variant_key)]


class Settings(BaseSettings):
    model_config = SettingsConfigDict(
        env_prefix=ENV_PREFIX,
        env_file=".env",
        env_file_encoding="utf-8-sig",
        env_ignore_empty=True,
        dotenv_filtering="match_prefix",
        str_strip_whitespace=True,
        frozen=True,
    )

    database_url: str = Field(default_factory=_default_database_url, repr=False)
    seed: SecretStr | None = None
    variant: VariantKey = "evilhack"
    prefix: Annotated[str, AfterValidator(_prefix)] = "!"
    commands_per_minute: int = Field(default=20, ge=0)

    discord_token: SecretStr | None = None
    discord_home_guilds: Annotated[tuple[int, ...], NoDecode, CommaSeparated] = ()
    discord_message_commands: bool = False

    irc_host: Annotated[str, AfterValidator(_host)] | None = None
    irc_port: int = Field(default=6697, ge=0, le=65535)
    irc_tls: bool = True
    irc_ca_file: Annotated[FilePath, BeforeValidator(os.path.expanduser)] | None = None
    irc_nick: Annotated[str, AfterValidator(_nick)] = "Forgebot"
    irc_channels: Annotated[tuple[Channel, ...], NoDecode, CommaSeparated] = ()
    irc_sasl_user: str | None = None
    irc_sasl_password: SecretStr | None = None
    irc_admins: Annotated[tuple[str, ...], NoDecode, CommaSeparated] = ()
    irc_relays: Annotated[tuple[str, ...], NoDecode, CommaSeparated] = ()
    irc_trust_guests: bool = False
    irc_line_interval: float = Field(default=2.0, ge=0, le=60)

    @model_validator(mode="after")
    def _sasl_needs_both_halves(self) -> Self:
        if (self.irc_sasl_user is None) != (self.irc_sasl_password is None):
            raise ValueError(
                f"{ENV_PREFIX}IRC_SASL_USER and {ENV_PREFIX}IRC_SASL_PASSWORD go together; "
                "set both or neither"
            )
        return self


def load_settings() -> Settings:
    """Read the settings, or raise a SetupError that names each wrong one."""
    misspelt = [
        _no_such_setting(name)
        for name in map(str.upper, os.environ)
        if name.startswith(ENV_PREFIX) and name not in _setting_names()
    ]
    if misspelt:
        raise SetupError("\n".join(misspelt))
    try:
        return Settings()
    except ValidationError as error:
        raise SetupError("\n".join(map(_complaint, error.errors()))) from None
    except UnicodeDecodeError:
        raise SetupError(f"{Path('.env').resolve()} is not UTF-8; save it as UTF-8.") from None


def _setting_names() -> list[str]:
    return [f"{ENV_PREFIX}{field}".upper() for field in Settings.model_fields]


def _no_such_setting(name: str) -> str:
    names = [known.removeprefix(ENV_PREFIX) for known in _setting_names()]
    near = get_close_matches(name.removeprefix(ENV_PREFIX), names, n=1, cutoff=0.8)
    advice = f"the nearest is {ENV_PREFIX}{near[0]}" if near else ".env.example lists them"
    return f"{name} is not a setting; {advice}."


def _complaint(problem: ErrorDetails) -> str:
    """One sentence for one problem. It never quotes the value, which may be a secret."""
    reason = problem["msg"].removeprefix("Value error, ")
    if not problem["loc"]:
        return f"{reason}."
    name = ENV_PREFIX + str(problem["loc"][0]).upper().removeprefix(ENV_PREFIX)
    if problem["type"] == "extra_forbidden":
        return _no_such_setting(name)
    return f"{name} is wrong: {reason[0].lower()}{reason[1:]}."
