"""Keeps the bot connected: an outage is waited out, and a wrong set-up stops it at once.

Discord resets the token of a bot that logs in 1000 times in a day, so nothing is retried that
would only fail again.
"""

import asyncio
import logging
from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from functools import partial

import discord
from discord.backoff import ExponentialBackoff

from bot.discord.client import ForgeClient
from bot.discord.delivery import NETWORK_ERRORS, may_pass
from bot.discord.invitations import invite_link, user_install_link
from bot.discord.night.announcer import Announcer
from bot.errors import SetupError
from bot.game import Game
from bot.runtime.platform_status import PlatformStatus
from bot.settings import ENV_PREFIX, Settings

log = logging.getLogger(__name__)

_NO_TOKEN = (
    f"{ENV_PREFIX}DISCORD_TOKEN is not set; docs/operators/discord.md says where to get a token."
)
BAD_TOKEN = (
    f"Discord rejected {ENV_PREFIX}DISCORD_TOKEN; get a new one with Reset Token on the Bot page "
    "of the developer portal."
)
MISSING_INTENT = (
    f"{ENV_PREFIX}DISCORD_MESSAGE_COMMANDS needs the Message Content Intent; switch that on at "
    "the Bot page of the developer portal, or set the setting to false."
)
_MORE_SHARDS_NEEDED = 4011
_CLOSE_CODES = {
    4004: BAD_TOKEN,
    4010: (
        f"Discord refused these shards; check {ENV_PREFIX}DISCORD_SHARD_COUNT and "
        f"{ENV_PREFIX}DISCORD_SHARDS."
    ),
    _MORE_SHARDS_NEEDED: (
        f"The bot has outgrown its shards; raise {ENV_PREFIX}DISCORD_SHARD_COUNT in every process."
    ),
}


async def serve(
    game: Game,
    settings: Settings,
    extensions: Sequence[str],
    *,
    status: PlatformStatus | None = None,
) -> None:
    """Answer on Discord until cancelled. Raises SetupError if Discord turns the bot away."""
    token = token_of(settings)
    status = status or PlatformStatus()
    quieten_library()
    backoff = ExponentialBackoff()
    invited = False
    while True:
        with _outage_tolerated(settings):
            async with ForgeClient(game, settings, extensions) as client:
                status.is_connected = partial(_is_listening, client)
                await client.login(token)
                if not invited:
                    application = client.known_application_id
                    log.info("Add the bot to a server: %s", invite_link(application))
                    log.info("Add it to your own account: %s", user_install_link(application))
                    invited = True
                async with Announcer(client).running():
                    await _listen(client)
        delay = backoff.delay()
        log.info("Trying Discord again in %.0f seconds.", delay)
        await asyncio.sleep(delay)


def token_of(settings: Settings) -> str:
    if settings.discord_token is None:
        raise SetupError(_NO_TOKEN)
    token = settings.discord_token.get_secret_value()
    if not token.isprintable():  # It could not even be sent as a header.
        raise SetupError(BAD_TOKEN)
    return token


def _is_listening(client: ForgeClient) -> bool:
    return client.is_listening


async def _listen(client: ForgeClient) -> None:
    # discord.py still resumes a dropped session. Its retries are off because they do not cover
    # the login, and one backoff should govern every attempt.
    connecting = asyncio.create_task(client.connect(reconnect=False))
    try:
        await asyncio.shield(connecting)  # While it resumes, discord.py swallows a cancellation.
    finally:
        connecting.cancel()


@contextmanager
def _outage_tolerated(settings: Settings) -> Iterator[None]:
    """Log a failure that time may mend, and turn any other into a SetupError."""
    try:
        yield
    except discord.LoginFailure:
        raise SetupError(BAD_TOKEN) from None
    except discord.PrivilegedIntentsRequired:
        raise SetupError(MISSING_INTENT) from None
    except discord.ConnectionClosed as error:
        # discord.py reconnects by itself after every close code that allows it.
        if error.code != _MORE_SHARDS_NEEDED or settings.discord_shard_count:
            unexpected = f"Discord closed the connection for good, with code {error.code}."
            raise SetupError(_CLOSE_CODES.get(error.code, unexpected)) from None
        log.info("The bot has outgrown its shards; the next login asks how many it needs.")
    except discord.GatewayNotFound:
        log.warning("Discord is unavailable (it named no gateway).")
    except discord.HTTPException as error:
        if not may_pass(error):
            raise SetupError(f"Discord refused to start the bot: {error}") from None
        log.warning("Discord is unavailable (HTTP %s).", error.status)
    except NETWORK_ERRORS as error:
        log.warning("Discord is unreachable (%s).", type(error).__name__)


def quieten_library() -> None:
    # At DEBUG, discord.py logs every message that it sees.
    library_log = logging.getLogger("discord")
    library_log.setLevel(max(library_log.getEffectiveLevel(), logging.INFO))
    # The bot has no use for voice, so its missing packages are no cause for a warning.
    discord.VoiceClient.warn_nacl = discord.VoiceClient.warn_dave = False
