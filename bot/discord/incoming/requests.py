"""Builds a request from an interaction or a message: its speaker, place and realm."""

from collections.abc import Mapping

import discord

from bot.discord.incoming.origin import origin_of
from bot.discord.permissions import granted_for, may_announce
from bot.messages.request import HOME_REALM, SLASH, Identity, Place, Platform, Request
from bot.settings import Settings


def key(snowflake: int) -> str:
    """A Discord id of any kind, set apart from the ids of other platforms."""
    return f"discord:{snowflake}"


def identity_of(user: discord.abc.User) -> Identity:
    return Identity(key(user.id), user.display_name)


def realm_of(guild: discord.Guild | None, settings: Settings) -> str:
    if guild is None or guild.id in settings.discord_home_guilds:
        return HOME_REALM
    return key(guild.id)


def request_of(
    interaction: discord.Interaction,
    settings: Settings,
    command: str,
    arguments: str | Mapping[str, str],
) -> Request:
    # A server that never added the bot has no realm: a player who brings it along plays at home.
    brought_along = interaction.is_user_integration() and not interaction.is_guild_integration()
    guild = None if brought_along else interaction.guild
    return Request(
        identity_of(interaction.user),
        command,
        arguments,
        realm=realm_of(guild, settings),
        prefix=SLASH,
        id=key(interaction.id),
        private=True,
        place=_place(guild, interaction.channel_id, interaction.app_permissions),
        origin=origin_of(
            guild, interaction.channel, interaction.user, interaction.permissions, command
        ),
        may_host=guild is not None and interaction.permissions.manage_events,
    )


def request_in(
    message: discord.Message, settings: Settings, command: str, arguments: str
) -> Request:
    author, channel, guild = message.author, message.channel, message.guild
    held = discord.Permissions.none()
    if isinstance(author, discord.Member):
        held = channel.permissions_for(author)
    return Request(
        identity_of(author),
        command,
        arguments,
        realm=realm_of(guild, settings),
        prefix=settings.prefix,
        id=key(message.id),
        private=guild is None,
        place=_place(guild, channel.id, granted_for(message)),
        origin=origin_of(guild, channel, author, held, command),
        may_host=held.manage_events,
        private_prefix="" if guild is None else SLASH,
    )


def _place(
    guild: discord.Guild | None, channel_id: int | None, granted: discord.Permissions
) -> Place | None:
    # Commands also come from channels hidden from the cache, where no night would be served.
    channel = guild.get_channel_or_thread(channel_id) if guild and channel_id else None
    if channel is None or not may_announce(channel, granted):
        return None
    return Place(Platform.DISCORD, str(channel.id))
