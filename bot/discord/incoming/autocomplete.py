"""Offers values for a slash command's option while it is being typed."""

import asyncio

from discord import app_commands

from bot.discord import limits
from bot.game import Game
from bot.messages.request import Request

# A list cannot be deferred, and Discord drops one that takes three seconds.
GIVE_UP_AFTER_SECONDS = 2.0


async def choices_for(game: Game, request: Request, option: str) -> list[app_commands.Choice[str]]:
    try:
        async with asyncio.timeout(GIVE_UP_AFTER_SECONDS):
            completions = await game.complete(request, option)
    except TimeoutError:
        return []
    choices = [
        app_commands.Choice(name=limits.shorten(found.label, limits.CHOICE_TEXT), value=found.value)
        for found in completions
        if len(found.value) <= limits.CHOICE_TEXT
    ]
    return choices[: limits.CHOICES]
