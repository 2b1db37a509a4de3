"""Which of Discord's events mean that a server has removed the bot."""

import pytest
from simcord.backend.serializers import guild_create_payload

from tests.discord.simulation import HOME_GUILD
from tests.store.contents import contents
from tests.support.chat import Chat

OWN_GUILD = 2002


@pytest.fixture
def removed(settings):
    async def after_a_poll(discord):
        await discord.env.settle()
        await discord.announce(discord.channel(3003))
        jobs = contents(settings.database_url)["jobs"]
        return [job["realm"] for job in jobs if job["kind"] == "realm_deletion"]

    return after_a_poll


async def test_an_outage_is_no_removal_and_a_return_undoes_one(start, removed):
    async with start() as discord:
        await discord.join("ann", OWN_GUILD).run("inv")
        backend, guild = discord.env.backend, discord.env.backend.guilds[OWN_GUILD]
        backend.emit("GUILD_DELETE", {"id": str(OWN_GUILD), "unavailable": True})
        assert await removed(discord) == []
        backend.emit("GUILD_DELETE", {"id": str(OWN_GUILD)})
        assert await removed(discord) == ["discord:2002"]
        backend.emit("GUILD_CREATE", guild_create_payload(backend, guild))
        assert await removed(discord) == []


async def test_a_removal_while_offline_is_noticed(start, game, removed):
    await Chat(game, realm="discord:2002").does("inv")
    async with start() as discord:
        assert await removed(discord) == ["discord:2002"]


async def test_so_is_one_between_two_logins_of_a_shard(start, removed):
    async with start() as discord:
        await discord.join("ann", OWN_GUILD).run("inv")
        await discord.join("ann", 4004).run("inv")
        client, backend = discord.env.bot, discord.env.backend
        await client.on_shard_disconnect(0)
        backend.emit("GUILD_CREATE", guild_create_payload(backend, backend.guilds[4004]))
        assert await removed(discord) == []
        await client.on_shard_ready(0)
        assert await removed(discord) == ["discord:2002"]


async def test_another_shards_server_is_not_judged(start, monkeypatch):
    async with start() as discord:
        monkeypatch.setattr(discord.env.bot, "shard_count", 2)
        verdicts = [discord.env.bot.membership.is_member(f"discord:{n << 22}") for n in (1, 2)]
    assert verdicts == [None, False]


async def test_a_home_servers_removal_deletes_nothing(start, game, removed):
    await Chat(game, realm=f"discord:{HOME_GUILD}").does("inv")
    async with start() as discord:
        await discord.join("ann").run("inv")
        discord.env.backend.remove_guild(HOME_GUILD)
        assert await removed(discord) == []
