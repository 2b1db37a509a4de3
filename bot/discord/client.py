"""The discord.py client, asking for and remembering as little as it can."""

import asyncio
import logging
from collections.abc import Mapping
from datetime import datetime, timedelta
from typing import Any, cast

import discord
import yarl
from discord import app_commands
from discord.ext import commands

from bot.discord.delivery import reply_may_be_lost
from bot.discord.incoming.messages import answer_message
from bot.discord.membership import Membership
from bot.discord.permissions import PermissionCheck
from bot.discord.tree import ForgeTree
from bot.discord.ui.components import Control
from bot.discord.ui.modals import read_form
from bot.game import Game
from bot.runtime.bounded_cache import BoundedCache
from bot.runtime.platform_status import GRACE_SECONDS
from bot.settings import Settings

log = logging.getLogger(__name__)

EXTENSIONS = ("cogs.play", "cogs.reference", "cogs.community", "cogs.moderation", "cogs.meta")
DOUBLE_TAP = timedelta(seconds=2)
_TAPPERS_KEPT = 1000


class ForgeClient(commands.AutoShardedBot):
    def __init__(self, game: Game, settings: Settings, *, may_read_content: bool = True) -> None:
        reads_messages = settings.discord_message_commands
        super().__init__(
            command_prefix=(),  # The game parses `!` commands, the same way on every surface.
            help_command=None,
            tree_cls=ForgeTree,
            intents=discord.Intents(
                guilds=True,
                messages=reads_messages,
                message_content=reads_messages and may_read_content,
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
        self.membership = Membership(self, settings)
        self._permissions = PermissionCheck()
        self._answering: set[asyncio.Task[Any]] = set()
        self._launched_shards: set[int] = set()
        self._dropped_shards: set[int] = set()
        self._shared_taps: BoundedCache[int, tuple[str, datetime]] = BoundedCache(_TAPPERS_KEPT)

    def is_listening(self) -> bool:
        """Whether players can reach the bot. `is_ready` alone stays true while a shard is down."""
        return self.is_ready() and not self.is_closed() and not self._dropped_shards

    @property
    def known_application_id(self) -> int:
        if self.application_id is None:
            raise discord.MissingApplicationID("The client has not logged in yet.")
        return self.application_id

    def answer_before_closing(self) -> None:
        """Has `close` wait for the running task. discord.py gives each event one of its own."""
        if task := asyncio.current_task():
            self._answering.add(task)
            task.add_done_callback(self._answering.discard)

    async def close(self) -> None:
        """Hang up, and then answer the commands already taken, which needs only HTTP."""
        try:
            async with asyncio.timeout(GRACE_SECONDS):
                await asyncio.gather(*(shard.disconnect() for shard in self.shards.values()))
                while self._answering:
                    await asyncio.wait(self._answering)
        except TimeoutError:
            log.warning("Leaving Discord with %d commands unanswered.", len(self._answering))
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
        for name in EXTENSIONS:
            await self.load_extension(name)
        # The commands are the application's, so of several processes one uploads them.
        may_upload = self.shard_ids is None or 0 in self.shard_ids
        await cast(ForgeTree, self.tree).publish(self.known_application_id, may_upload=may_upload)

    async def on_shard_disconnect(self, shard_id: int) -> None:
        self._dropped_shards.add(shard_id)
        self.membership.note_disconnect(shard_id)

    async def on_shard_resumed(self, shard_id: int) -> None:
        self._dropped_shards.discard(shard_id)

    async def on_shard_ready(self, shard_id: int) -> None:
        self.membership.note_login(shard_id)
        self._dropped_shards.discard(shard_id)

    async def on_interaction(self, interaction: discord.Interaction) -> None:
        """Tell the cogs of a press or a form. discord.py routes slash commands by itself."""
        data: Mapping[str, Any] = interaction.data or {}
        if interaction.type is discord.InteractionType.component:
            control, _, state = data["custom_id"].partition(":")
            if control in (Control.OPEN, Control.PLAY) and self._is_double_tap(interaction, state):
                with reply_may_be_lost(interaction.channel_id):
                    await interaction.response.defer()
            else:
                self.dispatch("press", interaction, control, state)
        elif interaction.type is discord.InteractionType.modal_submit:
            self.dispatch("form", interaction, read_form(interaction))

    def _is_double_tap(self, interaction: discord.Interaction, state: str) -> bool:
        """A shared button is never drawn anew, so only time tells a slip from a second use."""
        user, now = interaction.user.id, interaction.created_at
        button = f"{interaction.message and interaction.message.id}:{state}"
        last, at = self._shared_taps.get(user) or ("", now)
        if last == button and now - at < DOUBLE_TAP:
            return True
        self._shared_taps.put(user, (button, now))
        return False

    async def on_message(self, message: discord.Message, /) -> None:
        """Discord sends messages only if the settings turn message commands on."""
        self.answer_before_closing()
        await answer_message(message, self.game, self.settings, self._permissions)
