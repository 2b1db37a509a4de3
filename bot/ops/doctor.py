"""`forgebot doctor`: tries what `run` would do, and changes nothing."""

import asyncio
from collections.abc import Iterator
from enum import StrEnum
from typing import NamedTuple

from bot.errors import SetupError
from bot.gamedata.loader import all_variants
from bot.ops.logs import masked
from bot.settings import HOW_TO_CONNECT, NO_CHANNELS, PLAINTEXT_LOGIN, Settings, load_settings
from bot.store.admin.inspection import inspect_database

PATIENCE_SECONDS = 10.0


class Verdict(StrEnum):
    OK = "ok"
    NOTE = "note"
    FAIL = "FAIL"


class Finding(NamedTuple):
    verdict: Verdict
    subject: str
    text: str

    def __str__(self) -> str:
        return f"{self.verdict:<4}  {self.subject:<8}  {self.text}"


async def examine() -> list[Finding]:
    findings: list[Finding] = []
    try:
        settings = load_settings(lambda text: findings.append(_note("settings", text)))
    except SetupError as error:
        return findings + [_fail("settings", line) for line in str(error).splitlines()]
    findings.append(_ok("settings", "All are valid."))
    findings += _game_data()
    for found in await asyncio.gather(_database(settings), _irc(settings), _discord(settings)):
        findings += found
    if not settings.has_platform:
        findings.append(_note("chat", f"To connect Discord or IRC, {HOW_TO_CONNECT}."))
    return [found._replace(text=masked(found.text, settings.secrets)) for found in findings]


def _game_data() -> list[Finding]:
    try:
        all_variants()
    except SetupError as error:
        return [_fail("data", str(error))]
    return []


async def _database(settings: Settings) -> list[Finding]:
    try:
        return [_ok("database", await asyncio.to_thread(inspect_database, settings.database_url))]
    except SetupError as error:
        return [_fail("database", str(error))]


async def _irc(settings: Settings) -> list[Finding]:
    if not settings.irc_host:
        return []
    from bot.irc.service import try_login

    server = f"{settings.irc_host}:{settings.irc_port}"
    try:
        is_solanum = await try_login(settings, PATIENCE_SECONDS)
    except SetupError as error:
        return [_fail("IRC", str(error))]
    except OSError as error:
        advice = "check FORGEBOT_IRC_HOST, FORGEBOT_IRC_PORT and FORGEBOT_IRC_TLS"
        return [_fail("IRC", f"No welcome from {server} ({str(error) or 'timed out'}); {advice}.")]
    return [*_after_irc_welcome(server, settings), *(_on_solanum(settings) if is_solanum else ())]


def _after_irc_welcome(server: str, settings: Settings) -> Iterator[Finding]:
    security = "with verified TLS" if settings.irc_tls else "without TLS"
    yield _ok("IRC", f"Connected to {server} {security}.")
    if settings.irc_sasl_user:
        yield _ok("IRC", f"Logged in as {settings.irc_sasl_user}.")
        if not settings.irc_tls:
            yield _note("IRC", PLAINTEXT_LOGIN)
    if not settings.irc_channels:
        yield _note("IRC", NO_CHANNELS)
    if settings.irc_channel_keys:
        yield _ok("IRC", f"Has a key for {', '.join(settings.irc_channel_keys)}.")


def _on_solanum(settings: Settings) -> Iterator[Finding]:
    from bot.irc.outgoing.reach import what_voice_mends

    for channel in settings.irc_channels:
        yield _note("IRC", what_voice_mends(channel, settings))
    if not settings.irc_contact:
        yield _note("IRC", "Libera asks that a bot name its operator; set FORGEBOT_IRC_CONTACT.")


async def _discord(settings: Settings) -> list[Finding]:
    if not settings.discord_token:
        return []
    from bot.discord.doctor import check_up

    try:
        checkup = await check_up(settings, PATIENCE_SECONDS)
    except SetupError as error:
        return [_fail("Discord", str(error))]
    return [
        *(_ok("Discord", text) for text in checkup.passed),
        *(_fail("Discord", text) for text in checkup.failed),
        _note("Discord", f"Add the bot to a server: {checkup.invite_link}"),
    ]


def _ok(subject: str, text: str) -> Finding:
    return Finding(Verdict.OK, subject, text)


def _note(subject: str, text: str) -> Finding:
    return Finding(Verdict.NOTE, subject, text)


def _fail(subject: str, text: str) -> Finding:
    return Finding(Verdict.FAIL, subject, text)
