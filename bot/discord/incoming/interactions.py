"""Answers an interaction: in time, and in private if the answer is a refusal or a secret."""

import asyncio
import zlib

import discord

from bot.commands.registry import find_command
from bot.discord.delivery import reply_may_be_lost
from bot.discord.incoming import requests
from bot.discord.pasting.capture import Capture, handle
from bot.discord.ui.custom_id import CustomId
from bot.discord.ui.modals import Submission
from bot.discord.ui.posts import Post, compose
from bot.game import Game
from bot.messages.request import Request, is_ticket
from bot.settings import Settings

# Discord allows three seconds, counted at its end. The other half is for the network.
DEFER_AFTER_SECONDS = 1.5


async def answer_press(
    interaction: discord.Interaction,
    game: Game,
    settings: Settings,
    press: CustomId,
    page: int | None,
) -> None:
    request = requests.request_of(interaction, settings, press.command, press.arguments)
    request = request._replace(guard=press.guard, is_later_page=bool(page))
    if interaction.message and not press.only_reads:
        # A double click is two interactions. Named after the button, they are one request.
        button = f"{press.stamp}{zlib.crc32(press.encode().encode()):x}"
        request = request._replace(id=f"{requests.key(interaction.message.id)}:{button}")
    await answer_interaction(interaction, game, request, page)


async def answer_form(
    interaction: discord.Interaction, game: Game, settings: Settings, submission: Submission
) -> None:
    press, capture = submission
    request = requests.request_of(interaction, settings, press.command, press.arguments)
    await answer_interaction(
        interaction, game, request._replace(guard=press.guard), capture=capture
    )


async def answer_interaction(
    interaction: discord.Interaction,
    game: Game,
    request: Request,
    page: int | None = None,
    *,
    capture: Capture | None = None,
) -> None:
    """With a `page`, that page of the answer replaces the message that was clicked."""
    command = find_command(request.command)
    # A crowd presses a hand's buttons, and their answers would bury it.
    confidential = is_ticket(request.guard) or (command is not None and command.confidential)
    handling = asyncio.create_task(handle(game, request, capture))
    # Deferring at once would be simpler, but it fixes who sees the answer before that is known.
    await asyncio.wait([handling], timeout=DEFER_AFTER_SECONDS)
    # Drawing and uploading a picture take time too.
    if not handling.done() or handling.result().reply.tree:
        with reply_may_be_lost(interaction.channel_id):
            await interaction.response.defer(thinking=page is None, ephemeral=confidential)
    request, reply = await handling
    may_attach = interaction.guild_id is None or interaction.app_permissions.attach_files
    first, *rest = await compose(
        request, reply, interaction.user.id, may_attach=may_attach, page=page or 0
    )
    private = confidential or reply.private or not reply.ok
    clicked_in_private = interaction.message is not None and interaction.message.flags.ephemeral
    with reply_may_be_lost(interaction.channel_id):
        if page is not None and reply.ok and (clicked_in_private or not private):
            await _replace(interaction, first)
        elif confidential and page is None and interaction.response.is_done():
            await _replace(interaction, first)  # The bot was thinking in private.
        else:
            await _respond(interaction, first, private=private)
        for post in rest:
            await _follow_up(interaction, post, private=private)


async def _respond(interaction: discord.Interaction, post: Post, *, private: bool) -> None:
    response = interaction.response
    if not response.is_done():
        await response.send_message(
            embed=post.embed, view=post.view, files=post.files, ephemeral=private
        )
    elif response.type is discord.InteractionResponseType.deferred_message_update:
        # Here the original response is the message that was clicked, which has to stay.
        await _follow_up(interaction, post, private=private)
    elif private:
        # The public "thinking" message cannot turn private, and while it is still loading a
        # follow-up would take its place. So it is settled, followed up and only then removed.
        await interaction.edit_original_response(content="…")
        await _follow_up(interaction, post, private=True)
        await interaction.delete_original_response()
    else:
        await _replace(interaction, post)


async def _replace(interaction: discord.Interaction, post: Post) -> None:
    response = interaction.response
    edit = interaction.edit_original_response if response.is_done() else response.edit_message
    await edit(embed=post.embed, view=post.view, attachments=post.files)


async def _follow_up(interaction: discord.Interaction, post: Post, *, private: bool) -> None:
    await interaction.followup.send(
        embed=post.embed, view=post.view, files=post.files, ephemeral=private
    )
