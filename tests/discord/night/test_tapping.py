"""A night played with thumbs alone."""

import re
from datetime import timedelta

import pytest

from bot.features.night.commands import hosting
from bot.framework.scheduler.feed import Audience
from bot.gamedata.loader import load_ruleset
from bot.messages.request import Platform
from tests.discord.night.test_night import begin
from tests.discord.tapping import AGAIN, START, forge_a_piece, picks, press, reach_an_ending, tap

QUAFF = "Quaff: all or nothing"


@pytest.fixture
def wait(clock):
    async def wait(discord, seconds):
        """Returns the new posts."""
        clock.now += timedelta(seconds=seconds)
        return await discord.announce()

    return wait


@pytest.fixture
def to_the_lava(wait):
    async def to_the_lava(discord):
        hal, ann = discord.join("hal", host=True), discord.join("ann")
        post = await begin(discord, hal)
        for player in (hal, ann):
            await forge_a_piece(player, post)
        assert not await wait(discord, 60)
        return hal, ann, discord.reread(post)

    return to_the_lava


async def test_a_whole_night_is_a_message_for_each_round(start, wait):
    async with start() as discord:
        players = hal, _bob, ann = [discord.join(name, host=True) for name in ("hal", "bob", "ann")]
        await hal.run("night lobby", rounds="2")
        (lobby,) = await discord.announce()
        for player in players:
            assert (await player.click(lobby, "Join")).private
        await wait(discord, 300)
        for number in (1, 2):
            post = discord.round_post()
            for done, player in enumerate(players):
                await discord.announce()
                assert f"{done} done" in discord.reread(post).text
                if number == 1 or player is not ann:
                    assert (await forge_a_piece(player, post, skip=done)).private
            await wait(discord, 0 if number == 1 else 120)
            assert discord.reread(post).text.startswith(f"Round {number} of 2: the lava")
            assert (QUAFF in discord.reread(post).buttons) is (number == 2)
            assert not (await press(hal, post, "Dip three times")).messages
            while "Dip" in discord.reread(post).buttons:
                await wait(discord, 15)
            result = discord.reread(post)
            assert "Beat " in result.text
            assert re.search(r"The best was (an? )?[+\w]{2}", result.text)
            own = await ann.click(result, "My result")
            assert own.private
            assert f" in round {number}, and are in place " in own.text
            await wait(discord, 60)
        assert [post.text.split("\n")[0] for post in discord.posts()] == [
            "Game night 1",
            "Round 1 of 2: the result",
            "Round 2 of 2: the result",
            "Game night 1",
        ]
        assert "hal wins, in a field of 3!" in discord.posts()[-1].text


async def test_an_anvil_is_one_private_message_that_outlasts_a_restart(start, watched):
    async with start() as discord:
        hal = discord.join("hal", host=True)
        anvil = await hal.click(await begin(discord, hal), START)
        # The simulation edits a message under its reader, so what it showed is noted at once.
        message_id, fresh = anvil.messages[0].id, picks(anvil)
        assert "a) " not in anvil.text
        anvil = await tap(hal, anvil, fresh[0])
        await discord.restart(watched)
        await discord.announce()
        anvil = await hal.click(anvil, AGAIN)
        assert picks(anvil) == fresh
        done = await hal.click(await reach_an_ending(hal, anvil), "Done")
        assert (done.private, done.messages[0].id) == (True, message_id)
        assert done.buttons == ["Back to the anvil", "Recipes"]
        assert AGAIN in (await hal.click(done, "Back to the anvil")).buttons


async def test_a_dip_shows_on_the_round_and_a_later_tap_says_so(start, to_the_lava):
    async with start() as discord:
        hal, ann, post = await to_the_lava(discord)
        for player in (hal, ann):
            assert not (await press(player, post, "Dip")).messages
        assert not (await press(ann, post, "Dip")).messages
        await discord.env.advance_time(2)
        again = await press(ann, post, "Dip")
        assert (again.private, "Your first tap" in again.text) == (True, True)
        assert not await discord.announce()
        assert "In for beat 1\nhal, ann" in discord.reread(post).text


async def test_a_beat_costs_one_edit_and_that_starts_its_clock(start, to_the_lava, game, clock):
    async with start() as discord:
        hal, ann, post = await to_the_lava(discord)
        await press(hal, post, "Dip three times")
        await press(ann, post, "Dip")
        await discord.announce()
        edits = len(discord.requests("PATCH", ""))
        clock.now += timedelta(seconds=15)
        await game.feed(Audience(Platform.DISCORD, "/", lambda _: True)).news()  # It is rolled.

        late = await press(ann, post, "Dip three times")
        assert (late.private, "Too late: beat 1 is rolled" in late.text) == (True, True)
        clock.now += timedelta(seconds=4)
        assert not await discord.announce()
        assert not await discord.announce()
        shown = discord.reread(post)
        assert len(discord.requests("PATCH", "")) == edits + 1
    assert f"<t:{int(clock.now.timestamp()) + 10}:R>" in shown.markdown
    assert "In for beat 2\nhal\n" in shown.text


async def test_a_stale_tap_lands_in_no_other_round_nor_on_the_hero(start, watched, to_the_lava):
    async with start() as discord:
        hal, ann, post = await to_the_lava(discord)
        for action in ("next", "stop"):
            await hal.run(f"night {action}")
            await discord.env.advance_time(2)
            refusal = await press(ann, post, "Dip")
            assert (refusal.private, "Too late" in refusal.text) == (True, True)
            assert watched.replies[-1].move


async def test_slow_and_slash_moves_stay_out_of_the_channel(start, to_the_lava, request):
    async with start() as discord:
        hal, ann, post = await to_the_lava(discord)
        assert "Dip" in (await ann.slash("night status")).buttons
        for command in ("dip", "quaff", "forge"):
            assert (await ann.slash(command)).private
        request.getfixturevalue("slow")
        assert not (await press(hal, post, "Dip")).messages
        await discord.env.advance_time(2)
        assert (await press(hal, post, "Dip")).private
        assert (await ann.slash("dip")).private
        assert discord.reread(post).text.startswith("Round 1 of 2: the lava")


async def test_nights_in_two_servers_keep_to_their_own_messages(start, wait):
    async with start() as discord:
        hal, ivy = discord.join("hal", host=True), discord.join("ivy", 2002, host=True)
        here, there = await begin(discord, hal), await begin(discord, ivy)
        await forge_a_piece(ivy, there)
        await wait(discord, 60)
        assert "the result\n" in discord.reread(here).text
        assert "Pieces\nivy: " in discord.reread(there).text


async def test_a_night_of_the_released_kind_is_finished_by_tapping(start, wait, monkeypatch):
    monkeypatch.setattr(hosting, "playable", lambda _: load_ruleset("evilhack-night-2"))
    async with start() as discord:
        hal = discord.join("hal", host=True)
        post = await begin(discord, hal, rounds=1)
        await forge_a_piece(hal, post)
        assert "with 3 dips" in await hal.run("dip", item="3")
        (podium,) = await wait(discord, 60)
        assert "Points\n1. hal " in discord.reread(post).text
    assert "hal played alone" in podium.text


async def test_a_crowd_is_counted_and_each_of_it_can_ask(start, wait):
    async with start() as discord:
        players = [discord.join(f"smith{number}", host=True) for number in range(10)]
        post = await begin(discord, players[0])
        entry = re.search(r"entry:(\S+)", await players[0].run("enter"))[1]
        for player in players:
            await player.run("enter", entry=entry, dips="1")
        await wait(discord, 60)
        assert "and 7 more\n" in discord.reread(post).text
        assert "smith7 and 2 more" in discord.reread(post).text
        await players[0].run("night next")
        await discord.announce()
        assert discord.reread(post).text.endswith("and 3 more")
        assert "place 10 of 10" in (await players[9].click(post, "My result")).text


async def test_a_quaff_is_confirmed_in_private_and_shown_to_all(start, to_the_lava, wait):
    async with start() as discord:
        hal, _ann, _post = await to_the_lava(discord)
        await hal.run("night next")
        (post,) = await discord.announce()
        late = discord.join("bob")
        await forge_a_piece(late, post)
        await wait(discord, 60)
        drink = await press(late, post, QUAFF)
        assert (drink.private, "You will drink" in drink.text) == (True, True)
        await discord.announce()
        assert "Quaffing\nbob" in discord.reread(post).text
        await wait(discord, 15)
        assert "bob quaffs the lava" in discord.reread(post).text
