"""Channels in which the bot lacks a permission."""

from dataclasses import replace

from discord import PermissionOverwrite

from tests.discord.simulation import Answer


def restricted(discord, **permissions):
    """A player in a new channel, where the bot is denied these."""
    ann = discord.join("ann")
    guild = ann.channel.guild
    overwrites = {
        guild.default_role: PermissionOverwrite(**permissions),
        ann.member: PermissionOverwrite(send_messages=True),
    }
    return replace(ann, channel=guild.create_text_channel("bare", overwrites=overwrites))


async def test_a_missing_permission_is_named_once_and_nothing_happens(start, watched):
    async with start(discord_message_commands=True) as discord:
        ann = restricted(discord, embed_links=False)
        (notice,) = (await ann.say("!forge b c")).messages
        assert not (await ann.say("!forge b c")).messages
    assert "allow the bot Embed Links there" in notice.content
    assert not watched.requests


async def test_a_bot_that_may_not_speak_logs_that_once(start, watched, caplog):
    async with start(discord_message_commands=True) as discord:
        ann = restricted(discord, send_messages=False)
        for _ in range(2):
            await ann.say("!forge b c")
        assert not discord.requests("POST", "/messages")
    assert caplog.text.count("allow the bot Send Messages") == 1
    assert not watched.requests


async def test_a_file_that_cannot_be_sent_is_explained(start):
    async with start() as discord:
        ann = restricted(discord, attach_files=False)
        await ann.run("inv")
        (message,) = (await ann.slash("mydata")).messages
        assert not message.attachments
    assert "lacks Attach Files" in Answer([message]).small_print[0]
