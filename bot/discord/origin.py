"""Who is speaking, and in which realm."""

from collections.abc import Mapping

import discord

from bot.discord.spelling import SLASH
from bot.request import HOME_REALM, Identity, Request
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


def request_of(
    interaction: discord.Interaction,
    settings: Settings,
    command: str,
    arguments: str | Mapping[str, str],
) -> Request:
    # A server that never added the bot has no realm: a player who brings it along plays at home.
    brought_along = interaction.is_user_integration() and not interaction.is_guild_integration()
    return Request(
        identity_of(interaction.user),
        command,
        arguments,
        realm=realm_of(None if brought_along else interaction.guild_id, settings),
        prefix=SLASH,
        id=key(interaction.id),
        private=True,
    )
