"""Keeps the next weekly night in a server's own list of events, where the bot may.

Nothing is stored: the bot finds its events by their maker and title, so a repeat does no harm.
"""

import logging

import discord

from bot.discord.announcing.channel_finder import ServerChannel
from bot.discord.delivery import with_retries
from bot.messages.announcement import Calendar

log = logging.getLogger(__name__)

_LONGEST_LOCATION = 100


async def keep_calendar(channel: ServerChannel, calendar: Calendar) -> None:
    try:
        await with_retries(lambda: _update(channel, calendar))
    except discord.HTTPException as error:
        log.warning(
            "Cannot list game night among the events of server %s (HTTP %s, code %s): the bot "
            "needs Create Events there. The night is held all the same.",
            channel.guild.id,
            error.status,
            error.code,
        )


async def _update(channel: ServerChannel, calendar: Calendar) -> None:
    guild, wanted = channel.guild, calendar.upcoming
    own = [
        event
        for event in await guild.fetch_scheduled_events(with_counts=False)
        if (event.creator_id, event.name) == (guild.me.id, calendar.title)
        and event.start_time > calendar.as_of
    ]
    kept = own.pop() if own and wanted else None
    for event in own:
        await event.delete()
    if wanted is None:
        return
    # An event in a text channel is, to Discord, an external one. It starts and ends by itself.
    location = f"#{channel.name}"[:_LONGEST_LOCATION]
    if kept is None:
        await guild.create_scheduled_event(
            name=calendar.title,
            start_time=wanted.start,
            end_time=wanted.end,
            description=wanted.description,
            entity_type=discord.EntityType.external,
            privacy_level=discord.PrivacyLevel.guild_only,
            location=location,
        )
    elif (kept.start_time, kept.end_time, kept.description, kept.location) != (*wanted, location):
        # Edited, it keeps the members who are interested.
        await kept.edit(
            start_time=wanted.start,
            end_time=wanted.end,
            description=wanted.description,
            location=location,
        )
