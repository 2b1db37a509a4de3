"""Puts items in the pack of a hero who is in play, by way of a moderator."""

from dataclasses import replace

from bot.messages.origin import Origin
from tests.support.chat import Chat


async def grant(chat, *items):
    moderator = (
        Chat(chat.game, "opal", chat.realm).hosting().speaking(origin=Origin("irc", manages=True))
    )
    await chat.does("inv")
    await moderator.does(*(f"mod grant {chat.identity.name} {item} confirm" for item in items))


async def change_hero(chat, **fields):
    """Sets fields of the stored hero that play would take weeks to reach."""
    hero = (await chat.send("inv")).hero

    def change(tx):
        player = tx.players.find_player(chat.realm, chat.identity.key)
        record = tx.players.find_hero(player, hero.variant, sandbox=False)
        tx.players.save_hero(player, record._replace(hero=replace(hero, **fields)))

    await chat.game._writer.run(change)
