"""The doctor's checks of the Discord application. They use HTTP alone, so a running bot is safe."""

import asyncio
from dataclasses import dataclass, field

import discord

from bot.discord.delivery import NETWORK_ERRORS, is_transient
from bot.discord.permissions import invite_link
from bot.discord.service import BAD_TOKEN, MISSING_INTENT, quieten_library, token_of
from bot.errors import SetupError
from bot.settings import Settings

_ENDPOINT_SET = (
    "Commands go to an Interactions Endpoint URL and not to the bot; "
    "empty it on the General Information page of the developer portal."
)
_NO_USER_INSTALL = (
    "User Install is off, though the commands are declared for it; "
    "tick it on the Installation page of the developer portal."
)


@dataclass
class Checkup:
    invite_link: str
    passed: list[str] = field(default_factory=list)
    notes: list[str] = field(default_factory=list)
    failed: list[str] = field(default_factory=list)


async def check_up(settings: Settings, seconds: float) -> Checkup:
    """Raises SetupError if the bot cannot log in."""
    quieten_library()
    try:
        async with discord.Client(intents=discord.Intents(guilds=True)) as client:
            return await asyncio.wait_for(_look_over(client, settings), seconds)
    except discord.LoginFailure:
        raise SetupError(BAD_TOKEN) from None
    except discord.HTTPException as error:
        raise SetupError(f"Discord answered HTTP {error.status}; try again later.") from None
    except NETWORK_ERRORS as error:
        raise SetupError(
            f"Discord is unreachable ({type(error).__name__}); "
            "check that this machine can reach discord.com on port 443."
        ) from None


async def _look_over(client: discord.Client, settings: Settings) -> Checkup:
    await client.login(token_of(settings))
    application = await client.application_info()
    checkup = Checkup(invite_link(application.id), [f"Logged in as {client.user}."])
    if application.interactions_endpoint_url:
        checkup.failed.append(_ENDPOINT_SET)
    if application.user_integration_config is None:
        checkup.failed.append(_NO_USER_INSTALL)
    if settings.discord_message_commands:
        # The portal's switch sets the limited flag until Discord has verified the bot.
        flags = application.flags
        if flags.gateway_message_content or flags.gateway_message_content_limited:
            checkup.passed.append("The Message Content Intent is on.")
        else:
            checkup.notes.append(MISSING_INTENT)
    for guild_id in settings.discord_home_guilds:
        try:
            guild = await client.fetch_guild(guild_id, with_counts=False)
        except discord.HTTPException as error:
            if is_transient(error):
                raise
            checkup.failed.append(
                f"The bot is not in server {guild_id}; "
                "invite it, or correct FORGEBOT_DISCORD_HOME_GUILDS."
            )
        else:
            checkup.passed.append(f"The bot is in the home server {guild.name}.")
    return checkup
