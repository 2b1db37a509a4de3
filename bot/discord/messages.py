"""Answers commands typed as ordinary messages, such as `!forge b c`."""

import discord

from bot.commands.registry import find_command
from bot.discord import origin
from bot.discord.delivery import reply_may_be_lost
from bot.discord.permissions import PermissionCheck, granted_for
from bot.discord.posts import compose
from bot.game import Game
from bot.request import Request, split_command
from bot.settings import Settings


async def answer_message(
    message: discord.Message, game: Game, settings: Settings, permissions: PermissionCheck
) -> None:
    # A bridge posts as a bot or a webhook, and its lines are answered on the side they came from.
    if message.author.bot or message.webhook_id is not None:
        return
    if not message.content.startswith(settings.prefix):
        return
    command, arguments = split_command(message.content.removeprefix(settings.prefix))
    guild_id = message.guild.id if message.guild else None
    if guild_id is not None and find_command(command) is None:
        return  # It may be meant for another bot with the same prefix.
    if not await permissions.passes(message):
        return

    request = Request(
        origin.identity_of(message.author),
        command,
        arguments,
        realm=origin.realm_of(guild_id, settings),
        prefix=settings.prefix,
        id=origin.key(message.id),
        private=guild_id is None,
    )
    reply = await game.handle(request)
    if reply.quiet:
        return
    question = message.to_reference(fail_if_not_exists=False)
    # Discord refuses the whole message, text and all, if it has a file that is not allowed.
    may_attach = granted_for(message).attach_files
    posts = await compose(request, reply, message.author.id, may_attach=may_attach)
    with reply_may_be_lost(message.channel.id):
        for post in posts:
            await message.channel.send(
                embed=post.embed, view=post.view, files=post.files, reference=question
            )
