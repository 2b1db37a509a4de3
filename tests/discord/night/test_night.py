"""Game night, as hosts and players in Discord see it."""

import re
from dataclasses import replace
from datetime import timedelta
from itertools import permutations

import pytest
from discord import PermissionOverwrite, Permissions

from bot.messages.request import Identity, Request
from tests.discord.simulation import Answer


async def begin(discord, host, rounds=2):
    """Start a night of one-minute rounds. Returns the first deal and the status message."""
    await host.run("night", action="start", rounds=str(rounds), minutes="1")
    _opening, deal, status = await discord.announce(host.channel)
    return deal, status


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
        assert "takes a host" in await ann.run("night", action="start")
        assert "takes a host" in (await ann.say("!night start")).text
        assert "takes a host" in await hal.in_private().run("night", action="start")
        assert "takes a host" in (await hal.in_private().say("!night start")).text
        assert not await discord.announce()

        assert "hal starts game night 1 in Discord" in (await hal.say("!night start 1")).text
        opening, deal, _status = await discord.announce()
    assert "Game night 1 begins" in opening.text
    assert (opening.buttons, deal.buttons) == ([], ["Build an entry", "Recipes", "Type an entry"])


@pytest.mark.parametrize("permission", ["view_channel", "send_messages", "embed_links"])
async def test_a_night_cannot_start_where_the_bot_cannot_post(start, permission):
    async with start() as discord:
        hal = moved(discord.join("hal", host=True), **{permission: False})
        assert "in which the bot can post" in await hal.run("night", action="start")


async def test_anyone_enters_by_the_button_and_is_answered_in_private(start, good_entry):
    async with start() as discord:
        hal, ann = discord.join("hal", host=True), discord.join("ann")
        deal, _status = await begin(discord, hal)
        entry = await good_entry()

        form = await ann.open_form(deal)
        assert form.modal["components"][0]["content"] == deal.markdown
        entered = await ann.submit(form, entry=entry, dips="2")
        assert "Entered for round 1" in entered.text
        assert "2 dips" in entered.text

        wrong = await ann.enter(deal, "a+z")
        assert f"Your entry {entry} dip 2 stands" in wrong.text
        standing = await ann.slash("enter")
        assert f"{entry} makes" in standing.text
    assert entered.private
    assert wrong.private
    assert standing.private


async def test_a_button_enters_only_its_own_round(start, good_entry):
    async with start() as discord:
        hal = discord.join("hal", host=True)
        first_deal, _status = await begin(discord, hal)
        await hal.run("night", action="next")
        _reveal, second_deal = await discord.announce()
        entry = await good_entry()

        assert "that round is closed" in (await hal.enter(first_deal, entry)).text
        assert "no entry" in await hal.run("enter")
        assert "Entered for round 2" in (await hal.enter(second_deal, entry)).text


async def test_a_slow_answer_to_an_entry_is_never_public(start, good_entry, request):
    async with start() as discord:
        hal = discord.join("hal", host=True)
        deal, _status = await begin(discord, hal)
        entry = await good_entry()
        request.getfixturevalue("slow")
        for answer in (await hal.enter(deal, entry), await hal.slash("enter", entry=entry)):
            assert "Entered" in answer.text
            assert answer.private
        assert len(discord.requests("PATCH", "/@original")) == 2
        assert discord.reread(deal).text == deal.text


async def test_the_status_message_is_edited_only_for_a_change_and_not_too_often(
    start, good_entry, clock
):
    async with start() as discord:
        hal = discord.join("hal", host=True)
        deal, status = await begin(discord, hal)
        assert f"<t:{int(clock.now.timestamp()) + 60}:R>" in status.markdown
        await discord.announce()
        assert not discord.requests("PATCH", "")

        entry = await good_entry()
        await discord.announce()
        await hal.enter(deal, entry)
        await discord.announce(after=1)
        assert "1 entered" in discord.reread(status).text
        assert not await discord.announce(after=2)
        assert "2 entered" in discord.reread(status).text

        clock.now += timedelta(minutes=1)
        await discord.announce()
        between_rounds = discord.reread(status)
    assert "Round 1 of 2 is closed" in between_rounds.text
    assert "<t:" not in between_rounds.markdown
    assert not between_rounds.buttons


async def test_a_deleted_status_message_comes_back_once(start):
    async with start() as discord:
        hal = discord.join("hal", host=True)
        _deal, status = await begin(discord, hal)
        await status.messages[0].delete()
        await hal.run("night", action="pause")
        _pause, status = await discord.announce()
        assert "paused" in status.text

        await hal.run("night", action="resume")
        assert len(await discord.announce()) == 1
        assert "paused" not in discord.reread(status).text


async def test_a_restart_keeps_the_status_message_the_button_and_an_open_form(
    start, watched, good_entry, clock
):
    async with start() as discord:
        hal, ann = discord.join("hal", host=True), discord.join("ann")
        deal, status = await begin(discord, hal)
        entry, form = await good_entry(), await ann.open_form(deal)

        clock.now += timedelta(minutes=5)
        await discord.restart(watched)
        (dealt_again,) = await discord.announce()
        assert dealt_again.text == deal.text
        assert f"<t:{int(clock.now.timestamp()) + 60}:R>" in discord.reread(status).markdown
        assert "Entered" in (await ann.submit(form, entry=entry)).text
        assert "Entered" in (await hal.enter(deal, entry)).text


async def test_the_night_ends_on_a_podium_where_names_stay_text(start, good_entry):
    name = "@everyone <@&1> **李** [x](y)"
    async with start() as discord:
        hal = discord.join("hal", nick=name, host=True)
        deal, status = await begin(discord, hal, rounds=1)
        await hal.enter(deal, await good_entry())
        await hal.run("night", action="next")
        _reveal, podium = await discord.announce()
        final = discord.reread(status)

        for post in (podium, final):
            assert name in post.text
            assert r"\@everyone \<\@" in post.markdown
        sent = discord.requests("POST", "/messages")
        assert all(request.json["allowed_mentions"]["parse"] == [] for request in sent)
        assert "is over" in final.text
        assert not final.buttons

        (picture,) = podium.messages[0].attachments
        assert podium.messages[0].embeds[0].image.url.endswith(picture.filename)
        assert f"2. {name}, " in picture.description
        (record,) = (await hal.slash("night", action="export")).messages[0].attachments
        seed = re.search(r"seed (\w+)", podium.text)[1]
        assert seed.encode() in await record.read()


async def test_without_attach_files_the_podium_is_text(start, good_entry):
    async with start() as discord:
        hal = moved(discord.join("hal", host=True), attach_files=False)
        await begin(discord, hal, rounds=1)
        await good_entry()
        await hal.run("night", action="next")
        _reveal, podium = await discord.announce(hal.channel)
    assert "1. scout" in podium.text
    assert not podium.messages[0].attachments
    assert not podium.messages[0].embeds[0].image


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
        assert (notice.content, notice.embeds) == ("The answer is private; `/enter` shows it.", [])
        assert "3 dips" in await hal.run("enter")


@pytest.mark.parametrize(("action", "pings"), [("start", 1), ("rehearse", 0)])
async def test_a_night_opens_by_mentioning_the_ping_role_and_no_other(start, action, pings):
    async with start() as discord:
        guild = discord.channel().guild
        smiths = guild.create_role("Smiths")
        rights = guild.create_role("Staff", permissions=Permissions(administrator=True))
        hal = discord.join("hal", roles=[rights])
        await hal.run("config", setting="ping", value="Smiths")
        await hal.run("night", action=action)
        assert await discord.announce()
        sent = [request.json for request in discord.requests("POST", "/messages")]
    mentions = [(post.get("content"), post["allowed_mentions"]) for post in sent]
    assert mentions[:pings] == [(f"<@&{smiths.id}>", {"parse": [], "roles": [smiths.id]})] * pings
    assert all(mention == (None, {"parse": []}) for mention in mentions[pings:])
