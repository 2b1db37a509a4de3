"""`forgebot doctor`: tries what `run` would do, and changes nothing."""

import asyncio
from collections.abc import Iterator
from typing import NamedTuple

from bot.errors import SetupError
from bot.gamedata.loader import all_variants
from bot.ops.logs import masked
from bot.settings import HOW_TO_CONNECT, NO_CHANNELS, PLAINTEXT_LOGIN, Settings, load_settings
from bot.store.admin.inspection import inspect_database

TIMEOUT_SECONDS = 10.0
OK, NOTE, FAIL = "ok", "note", "FAIL"


class Finding(NamedTuple):
    verdict: str
    subject: str
    text: str

    def __str__(self) -> str:
        return f"{self.verdict:<4}  {self.subject:<8}  {self.text}"


async def examine() -> list[Finding]:
    findings: list[Finding] = []
    try:
        settings = load_settings(lambda text: findings.append(Finding(NOTE, "settings", text)))
    except SetupError as error:
        return findings + [Finding(FAIL, "settings", line) for line in str(error).splitlines()]
    findings.append(Finding(OK, "settings", "All are valid."))
    try:
        all_variants()
    except SetupError as error:
        findings.append(Finding(FAIL, "data", str(error)))
    for found in await asyncio.gather(_database(settings), _irc(settings), _discord(settings)):
        findings += found
    if not settings.has_platform:
        findings.append(Finding(NOTE, "chat", f"To connect Discord or IRC, {HOW_TO_CONNECT}."))
    return [found._replace(text=masked(found.text, settings.secrets)) for found in findings]


async def _database(settings: Settings) -> list[Finding]:
    try:
        return [
            Finding(
                OK, "database", await asyncio.to_thread(inspect_database, settings.database_url)
            )
        ]
    except SetupError as error:
        return [Finding(FAIL, "database", str(error))]


async def _irc(settings: Settings) -> list[Finding]:
    if not settings.irc_host:
        return []
    from bot.irc.service import try_login

    server = f"{settings.irc_host}:{settings.irc_port}"
    try:
        is_solanum = await try_login(settings, TIMEOUT_SECONDS)
    except SetupError as error:
        return [Finding(FAIL, "IRC", str(error))]
    except OSError as error:
        advice = "check FORGEBOT_IRC_HOST, FORGEBOT_IRC_PORT and FORGEBOT_IRC_TLS"
        return [
            Finding(
                FAIL, "IRC", f"No welcome from {server} ({str(error) or 'timed out'}); {advice}."
            )
        ]
    return [*_after_irc_welcome(server, settings), *(_on_solanum(settings) if is_solanum else ())]


def _after_irc_welcome(server: str, settings: Settings) -> Iterator[Finding]:
    security = "with verified TLS" if settings.irc_tls else "without TLS"
    yield Finding(OK, "IRC", f"Connected to {server} {security}.")
    if settings.irc_sasl_user:
        yield Finding(OK, "IRC", f"Logged in as {settings.irc_sasl_user}.")
        if not settings.irc_tls:
            yield Finding(NOTE, "IRC", PLAINTEXT_LOGIN)
    if not settings.irc_channels:
        yield Finding(NOTE, "IRC", NO_CHANNELS)
    if settings.irc_channel_keys:
        yield Finding(OK, "IRC", f"Has a key for {', '.join(settings.irc_channel_keys)}.")


def _on_solanum(settings: Settings) -> Iterator[Finding]:
    from bot.irc.outgoing.reach import voice_advice

    for channel in settings.irc_channels:
        yield Finding(NOTE, "IRC", voice_advice(channel, settings))
    if not settings.irc_contact:
        yield Finding(
            NOTE, "IRC", "Libera asks that a bot name its operator; set FORGEBOT_IRC_CONTACT."
        )


async def _discord(settings: Settings) -> list[Finding]:
    if not settings.discord_token:
        return []
    from bot.discord.doctor import check_up

    try:
        checkup = await check_up(settings, TIMEOUT_SECONDS)
    except SetupError as error:
        return [Finding(FAIL, "Discord", str(error))]
    return [
        *(Finding(OK, "Discord", text) for text in checkup.passed),
        *(Finding(NOTE, "Discord", text) for text in checkup.notes),
        *(Finding(FAIL, "Discord", text) for text in checkup.failed),
        Finding(NOTE, "Discord", f"Add the bot to a server: {checkup.invite_link}"),
    ]
