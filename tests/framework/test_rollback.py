"""A refused command leaves nothing behind, however far it got and whatever shares its batch."""

import asyncio
import threading
from dataclasses import replace

import pytest
from sqlalchemy import Engine, event, literal, select

from bot.framework.declaration import Argument, Group, command
from bot.game import Game
from bot.messages.origin import Origin
from bot.messages.reply import Reply
from bot.messages.request import Identity
from bot.play.actions import act
from bot.play.other_heroes import hero_of, replace_hero_of
from bot.registry import REGISTRY
from bot.rules.combat.striking import Dummy, DummySize, Nature, strike
from bot.text.bad_input import BadInput
from tests.features.night.evening import round_of
from tests.store.contents import contents
from tests.support.chat import Chat
from tests.support.stats import stats

pytestmark = pytest.mark.storage


def luckier(hero):
    return replace(hero, luck=hero.luck + 1)


def take_a_turn(context):
    def lucky_blow(turn):
        strike(turn, Dummy(DummySize.SMALL, Nature.PLAIN, None))
        turn.hero = luckier(turn.hero)

    act(context, lucky_blow)


def bless_bob(context):
    bob = context.tx.players.find_player("home", "test:bob")
    replace_hero_of(context, bob, luckier(hero_of(context, bob)))


def refuse(_context):
    raise BadInput("No.")


STEPS = {
    "act": take_a_turn,
    "bob": bless_bob,
    "grave": lambda c: c.tx.leaderboards(c.request.realm).bury(c.player, "lava", 1, c.now),
    "sandbox": lambda c: c.switch_to(c.variant, sandbox=True),
    "flush": lambda c: c.tx.players.read_journal(c.record.id),
    "cte": lambda c: c.tx.read(select(select(literal(1).label("one")).cte())).all(),
    "raise": refuse,
}


@command("do", Group.HERO, Argument("steps", "In order"), does="Take steps.", examples=())
def do(context, steps):
    *first, last = steps.split()
    for step in first:
        STEPS[step](context)
    if last == "later":
        return lambda: Reply("Done.")
    return Reply("Done.", ok=last == "ok")


@pytest.fixture(autouse=True)
def _do_is_a_command(monkeypatch):
    monkeypatch.setitem(REGISTRY._by_word, "do", do)


async def in_one_batch(game, *sending):
    started, release = threading.Event(), threading.Event()
    slow = asyncio.create_task(game._writer.run(lambda _: (started.set(), release.wait(5))))
    await asyncio.to_thread(started.wait, 5)
    waiting = asyncio.gather(*sending)
    await asyncio.sleep(0)
    release.set()
    await slow
    return await waiting


async def test_refusals_in_a_batch_leave_what_the_batch_would_without_them(
    settings, clock, new_database
):
    refusals = [
        "do act act bob raise ok",
        "do act bob no",
        "do grave act raise ok",
        "do act flush bob grave flush no",
        "do flush act no",
        "do flush no",
        "do grave flush no",
        "do act sandbox no",
    ]

    async def played(refused):
        url = new_database()
        async with Game.open(
            settings.model_copy(update={"database_url": url}), clock=clock
        ) as game:
            ann, bob = Chat(game), Chat(game, "bob")
            await bob.does("inv")
            lines = []
            for number, line in enumerate(refusals):
                lines.append((bob, "do act ok", f"bob {number}"))
                lines += [(ann, line, f"ann {number}")] * refused
                lines.append((ann, "do act grave ok" if number % 2 else "dip a", f"ann {number}"))
            replies = await in_one_batch(game, *(c.send(line, id=id_) for c, line, id_ in lines))
            assert [r.ok for r in replies] == [line not in refusals for _, line, _ in lines]
            assert not any("fault" in reply.summary for reply in replies)
            remembered = [(await chat.send("hero")).hero for chat in (ann, bob)]
        stored = contents(url)
        # PostgreSQL does not hand back the ids of rows that were rolled back.
        for table in ("graves", "applied_requests"):
            stored[table] = [{**row, "id": None} for row in stored[table]]
        return stored, remembered

    assert await played(refused=True) == await played(refused=False)


async def test_a_lone_refusal_changes_no_row_and_shows_the_hero_as_they_were(ann, game, settings):
    await Chat(game, "bob").does("inv")
    await ann.does("dip a")
    before = contents(settings.database_url)
    await ann.is_refused("do act bob grave sandbox no")
    assert contents(settings.database_url) == before


async def test_many_steps_and_two_heroes_are_stored_as_one_action(ann, game, settings, clock):
    await Chat(game, "bob").does("inv")
    await ann.does("do act bob act bob act ok")
    async with Game.open(settings, clock=clock) as other:
        heroes = [await other.hero_of(Chat(other, name).identity) for name in ("ann", "bob")]
    assert [hero.luck for hero in heroes] == [3, 2]
    assert [hero["actions"] for hero in contents(settings.database_url)["heroes"]] == [0, 3]
    assert (await stats(game)).actions == 1


async def test_a_write_before_a_background_step_is_a_fault(ann, game):
    assert "fault" in (await ann.send("do act later")).summary
    assert await stats(game) == (0, 0)


async def test_a_refused_newcomer_keeps_their_hero_and_an_account_its_guests(game):
    guest, account = Chat(game), Chat(game)
    guest.identity = Identity("guest:ann", "ann", verified=False)
    account.identity = Identity("irc:ann", "ann", guest_key="guest:ann")
    assert not (await guest.send("do act no")).ok
    assert await game.hero_of(guest.identity) is not None
    await guest.does("do act ok")
    assert not (await account.send("do act no")).ok
    assert await game.hero_of(guest.identity) is None
    assert (await game.hero_of(account.identity)).luck == 1


async def test_what_counts_as_an_action(ann, game):
    counted, best = [], ""
    ann.speaking(origin=Origin("irc", manages=True))
    for line in (
        *("rules evilhack", "inv", "daily", "enter", "enter BEST", "link cancel", "link"),
        *("link cancel", "sandbox on", "rules hackem", "sandbox on", "night here", "mydata"),
    ):
        before = await stats(game)
        await ann.hosting().does(line.replace("BEST", best))
        if line == "daily":
            best = (await round_of(game._writer, ann.reply.ticket)).best.work
        counted += [line] * ((await stats(game)).actions - before.actions)
    assert counted == [
        *("enter BEST", "link", "link cancel", "sandbox on", "rules hackem", "night here")
    ]


async def test_a_select_with_a_cte_is_no_write(ann, game):
    await ann.does("do cte ok")
    assert (await stats(game)).actions == 0


async def test_a_plain_dip_takes_no_savepoint(ann, settings):
    def note(_connection, _cursor, statement, *_):
        statements.append(statement)

    statements = []
    await ann.does("inv", "dip a")  # By now the cache has the player and the hero.
    event.listen(Engine, "before_cursor_execute", note)
    try:
        await ann.does("dip a")
    finally:
        event.remove(Engine, "before_cursor_execute", note)
    verbs = [s.split()[0] for s in statements if not s.startswith("BEGIN")]
    expected = ["SELECT", "UPDATE", "INSERT", "UPDATE"]
    if settings.database_url.startswith("postgresql"):  # Its lock and its commit are statements.
        expected = ["SELECT", *expected, "COMMIT"]
    assert verbs == expected
