"""Puts items in the pack of a hero who is in play, by way of a moderator."""

from bot.messages.origin import Origin
from tests.support.chat import Chat


async def grant(chat, *items):
    moderator = Chat(chat.game, "opal").hosting().speaking(origin=Origin("irc", manages=True))
    await chat.does("inv")
    await moderator.does(*(f"mod grant {chat.identity.name} {item} confirm" for item in items))
