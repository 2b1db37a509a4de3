"""Answers commands typed as ordinary messages, such as `!forge b c`."""

import re
from dataclasses import replace

import discord

from bot.discord.delivery import reply_may_be_lost
from bot.discord.incoming import requests
from bot.discord.incoming.capture import Capture, handle
from bot.discord.permissions import PermissionCheck, granted_for
from bot.discord.ui import markdown
from bot.discord.ui.layout import Post
from bot.discord.ui.posts import compose
from bot.framework.realms import pin_of
from bot.game import Game
from bot.messages.reply import MoveAnswer
from bot.messages.request import split_command
from bot.registry import REGISTRY
from bot.settings import Settings
from bot.text.commands import as_command

_MENTION = re.compile(r"<@!?([0-9]{1,20})>[,:]? *")


async def answer_message(
    message: discord.Message, game: Game, settings: Settings, permissions: PermissionCheck
) -> None:
    # A bridge posts as a bot or a webhook, and its lines are answered on the side they came from.
    if message.author.bot or message.webhook_id is not None:
        return
    # Discord's own notices carry a user's words too, such as the name of a new thread.
    if message.type not in (discord.MessageType.default, discord.MessageType.reply):
        return
    line, is_direct = _addressed(message, settings.prefix)
    word, arguments = split_command(line)
    command, in_server = REGISTRY.find(word), message.guild is not None
    if not word or (in_server and command is None and not is_direct):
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
    aside = aside or (in_server and (reply.private or reply.move is MoveAnswer.FORGING))
    if aside:
        reply = replace(reply, pin=pin_of(request.realm))
    # Discord refuses the whole message, text and all, if it has a file that is not allowed.
    may_attach = aside or granted_for(message).attach_files
    posts = await compose(request, reply, message.author.id, may_attach=may_attach)
    with reply_may_be_lost(message.channel.id):
        if aside:
            await _answer_aside(message, command.name if command else "ask", posts)
        else:
            await _answer_openly(message, posts)


def _addressed(message: discord.Message, prefix: str) -> tuple[str, bool]:
    """Return the line that is meant for a bot, if any, and whether it is for this one alone."""
    text, me = message.content, message.guild.me if message.guild else None
    mention = _MENTION.match(text)
    if me is None or (mention and int(mention[1]) == me.id):
        return text[mention.end() if mention else 0 :].removeprefix(prefix), True
    return text.removeprefix(prefix) if text.startswith(prefix) else "", False


async def _answer_openly(message: discord.Message, posts: list[Post]) -> None:
    question = message.to_reference(fail_if_not_exists=False)
    for post in posts:
        await message.channel.send(**post.as_new(), reference=question)


async def _answer_aside(message: discord.Message, command: str, posts: list[Post]) -> None:
    try:
        for post in posts:
            await message.author.send(**post.as_new())
    except discord.HTTPException:  # They take no direct messages, or the bot has opened too many.
        await message.channel.send(
            f"The answer is private; {markdown.escape(as_command(command))} shows it.",
            reference=message.to_reference(fail_if_not_exists=False),
        )
