import json

import pytest
from sqlalchemy import Engine, event

from bot.messages.request import Identity
from tests.support.chat import Chat
from tests.support.granting import grant


@pytest.fixture
async def bob(game):
    chat = Chat(game, "bob")
    await chat.does("inv")
    return chat


@pytest.mark.parametrize("line", ["dip e", "recipe katana", "plan katana", "forge z z"])
async def test_a_gift_is_mentioned_once_by_any_command(ann, bob, line):
    await ann.does("give bob spear")
    assert "gave you" not in (await bob.send("inv", is_later_page=True)).summary
    assert (await bob.send(line)).summary.endswith("Earlier, ann gave you a spear.")
    assert "gave you" not in (await bob.send(line)).summary


@pytest.mark.storage
async def test_only_the_newest_are_kept_and_a_forgotten_giver_has_no_name(ann, bob):
    await ann.does(*(f"give bob {letter}" for letter in "bcdef"), "mydata")
    assert len(json.loads(ann.reply.attachment.text)["players"][0]["gifts_given"]) == 4
    await ann.does("forgetme confirm")
    text = await bob.does("rules hackem")
    assert text.count("a forgotten smith gave you") == text.count(", for the EvilHack hero") == 3
    assert "!inv shows more gifts" in text


async def test_both_hear_that_a_gift_went_to_the_stash(ann, bob):
    await grant(bob, "25 clubs", "20 clubs")
    await grant(ann, "+3 katana")
    assert "It is in bob's stash." in await ann.does("give bob katana")
    assert "ann gave you a +3 katana (in the stash)." in await bob.does("map")


async def test_notices_can_be_turned_off(ann, bob):
    await bob.does("gifts off")
    await ann.does("give bob b")
    assert "ann gave you" not in await bob.does("gifts on")
    await ann.does("give bob c")
    assert "ann gave you" in await bob.does("hero")


async def test_a_plain_dip_asks_nothing_about_gifts(ann, bob):
    await ann.does("give bob b")
    await bob.does("hero")
    statements = []

    def note(_connection, _cursor, statement, *_):
        statements.append(statement)

    event.listen(Engine, "before_cursor_execute", note)
    await bob.does("dip a")
    event.remove(Engine, "before_cursor_execute", note)
    assert statements
    assert not [sql for sql in statements if "gifts" in sql or "forgotten" in sql]


async def test_a_newcomer_is_told_once_of_a_namesake(game, ann):
    assert "Another" not in await ann.does("inv")
    at_the_terminal = Chat(game)
    at_the_terminal.identity = Identity("console:ann", "Ann")
    assert "a new player, Ann#2. If both are you, !link" in await at_the_terminal.does("inv")
    assert "Another" not in await at_the_terminal.does("inv")
