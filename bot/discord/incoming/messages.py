"""Answers commands typed as ordinary messages, such as `!forge b c`."""

import discord

from bot.commands.registry import find_command
from bot.discord.delivery import reply_may_be_lost
from bot.discord.incoming import requests
from bot.discord.pasting.capture import Capture, handle
from bot.discord.permissions import PermissionCheck, granted_for
from bot.discord.ui import markdown
from bot.discord.ui.command_syntax import SLASH
from bot.discord.ui.posts import Post, compose
from bot.game import Game
from bot.messages.request import split_command
from bot.settings import Settings


async def answer_message(
    message: discord.Message, game: Game, settings: Settings, permissions: PermissionCheck
) -> None:
    # A bridge posts as a bot or a webhook, and its lines are answered on the side they came from.
    if message.author.bot or message.webhook_id is not None:
        return
    if not message.content.startswith(settings.prefix):
        return
    word, arguments = split_command(message.content.removeprefix(settings.prefix))
    command, in_server = find_command(word), message.guild is not None
    if in_server and command is None:
        return  # It may be meant for another bot with the same prefix.
    aside = in_server and command is not None and command.confidential
    if not aside and not await permissions.passes(message):
        return

    request = requests.request_in(message, settings, word, arguments)
    has_files = command is not None and command.takes_list and message.attachments
    capture = Capture(tuple(message.attachments)) if has_files else None
    request, reply = await handle(game, request, capture)
    if reply.quiet:
        return
    # Discord refuses the whole message, text and all, if it has a file that is not allowed.
    may_attach = aside or granted_for(message).attach_files
    posts = await compose(request, reply, message.author.id, may_attach=may_attach)
    with reply_may_be_lost(message.channel.id):
        await (_answer_aside(message, word, posts) if aside else _answer_openly(message, posts))


async def _answer_openly(message: discord.Message, posts: list[Post]) -> None:
    question = message.to_reference(fail_if_not_exists=False)
    for post in posts:
        await message.channel.send(
            embed=post.embed, view=post.view, files=post.files, reference=question
        )


async def _answer_aside(message: discord.Message, command: str, posts: list[Post]) -> None:
    try:
        for post in posts:
            await message.author.send(embed=post.embed, view=post.view, files=post.files)
    except discord.Forbidden:  # The player takes no direct messages.
        await message.channel.send(
            f"The answer is private; {markdown.code(SLASH + command.lower())} shows it.",
            reference=message.to_reference(fail_if_not_exists=False),
        )
