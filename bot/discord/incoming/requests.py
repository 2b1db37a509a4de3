"""Builds a request from an interaction or a message: its speaker, place and realm."""

import zlib
from collections.abc import Mapping
from typing import Any

import discord

from bot.discord.permissions import granted_for, may_announce
from bot.discord.ui.custom_id import CustomId
from bot.framework.realms import pin_of, realm_of
from bot.messages.origin import Directory, Origin
from bot.messages.request import DIRECT, HOME_REALM, SLASH, Identity, Place, Platform, Request
from bot.registry import REGISTRY
from bot.settings import Settings


def request_of(
    interaction: discord.Interaction, settings: Settings, asked: CustomId, page: int | None = None
) -> Request:
    # A server that never added the bot has no realm, and is then like a direct message.
    brought_along = interaction.is_user_integration() and not interaction.is_guild_integration()
    guild = None if brought_along or asked.pin else interaction.guild
    realm = realm_of(guild.id if guild else None, settings.discord_home_guilds)
    request_id, pin = _key(interaction.id), asked.pin
    if interaction.type is discord.InteractionType.component:
        if realm == DIRECT and not pin:  # Before buttons had pins, that meant home.
            pin = pin_of(HOME_REALM)
        if interaction.message and not asked.read_only:
            # A double click is two interactions. Named after the button, they are one request.
            button = f"{asked.stamp}{zlib.crc32(asked.encode().encode()):x}"
            request_id = f"{_key(interaction.message.id)}:{button}"
    user, held = interaction.user, interaction.permissions
    return Request(
        Identity(_key(user.id), user.display_name),
        asked.command,
        asked.arguments,
        realm=realm,
        prefix=SLASH,
        id=request_id,
        private=True,
        guard=asked.guard,
        is_later_page=bool(page),
        place=_place(guild, interaction.channel_id, interaction.app_permissions),
        origin=_origin(guild, interaction.channel, user, held, asked.command),
        may_host=guild is not None and held.manage_events,
        mentioned=_picked(interaction),
        pin=pin,
    )


def request_in(
    message: discord.Message, settings: Settings, command: str, arguments: str
) -> Request:
    author, channel, guild = message.author, message.channel, message.guild
    held = discord.Permissions.none()
    if isinstance(author, discord.Member):
        held = channel.permissions_for(author)
    return Request(
        Identity(_key(author.id), author.display_name),
        command,
        arguments,
        realm=realm_of(guild.id if guild else None, settings.discord_home_guilds),
        prefix=settings.prefix,
        id=_key(message.id),
        private=guild is None,
        place=_place(guild, channel.id, granted_for(message)),
        origin=_origin(guild, channel, author, held, command),
        may_host=held.manage_events,
        private_prefix="" if guild is None else SLASH,
        mentioned={_key(each.id): each.display_name for each in message.mentions},
    )


def _picked(interaction: discord.Interaction) -> dict[str, str]:
    """Returns the names of the members in a command's options, or chosen from a menu."""
    data: Mapping[str, Any] = interaction.data or {}
    users, members = (data.get("resolved", {}).get(each, {}) for each in ("users", "members"))
    return {
        _key(int(n)): members.get(n, {}).get("nick") or user.get("global_name") or user["username"]
        for n, user in users.items()
    }


def _key(snowflake: int) -> str:
    """Set a Discord id of any kind apart from the ids of other platforms."""
    return f"discord:{snowflake}"


def _place(
    guild: discord.Guild | None, channel_id: int | None, granted: discord.Permissions
) -> Place | None:
    # Commands also come from channels hidden from the cache, where no night would be served.
    channel = guild.get_channel_or_thread(channel_id) if guild and channel_id else None
    if channel is None or not may_announce(channel, granted):
        return None
    return Place(Platform.DISCORD, str(channel.id))


def _origin(
    guild: discord.Guild | None,
    channel: discord.abc.Snowflake | None,
    speaker: discord.abc.User,
    held: discord.Permissions,
    command_word: str,
) -> Origin:
    """`guild` is None unless that server has added the bot."""
    if guild is None or channel is None:
        return Origin()
    parents = [channel.parent_id] if isinstance(channel, discord.Thread) else []
    roles = speaker.roles if isinstance(speaker, discord.Member) else []
    command = REGISTRY.find(command_word)
    return Origin(
        str(guild.id),
        tuple(map(str, (channel.id, *parents))),
        badges=frozenset(str(role.id) for role in roles),
        manages=held.manage_guild,
        directory=_directory(guild) if command and command.needs_directory else None,
        server_name=guild.name,
    )


def _directory(guild: discord.Guild) -> Directory:
    channels = [c for c in guild.channels if not isinstance(c, discord.CategoryChannel)]
    mute = (c for c in channels if not may_announce(c, c.permissions_for(guild.me)))
    mentions_any = guild.me.guild_permissions.mention_everyone
    return Directory(
        {str(channel.id): f"#{channel.name}" for channel in channels},
        frozenset(str(channel.id) for channel in mute),
        # The default role is everyone, whom a slip must not make moderators.
        {str(role.id): f"@{role.name}" for role in guild.roles if not role.is_default()},
        frozenset(str(forum.id) for forum in guild.forums),
        frozenset(str(role.id) for role in guild.roles if not (role.mentionable or mentions_any)),
    )
