"""The discord.py client, asking for and remembering as little as it can."""

import asyncio
import logging
from collections.abc import Sequence

import discord
import yarl
from discord import app_commands
from discord.ext import commands

from bot.discord.in_flight import InFlight
from bot.discord.incoming.interactions import answer_form, answer_press
from bot.discord.incoming.messages import answer_message
from bot.discord.incoming.sync import sync_if_changed
from bot.discord.night.entry_modal import EnterButton
from bot.discord.night.hand_buttons import HandButton
from bot.discord.night.join_button import JoinButton
from bot.discord.permissions import PermissionCheck
from bot.discord.ui.components import ActionButton, Menu, PageButton
from bot.discord.ui.custom_id import CustomId
from bot.discord.ui.modals import submission_in
from bot.game import Game
from bot.runtime.platform_status import GRACE_SECONDS
from bot.settings import Settings

log = logging.getLogger(__name__)


class ForgeClient(commands.AutoShardedBot):
    def __init__(self, game: Game, settings: Settings, extensions: Sequence[str]) -> None:
        reads_messages = settings.discord_message_commands
        super().__init__(
            command_prefix=(),  # The game parses `!` commands, the same way on every surface.
            help_command=None,
            intents=discord.Intents(
                guilds=True, messages=reads_messages, message_content=reads_messages
            ),
            allowed_mentions=discord.AllowedMentions.none(),
            allowed_contexts=app_commands.AppCommandContext(
                guild=True, dm_channel=True, private_channel=True
            ),
            allowed_installs=app_commands.AppInstallationType(guild=True, user=True),
            max_messages=None,
            member_cache_flags=discord.MemberCacheFlags.none(),
            shard_count=settings.discord_shard_count,
        )
        self.shard_ids = list(settings.discord_shards) or None
        self.game = game
        self.settings = settings
        self.in_flight = InFlight()
        self._extension_names = extensions
        self._permissions = PermissionCheck()
        self._launched_shards: set[int] = set()
        self._dropped_shards: set[int] = set()

    @property
    def is_listening(self) -> bool:
        """Whether players can reach the bot. `is_ready` alone stays true while a shard is down."""
        return self.is_ready() and not self.is_closed() and not self._dropped_shards

    @property
    def known_application_id(self) -> int:
        if self.application_id is None:
            raise discord.MissingApplicationID("The client has not logged in yet.")
        return self.application_id

    async def close(self) -> None:
        """Hang up, and then answer the commands already taken, which needs only HTTP."""
        try:
            async with asyncio.timeout(GRACE_SECONDS):
                await asyncio.gather(*(shard.disconnect() for shard in self.shards.values()))
                await self.in_flight.all_answered()
        except TimeoutError:
            log.warning("Leaving Discord with %d commands unanswered.", self.in_flight.count)
        finally:
            await super().close()

    async def launch_shard(
        self, gateway: yarl.URL, shard_id: int, *, initial: bool = False
    ) -> None:
        """Try once. discord.py would call this again every five seconds, with no backoff or end."""
        if shard_id in self._launched_shards:
            raise ConnectionError(f"Shard {shard_id} could not connect.")
        self._launched_shards.add(shard_id)
        await super().launch_shard(gateway, shard_id, initial=initial)

    async def setup_hook(self) -> None:
        self.add_dynamic_items(ActionButton, PageButton, Menu, EnterButton, HandButton, JoinButton)
        for name in self._extension_names:
            await self.load_extension(name)
        # The commands are the application's, so of several processes one uploads them.
        if self.shard_ids is None or 0 in self.shard_ids:
            await sync_if_changed(self, self.known_application_id)

    async def on_shard_disconnect(self, shard_id: int) -> None:
        self._dropped_shards.add(shard_id)

    async def on_shard_resumed(self, shard_id: int) -> None:
        self._dropped_shards.discard(shard_id)

    async def on_shard_ready(self, shard_id: int) -> None:
        self._dropped_shards.discard(shard_id)

    async def on_interaction(self, interaction: discord.Interaction) -> None:
        if submission := submission_in(interaction):
            with self.in_flight.answering():
                await answer_form(interaction, self.game, self.settings, submission)

    async def on_message(self, message: discord.Message, /) -> None:
        """Called only if the settings turn message commands on: no intent, no event."""
        with self.in_flight.answering():
            await answer_message(message, self.game, self.settings, self._permissions)

    async def on_press(
        self, interaction: discord.Interaction, press: CustomId, page: int | None
    ) -> None:
        with self.in_flight.answering():
            await answer_press(interaction, self.game, self.settings, press, page)
