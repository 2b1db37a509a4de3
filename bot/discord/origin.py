"""Who is speaking, and in which realm."""

import discord

from bot.request import HOME_REALM, Identity
from bot.settings import Settings


def key(snowflake: int) -> str:
    """A Discord id of any kind, set apart from the ids of other platforms."""
    return f"discord:{snowflake}"


def identity_of(user: discord.abc.User) -> Identity:
    return Identity(key(user.id), user.display_name)


def realm_of(guild_id: int | None, settings: Settings) -> str:
    if guild_id is None or guild_id in settings.discord_home_guilds:
        return HOME_REALM
    return key(guild_id)
