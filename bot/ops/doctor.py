"""`forgebot doctor`: tries what `run` would do, and changes nothing."""

import asyncio
from collections.abc import AsyncIterator, Iterator
from contextlib import suppress
from typing import NamedTuple

from bot.errors import SetupError
from bot.gamedata.loader import all_variants
from bot.irc.protocol.login import LONE_BOUNCER, ServicesAway
from bot.irc.protocol.registration import Welcome
from bot.ops.logs import masked
from bot.settings import HOW_TO_CONNECT, NO_CHANNELS, PLAINTEXT_LOGIN, Settings, load_settings
from bot.store.admin.inspection import inspect_database, read_networks

TIMEOUT_SECONDS = 10.0
OK, NOTE, FAIL = "ok", "note", "FAIL"

_CERTIFICATE_ALONE = (
    "The server has no SASL EXTERNAL, so it was only shown the certificate, and whether that logs "
    "the bot in is not checked. On OFTC it does, once /msg NickServ CERT ADD has added its "
    "fingerprint to FORGEBOT_IRC_NICK."
)
_CHECK_THE_ADDRESS = "check FORGEBOT_IRC_HOST, FORGEBOT_IRC_PORT and FORGEBOT_IRC_TLS"
_ONLY_WITH_AN_ACCOUNT = (
    "it admits this address only with an account, so set FORGEBOT_IRC_SASL_USER and "
    "FORGEBOT_IRC_SASL_PASSWORD"
)

Verdict = tuple[str, str]
"""One of those three, and the words for the operator."""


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
    checks = {"database": _database(settings), "IRC": _irc(settings), "Discord": _discord(settings)}
    for found in await asyncio.gather(*map(_findings_of, checks, checks.values())):
        findings += found
    if not settings.has_platform:
        findings.append(Finding(NOTE, "chat", f"To connect Discord or IRC, {HOW_TO_CONNECT}."))
    return [found._replace(text=masked(found.text, settings.secrets)) for found in findings]


async def _findings_of(subject: str, check: AsyncIterator[Verdict]) -> list[Finding]:
    try:
        return [Finding(verdict, subject, text) async for verdict, text in check]
    except SetupError as error:
        return [Finding(FAIL, subject, str(error))]


async def _database(settings: Settings) -> AsyncIterator[Verdict]:
    yield OK, await asyncio.to_thread(inspect_database, settings.database_url)


async def _irc(settings: Settings) -> AsyncIterator[Verdict]:
    if not settings.irc_host:
        return
    from bot.irc.incoming.network import ANOTHER_NETWORK, entering
    from bot.irc.service import try_login

    server = f"{settings.irc_host}:{settings.irc_port}"
    try:
        welcome, is_solanum, network = await try_login(settings, TIMEOUT_SECONDS)
    except ServicesAway as error:
        yield FAIL, f"No login at {server}: {error}. Try again later."
        return
    except OSError as error:
        advice = _ONLY_WITH_AN_ACCOUNT if "SASL access only" in str(error) else _CHECK_THE_ADDRESS
        yield FAIL, f"No welcome from {server} ({str(error) or 'timed out'}); {advice}."
        return
    security = "with verified TLS" if settings.irc_tls else "without TLS"
    yield OK, f"Connected to {server} {security}."
    if welcome.is_from_lone_bouncer:
        raise SetupError(LONE_BOUNCER)
    for verdict in _irc_login(welcome, settings):
        yield verdict
    with suppress(SetupError):  # The database's own check reports it.
        known = await asyncio.to_thread(read_networks, settings.database_url)
        if entering(known, network, settings).suffix:
            yield NOTE, ANOTHER_NETWORK % known.first
    for verdict in _irc_channels(settings, is_solanum=is_solanum):
        yield verdict


def _irc_channels(settings: Settings, *, is_solanum: bool) -> Iterator[Verdict]:
    from bot.irc.outgoing.reach import voice_advice

    if not settings.irc_channels:
        yield NOTE, NO_CHANNELS
    if settings.irc_channel_keys:
        yield OK, f"Has a key for {', '.join(settings.irc_channel_keys)}."
    if is_solanum:
        for channel in settings.irc_channels:
            yield NOTE, voice_advice(channel, settings)
        if not settings.irc_contact:
            yield NOTE, "Libera requires that a bot name its operator; set FORGEBOT_IRC_CONTACT."


def _irc_login(welcome: Welcome, settings: Settings) -> Iterator[Verdict]:
    if welcome.sasl.mechanism:
        account = welcome.sasl.account or settings.irc_sasl_user or "the certificate's owner"
        yield OK, f"Logged in as {account}."
    elif settings.irc_cert_file:
        yield NOTE, _CERTIFICATE_ALONE
    if settings.irc_password_is_exposed:
        yield NOTE, PLAINTEXT_LOGIN
    if not welcome.capabilities.offers_accounts:
        yield NOTE, _without_account_tags(settings)


def _without_account_tags(settings: Settings) -> str:
    limits = (
        "Whoever takes all three gets their pack, as FORGEBOT_IRC_TRUST_GUESTS is on."
        if settings.irc_trust_guests
        else "Guests cannot give items or be ranked, unless you set FORGEBOT_IRC_TRUST_GUESTS=true."
    )
    return (
        "The server does not say whose account a message is from (account-tag), so even players "
        "who are logged in are guests. They cannot reach their account's heroes, and get a new "
        f"hero when their nick, user name or host changes. {limits} FORGEBOT_IRC_ADMINS and "
        "FORGEBOT_IRC_RELAYS match nobody. A bouncer reports accounts only while it is on its "
        "network, and ZNC only from 1.9."
    )


async def _discord(settings: Settings) -> AsyncIterator[Verdict]:
    if not settings.discord_token:
        return
    from bot.discord.doctor import check_up

    checkup = await check_up(settings, TIMEOUT_SECONDS)
    for verdict, texts in ((OK, checkup.passed), (NOTE, checkup.notes), (FAIL, checkup.failed)):
        for text in texts:
            yield verdict, text
    yield NOTE, f"Add the bot to a server: {checkup.invite_link}"
