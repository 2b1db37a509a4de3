"""Answers an interaction: in time, and in private if the answer is a refusal."""

import asyncio
from collections.abc import Mapping

import discord

from bot.discord import origin
from bot.discord.delivery import reply_may_be_lost
from bot.discord.embeds import render
from bot.discord.illustration import illustrate
from bot.discord.spelling import SLASH
from bot.game import Game
from bot.request import Request
from bot.settings import Settings

# Discord allows three seconds, counted at its end. The other half is for the network.
DEFER_AFTER_SECONDS = 1.5


async def answer_interaction(
    interaction: discord.Interaction,
    game: Game,
    settings: Settings,
    command: str,
    arguments: Mapping[str, str],
    pasted: str = "",
) -> None:
    request = Request(
        origin.identity_of(interaction.user),
        command,
        arguments,
        realm=origin.realm_of(interaction.guild_id, settings),
        prefix=SLASH,
        id=origin.key(interaction.id),
        pasted=pasted,
    )
    handling = asyncio.create_task(game.handle(request))
    # Deferring at once would be simpler, but it fixes who sees the answer before that is known.
    await asyncio.wait([handling], timeout=DEFER_AFTER_SECONDS)
    # Drawing and uploading a picture take time too.
    if not handling.done() or handling.result().tree:
        with reply_may_be_lost(interaction.channel_id):
            await interaction.response.defer(thinking=True)
    reply = await handling
    pages = render(reply, request.identity.name, request.prefix)
    may_attach = interaction.guild_id is None or interaction.app_permissions.attach_files
    files = await illustrate(pages[0], reply.tree) if reply.tree and may_attach else []
    with reply_may_be_lost(interaction.channel_id):
        await _send(interaction, pages, files, private=not reply.ok)


async def _send(
    interaction: discord.Interaction,
    pages: list[discord.Embed],
    files: list[discord.File],
    *,
    private: bool,
) -> None:
    first, *rest = pages
    if not interaction.response.is_done():
        await interaction.response.send_message(embed=first, files=files, ephemeral=private)
    elif private:
        # The public "thinking" message cannot turn private, and while it is still loading a
        # follow-up would take its place. So it is settled, followed up and only then removed.
        await interaction.edit_original_response(content="…")
        await interaction.followup.send(embed=first, files=files, ephemeral=True)
        await interaction.delete_original_response()
    else:
        await interaction.edit_original_response(embed=first, attachments=files)
    for page in rest:
        await interaction.followup.send(embed=page, ephemeral=private)
