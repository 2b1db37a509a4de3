"""A guest gains nothing by repeating: new nick, play, `forgetme`."""

from datetime import timedelta

import pytest

from bot.game import Game
from bot.messages.request import Identity
from tests.features.night.evening import Evening
from tests.store.contents import contents
from tests.support.chat import Chat

WEEK, SECOND = timedelta(days=7), timedelta(seconds=1)


def guest(game, nick, host="den"):
    chat = Chat(game, nick)
    chat.identity = Identity(f"guest:{nick}:{nick}@{host}", nick, verified=False, host=host)
    return chat


async def is_banned(chat):
    return "You are banned" in (await chat.send("inv")).summary


async def test_a_host_keeps_to_one_place_at_the_boss(game):
    waiting = guest(game, "early")
    await waiting.does("inv")
    await guest(game, "troll").does("boss attack", "forgetme confirm")
    for again in (guest(game, "troll2"), waiting):
        assert not (await again.send("boss attack")).ok
    await guest(game, "neighbour", "elsewhere").does("boss attack")
    assert "Top of 3 attackers" in await Chat(game).does("boss attack", "boss")


async def test_the_wait_holds_for_a_new_nick_for_exactly_a_week(game, clock):
    await guest(game, "troll").does("inv", "forgetme confirm")
    clock.now += WEEK - SECOND
    assert (await guest(game, "troll2").send("inv")).hero.torches == 0
    clock.now += SECOND
    assert (await guest(game, "troll3").send("inv")).hero.torches > 0


async def test_the_rate_limit_is_the_hosts(settings, clock):
    limited = settings.model_copy(update={"commands_per_minute": 2})
    async with Game.open(limited, clock=clock) as game:
        await guest(game, "troll").does("inv", "forgetme confirm")
        assert "The limit is 2" in (await guest(game, "troll2").send("inv")).summary
        assert "The limit" not in (await guest(game, "troll2").send("enter a+b")).summary
        await guest(game, "neighbour", "elsewhere").does("inv")


@pytest.mark.storage
async def test_someone_lately_forgotten_can_be_banned_and_unbanned(game, opal, clock):
    await guest(game, "troll").does("inv", "forgetme confirm")
    clock.now += WEEK - SECOND
    assert "who has been forgotten, until" in await opal.does("mod ban Troll for 2h spam")
    assert await is_banned(guest(game, "troll2"))
    assert not await is_banned(guest(game, "neighbour", "elsewhere"))
    await opal.does("mod unban troll")
    assert not await is_banned(guest(game, "troll2"))


@pytest.mark.storage
async def test_the_marks_hold_no_name_and_go_after_a_week(game, opal, clock, settings):
    await Chat(game, "Big Cy").does("inv", "forgetme confirm")
    (row,) = contents(settings.database_url)["lately_forgotten"]
    assert b"cy" not in row["name"] + row["marks"].encode()
    clock.now += WEEK
    assert "Nobody called" in await opal.is_refused("mod ban Big Cy")
    await Evening(game, clock).listen()
    assert contents(settings.database_url)["lately_forgotten"] == []


async def test_taking_a_members_name_neither_hides_a_guest_nor_bans_the_member(game, opal, bob):
    await guest(game, "bob").does("inv", "forgetme confirm")
    assert "bob#1, or a namesake who has been forgotten" in await opal.is_refused("mod ban bob")
    await opal.does("mod ban bob#0")
    assert (await is_banned(guest(game, "troll")), await is_banned(bob)) == (True, False)
