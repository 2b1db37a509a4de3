"""Replies for the player alone, and the files that come with them."""

import json

import pytest

from bot.messages.origin import Origin
from tests.discord.simulation import Answer
from tests.support.chat import Chat


async def test_a_players_data_comes_as_a_private_file(start):
    async with start() as discord:
        ann = discord.join("ann")
        await ann.run("inv")
        answer = await ann.slash("mydata")
        (file,) = answer.messages[0].attachments
        (player,) = json.loads(await file.read())["players"]
    assert answer.private
    assert player["name"] == "ann"


@pytest.mark.usefixtures("slow")
async def test_a_slow_secret_is_never_in_a_public_message(start):
    async with start() as discord:
        ann, bob = discord.join("ann"), discord.join("bob")
        answer = await ann.slash("link")
        (edit,) = discord.requests("PATCH", "/@original")
        assert ann.channel.history(viewer=bob.member) == []
    assert answer.private
    assert "ten minutes" in answer.text
    assert "components" not in edit.json


async def test_a_typed_request_for_data_is_granted_only_in_a_direct_message(start):
    async with start(discord_message_commands=True) as discord:
        ann = discord.join("ann")
        await ann.run("inv")
        (refusal,) = (await ann.say("!mydata")).messages
        (granted,) = (await ann.in_private().say("!mydata")).messages
    assert (len(refusal.attachments), len(granted.attachments)) == (0, 1)


async def test_a_wrong_clipboard_is_quoted_only_to_its_sender(start):
    async with start(discord_message_commands=True) as discord:
        ann = discord.join("ann")
        slashed = await ann.slash("canforge", items="the mods here are clowns")
        typed = await ann.say("!canforge the mods here are clowns")
    assert slashed.private
    assert "clowns" in slashed.text
    assert "Not understood: 1 item." in typed.text
    assert "clowns" not in typed.text


async def test_a_banned_member_gets_nothing_posted_in_the_channel(start, game):
    opal = Chat(game, "opal").speaking(origin=Origin("irc", manages=True))
    async with start(discord_message_commands=True) as discord:
        ann = discord.join("ann")
        assert not (await ann.slash("fame")).private
        await opal.does(f"mod ban <@{ann.user.id}>")
        assert [(await ann.slash(name)).private for name in ("fame", "daily")] == [True, True]
        assert (await ann.say("!recipe katana")).messages == []
        (direct,) = ann.user.dm_channel.history()
    assert "long sword + long sword" in Answer([direct]).text
