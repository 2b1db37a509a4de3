import json
from dataclasses import replace
from datetime import timedelta

import pytest

from bot.console.session import Session
from bot.features.night.commands import seating
from bot.features.night.scores import DailyRecord
from bot.messages.request import Identity
from bot.text.render.item_names import an_item
from tests.features.night.dailies import hand, misses, solve, use_up_tries
from tests.features.night.evening import answers_to
from tests.support.chat import Chat

pytestmark = pytest.mark.storage


async def test_a_days_hand_is_entered_today_and_revealed_tomorrow(ann, game, clock):
    bob = Chat(game, "bob")
    assert "!daily deals a hand" in await ann.is_refused("enter a+b")
    dealt = await hand(ann)
    assert "has 12 hours left" in ann.text
    assert await hand(bob) == dealt
    await bob.does(f"enter {answers_to(dealt)[-1].work}")
    assert "Entered for today's hand" in await ann.does(f"enter {dealt.best.work}")
    assert ann.reply.roll_call == ()
    clock.now += timedelta(hours=11, minutes=59)
    assert dealt.best.work not in await bob.does("daily")

    clock.now += timedelta(minutes=1)
    assert await hand(bob) != dealt
    assert f"Yesterday:\n  The best was {an_item(dealt.best.item)}." in bob.text
    assert "You placed 2 of 2" in bob.text
    assert "1 of 2 found it" in bob.text
    assert "Top: ann 100%, bob " in bob.text
    assert "no entry" in await ann.does("enter")


async def test_a_quiet_channel_sees_the_last_hand_that_was_dealt(ann, clock):
    await hand(ann)
    clock.now += timedelta(days=3)
    assert "On 2030-01-01" in await ann.does("daily")


async def test_an_entry_meant_for_a_night_never_lands_on_the_daily(evening, ann, clock):
    dealt = await hand(ann)
    await evening.orders("start 1")
    assert "Entries go to the game night" in await ann.does("daily")
    await evening.orders("next")
    assert "Too late" in await ann.is_refused(f"enter {dealt.best.work}")
    clock.now += timedelta(minutes=2)
    await ann.does(f"enter {dealt.best.work}")


async def test_each_try_gets_a_verdict_and_the_best_of_them_stands(ann):
    dealt = await hand(ann)
    close, *_, poor = misses(dealt)
    share = 100 * close.worth // dealt.best.worth
    assert f"That is {share}% of the best. 2 tries left." in await ann.does(f"enter {close.work}")
    assert "your better one stands. 1 try left." in await ann.does(f"enter {poor.work}")
    assert "Entered" not in ann.text
    assert f"{close.work} makes" in await ann.does("enter")
    assert "That is the best!\nTo share:\n  Forgebot" in await ann.does(f"enter {dealt.best.work}")
    near, far = ("🟨" if miss.worth >= 0.8 * dealt.best.worth else "⬛" for miss in (close, poor))
    assert f"Forgebot daily 2030-01-01 3/3 {near}{far}🟩 streak 1\n" in ann.text


async def test_a_slip_or_a_repeat_costs_no_try_and_dips_are_left_out(ann):
    dealt = await hand(ann)
    await ann.is_refused("enter a+z")
    assert "2 tries left" in await ann.does(f"enter {misses(dealt)[0].work}", "enter dip 4")
    await ann.does(f"enter {dealt.best.work}")
    assert "The daily has no lava" in await ann.does("enter dip 2")
    assert ann.reply.events[0]["dips"] == 0
    assert "2/3" in ann.text
    assert "found the best" in await ann.is_refused(f"enter {misses(dealt)[1].work}")


async def test_a_fourth_try_is_refused_alike_whether_right_or_wrong(ann, clock):
    dealt = await use_up_tries(ann)
    refusal = await ann.is_refused(f"enter {dealt.best.work}")
    assert refusal.startswith("All 3 tries are used; the next hand comes in 12 hours.")
    assert "X/3" in refusal
    assert await ann.is_refused(f"enter {misses(dealt)[3].work}") == refusal
    clock.now += timedelta(days=1)
    assert "1/3" in await solve(ann)


async def test_a_streak_lasts_while_each_days_best_is_found(ann, clock):
    for streak in (1, 2):
        assert f"streak {streak}\n" in await solve(ann)
        clock.now += timedelta(days=1)
    assert "3 tries left, to keep a streak of 2." in await ann.does("daily")
    await use_up_tries(ann)
    clock.now += timedelta(days=1)
    assert "streak" not in await ann.does("daily")
    assert "streak 1 (longest 2)\n" in await solve(ann)


async def test_the_day_is_the_realms_and_a_change_of_zone_brings_no_tries(ann, game, clock):
    admin = Session(game, "admin", "!")
    dealt = await use_up_tries(ann)
    for zone in ("Pacific/Kiritimati", "Etc/GMT+12", "Asia/Tokyo"):
        await admin.answer(f"config timezone {zone}")
        assert await hand(ann) == dealt
        assert "comes in 12 hours" in await ann.is_refused(f"enter {dealt.best.work}")
    for hours, left, streak in ((12, 15, 1), (15, 24, 2)):
        clock.now += timedelta(hours=hours)
        assert f"has {left} hours left" in await ann.does("daily")
        assert f"streak {streak}" in await solve(ann)


async def test_the_line_to_share_stands_alone(ann):
    assert "tries left" in await ann.is_refused("daily share")
    await solve(ann)
    assert await ann.does("daily share") == "Forgebot daily 2030-01-01 1/3 🟩 streak 1"
    assert "To share:\n  Forgebot daily" in await ann.does("daily")


async def test_it_is_short_and_has_no_dips(ann):
    await ann.send("daily", has_buttons=False)
    assert [section.title for section in ann.reply.sections] == ["Hand", "How"]
    assert "dip" not in ann.text.casefold()


async def test_it_has_more_seats_than_a_night(ann, game, monkeypatch):
    monkeypatch.setattr(seating, "MAX_SEATS", 1)
    monkeypatch.setattr(seating, "SEATS_AT_THE_DAILY", 2)
    entry = f"enter {(await hand(ann)).best.work}"
    await ann.does(entry)
    await Chat(game, "bob").does(entry)
    assert "All 2 seats" in await Chat(game, "cy").is_refused(entry)


async def test_trying_out_an_entry_does_not_tell_its_worth(ann):
    dealt = await hand(ann)
    for command, has_buttons in [("build", False), ("build", True), ("hand", False)]:
        await ann.send(f"{command} {dealt.best.work}", has_buttons=has_buttons)
        assert f"{dealt.best.work} makes" in ann.text
        assert f"worth {dealt.best.worth}" not in ann.text


def guest(game, nick, host):
    chat = Chat(game, nick)
    chat.identity = Identity(f"guest:{nick}", nick, verified=False, host=host)
    return chat


async def test_a_forgotten_guests_host_gets_no_fresh_tries(ann, game):
    entry = f"enter {misses(await hand(ann))[0].work}"
    await guest(game, "nick", "one").does(entry, "forgetme confirm")
    assert "on its host" in await guest(game, "another", "one").is_refused(entry)


@pytest.mark.parametrize(
    ("host", "seats", "forgets"), [("one", 3, False), (None, 10, False), (None, 10, True)]
)
async def test_new_nicks_soon_run_out_of_seats(ann, game, clock, host, seats, forgets):
    entry = f"enter {misses(await hand(ann))[0].work}"
    await ann.does(entry)
    for number in range(seats):
        await guest(game, f"nick{number}", host).does(entry, *["forgetme confirm"] * forgets)
    another = guest(game, "another", host)
    assert f"{seats} guests from" in await another.is_refused(entry)
    await guest(game, "neighbour", "two").does(entry)
    clock.now += timedelta(days=1)
    await solve(another)


async def test_one_host_cannot_fill_a_night(evening, game, monkeypatch):
    monkeypatch.setattr(seating, "GUESTS_AT_A_NIGHT", 1)
    await evening.orders("start 1")
    entry = f"enter {evening.best}"
    await guest(game, "first", "one").does(entry, entry)
    assert "from your host" in await guest(game, "second", "one").is_refused(entry)
    await guest(game, "third", "two").does(entry)


async def test_being_forgotten_deletes_the_record_and_brings_no_tries(ann, clock):
    dealt = await use_up_tries(ann)
    await ann.does("mydata")
    (stored,) = json.loads(ann.reply.attachment.text)["players"][0]["daily_records"]
    assert [work for work, _share in stored["tries"]] == [miss.work for miss in misses(dealt)[:3]]
    await ann.does("forgetme confirm")
    assert "cannot try the daily hand until" in await ann.is_refused(f"enter {dealt.best.work}")
    assert "daily record" not in await ann.does("mydata")
    clock.now += timedelta(days=7)
    await solve(ann)


async def link(on_irc, on_discord, keep):
    code = (await on_irc.does("link")).split("link ")[1].split()[0]
    await on_discord.does(f"link {code}")
    await on_irc.does(f"link keep {keep}")


@pytest.fixture
def accounts(game):
    chats = Chat(game), Chat(game)
    for chat, key in zip(chats, ("irc:ann", "discord:1"), strict=True):
        chat.identity = replace(chat.identity, key=key)
    return chats


@pytest.mark.parametrize("keep", ["irc", "discord"])
async def test_linking_brings_no_tries(accounts, keep):
    on_irc, on_discord = accounts
    dealt = await use_up_tries(on_irc)
    await on_discord.does("inv")
    await link(on_irc, on_discord, keep)
    for chat in accounts:
        assert "tries are used" in await chat.is_refused(f"enter {dealt.best.work}")


async def test_linking_joins_streaks_that_touch(accounts, clock):
    on_irc, on_discord = accounts
    for chat in (on_irc, on_irc, on_discord):
        clock.now += timedelta(days=1)
        await solve(chat)
    await link(on_irc, on_discord, "irc")
    clock.now += timedelta(days=1)
    assert "streak 4\n" in await solve(on_irc)


@pytest.mark.parametrize(
    ("one", "other", "joined"),
    [((9, 5), (9, 2), (9, 5)), ((8, 2), (9, 5), (9, 5)), ((7, 5), (9, 1), (9, 1))],
)
def test_joined_streaks_count_no_day_twice_and_bridge_no_gap(one, other, joined):
    first, second = (DailyRecord(day, (), day, streak, streak) for day, streak in (one, other))
    assert first.joined_with(second) == DailyRecord(9, (), *joined, longest_streak=5)
