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
            await hal.run("night schedule", when=when, rounds="3", minutes="2")
            assert await discord.announce() == []
            assert await events_of(discord) == [("Game night", listed, "#forge")]
        clock.now += timedelta(hours=1)
        await discord.announce()
        assert [time for _, time, _ in await events_of(discord)] == ["Tue 01 13:00", "Tue 08 13:00"]
        await hal.run("night schedule", when="off")
        await discord.announce()
        assert [time for _, time, _ in await events_of(discord)] == ["Tue 01 13:00"]


async def test_without_the_permission_only_the_log_says_so(start, clock, caplog):
    async with start() as discord:
        hal = discord.join("hal", host=True)
        discord.env.inject_error("POST", "/guilds/*/scheduled-events", status=403, times=None)
        await hal.run("night schedule", when="tue 13:00")
        assert await discord.announce() == []
        clock.now += timedelta(hours=1)
        (opening,) = await discord.announce()
    assert opening.buttons == ["Join"]
    assert "needs Create Events" in caplog.text


async def test_the_reminder_mentions_the_ping_role_and_those_who_asked(start):
    async with start() as discord:
        guild = discord.channel().guild
        smiths = guild.create_role("Smiths")
        manager = guild.create_role("Boss", permissions=Permissions(manage_guild=True))
        hal = discord.join("hal", roles=[manager])
        await hal.run("config", setting="ping", value="Smiths")
        assert "by a mention" in await hal.run("night remind")
        await hal.run("night schedule", when="tue 12:20")
        (reminder,) = await discord.announce()
        assert "You have joined" in (await discord.join("ann").click(reminder, "Join")).text
    assert "Game night is in 20 minutes" in reminder.text
    assert re.match(rf"<@\d+> <@&{smiths.id}>\n", reminder.markdown)


async def test_an_empty_lobby_is_closed_by_an_edit_alone(start, clock):
    async with start() as discord:
        hal = discord.join("hal", host=True)
        await discord.announce()
        await hal.run("night lobby")
        (opening,) = await discord.announce()
        assert "First hand <t:" in opening.text
        clock.now += timedelta(minutes=5)
        assert await discord.announce() == []
        assert "This night was not played" in discord.reread(opening).text
        assert not discord.reread(opening).buttons


async def test_hashes_stay_behind_the_proof(start):
    async with start() as discord:
        hal = discord.join("hal", host=True)
        await hal.run("night start")
        opening, *_ = await discord.announce()
        proof = await hal.run("night proof")
        await hal.run("night stop")
        *_, podium = await discord.announce()
        revealed = await hal.run("night proof")
    promised = sha256(re.search(r"seed ([0-9a-f]+), fingerprint", revealed)[1].encode()).hexdigest()
    assert not re.search(r"[0-9a-f]{16}", opening.text + podium.text)
    assert promised in proof
