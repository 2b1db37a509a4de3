"""Answers an interaction: in time, and in private if the answer is a refusal or a secret."""

import asyncio

import discord

from bot.discord.delivery import reply_may_be_lost
from bot.discord.incoming.capture import Capture, handle
from bot.discord.ui.layout import Post
from bot.discord.ui.posts import called_by, compose, unasked
from bot.game import Game
from bot.messages.buttons import Button, Style
from bot.messages.reply import MoveAnswer, Reply
from bot.messages.request import Request
from bot.registry import REGISTRY

# Discord allows three seconds, counted at its end. The other half is for the network.
DEFER_AFTER_SECONDS = 1.5
_THINKING = discord.InteractionResponseType.deferred_channel_message
_TAPPED_TWICE = "Your first tap on that button counted. A second one changes nothing."


async def answer_interaction(
    interaction: discord.Interaction,
    game: Game,
    request: Request,
    page: int | None,
    capture: Capture | None,
    *,
    aside: bool = False,
) -> None:
    """With a `page`, that page of the answer replaces the message that was clicked."""
    command = REGISTRY.find(request.command)
    # A crowd presses a hand's or the welcome's buttons, and their answers would bury it.
    confidential = aside or bool(request.ticket) or (command is not None and command.confidential)
    clicked_in_private = interaction.message is not None and interaction.message.flags.ephemeral
    handling = asyncio.create_task(handle(game, request, capture))
    # Deferring at once would be simpler, but it fixes who sees the answer before that is known.
    await asyncio.wait([handling], timeout=DEFER_AFTER_SECONDS)
    # The round's own message shows who is dipping, so a tap on it needs no other.
    is_on_a_round = bool(request.ticket and interaction.message and not clicked_in_private)
    # Drawing and uploading a picture take time too.
    if not handling.done() or handling.result()[1].pictures:
        with reply_may_be_lost(interaction.channel_id):
            thinks = page is None and not is_on_a_round
            await interaction.response.defer(thinking=thinks, ephemeral=confidential)
    request, reply = await handling
    if is_on_a_round and reply.move is MoveAnswer.STAY:
        if not interaction.response.is_done():
            with reply_may_be_lost(interaction.channel_id):
                await interaction.response.defer()
        return
    if is_on_a_round and reply.quiet:
        reply = Reply(_TAPPED_TWICE, ok=False)
    may_attach = interaction.guild_id is None or interaction.app_permissions.attach_files
    first, *rest = await compose(
        request, reply, interaction.user.id, may_attach=may_attach, page=page or 0
    )
    private = confidential or reply.private or bool(reply.move) or not reply.ok
    # An edit notifies nobody, and the message that was clicked may be private.
    may_replace = reply.ok and not called_by(reply, interaction.user.id)
    with reply_may_be_lost(interaction.channel_id):
        if page is not None and may_replace and (clicked_in_private or not private):
            await _replace(interaction, first)
        elif confidential and interaction.response.type is _THINKING:
            await _replace(interaction, first)  # The bot was thinking in private.
        else:
            await _respond(interaction, first, private=private)
        for post in rest:
            await _follow_up(interaction, post, private=private)


async def turn_away(interaction: discord.Interaction, reason: str) -> None:
    """Answer a press that cannot be acted on, in private and with a way to go on."""
    own = Button("Play", "next", style=Style.PRIMARY, for_anyone=True)
    (post,) = await unasked(Reply(reason, actions=(own,), ok=False), may_attach=False)
    with reply_may_be_lost(interaction.channel_id):
        await _respond(interaction, post, private=True)


async def _respond(interaction: discord.Interaction, post: Post, *, private: bool) -> None:
    response = interaction.response
    if not response.is_done():
        await response.send_message(**post.as_new(), ephemeral=private)
    elif response.type is discord.InteractionResponseType.deferred_message_update:
        # Here the original response is the message that was clicked, which has to stay.
        await _follow_up(interaction, post, private=private)
    elif private or post.mentions.users:
        # The public "thinking" message can neither turn private nor notify, and while it is loading
        # a follow-up would take its place. So it is settled, followed up and only then removed.
        await interaction.edit_original_response(content="…")
        await _follow_up(interaction, post, private=private)
        await interaction.delete_original_response()
    else:
        await _replace(interaction, post)


async def _replace(interaction: discord.Interaction, post: Post) -> None:
    response = interaction.response
    edit = interaction.edit_original_response if response.is_done() else response.edit_message
    await edit(**post.as_edit())


async def _follow_up(interaction: discord.Interaction, post: Post, *, private: bool) -> None:
    await interaction.followup.send(**post.as_new(), ephemeral=private)
