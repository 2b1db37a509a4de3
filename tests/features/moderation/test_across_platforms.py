"""A moderator's first evening, on a real IRC server and in simulated Discord, and a restart."""

from dataclasses import replace

import pytest
from discord import Permissions

from bot.game import Game
from tests.discord.conftest import *  # noqa: F403 - its fixtures
from tests.irc.client import irc_clients
from tests.irc.running import irc_settings, running_bot


async def test_on_inspircd(irc_servers, settings):
    settings = irc_settings(settings, irc_servers.plain_port)
    # The first to join a channel is its operator.
    async with irc_clients(irc_servers.plain_port, "opal", "pest", "vera") as (opal, pest, vera):
        for client in (opal, pest, vera):
            await client.register_account()
        async with Game.open(settings) as game, running_bot(game, settings):
            await opal.wait_for_bot()
            for client in (pest, vera):
                await client.ask("!forge b c")
            await vera.ask("!drop long swords")
            assert "takes a moderator" in await pest.ask("!mod ban vera")
            assert "is now #" in await opal.ask(f"!config channels {settings.irc_channels[0]}")
            assert "bans pest" in await opal.ask("!mod ban pest for 2 days spam")
            assert "confirm" in await opal.ask("!mod undo vera")
            await opal.ask("!mod undo vera confirm")
            assert "season 2" in await opal.ask("!mod season confirm")
        await opal.expect(r"^:Forgebot!\S+ QUIT ")

        async with Game.open(settings) as game, running_bot(game, settings):
            await opal.wait_for_bot()
            assert "banned" in await pest.ask_privately("explore")
            assert "katana" in await vera.ask("!forge katana")
            assert "anywhere." not in (await opal.ask("!config channels")).split()[:2]
            standings = await vera.ask("!fame season 1")
            assert ("vera" in standings, "pest" in standings) == (True, False)
            assert "season 2, with 1 ban" in await opal.ask_privately("mod")


@pytest.mark.storage
async def test_in_discord(start, settings, clock):
    async with start() as discord:
        guild = discord.channel().guild
        role = guild.create_role("Admin", permissions=Permissions(manage_guild=True))
        opal, pest, vera = discord.join("opal", roles=[role]), *map(discord.join, ("pest", "vera"))
        for player in (pest, vera):
            await player.run("forge", first="b", second="c")
        await vera.run("drop", items="rusty long sword")
        await opal.run("config", setting="channels", channel=opal.channel)
        await opal.run("mod ban", user=pest.member)
        await opal.run("mod undo", user=vera.member, confirm=True)
        await opal.run("mod season", confirm=True)

        async with Game.open(settings, clock=clock) as restarted:
            await discord.restart(restarted)
            assert "banned" in await pest.in_private().run("explore")
            assert "banned" in await pest.in_private().run("enter", entry="a+b")
            elsewhere = replace(vera, channel=guild.create_text_channel("general"))
            forged = await elsewhere.slash("forge", first="katana")
            assert ("katana" in forged.text, forged.private) == (True, True)
            assert "season 2, with 1 ban" in await opal.run("mod list")
            assert "config" in await opal.run("mod log")
