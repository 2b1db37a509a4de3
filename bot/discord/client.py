"""The discord.py client, asking for and remembering as little as it can."""

from collections.abc import Sequence

import discord
from discord import app_commands
from discord.ext import commands

from bot.discord.messages import answer_message
from bot.discord.sync import sync_if_changed
from bot.game import Game
from bot.settings import Settings

# Slash commands need only `attach_files`, for pictures. The rest let the bot answer `!` commands.
PERMISSIONS = discord.Permissions(
    view_channel=True,
    send_messages=True,
    send_messages_in_threads=True,
    embed_links=True,
    attach_files=True,
    read_message_history=True,
)


class ForgeClient(commands.Bot):
    def __init__(self, game: Game, settings: Settings, extensions: Sequence[str]) -> None:
        reads_messages = settings.discord_message_commands
        super().__init__(
            command_prefix=(),  # The game parses `!` commands, the same way on every surface.
            help_command=None,
            intents=discord.Intents(
                guilds=True, messages=reads_messages, message_content=reads_messages
            ),
            allowed_mentions=discord.AllowedMentions.none(),
            allowed_contexts=app_commands.AppCommandContext(guild=True, dm_channel=True),
            allowed_installs=app_commands.AppInstallationType(guild=True),
            max_messages=None,
            member_cache_flags=discord.MemberCacheFlags.none(),
        )
        self.game = game
        self.settings = settings
        self._extension_names = extensions

    @property
    def _known_application_id(self) -> int:
        if self.application_id is None:
            raise discord.MissingApplicationID("The client has not logged in yet.")
        return self.application_id

    @property
    def invite_link(self) -> str:
        return discord.utils.oauth_url(
            self._known_application_id,
            permissions=PERMISSIONS,
            scopes=("bot", "applications.commands"),
        )

    async def setup_hook(self) -> None:
        for name in self._extension_names:
            await self.load_extension(name)
        await sync_if_changed(self, self._known_application_id)

    async def on_message(self, message: discord.Message, /) -> None:
        """Called only if the settings turn message commands on: no intent, no event."""
        await answer_message(message, self.game, self.settings)
