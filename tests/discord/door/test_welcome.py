"""The message that a server gets when it adds the bot."""

from datetime import timedelta

import pytest
from discord import Permissions
from simcord.backend.serializers import guild_create_payload

from bot.discord.door import welcome
from bot.framework.registry import Registry
from bot.play.feature import PLAY
from tests.discord.simulation import HOME_GUILD, Answer


@pytest.fixture
def adding(monkeypatch):
    """Tells the bot that it joined the home server `ago`. Returns where it posted."""

    async def add(discord, ago=timedelta(0), **changes):
        await discord.env.settle()
        backend, server = discord.env.backend, discord.env.bot.get_guild(HOME_GUILD)
        now, before = server.me.joined_at + ago, len(discord.requests("POST", "/messages"))
        monkeypatch.setattr("discord.utils.utcnow", lambda: now)
        payload = guild_create_payload(backend, backend.guilds[HOME_GUILD])
        backend.emit("GUILD_CREATE", {**payload, "unavailable": None, **changes})
        await discord.env.settle()
        return [
            int(sent.path.split("/")[-2]) for sent in discord.requests("POST", "/messages")[before:]
        ]

    return add


async def test_play_gives_each_presser_a_private_panel_after_a_restart(start, adding, watched):
    async with start() as discord:
        ann, bob = discord.join("ann"), discord.join("bob")
        await bob.run("inv")
        assert await adding(discord) == [ann.channel.id]
        door = Answer(ann.channel.history()[-1:])
        await discord.restart(watched)
        for player in (ann, bob, bob):
            await discord.env.advance_time(2)
            assert (await player.click(door, "Play")).private
    newcomer, *regular = watched.replies[-3:]
    assert newcomer.title == "Welcome to the forge"
    assert all(reply.ok and reply.title != newcomer.title for reply in regular)


async def test_the_system_channel_comes_first(start, adding):
    async with start() as discord:
        lobby = discord.channel().guild.create_text_channel("lobby")
        assert await adding(discord, system_channel_id=str(lobby.id)) == [lobby.id]


async def test_a_channel_that_is_closed_to_the_bot_is_passed_over(start, adding, monkeypatch):
    async with start() as discord:
        rules = discord.channel()
        games = rules.guild.create_text_channel("games")
        await discord.env.settle()
        granted = {games.id: Permissions.all()}
        monkeypatch.setattr(
            "discord.TextChannel.permissions_for",
            lambda channel, _: granted.get(channel.id, Permissions(view_channel=True)),
        )
        assert await adding(discord, system_channel_id=str(rules.id)) == [games.id]
        granted.clear()
        assert await adding(discord) == []


async def test_neither_an_outage_nor_a_later_login_is_a_joining(start, adding):
    async with start() as discord:
        discord.channel()
        assert await adding(discord, unavailable=False) == []
        assert await adding(discord, ago=timedelta(seconds=121)) == []


async def test_two_that_hear_of_one_joining_send_one_enforced_nonce(start, adding):
    async with start() as discord:
        discord.channel()
        await adding(discord)
        await adding(discord, ago=timedelta(seconds=120))
        first, second = (sent.json for sent in discord.requests("POST", "/messages"))
    assert first["nonce"] == second["nonce"]
    assert first["enforce_nonce"]


def test_without_moderation_there_is_only_play(monkeypatch):
    monkeypatch.setattr(welcome, "REGISTRY", Registry((PLAY,)))
    assert "Set up" not in str(welcome.welcome().to_components())
