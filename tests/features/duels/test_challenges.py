import json
from datetime import timedelta

import pytest
from sqlalchemy import Engine, event

from bot.game import Game
from bot.messages.request import Identity
from tests.store.contents import contents
from tests.support.chat import Chat

CALL = "A duel with ann? !duel accept or !duel decline."


@pytest.mark.parametrize("line", ["dip e", "recipe katana", "plan katana", "forge z z"])
async def test_a_challenge_is_mentioned_once_by_any_command(ann, bob, line):
    assert "ann challenges bob to a duel" in await ann.does("duel bob")
    assert (await bob.send(line)).summary.endswith(CALL)
    assert CALL not in (await bob.send(line)).summary


async def test_next_reminds_and_a_gift_is_told_alongside(ann, bob):
    await ann.does("duel bob", "give bob spear")
    first = await bob.does("next")
    assert (first.count(CALL), first.count("gave you")) == (1, 1)
    again = await bob.does("next")
    assert (again.count(CALL), again.count("gave you")) == (1, 0)


async def test_a_plain_dip_asks_nothing_about_duels(ann, bob):
    await ann.does("duel bob")
    await bob.does("hero")
    statements = []

    def note(_connection, _cursor, statement, *_):
        statements.append(statement)

    event.listen(Engine, "before_cursor_execute", note)
    await bob.does("dip a")
    event.remove(Engine, "before_cursor_execute", note)
    assert statements
    assert not [sql for sql in statements if "proposals" in sql]


async def test_duel_alone_lists_both_sides(ann, bob, join):
    assert "no duels yet" in await bob.does("duel")
    await join("cy")
    await bob.does("duel cy")
    await ann.does("duel bob")
    text = await bob.does("duel")
    assert "Challenged by:\n  ann for 24 hours\nWaiting on:\n  cy for 24 hours" in text
    assert CALL not in text + await bob.does("inv")


@pytest.mark.parametrize(
    ("line", "complaint"),
    [
        ("duel ann", "takes two"),
        ("duel zed", "Nobody called"),
        ("duel accpet", "try !duel accept"),
        ("duel accept", "No challenge is waiting"),
        ("duel decline bob", "No challenge is waiting"),
        ("duel withdraw", "No challenge of yours"),
        ("duel off bob", "takes no name"),
    ],
)
@pytest.mark.usefixtures("bob")
async def test_a_slip_is_refused_with_the_cause(ann, line, complaint):
    assert complaint in await ann.is_refused(line)


@pytest.mark.parametrize(
    ("name", "typed"),
    [
        ("Sir Robin", "sir robin"),
        ("No Mercy", "No Mercy"),
        ("On Fire", "on fire"),
        ("accept", "@accept"),
        ("off", "off#2"),
    ],
)
async def test_any_name_can_be_challenged(ann, join, name, typed):
    other = await join(name)
    assert f"challenges {name} to" in await ann.does(f"duel {typed}")
    await other.does("duel decline", "duel ann")
    assert f"challenge from {name}." in await ann.does(f"duel decline {typed}")


@pytest.mark.parametrize(
    ("challenge", "refusal"),
    [("duel with bob", "duel no thanks"), ("duel challenge @Bob,", "duel decline from ann")],
)
async def test_small_words_are_passed_over(ann, bob, challenge, refusal):
    await ann.does(challenge)
    assert "declines" in await bob.does(refusal)


async def test_a_name_cannot_capture_an_answer(ann, bob, join):
    await join("decline ann")
    await ann.does("duel bob")
    assert "declines" in await bob.does("duel decline ann")


async def test_only_the_challenged_can_accept(ann, bob, join):
    await ann.does("duel bob")
    for chat in (ann, await join("cy")):
        assert "No challenge is waiting" in await chat.is_refused("duel accept #1")
    await bob.does("duel accept #1")
    assert "No challenge is waiting" in await bob.is_refused("duel accept #1")


async def test_several_challenges_are_answered_by_name(ann, bob, join):
    cy, namesake = await join("cy"), await join("ann", Identity("other:ann", "ann"))
    for chat in (ann, cy, namesake):
        await chat.does("duel bob")
    assert "Duels with ann#1, cy and ann#4? !duel accept NAME" in await bob.does("hero")
    assert "with ann#1, cy or ann#4." in await bob.is_refused("duel accept")
    assert "with ann#1 or ann#4." in await bob.is_refused("duel accept ann")
    assert "No challenge from" in await bob.is_refused("duel accept zed")
    await bob.does("duel accept ann#4")
    assert "challenges from ann and cy." in await bob.does("duel decline all")
    assert "Duel news: bob declined." in await cy.does("inv")


@pytest.mark.parametrize(
    ("who", "line", "days", "cause"),
    [
        ("bob", "duel decline", 7, "was declined"),
        ("ann", "duel withdraw", 1, "was withdrawn"),
        ("bob", "inv", 2, "went unanswered"),
    ],
)
async def test_a_challenge_that_came_to_nothing_cannot_soon_be_repeated(
    ann, bob, clock, who, line, days, cause
):
    await ann.does("duel bob")
    assert "already waiting" in await ann.is_refused("duel bob")
    await {"ann": ann, "bob": bob}[who].does(line)
    clock.now += timedelta(days=days, seconds=-1)
    await ann.does("duel off", "duel on")
    assert cause in await ann.is_refused("duel bob")
    clock.now += timedelta(seconds=1)
    await ann.does("duel bob")


async def test_whoever_declined_can_challenge_and_that_ends_the_wait(ann, bob):
    await ann.does("duel bob")
    await bob.does("duel decline", "duel ann")
    await ann.does("duel accept", "duel bob")


async def test_a_challenge_that_lapsed_or_was_withdrawn_is_not_told(ann, bob, clock, join):
    cy = await join("cy")
    await ann.does("duel bob", "duel cy", "duel cancel cy")
    assert "duel" not in await cy.does("inv")
    assert "was withdrawn" in await cy.is_refused("duel accept")
    clock.now += timedelta(days=1)
    assert "duel" not in await bob.does("inv")
    assert "has lapsed" in await bob.is_refused("duel accept")


@pytest.mark.usefixtures("bob")
async def test_open_challenges_are_bounded_on_both_sides(ann, join, clock, settings):
    crowd = [await join(f"p{number}") for number in range(5)]
    for chat in crowd:
        await ann.does(f"duel {chat.identity.name}")
        await chat.does("duel bob")
    assert "5 is the most" in await ann.is_refused("duel bob")
    await ann.does("duel withdraw all")
    assert "5 challenges waiting for bob" in await ann.is_refused("duel bob")
    clock.now += timedelta(days=7)
    await ann.does("duel bob")
    assert len(contents(settings.database_url)["proposals"]) == 1


async def test_a_new_nick_is_no_way_round_a_refusal(bob, join):
    first, second = [
        await join(nick, Identity(f"guest:{nick}:x", nick, verified=False, host="same"))
        for nick in ("pest", "pest2")
    ]
    await first.does("duel bob")
    await bob.does("duel decline")
    assert "was declined" in await second.is_refused("duel bob")


async def test_duels_can_be_turned_off(ann, bob, join):
    cy = await join("cy")
    await ann.does("duel bob")
    assert "challenges are closed" in await bob.does("duel cy", "duel off")
    assert "bob declined" in await ann.does("inv")
    assert "Duels are off for bob" in await cy.is_refused("duel bob")
    assert "!duel on" in await bob.is_refused("duel ann")
    await bob.does("duel on")
    await cy.does("duel bob")


async def test_both_heroes_are_of_the_challenges_variant(ann, bob):
    await ann.does("rules hackem")
    assert "no Hack'EM hero for bob" in await ann.is_refused("duel bob")
    await ann.does("rules evilhack", "duel bob", "rules dnethack")
    assert "A duel with ann (in EvilHack)?" in await bob.does("rules hackem")
    await bob.does("sandbox on")
    assert "give !rules evilhack and !sandbox off first" in await bob.is_refused("duel accept")
    await bob.does("rules evilhack", "sandbox off", "duel accept")


async def test_a_ban_stops_duels_both_ways(ann, bob, opal):
    await ann.does("duel bob")
    await opal.does("mod ban ann")
    assert "ann" not in await bob.does("duel")
    assert "No challenge is waiting" in await bob.is_refused("duel accept")
    assert "banned" in await bob.is_refused("duel ann")
    assert "banned" in (await ann.send("duel bob")).summary


async def test_a_name_hidden_meanwhile_is_never_shown(ann, bob, opal):
    await ann.does("duel bob")
    await opal.does("mod hide ann")
    for line in ("inv", "duel", "duel accept"):
        assert "player#1" in await bob.does(line)
        assert "ann" not in bob.text + repr(bob.reply.invitation)
    await opal.does("mod hide bob")
    assert "player#2" in await ann.does("inv")
    assert "bob" not in ann.text


@pytest.mark.storage
async def test_a_challenge_survives_a_restart(settings, clock):
    async with Game.open(settings, clock=clock) as game:
        await Chat(game, "bob").does("inv")
        await Chat(game).does("duel bob")
    async with Game.open(settings, clock=clock) as game:
        bob = Chat(game, "bob")
        assert CALL in await bob.does("inv")
        await bob.does("duel accept")


@pytest.mark.storage
async def test_challenges_are_exported_and_forgotten(ann, bob, settings):
    await ann.does("duel bob")
    for chat, key in ((ann, "proposals_made"), (bob, "proposals")):
        await chat.does("mydata")
        (stored,) = json.loads(chat.reply.attachment.text)["players"][0][key]
        assert stored["state"] == "unanswered"
    await ann.does("forgetme confirm", "inv")
    assert contents(settings.database_url)["proposals"] == []
    assert "can challenge nobody until" in await ann.is_refused("duel bob")


@pytest.mark.storage
async def test_linking_keeps_challenges_but_none_against_oneself(ann, bob, join):
    irc, discord = [await join(key, Identity(f"{key}:7", key)) for key in ("irc", "discord")]
    await discord.does("duel irc", "duel bob")
    await ann.does("duel discord")
    code = (await irc.does("link")).partition("send link ")[2].split()[0]
    await discord.does(f"link {code}")
    await irc.does("link keep irc")
    text = await irc.does("duel")
    assert text.endswith("Challenged by:\n  ann for 24 hours\nWaiting on:\n  bob for 24 hours")
    await bob.does("duel accept irc")
