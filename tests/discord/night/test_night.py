"""Game night, as hosts and players in Discord see it."""

import re
from dataclasses import replace
from datetime import timedelta
from itertools import permutations

import pytest
from discord import PermissionOverwrite, Permissions

from bot.messages.request import Identity, Request
from tests.discord.simulation import Answer, as_shown


async def begin(discord, host, rounds=2):
    """Start a night of one-minute rounds. Returns the first round's message."""
    await host.run("night start", rounds=str(rounds), minutes="1")
    _opening, post = await discord.announce(host.channel)
    return post


@pytest.fixture
def good_entry(game):
    """Finds a pair that forges in the open round, by trial. That enters a player, `scout`."""

    async def good_entry():
        scout = Identity("test:scout", "scout")
        for pair in permutations("abcdefgh", 2):
            if (await game.handle(Request(scout, "enter", "+".join(pair)))).ok:
                return "+".join(pair)
        pytest.fail("no pair in the hand can be forged")

    return good_entry


def moved(player, **denied):
    """The player in a new channel, where the bot is denied these permissions."""
    guild = player.channel.guild
    overwrites = {
        guild.default_role: PermissionOverwrite(**denied),
        player.member: PermissionOverwrite(view_channel=True, send_messages=True),
    }
    return replace(player, channel=guild.create_text_channel("bare", overwrites=overwrites))


async def test_only_manage_events_in_a_server_starts_a_night(start):
    async with start(discord_message_commands=True) as discord:
        hal, ann = discord.join("hal", host=True), discord.join("ann")
        assert "takes a host" in await ann.run("night start")
        assert "takes a host" in (await ann.say("!night start")).text
        assert "takes a host" in await hal.in_private().run("night start")
        assert "takes a host" in (await hal.in_private().say("!night start")).text
        assert not await discord.announce()

        assert "hal starts game night 1 in Discord" in (await hal.say("!night start 1")).text
        opening, deal = await discord.announce()
    assert "Game night 1 begins" in opening.text
    assert (opening.buttons, deal.buttons) == ([], ["Forge", "Recipes"])


@pytest.mark.parametrize("permission", ["view_channel", "send_messages", "embed_links"])
async def test_a_night_cannot_start_where_the_bot_cannot_post(start, permission):
    async with start() as discord:
        hal = moved(discord.join("hal", host=True), **{permission: False})
        assert "in which the bot can post" in await hal.run("night start")


async def test_a_slow_answer_to_an_entry_is_never_public(start, good_entry, request):
    async with start() as discord:
        hal = discord.join("hal", host=True)
        await begin(discord, hal)
        entry = await good_entry()
        request.getfixturevalue("slow")
        answer = await hal.slash("enter", entry=entry)
    assert "Entered" in answer.text
    assert answer.private


async def test_a_round_is_edited_only_for_a_change_and_not_too_often(start, good_entry, clock):
    async with start() as discord:
        hal = discord.join("hal", host=True)
        post = await begin(discord, hal)
        assert f"<t:{int(clock.now.timestamp()) + 60}:R>" in post.markdown
        await discord.announce()
        assert not discord.requests("PATCH", "")

        entry = await good_entry()
        await discord.announce()
        await hal.run("enter", entry=entry)
        await discord.announce(after=1)
        assert "1 with a piece" in discord.reread(post).text
        assert not await discord.announce(after=2)
        assert "2 with a piece" in discord.reread(post).text

        await hal.run("night next")
        (second,) = await discord.announce()
        result = discord.reread(post)
    assert second.text.startswith("Round 2 of 2: the anvil")
    assert result.text.startswith("Round 1 of 2: the result")
    assert "<t:" not in result.markdown
    assert result.buttons == ["My result"]


async def test_a_deleted_round_comes_back_once(start):
    async with start() as discord:
        hal = discord.join("hal", host=True)
        await (await begin(discord, hal)).messages[0].delete()
        await hal.run("night pause")
        (post,) = await discord.announce()
        assert "Paused" in post.text
        assert "<t:" not in post.markdown

        await hal.run("night resume")
        assert not await discord.announce()
        assert "Paused" not in discord.reread(post).text


async def test_a_restart_gives_the_same_message_fresh_time(start, watched, clock):
    async with start() as discord:
        post = await begin(discord, discord.join("hal", host=True))
        clock.now += timedelta(minutes=5)
        await discord.restart(watched)
        assert not await discord.announce()
        assert f"<t:{int(clock.now.timestamp()) + 60}:R>" in discord.reread(post).markdown


async def test_the_night_ends_on_a_podium_where_names_stay_text(start, good_entry):
    name = "@everyone <@&1> **李** [x](y)"
    async with start() as discord:
        hal = discord.join("hal", nick=name, host=True)
        post = await begin(discord, hal, rounds=1)
        await hal.run("enter", entry=await good_entry())
        await hal.run("night next")
        (podium,) = await discord.announce()
        final = discord.reread(post)

        for post in (podium, final):
            assert name in post.text
            assert r"\@everyone \<\@" in post.markdown
        sent = discord.requests("POST", "/messages")
        assert all(request.json["allowed_mentions"]["parse"] == [] for request in sent)

        (picture,) = podium.messages[0].attachments
        assert podium.pictures[0].endswith(picture.filename)
        assert f"2. {name}, " in picture.description
        (record,) = (await hal.slash("night export")).messages[0].attachments
        seed = re.search(r"seed ([0-9a-f]{16,})", await hal.run("night proof"))[1]
        assert seed.encode() in await record.read()


async def test_without_attach_files_the_podium_is_text(start, good_entry):
    async with start() as discord:
        hal = moved(discord.join("hal", host=True), attach_files=False)
        await begin(discord, hal, rounds=1)
        await good_entry()
        await hal.run("night next")
        (podium,) = await discord.announce(hal.channel)
    assert "1. scout" in podium.text
    assert not podium.messages[0].attachments
    assert not podium.pictures


async def test_an_entry_typed_in_the_channel_is_answered_by_direct_message(start, good_entry):
    async with start(discord_message_commands=True) as discord:
        hal = discord.join("hal", host=True)
        await begin(discord, hal)
        entry = await good_entry()
        assert not (await hal.say(f"!enter {entry}")).messages
        assert "Entered" in Answer(hal.user.dm_channel.history()).text

        closed = f"/channels/{hal.user.dm_channel.id}/messages"
        discord.env.inject_error("POST", closed, status=403, code=50007)
        (notice,) = (await hal.say(f"!enter {entry} dip 3")).messages
        assert (
            as_shown(notice.content) == "The answer is private; /night hand action:enter shows it."
        )
        assert "3 dips" in await hal.run("enter")


@pytest.mark.parametrize(("action", "pings"), [("start", 1), ("rehearse", 0)])
async def test_a_night_opens_by_mentioning_the_ping_role_and_no_other(start, action, pings):
    async with start() as discord:
        guild = discord.channel().guild
        smiths = guild.create_role("Smiths")
        rights = guild.create_role("Staff", permissions=Permissions(administrator=True))
        hal = discord.join("hal", roles=[rights])
        await hal.run("config", setting="ping", value="Smiths")
        await hal.run(f"night {action}")
        assert await discord.announce()
        sent = [request.json for request in discord.requests("POST", "/messages")]
    mentions = [(post["components"][0].get("content"), post["allowed_mentions"]) for post in sent]
    assert mentions[:pings] == [(f"<@&{smiths.id}>", {"parse": [], "roles": [smiths.id]})] * pings
    assert all(mention == (None, {"parse": []}) for mention in mentions[pings:])
