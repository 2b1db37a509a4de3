"""Rewards that are stored once and paid later, and what that costs in a crowded realm."""

import re
import sqlite3
from dataclasses import replace
from datetime import timedelta
from pathlib import Path

import pytest
from sqlalchemy import Engine, event

from bot.features.boss.store import Bosses
from bot.game import Game
from bot.rules.model.hero import Deed
from bot.store.payouts import DELETED_AT_A_TIME, PAID_AT_A_TIME
from bot.store.schema import metadata, players
from tests.features.boss.test_attacks import guest
from tests.features.night.evening import Evening, play_a_night
from tests.framework.scheduler.test_polls import watching
from tests.store.contents import contents, released_file
from tests.support.chat import Chat
from tests.support.clones import clone_first_player

storage = pytest.mark.storage


async def fell(game):
    def leave_one_hp(tx):
        boss = Bosses(tx, "home").latest()
        Bosses(tx, "home").save(replace(boss, hp=boss.wounds + 1, expected=100))

    await game._writer.run(leave_one_hp)
    await Chat(game, "slayer").does("boss attack")


async def end_season(game):
    """It is no terminal session, whose poll would pay everyone first."""
    admin = Chat(game, "admin")
    admin.identity = replace(admin.identity, admin=True)
    await admin.does("mod season confirm")


async def spoils(chat):
    hero = (await chat.send("hero")).hero
    return hero.times(Deed.BOSS), hero.laurels


async def ranking(game, line="fame"):
    return (await Chat(game, "onlooker").send(line)).sections[0].entries


@pytest.fixture
def rows(settings):
    return lambda table: len(contents(settings.database_url, [table])[table])


@storage
async def test_a_reward_waits_through_a_restart_and_is_paid_and_told_once(
    game, ann, settings, clock, rows
):
    await ann.does("boss attack")
    await fell(game)
    assert rows("dues") == 1
    for notices in (1, 0):
        async with Game.open(settings, clock=clock) as restarted:
            chat = Chat(restarted)
            assert not (await chat.send("drop nothing at all")).ok
            assert chat.text.count("12 torches and 3 fame") == notices
            assert await spoils(chat) == (1, 3)
    assert await spoils(ann) == (1, 3)


async def test_torches_count_from_the_fall_however_late_they_are_collected(game, ann, clock):
    prompt = Chat(game, "bob")
    for chat in (ann, prompt):
        await chat.does("boss attack")
    await fell(game)
    await prompt.does("hero")
    clock.now += timedelta(days=3)
    assert [(await chat.send("hero")).hero.torches for chat in (ann, prompt)] == [48, 48]


@storage
async def test_a_gift_to_an_unpaid_hero_loses_neither(game, ann):
    bob = Chat(game, "bob")
    await ann.does("boss attack")
    await fell(game)
    await bob.does("give ann 1 dagger")
    assert await spoils(ann) == (1, 3)
    assert "Kobold King gave you 12 torches and 3 fame; bob gave you a dagger" in ann.text


@storage
async def test_rankings_count_what_is_still_owed(game, ann, rows):
    for number in range(5):
        await Chat(game, f"p{number}").does("forge b c")
    await ann.does("boss attack")
    await Chat(game, "p4").does("boss attack")
    await Chat(game, "abroad").does("rules hackem", "boss attack", "rules evilhack", "inv")
    await guest(game, "gus", "host").does("boss attack")
    await fell(game)
    expected = ("1. p4 4", "2. p0 3", "3. ann 3", "4. slayer 3", "5. p1 1")
    assert await ranking(game) == expected
    assert "has 1 fame, rank 5" in await Chat(game, "p1").does("fame")
    assert "has 3 fame, rank 2" in await Chat(game, "slayer").does("fame")
    assert rows("dues") == 4
    await Evening(game, None).listen()
    assert (rows("dues"), await ranking(game)) == (0, expected)


@storage
async def test_a_season_that_ends_before_collection_takes_only_the_fame(game, ann, rows):
    await ann.does("boss attack")
    await fell(game)
    await end_season(game)
    assert await ranking(game, "fame season 1") == ("1. ann 3", "2. slayer 3")
    assert "No EvilHack smith is famous" in await Chat(game, "onlooker").does("fame")
    assert rows("dues") == 1
    assert await spoils(ann) == (1, 0)
    assert ann.hero.torches == 22


@storage
async def test_a_season_that_ends_before_the_fall_leaves_its_fame_to_the_next(game, ann):
    await ann.does("forge b c", "boss attack")
    await end_season(game)
    await fell(game)
    assert await ranking(game) == ("1. ann 3", "2. slayer 3")
    assert (await ann.send("hero")).hero.fame == 3


@storage
async def test_a_reward_outlasts_the_next_boss_and_one_that_escapes_pays_nothing(game, ann, clock):
    bob = Chat(game, "bob")
    await ann.does("boss attack")
    await fell(game)
    clock.now += timedelta(days=7)
    assert "Top of" not in await bob.does("boss")
    await bob.does("boss attack")
    clock.now += timedelta(days=7)
    await Chat(game, "slayer").does("boss")
    await fell(game)
    assert [await spoils(chat) for chat in (ann, bob)] == [(1, 3), (0, 0)]


@storage
async def test_accounts_that_link_after_the_fall_keep_one_reward(game, ann, rows):
    twin = Chat(game)
    twin.identity = replace(twin.identity, key="discord:42")
    for chat in (ann, twin):
        await chat.does("boss attack")
    await twin.does(f"link {re.search(r'link ([A-Z2-7]{8})', await ann.does('link'))[1]}")
    await fell(game)
    await ann.does("link keep discord")
    assert (await spoils(twin), rows("dues")) == ((1, 3), 0)


@storage
async def test_a_forgotten_player_leaves_no_share_for_their_next_hero(game, ann, rows):
    await ann.does("boss attack")
    await fell(game)
    await ann.does("forgetme confirm")
    assert (await spoils(ann), rows("dues")) == ((0, 0), 0)


async def test_those_who_attacked_before_an_upgrade_are_rewarded(settings, clock):
    with sqlite3.connect(released_file("0.3.0", Path("game.db"))) as old:
        (attackers,) = old.execute("SELECT count(player_id) FROM boss_attackers").fetchone()
    old.close()
    async with Game.open(settings, clock=clock) as game:
        await fell(game)
        assert len(contents(settings.database_url)["dues"]) == attackers > 0
        ann = Chat(game)
        ann.identity = replace(ann.identity, key="console:ann")
        assert (await ann.send("hero")).hero.times(Deed.BOSS) == 1


@storage
async def test_a_nights_fame_is_ranked_at_once_and_paid_when_next_read(game, ann, clock):
    evening, bob = Evening(game, clock), Chat(game, "bob")
    await play_a_night(evening, ann, bob)
    assert await ranking(game) == ("1. ann 4", "2. bob 1")
    assert [await spoils(chat) for chat in (ann, bob, ann)] == [(0, 4), (0, 1), (0, 4)]


@storage
async def test_each_poll_pays_a_few_of_the_absent(game, ann, channel, settings, rows):
    await ann.does("boss attack")
    clone_first_player(settings.database_url, 2 * PAID_AT_A_TIME)
    await fell(game)
    for unpaid in (PAID_AT_A_TIME + 1, 1, 0):
        await channel.after(seconds=0.5)
        assert rows("dues") == unpaid
    assert (rows("payouts"), rows("jobs")) == (0, 1)
    assert await spoils(Chat(game, "p7")) == (1, 3)


@storage
async def test_each_poll_deletes_some_of_what_an_escaped_boss_left(ann, channel, settings, rows):
    await ann.does("boss attack")
    clone_first_player(settings.database_url, DELETED_AT_A_TIME)
    await channel.after(days=7)
    for left in (1, 0):
        await channel.after(seconds=0.5)
        assert (rows("dues"), rows("boss_attackers")) == (left, left)


async def test_a_dip_reads_no_more_for_a_reward_that_others_are_owed(game, ann):
    bob = Chat(game, "bob")
    await ann.does("boss attack")
    await bob.does("sandbox on", "set fire-resistance on")
    counts = []
    for _ in range(2):
        await bob.does("inv")
        with watching() as statements:
            await bob.does("dip a")
        counts.append(len(statements))
        if len(counts) == 1:
            await fell(game)
    assert counts[0] == counts[1]
    assert not any("dues" in statement for statement, _ in statements)


async def steps_of_each(settings, clock, crowd):
    """Count the instructions that SQLite runs, which grow with every row that it visits."""
    steps, start = {}, clock.now

    def count():
        steps[name] = steps.get(name, 0) + 1

    def watch(connection, _record):
        connection.set_progress_handler(count, 1)

    async def next_week():
        clock.now = start + timedelta(days=7)
        await ann.does("boss")

    name = None
    event.listen(Engine, "connect", watch)
    try:
        async with Game.open(settings, clock=clock) as game:
            ann, evening = Chat(game), Evening(game, clock)
            await ann.does("forge b c", "boss attack")
            clone_first_player(settings.database_url, crowd)
            for name, work in {  # noqa: B007 - `count` reads it
                "the boss": lambda: ann.does("boss"),
                "a guest's attack": lambda: guest(game, "gus", "host").does("boss attack"),
                "the fall": lambda: fell(game),
                "collecting": lambda: Chat(game, "p5").does("dip a"),
                "a poll": evening.listen,
                "the next week": next_week,
                "forgetting": lambda: Chat(game, "p50").does("forgetme confirm"),
                None: lambda: settle(evening, crowd),
                "a season's end": lambda: end_season(game),
                "a ranking": lambda: ann.does("fame"),
            }.items():
                await work()
    finally:
        event.remove(Engine, "connect", watch)
        clock.now = start
    del steps[None]
    return steps


async def settle(evening, crowd):
    for _ in range(crowd // PAID_AT_A_TIME):
        await evening.after(seconds=0.5)


async def test_no_cost_grows_with_the_realm(settings, new_database, clock):
    few = await steps_of_each(settings, clock, 120)
    larger = settings.model_copy(update={"database_url": new_database()})
    many = await steps_of_each(larger, clock, 360)
    assert {name: (few[name], n) for name, n in many.items() if n > 1.05 * few[name]} == {}


def test_deleting_a_player_finds_their_rows_by_index():
    for table in metadata.tables.values():
        keys = (
            table.primary_key,
            *table.indexes,
            *table.constraints - table.foreign_key_constraints,
        )
        leading = {next(iter(key.columns)) for key in keys if key.columns}
        assert {column for column in table.c if column.references(players.c.id)} <= leading
