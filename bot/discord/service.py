"""Keeps the bot connected: an outage is waited out, and a wrong set-up stops it at once.

Discord resets the token of a bot that logs in 1000 times in a day, so nothing is retried that
would only fail again.
"""

import asyncio
import logging

import discord
from discord.backoff import ExponentialBackoff
from discord.gateway import ReconnectWebSocket

from bot.discord.announcing.announcer import DiscordAnnouncer
from bot.discord.client import ForgeClient
from bot.discord.delivery import NETWORK_ERRORS, is_transient, wait_asked_by
from bot.discord.emoji import icons_kept
from bot.discord.permissions import invite_link, user_install_link
from bot.errors import SetupError
from bot.game import Game
from bot.runtime.platform_status import PlatformStatus
from bot.settings import ENV_PREFIX, Settings

log = logging.getLogger(__name__)

_NO_TOKEN = f"{ENV_PREFIX}DISCORD_TOKEN is not set; get one in Discord's developer portal."
BAD_TOKEN = (
    f"Discord rejected {ENV_PREFIX}DISCORD_TOKEN; get a new one with Reset Token on the Bot page "
    "of the developer portal."
)
MISSING_INTENT = (
    f"{ENV_PREFIX}DISCORD_MESSAGE_COMMANDS needs the Message Content Intent, which is off. The bot "
    "carries on with slash commands, buttons, mentions and direct messages. For typed commands in "
    "channels, switch it on at the Bot page of the developer portal, and restart."
)
_MORE_SHARDS_NEEDED = 4011
_INTENT_REFUSED = 4014
_CLOSED_FOR_GOOD = "Discord closed the connection for good, with code {code}."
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


async def serve(game: Game, settings: Settings, *, status: PlatformStatus | None = None) -> None:
    """Answer on Discord until cancelled. Raises SetupError if Discord turns the bot away."""
    token = token_of(settings)
    status = status or PlatformStatus()
    quieten_library()
    backoff = ExponentialBackoff()
    invited, may_read_content = False, True
    while True:
        client, wait = ForgeClient(game, settings, may_read_content=may_read_content), 0.0
        try:
            async with client:
                status.is_connected = client.is_listening
                await client.login(token)
                if not invited:
                    application = client.known_application_id
                    log.info("Add the bot to a server: %s", invite_link(application))
                    log.info("Add it to your own account: %s", user_install_link(application))
                    invited = True
                async with DiscordAnnouncer(client).running(), icons_kept(client):
                    await _listen(client)
        except discord.PrivilegedIntentsRequired:
            if not client.intents.message_content:
                raise SetupError(_CLOSED_FOR_GOOD.format(code=_INTENT_REFUSED)) from None
            log.warning(MISSING_INTENT)
            may_read_content = False
        except (discord.DiscordException, ReconnectWebSocket, *NETWORK_ERRORS) as error:
            wait = _wait_after(error, settings)
        delay = max(backoff.delay(), wait)
        log.info("Trying Discord again in %.0f seconds.", delay)
        await asyncio.sleep(delay)


def token_of(settings: Settings) -> str:
    if settings.discord_token is None:
        raise SetupError(_NO_TOKEN)
    token = settings.discord_token.get_secret_value()
    if not token.isprintable():  # It could not even be sent as a header.
        raise SetupError(BAD_TOKEN)
    return token


async def _listen(client: ForgeClient) -> None:
    # Once a shard has connected, discord.py brings it back by itself, and the others play on.
    connecting = asyncio.create_task(client.connect())
    try:
        await asyncio.shield(connecting)  # While it resumes, discord.py swallows a cancellation.
    finally:
        connecting.cancel()


def _wait_after(error: Exception, settings: Settings) -> float:
    """Log a failure that time may mend, and return the least wait. Raise for any other."""
    match error:
        case discord.LoginFailure():
            raise SetupError(BAD_TOKEN) from None
        case discord.ConnectionClosed(code=code):
            # discord.py reconnects by itself after every close code that allows it.
            if code != _MORE_SHARDS_NEEDED or settings.discord_shard_count:
                unexpected = _CLOSED_FOR_GOOD.format(code=code)
                raise SetupError(_CLOSE_CODES.get(code, unexpected)) from None
            log.info("The bot has outgrown its shards; the next login asks how many it needs.")
        case discord.GatewayNotFound():
            log.warning("Discord is unavailable (it named no gateway).")
            if isinstance(error.__cause__, discord.HTTPException):
                return wait_asked_by(error.__cause__)
        case discord.HTTPException():
            if not is_transient(error):
                raise SetupError(f"Discord refused to start the bot: {error}") from None
            log.warning("Discord is unavailable (HTTP %s).", error.status)
            return wait_asked_by(error)
        case discord.DiscordException():
            raise error
        case _:
            log.warning("Discord is unreachable (%s).", type(error).__name__)
    return 0.0


def quieten_library() -> None:
    # At DEBUG, discord.py logs every message that it sees.
    library_log = logging.getLogger("discord")
    library_log.setLevel(max(library_log.getEffectiveLevel(), logging.INFO))
    # The bot has no use for voice, so its missing packages are no cause for a warning.
    discord.VoiceClient.warn_nacl = discord.VoiceClient.warn_dave = False
