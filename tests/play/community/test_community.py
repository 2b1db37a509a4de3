import asyncio
from dataclasses import replace

import pytest

from bot.messages.request import Identity
from bot.store import leaderboards
from bot.store.players import Players
from tests.support.chat import Chat

pytestmark = pytest.mark.storage


@pytest.fixture
async def bob(game):
    chat = Chat(game, "bob")
    await chat.does("inv")
    return chat


def posing_as(game, name, key, *, verified):
    chat = Chat(game)
    chat.identity = Identity(key, name, verified)
    return chat


async def held(chat):
    await chat.does("inv")
    return sum(item.quantity for _, item in chat.hero.pack)


@pytest.mark.parametrize(
    "line", ["give bob d", "give @Bob rusty long sword", "give long sword to bob"]
)
async def test_a_gift_changes_hands(ann, bob, line):
    await ann.does(line)
    assert ann.reply.summary == "gives a rusty long sword to bob. It is h) in bob's pack."
    assert "d" not in ann.hero.pack
    assert "h) rusty long sword" in await bob.does("inv")


async def test_a_count_gives_part_of_a_stack(ann, bob):
    await ann.does("give bob e")
    await bob.does("give ann 1 dagger")
    assert bob.hero.pack["e"].quantity == 1
    for count in ("-1", "0", "2", "-5a", "1e9", "\u00b2"):
        await bob.is_refused(f"give ann {count} dagger")


async def test_crossing_and_repeated_gives_conserve_items(ann, bob, game):
    await ann.does("inv")
    lines = [
        (a, f"give {b} {k}") for k in "bcdefg" * 2 for a, b in (("ann", "bob"), ("bob", "ann"))
    ]
    replies = await asyncio.gather(*(Chat(game, name).send(line) for name, line in lines))
    assert {reply.ok for reply in replies} == {True, False}
    assert await held(ann) + await held(bob) == 14


async def test_a_fault_between_the_two_heroes_undoes_both(ann, bob, monkeypatch):
    await ann.does("inv")
    save = Players.save_hero

    def fail_for_bob(players, player, record):
        assert player.name != "bob"
        save(players, player, record)

    monkeypatch.setattr(Players, "save_hero", fail_for_bob)
    assert not (await ann.send("give bob b")).ok
    assert (await held(ann), await held(bob)) == (7, 7)


@pytest.mark.parametrize(
    ("setup", "line", "words"),
    [
        ("hero", "give cy b", "Nobody called"),
        ("hero", "give ann b", "own pack"),
        ("hero", "give bob", "is missing"),
        ("hero", "give bob b z", "no item z"),
        ("sandbox on", "give bob a", "Nothing leaves the sandbox"),
        ("rules hackem", "give bob b", "no Hack'EM hero for bob"),
    ],
)
async def test_a_give_that_cannot_be(ann, bob, setup, line, words):
    await ann.does(setup)
    assert words in await ann.is_refused(line)
    assert await held(bob) == 7


async def test_twenty_stacks_are_taken_between_explorations(game, ann, bob):
    for number in range(6):
        await Chat(game, f"friend{number}").does("give bob b c d")
    assert "bob can take 2 more stacks" in await ann.is_refused("give bob b c d")
    await ann.does("give bob b c")
    assert "bob can take no more gifts" in await ann.is_refused("give bob d")
    assert await held(bob) == 27
    await bob.does("explore")
    await ann.does("give bob d")


async def test_a_gift_stays_in_its_realm(game, bob):
    assert "Nobody called" in await Chat(game, realm="discord:1").is_refused("give bob b")
    assert await held(bob) == 7


async def test_a_borrowed_name_diverts_no_gift(game, ann, bob):
    guest = posing_as(game, "bob", "guest:bob", verified=False)
    await guest.does("inv")
    await ann.does("give bob b")
    assert (await held(bob), await held(guest)) == (8, 7)
    assert "A guest cannot use !give" in await guest.is_refused("give ann b")

    namesake = posing_as(game, "Bob", "discord:77", verified=True)
    await namesake.does("inv")
    assert "could be bob#1 or Bob#4" in await ann.is_refused("give bob c")
    await ann.does("give bob#1 c", "give <@77> d")
    assert (await held(bob), await held(namesake)) == (9, 8)


async def test_fame_counts_discoveries_and_firsts_but_not_repetition(ann, bob):
    assert "A first here!" in await ann.does("forge b c")
    assert "A first here!" not in await bob.does("forge b c")
    await bob.does("forge d h", "forge e f")
    await Chat(ann.game, "cy").does("give ann b c")
    await ann.does("forge long sword")
    assert await ann.does("fame") == (
        "Player ann#2 has 3 fame, rank 2: 1 discovery, 1 first, depth 1.\n"
        "EvilHack fame:\n  1. bob 7\n  2. ann 3"
    )
    assert "was bob, on 2030-01-01" in await ann.does("fame katana")
    assert "Nobody has forged an axe here in Hack'EM" in await ann.does("fame hackem axe")


async def test_neither_the_sandbox_nor_a_guest_nor_another_realm_is_ranked(game, ann):
    await ann.does("sandbox on", "wish 2 long swords", "forge b c", "quaff")
    await posing_as(game, "cy", "guest:cy", verified=False).does("forge b c")
    await Chat(game, "dee", realm="discord:1").does("forge b c", "quaff")
    assert "No EvilHack smith is famous" in await ann.does("fame")
    assert "Nobody has forged" in await ann.does("fame long sword")
    assert "Nobody has died" in await ann.does("graves")


async def test_a_new_name_keeps_the_fame(ann):
    await ann.does("forge b c")
    ann.identity = replace(ann.identity, name="Annie")
    assert "1. Annie 3" in await ann.does("dip a", "fame")


async def test_graves_are_listed_newest_first_and_bounded(ann, bob, monkeypatch):
    monkeypatch.setattr(leaderboards, "GRAVES_KEPT", 2)
    await ann.does("quaff", "quaff")
    await bob.does("quaff")
    stones = [(chat.identity.name, chat.text.split('"')[1]) for chat in (bob, ann)]
    await bob.does("graves")
    assert bob.reply.sections[0].entries == tuple(
        f'{name} (2030-01-01, depth 1) "{words}"' for name, words in stones
    )
