"""`!` commands in ordinary messages."""

import pytest
from discord import MessageType

from bot.game import Game
from tests.discord.simulation import simulated_discord


async def test_messages_are_not_read_by_default(start, watched):
    async with start() as discord:
        ann = discord.join("ann")
        await ann.say("!forge b c")
        await ann.in_private().say("!forge b c")
    assert not watched.requests


async def test_messages_and_slash_commands_share_a_hero(start, watched):
    async with start(discord_message_commands=True) as discord:
        ann = discord.join("ann")
        answer = await ann.say("!forge b c")
        assert "!dip d 10" in answer.text
        assert "katana" in await ann.run("forge", first="d", second="h")
    (message,) = answer.messages
    assert watched.requests[0].id == f"discord:{message.reference.message_id}"
    assert not message.mentions


async def test_the_prefix_is_the_operators(start):
    async with start(discord_message_commands=True, prefix="f.") as discord:
        ann = discord.join("ann")
        assert not (await ann.say("!inv")).messages
        assert not (await ann.say("inv")).messages
        assert "hammer" in (await ann.say("f.inv")).text


async def test_an_unknown_word_is_answered_only_in_private(start):
    async with start(discord_message_commands=True) as discord:
        ann = discord.join("ann")
        assert not (await ann.say("!lastgame")).messages
        assert not (await ann.say("!")).messages
        assert "!forgehelp" in (await ann.in_private().say("!lastgame")).text


async def test_a_mention_or_a_direct_message_may_be_a_question(start):
    async with start(discord_message_commands=True) as discord:
        ann, mention = discord.join("ann"), discord.env.bot.user.mention
        assert "long sword" in (await ann.say(f"{mention} how do I make a katana?")).text
        assert not (await ann.say("<@1> how do I make a katana?")).messages
        missed = await ann.in_private().say("why do nymphs steal")
        assert "<https://nethackwiki.com/index.php?search=why+do+nymphs+steal>" in (missed.text)


async def test_bots_and_webhooks_are_ignored(start, watched):
    async with start(discord_message_commands=True) as discord:
        channel = discord.channel()
        await discord.join("bridge", bot=True).say("!forge b c")
        await channel.guild.create_webhook(channel).send("!forge b c")
    assert not watched.requests


async def test_a_flood_is_warned_once(settings):
    limited = settings.model_copy(
        update={"discord_message_commands": True, "commands_per_minute": 1}
    )
    async with Game.open(limited) as game, simulated_discord(game, limited) as discord:
        ann = discord.join("ann")
        answers = [await ann.say("!inv") for _ in range(4)]
    assert [len(answer.messages) for answer in answers] == [1, 1, 0, 0]


async def test_a_missing_permission_is_logged_without_what_was_said(start, caplog):
    async with start(discord_message_commands=True) as discord:
        discord.env.inject_error("POST", "/channels/*/messages", status=403, code=50013)
        assert not (await discord.join("ann").say("!recipe katana")).messages
    assert "allow the bot Send Messages" in caplog.text
    assert "katana" not in caplog.text


async def test_echoed_text_pings_nobody(start):
    async with start(discord_message_commands=True) as discord:
        answer = await discord.join("ann").in_private().say("!recipe @everyone <@&1>\r\n\x01")
        (sent,) = discord.requests("POST", "/messages")
    assert r"\@everyone \<\@" in answer.markdown
    assert "\x01" not in answer.markdown
    assert sent.json["allowed_mentions"]["parse"] == []


async def test_only_what_a_person_wrote_is_a_command(start, watched):
    async with start(discord_message_commands=True) as discord:
        ann = discord.join("ann")
        message = await ann.member.send(ann.channel, "hello")
        message.content = "!inv"
        for message.type in (MessageType.thread_created, MessageType.channel_name_change):
            await discord.env.bot.on_message(message)
        assert not watched.requests
        message.type = MessageType.reply
        await discord.env.bot.on_message(message)
        assert len(watched.requests) == 1


@pytest.mark.parametrize(("status", "code"), [(400, 40003), (403, 50007)])
async def test_a_private_answer_that_cannot_be_sent_points_to_the_slash_command(
    start, status, code
):
    async with start(discord_message_commands=True) as discord:
        discord.env.inject_error("POST", "/users/@me/channels", status=status, code=code)
        (pointer,) = (await discord.join("ann").say("!build")).messages
    assert pointer.content.startswith("The answer is private")
