"""The weekly night in Discord. The clock starts at noon UTC on Tuesday 1 January 2030."""

import re
from datetime import timedelta
from hashlib import sha256

from discord import Permissions


async def events_of(discord):
    (guild,) = discord.env.bot.guilds
    listed = await guild.fetch_scheduled_events()
    return [(event.name, f"{event.start_time:%a %d %H:%M}", event.location) for event in listed]


async def test_the_server_lists_the_next_night_as_an_event(start, clock):
    async with start() as discord:
        hal = discord.join("hal", host=True)
        for when, listed in [("fri 8pm Berlin", "Fri 04 19:00"), ("tue 13:00", "Tue 01 13:00")]:
            await hal.run("night", action="schedule", when=when, rounds="3", minutes="2")
            assert await discord.announce() == []
            assert await events_of(discord) == [("Game night", listed, "#forge")]
        clock.now += timedelta(hours=1)
        await discord.announce()
        assert [time for _, time, _ in await events_of(discord)] == ["Tue 01 13:00", "Tue 08 13:00"]
        await hal.run("night", action="schedule", when="off")
        await discord.announce()
        assert [time for _, time, _ in await events_of(discord)] == ["Tue 01 13:00"]


async def test_without_the_permission_only_the_log_says_so(start, clock, caplog):
    async with start() as discord:
        hal = discord.join("hal", host=True)
        discord.env.inject_error("POST", "/guilds/*/scheduled-events", status=403, times=None)
        await hal.run("night", when="tue 13:00")
        assert await discord.announce() == []
        clock.now += timedelta(hours=1)
        opening, _board = await discord.announce()
    assert opening.buttons == ["Join"]
    assert "needs Create Events" in caplog.text


async def test_the_reminder_mentions_the_ping_role(start):
    async with start() as discord:
        guild = discord.channel().guild
        smiths = guild.create_role("Smiths")
        manager = guild.create_role("Boss", permissions=Permissions(manage_guild=True))
        hal = discord.join("hal", roles=[manager])
        assert "/config setting:ping" in await hal.run("night", action="remind")
        await hal.run("config", setting="ping", value="Smiths")
        assert "Smiths" in await hal.run("night", action="remind")
        await hal.run("night", action="schedule", when="tue 12:20")
        (reminder,) = await discord.announce()
    assert "Game night is in 20 minutes" in reminder.text
    assert reminder.messages[0].content == f"<@&{smiths.id}>"


async def test_an_empty_lobby_is_closed_by_an_edit_alone(start, clock):
    async with start() as discord:
        hal = discord.join("hal", host=True)
        await discord.announce()
        await hal.run("night", action="lobby")
        opening, board = await discord.announce()
        assert "Deadline" in board.text
        clock.now += timedelta(minutes=5)
        assert await discord.announce() == []
        assert "This night was not played" in discord.reread(board).text
        assert "No lobby is open" in (await hal.click(opening, "Join")).text


async def test_the_opening_shows_a_short_seal_that_can_be_checked(start):
    async with start() as discord:
        hal = discord.join("hal", host=True)
        await hal.run("night", action="start")
        opening, *_ = await discord.announce()
        proof = await hal.run("night", action="proof")
        await hal.run("night", action="stop")
        *_, podium = await discord.announce()
    promised = sha256(re.search(r"seed (\w+)", podium.text)[1].encode()).hexdigest()
    assert f"Seal {promised[:16]} " in opening.text
    assert promised in proof
