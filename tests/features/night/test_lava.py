"""The lava's beats, as a channel and its players meet them."""

import json
from datetime import timedelta

import pytest

from bot.features.night.rounds.lava import beats
from bot.game import Game
from bot.messages.announcement import Act
from bot.messages.origin import Origin
from bot.messages.request import Place, Platform, Ticket
from bot.rules.forge.dipping import DipRow
from tests.features.night.evening import Evening

pytestmark = pytest.mark.storage

HALL = Place(Platform.DISCORD, "42")


@pytest.fixture
def rolls(monkeypatch):
    """Every beat is a repair, unless the test puts another row under its number."""
    rows = {}
    monkeypatch.setattr(beats, "roll_beat", lambda *asked: rows.get(asked[-1], DipRow.REPAIR))
    return rows


@pytest.fixture
def evening(game, clock, request):
    request.getfixturevalue("rolls")
    return Evening(game, clock, HALL)


async def at_the_anvil(evening, order="start 2", **dips):
    await evening.orders(order)
    players = [evening.player(name).speaking(place=evening.place) for name in dips]
    for player, count in zip(players, dips.values(), strict=True):
        await player.does(f"enter {evening.best} dip {count}")
    return players


async def at_the_lava(evening, order="start 2", **dips):
    players = await at_the_anvil(evening, order, **dips)
    assert "To the lava!" in await evening.after(seconds=150)
    return players


def events_of(*replies):
    return [event for reply in replies for event in reply.events]


async def test_a_round_goes_from_the_anvil_through_its_beats_to_everyones_result(evening, rolls):
    rolls[3] = DipRow.DEMON
    ann, bob, _ = await at_the_anvil(evening, ann=0, bob=2, cy=0)
    assert "Last call" in await evening.after(seconds=119)
    assert "To the lava!" in await evening.after(seconds=1)
    assert await ann.does("dip") == "You are in for beat 1."
    assert await evening.after(seconds=14) == ""
    assert "ann and bob stand at +6. cy kept clear. Again?" in await evening.after(seconds=1)
    assert await ann.does("dip 9") == "You are in through beat 6."
    assert await evening.after(seconds=9) == ""
    assert "ann and bob stand at +12." in await evening.after(seconds=1)
    ending = await evening.after(seconds=10)
    assert "ann drops from +12 to -20. bob banked +12, just in time." in ending
    assert "1. bob 112\n  2. cy 100\n  3. ann 80" in ending
    assert "You scored 112 in round 1, and are in place 1 of 3" in await bob.does("night")
    assert (await evening.after(seconds=12)).startswith("Round 2 of 2")


async def test_the_next_order_rolls_what_was_asked_for_at_once(evening, rolls):
    rolls[2] = DipRow.BLESS
    await at_the_anvil(evening, ann=2, bob=1)
    await evening.host.does("night next")
    *lava, closed, dealt = events_of(evening.host.reply)
    assert lava == [
        {"kind": "lava_opened", "round": 1},
        {"kind": "lava_rolled", "beat": 1, "outcome": "repair", "dipping": ["ann", "bob"]},
        {"kind": "lava_rolled", "beat": 2, "outcome": "bless", "dipping": ["ann"]},
    ]
    worth = evening.dealt.best.worth
    assert closed["results"] == [
        {"name": "ann", "worth": worth, "points": 120},
        {"name": "bob", "worth": worth, "points": 104},
    ]
    assert (dealt["kind"], dealt["round"]) == ("round_dealt", 2)
    assert "!dip" not in (await evening.listen()).partition("Round 2 of 2")[0]


async def test_a_round_without_entries_has_no_lava(evening):
    await evening.orders("start 2")
    assert (await evening.after(minutes=2)).startswith("Round 1 is closed, with 0 entries.")


async def test_the_lava_sets_after_its_last_beat(evening):
    await at_the_lava(evening, ann=10)
    told = [await evening.after(seconds=15) for _ in range(6)]
    assert ["is closed" in each for each in told] == [False] * 5 + [True]
    assert "1. ann 124" in told[-1]


async def test_the_anvil_ends_when_all_of_a_lobby_are_done(evening):
    ann, bob = evening.player("ann"), evening.player("bob")
    await evening.orders("lobby 1")
    for player in (ann, bob):
        await player.does("join")
    await evening.orders("next")
    await ann.does(f"enter {evening.best}", "dip")
    await bob.does(f"enter {evening.best}")
    assert await evening.listen() == ""
    await bob.does("dip 0")
    assert "To the lava!" in await evening.listen()


async def test_without_a_lobby_the_anvil_waits_for_anyone(evening):
    (ann,) = await at_the_anvil(evening, ann=0)
    await ann.does("dip")
    assert await evening.listen() == ""


async def test_a_beats_clock_starts_when_its_line_is_sent(evening):
    await at_the_lava(evening, ann=3)
    evening.clock.now += timedelta(seconds=15)
    (line,) = await evening.feed.news()
    assert (line.act, line.round, line.beat, line.ticket) == (Act.LAVA, 1, 2, "1.1.2")
    assert (await evening.after(hours=1)).startswith("Beat 1.")
    assert "beat 2 is rolled in 10 seconds" in await evening.host.does("night")


@pytest.mark.usefixtures("rolls")
async def test_a_beat_has_a_grace_on_irc(game, clock):
    evening = Evening(game, clock)
    (ann,) = await at_the_lava(evening, ann=0)
    assert await evening.after(seconds=17) == ""
    await ann.does("dip")
    assert "ann stands at +4" in await evening.after(seconds=1)


async def test_a_slow_channel_gets_its_time_and_a_dead_one_is_awaited_once(evening, game, clock):
    irc = Evening(game, clock)
    await irc.chooses_the_channel()
    await at_the_anvil(evening, ann=6)
    await irc.listen()
    await evening.after(seconds=150)
    assert "To the lava!" in await irc.after(seconds=27)
    waits = []
    for _ in range(3):
        start = clock.now
        while not await evening.after(seconds=1):
            assert clock.now - start < timedelta(seconds=30)
        waits.append((clock.now - start).seconds)
    assert waits == [18, 23, 13]


async def test_a_late_dip_is_applied_to_no_other_beat(evening):
    ann, bob = await at_the_lava(evening, ann=1, bob=0)
    late = "Too late: beat 1 is rolled, and you were in it. For beat 2, dip again."
    evening.clock.now += timedelta(seconds=15)
    await evening.feed.news()
    assert await ann.is_refused("dip") == late
    await evening.listen()
    for stale in ({"guard": Ticket("1.1.1")}, {"heard_beat": 1}):
        assert (await ann.send("dip", **stale)).summary == late
    assert "you banked before beat 1" in await bob.is_refused("dip")
    assert "1. ann 108\n  2. bob 100" in await evening.after(seconds=10)


async def test_nothing_that_a_player_can_read_depends_on_the_coming_roll(evening, rolls):
    (ann,) = await at_the_lava(evening, ann=3)
    await evening.after(seconds=15)
    seen = []
    for row in (DipRow.BLESS, DipRow.LAVA):
        rolls[2] = row
        lines = ("night", "night result", "night proof", "night export", "enter", "dip 2")
        replies = [await ann.send(line) for line in lines]
        boards = await evening.feed.boards()
        seen.append(([(reply.plain_text("", "!"), reply.events) for reply in replies], boards))
    assert seen[0] == seen[1]
    await ann.does("mydata")
    (seat,) = json.loads(ann.reply.attachment.text)["players"][0]["seats"]
    assert "points" not in seat["entries"][0]


async def test_a_host_can_pause_extend_and_stop_a_beat(evening):
    (ann,) = await at_the_lava(evening, "rehearse 2", ann=0)
    await evening.after(seconds=5)
    assert "beat 1 is paused" in await evening.orders("pause")
    assert await evening.after(minutes=30) == ""
    await ann.does("dip 2")
    assert "beat 1 is rolled in 10 seconds" in await evening.orders("resume")
    assert "beat 1 is rolled in 40 seconds" in await evening.orders("extend 30s")
    assert await evening.after(seconds=39) == ""
    assert (await evening.after(seconds=1)).startswith("Beat 1.")
    ending = await evening.orders("stop")
    assert ending.startswith("Beat 2.")
    assert "1. ann 108" in ending


async def test_a_beat_begins_again_after_the_clock_is_set_back(evening):
    await at_the_lava(evening, ann=1)
    assert "beat 1 is rolled in 15 seconds" in await evening.after(days=-30)
    assert (await evening.after(seconds=15)).startswith("Beat 1.")


async def test_a_lava_that_nobody_is_told_of_expires_with_its_points(evening):
    (ann,) = await at_the_anvil(evening, ann=2)
    for hours in (1, 25):
        evening.clock.now += timedelta(hours=hours)
        await evening.feed.news()
    assert "You scored 108 in round 1" in await ann.does("night")


async def test_whoever_is_forgotten_at_the_lava_changes_nobodys_share(evening):
    _, bob = await at_the_lava(evening, ann=2, bob=2)
    await evening.after(seconds=15)
    await bob.does("forgetme confirm")
    ending = await evening.orders("next")
    assert "1. ann 108\n  2. (forgotten) 108" in ending
    assert "bob" not in ending


async def test_whoever_is_banned_at_the_lava_keeps_a_share_and_goes_unnamed(evening):
    await at_the_lava(evening, ann=2, bob=2)
    await evening.after(seconds=15)
    await evening.host.speaking(origin=Origin("irc", manages=True)).does("mod ban bob 1d")
    ending = await evening.orders("next")
    assert "1. ann 108" in ending
    assert "bob" not in ending + str(events_of(evening.host.reply))


async def test_a_trailing_player_may_quaff_once_a_night(evening, monkeypatch):
    monkeypatch.setattr(beats, "roll_quaff", lambda *_: True)
    ann, bob = await at_the_anvil(evening, "start 3", ann=1, bob=0)
    await evening.orders("next")
    for player in (ann, bob):
        await player.does(f"enter {evening.best}")
    assert "Only a player who trails" in await ann.is_refused("quaff")
    await bob.does("quaff")
    assert "1. bob 300 (+200)" in await evening.orders("next")
    await bob.does(f"enter {evening.best}")
    assert "you had yours in round 2" in await bob.is_refused("quaff")


async def test_a_restart_in_mid_beat_changes_no_roll(settings, clock, new_database):
    start, endings = clock.now, []
    for own in (settings, settings.model_copy(update={"database_url": new_database()})):
        clock.now = start
        async with Game.open(own, clock=clock) as game:
            evening = Evening(game, clock, HALL)
            await at_the_lava(evening, "start 1", ann=6, bob=1)
            if own is settings:
                endings.append(await evening.orders("next"))
                continue
        clock.now += timedelta(hours=3)
        async with Game.open(own, clock=clock) as game:
            evening = Evening(game, clock, HALL)
            await evening.feed.arrive()
            assert "To the lava!" in await evening.listen()
            assert await evening.after(seconds=14) == ""
            endings.append(await evening.orders("next"))
    assert endings[0] == endings[1]
