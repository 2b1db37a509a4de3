"""The form into which a player pastes a pack: a slash command's options hold no line breaks."""

from collections.abc import Awaitable, Callable
from typing import Self

import discord

from bot.commands.arguments import MAX_LIST
from bot.discord.delivery import reply_may_be_lost

BOX_ID = "pack"
_LONGEST_BOX = 4000  # Discord's limit, in characters.
# Discord does not report a form that was dismissed, so only a timeout frees it.
_OPEN_FOR_SECONDS = 30 * 60

Submitted = Callable[[discord.Interaction, str], Awaitable[None]]


class PasteForm(discord.ui.Modal):
    def __init__(self, command: str, submitted: Submitted) -> None:
        super().__init__(title=f"/{command}", timeout=_OPEN_FOR_SECONDS)
        self._submitted = submitted
        self._box: discord.ui.TextInput[Self] = discord.ui.TextInput(
            custom_id=BOX_ID,
            style=discord.TextStyle.paragraph,
            placeholder="a - a +1 long sword (weapon in hand)\nb - 3 daggers",
            max_length=min(MAX_LIST, _LONGEST_BOX),
        )
        self.add_item(discord.ui.Label(text="Your pack, as the game lists it", component=self._box))

    async def open(self, interaction: discord.Interaction) -> None:
        """A form cannot follow a deferral, so nothing slow may come before this."""
        with reply_may_be_lost(interaction.channel_id):
            await interaction.response.send_modal(self)

    async def on_submit(self, interaction: discord.Interaction, /) -> None:
        await self._submitted(interaction, self._box.value)
