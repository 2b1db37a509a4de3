"""Replies for the player alone, and the files that come with them."""

import json

import pytest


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
    assert "embeds" not in edit.json


async def test_a_typed_request_for_data_is_granted_only_in_a_direct_message(start):
    async with start(discord_message_commands=True) as discord:
        ann = discord.join("ann")
        await ann.run("inv")
        (refusal,) = (await ann.say("!mydata")).messages
        (granted,) = (await ann.in_private().say("!mydata")).messages
    assert (len(refusal.attachments), len(granted.attachments)) == (0, 1)
