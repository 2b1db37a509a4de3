import asyncio
from datetime import timedelta
from hashlib import sha256

import pytest

from bot.features.night.store import nights
from bot.messages.request import Place, Platform
from tests.features.night.evening import Evening, play_a_night
from tests.support.chat import CHANNEL, Chat

pytestmark = pytest.mark.storage

HALL = Place(Platform.DISCORD, "42")


async def test_one_command_runs_the_evening(evening):
    opening = await evening.orders("start 2 5")
    assert "Game night 1 begins: 2 rounds of 5 minutes" in opening
    assert "Round 1 of 2, 5 minutes. Forge " in opening
    await evening.player("ann").does(f"enter {evening.best}")
    await evening.player("bob").does(f"enter {evening.worst}")
    assert await evening.after(minutes=3) == ""
    assert (
        await evening.after(minutes=1)
        == "Last call! Round 1 of 2 has 1 minute left. 2 entered so far."
    )
    assert await evening.after(seconds=89) == ""
    assert "Round 1 of 2 is closing." in await evening.host.does("night")
    best = evening.best
    assert "To the lava!" in await evening.after(seconds=1)
    reveal = await evening.after(seconds=18)
    assert f"Round 1 is closed, with 2 entries. The best was {best}, " in reveal
    assert "1. ann 100\n" in reveal
    assert "Too late" in await evening.player("cy").is_refused(f"enter {best}")
    assert (await evening.after(seconds=30)).startswith("Round 2 of 2")
    await evening.player("cy").does(f"enter {evening.best}")
    await evening.after(minutes=5.5)
    podium = await evening.after(seconds=18)
    assert "ann wins, in a field of 3!" in podium
    assert "1. ann 100\n  2. cy 100 (+100)\n  3. bob " in podium
    assert podium.count("Standings:") == 1
    seed = podium.partition("seed ")[2].partition(",")[0]
    assert sha256(seed.encode()).hexdigest() in opening
    assert seed not in "".join(evening.heard[:-1])
    assert await evening.after(hours=1) == ""


@pytest.mark.parametrize(
    ("place", "minutes", "last_call", "close"),
    [(HALL, 5, 240, 300), (CHANNEL, 5, 210, 330), (HALL, 2, 90, 120), (CHANNEL, 2, 75, 150)],
)
async def test_only_irc_has_an_early_last_call_and_a_grace(
    game, clock, place, minutes, last_call, close
):
    evening = Evening(game, clock, place)
    await evening.orders(f"start 1 {minutes}")
    assert await evening.after(seconds=last_call - 1) == ""
    assert "Last call" in await evening.after(seconds=1)
    assert await evening.after(seconds=close - last_call - 1) == ""
    await evening.player("ann").does(f"enter {evening.best}")
    assert "To the lava!" in await evening.after(seconds=1)


async def test_the_clock_starts_when_the_deal_is_sent(evening):
    await evening.host.does("night start 1")
    await evening.feed.news()
    assert "Round 1 of 1, 2 minutes" in await evening.after(hours=2)
    assert "has 2 minutes left" in await evening.host.does("night")


async def test_pause_resume_and_extend(evening):
    await evening.orders("start 2 5")
    await evening.after(minutes=2)
    assert "is paused, with 3 minutes left" in await evening.orders("pause")
    assert "paused already" in await evening.host.is_refused("night pause")
    assert await evening.after(minutes=30) == ""
    await evening.player("ann").does(f"enter {evening.best}")
    assert await evening.orders("resume") == "Round 1 of 2 has 3 minutes left."
    assert "not paused" in await evening.host.is_refused("night resume")
    assert await evening.orders("extend 1.5") == "Round 1 of 2 has 4 min 30 s left."
    assert "Last call" in await evening.after(minutes=4)
    await evening.after(seconds=60)
    assert "closed, with 1 entry" in await evening.after(seconds=18)
    assert "the next deal is in 2 min 30 s" in await evening.orders("extend")
    assert (await evening.orders("next")).startswith("Round 2 of 2")


async def test_a_night_left_paused_ends_with_its_entries_scored(evening):
    await evening.orders("start")
    await evening.player("ann").does(f"enter {evening.best}")
    await evening.orders("pause")
    assert "1. ann 100" in await evening.after(hours=1)


async def test_stopping_scores_the_open_round_and_reveals_the_seed(evening):
    await evening.orders("start")
    await evening.player("ann").does(f"enter {evening.best}")
    ending = await evening.orders("stop")
    assert "1. ann 100" in ending
    assert "seed " in ending
    assert "Game night 2 begins" in await evening.orders("start 1")


@pytest.mark.parametrize("action", ["start", "rehearse", "next", "pause", "extend", "stop", "here"])
async def test_only_a_host_has_the_controls(evening, action):
    await evening.orders("start 1")
    assert "takes a host" in await evening.player("ann").is_refused(f"night {action}")


@pytest.mark.parametrize(
    ("line", "cause"),
    [
        ("night next", "No game night is running"),
        ("night start dnethack", "no recipes"),
        ("night strat 3", '"strat" is no action'),
        ("night export", "no such night"),
        ("night export x", "no night's number"),
    ],
)
async def test_a_wrong_order_names_its_fault(evening, line, cause):
    assert cause in await evening.host.is_refused(line)


async def test_of_two_hosts_who_start_at_once_one_does(evening, game):
    rival = Chat(game, "rival").hosting()
    replies = await asyncio.gather(evening.host.send("night start 1"), rival.send("night start 1"))
    assert [reply.ok for reply in replies] == [True, False]
    assert "still running" in replies[1].summary


async def test_the_variant_is_the_hosts_or_the_one_named(evening):
    await evening.host.does("rules dnethack")
    assert "EvilHack forge" in await evening.orders("start 1")
    await evening.orders("stop")
    assert "Hack'EM forge" in await evening.orders("start 1 5 hackem")


def the_deal_in(opening):
    """Discord has a shorter proof before it, and the recipes behind a button."""
    return opening[opening.index("Round 1 of") : opening.index("Recipes")]


async def test_a_night_is_shared_by_the_realms_channels(evening, game, clock):
    discord = Evening(game, clock, HALL)
    await discord.chooses_the_channel()
    opening = await evening.orders("start 1")
    assert "in Discord and IRC" in evening.host.text
    assert the_deal_in(await discord.after(seconds=10)) == the_deal_in(opening)
    assert "has 2 minutes left" in await evening.host.does("night")


async def test_a_channel_that_joins_late_is_caught_up(evening, game, clock):
    opening = await evening.orders("start 1")
    caught_up = await Evening(game, clock, HALL).orders("here")
    assert the_deal_in(caught_up) == the_deal_in(opening)


async def test_a_host_in_private_needs_a_usual_channel(evening, game):
    away = Chat(game, "away").hosting(place=None)
    assert "takes a channel" in await away.is_refused("night start")
    await evening.feed.offer_venue("#forge")
    await away.does("night start 1")
    assert "begins" in await evening.listen()


async def test_a_rehearsal_stays_in_its_channel_and_counts_for_nothing(evening, game, clock):
    discord = Evening(game, clock, HALL)
    await discord.chooses_the_channel()
    assert "Rehearsal 1 begins" in await evening.orders("rehearse 1")
    await evening.host.does(f"enter {evening.best}")
    await evening.orders("next")
    assert await discord.listen() == ""
    assert "empty" in await evening.host.does("night hall")
    assert evening.host.hero.fame == 0


async def test_realms_have_nights_of_their_own(evening, game, clock):
    elsewhere = Evening(game, clock, HALL, realm="discord:1")
    assert await evening.orders("start 1") != await elsewhere.orders("start 1")
    await elsewhere.orders("stop")
    assert "Round 1 of 1" in await evening.host.does("night")


async def test_old_nights_go_and_careers_stay(evening, monkeypatch):
    monkeypatch.setattr(nights, "NIGHTS_KEPT", 2)
    for _ in range(3):
        await play_a_night(evening, evening.host, evening.player("bob"))
        evening.clock.now += timedelta(days=1)
    await evening.host.is_refused("night export 1")
    await evening.host.does("night export 2")
    assert "3 wins in 3 nights, 900 points" in await evening.host.does("night hall")


async def test_a_rehearsal_leaves_other_channels_alone(evening, game):
    await evening.orders("rehearse 1")
    elsewhere = Chat(game, "bob").hosting(HALL)
    assert "No game night" in await elsewhere.is_refused(f"enter {evening.best}")
    await elsewhere.does("canforge 2 long swords")


async def test_a_night_left_in_the_terminal_is_no_obstacle_to_chat(evening, game, clock, ann):
    terminal = Evening(game, clock, Place(Platform.CONSOLE, "terminal"))
    await terminal.orders("start")
    await terminal.host.does(f"enter {terminal.best}")
    assert "No game night" in await ann.does("night")
    assert "still running in the terminal" in await evening.host.is_refused("night start")
    assert "Game night 2 begins" not in await evening.after(minutes=6)
    assert "Game night 2 begins" in await evening.orders("start")
    assert "1. host 100" in await terminal.listen()


async def test_other_words_for_the_controls(evening):
    await evening.orders("start 3")
    assert "Hand" in await evening.host.does("night join")
    assert "Round 2 of 3" in await evening.orders("skip")
    assert "is over" in await evening.orders("End")


async def test_the_variant_may_come_before_the_action(evening):
    await evening.host.does("night hackem start 1 2")
    assert "1 round of 2 minutes at the Hack'EM forge" in await evening.listen()
