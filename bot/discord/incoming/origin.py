"""A request's server and channel, and the speaker's roles there."""

import discord

from bot.commands.registry import find_command
from bot.discord.permissions import may_announce
from bot.messages.origin import Directory, Origin


def origin_of(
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
    command = find_command(command_word)
    return Origin(
        str(guild.id),
        tuple(map(str, (channel.id, *parents))),
        badges=frozenset(str(role.id) for role in roles),
        manages=held.manage_guild,
        directory=_directory(guild) if command and command.needs_directory else None,
    )


def _directory(guild: discord.Guild) -> Directory:
    channels = [c for c in guild.channels if not isinstance(c, discord.CategoryChannel)]
    mute = (c for c in channels if not may_announce(c, c.permissions_for(guild.me)))
    return Directory(
        {str(channel.id): f"#{channel.name}" for channel in channels},
        frozenset(str(channel.id) for channel in mute),
        # The default role is everyone, whom a slip must not make moderators.
        {str(role.id): f"@{role.name}" for role in guild.roles if not role.is_default()},
    )
