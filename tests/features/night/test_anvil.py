"""Working a hand with `forge`, and the lava's commands, as transcripts.

The first hand asks for a weapon against a hill orc: a) silver elven short sword, b) +1 long sword,
c) +1 scimitar, d) platinum scimitar, e) short sword, f) +1 mithril spear.
"""

import pytest

from bot.messages.reply import MoveAnswer
from bot.messages.request import Request
from tests.features.night.dailies import hand

BROADSWORD = "Forged g) a +1 broadsword, worth 60. It is your entry. g forges on with b or f."


@pytest.fixture
async def night(evening):
    await evening.orders("start 2 1")
    return evening


@pytest.mark.storage
async def test_a_hand_is_worked_a_step_at_a_time(night, ann):
    assert await ann.does("forge c e") == BROADSWORD
    assert (ann.reply.move, ann.reply.events[0]["kind"]) == (MoveAnswer.FORGING, "entered")
    assert await ann.does("forge g b") == (
        "Forged g) a +1 two-handed sword, worth 75. It is your entry."
    )
    assert (await ann.does("forge a d")).startswith(
        "Forged h) a silver elven broadsword, worth 60, down from 75."
    )
    await ann.does("forge")
    assert ann.reply.sections[0].entries == (
        "f) +1 mithril spear",
        "g) +1 two-handed sword",
        "h) silver elven broadsword",
    )
    assert await ann.does("forge again") == (
        "The hand is as it was dealt. Your entry is a silver elven broadsword, worth 60."
    )
    assert "The hand has no g" in await ann.is_refused("forge g b")
    await ann.does("forge (c+e)+b")
    assert "(c+e)+b makes a +1 two-handed sword, worth 75" in await ann.does("enter")
    await night.orders("next")
    assert "no entry yet" in await ann.does("forge")


@pytest.mark.usefixtures("night")
async def test_a_forging_may_be_written_in_many_ways(ann):
    for line in (
        "forge C+E.",
        "craft ce",
        "forge c with e",
        "forge +1 scimitar + e",
        "forge c and iron short sword",
        "forge +1 broadsword",
    ):
        assert await ann.does(line) == BROADSWORD
    reply = await ann.game.handle(Request(ann.identity, "forge", {"first": "c", "second": "e"}))
    assert reply.summary == BROADSWORD
    assert "two-handed sword" in await ann.does("forge broadsword long sword")


@pytest.mark.usefixtures("night")
async def test_a_refused_forging_says_why_and_loses_nothing(ann):
    await ann.does("forge c e")
    for line, cause in [
        ("forge g c", "g was made from c"),
        ("forge g g", "uses g twice"),
        ("forge g a", "In g+a, nothing comes of broadsword + elven short sword"),
        ("forge spear + long sword", "nothing comes of spear + long sword"),
        ("forge saber", "could be b d (+1 platinum saber) or d b (+1 saber)"),
        ("forge katana", "neither two pieces of the hand nor a thing"),
        ("forge (a+d", "brackets"),
    ]:
        assert cause in await ann.is_refused(line)
        assert ann.reply.move is MoveAnswer.FORGING
    assert "worth 75" in await ann.does("forge g b")


@pytest.mark.usefixtures("night")
async def test_a_look_up_knows_a_results_letter_and_keeps_it_private(ann):
    await ann.does("inv", "forge c e")
    assert (await ann.does("uses g")).startswith("g is a +1 broadsword.")
    assert ann.reply.move
    assert "two-handed sword, worth 75" in await ann.does("odds g + b")
    assert "c+e makes" in await ann.does("enter")


@pytest.mark.usefixtures("night")
async def test_each_forging_has_a_button_that_keeps_its_meaning(ann):
    await ann.does("forge")
    assert (len(ann.reply.choices), ann.reply.keypad.picks) == (14, ())
    assert ann.reply.keypad.submit is None
    await ann.does("forge c e")
    keypad = ann.reply.keypad
    assert [key.label for key in (*keypad.corrections, keypad.submit)] == ["Start again", "Done"]
    pick = next(key for key in ann.reply.choices if key.label == "+1 mithril partisan")
    await ann.does("forge again", "forge a d")
    assert "a +1 mithril partisan" in (await ann.send(pick.command, guard=pick.guard)).summary


@pytest.mark.usefixtures("night")
async def test_a_slash_command_offers_the_hand(ann):
    request = Request(ann.identity, "forge", {"first": "a", "second": ""})
    offered = await ann.game.complete(request, "second")
    assert [each.label for each in offered] == ["c) +1 scimitar", "d) platinum scimitar"]


@pytest.mark.usefixtures("night")
async def test_dips_are_said_ahead_in_many_ways_and_outlast_a_forging(ann):
    assert "no piece yet" in await ann.is_refused("dip")
    await ann.does("forge c e")
    assert await ann.does("dip") == "You are in for beat 1."
    for line in ("dip 3", "dip g 3", "dip it 3 times", "dip broadsword for 3 beats", "dip x3"):
        assert await ann.does(line) == "You are in through beat 3."
        assert ann.reply.move is MoveAnswer.STAY
    assert "keeps your piece in the lava" in await ann.is_refused("dip d 10")
    assert "only the lava to drink" in await ann.is_refused("quaff f")
    await ann.does("forge g b")
    assert "with 3 dips" in await ann.does("enter")


@pytest.mark.parametrize("line", ["forge done", "dip 2", "enter dip 0", "forge {} dip 1"])
async def test_a_lobbys_anvil_closes_once_all_are_done(evening, ann, line):
    await evening.orders("lobby 1")
    await ann.does("join")
    assert "Too early" in await ann.is_refused("quaff")
    await evening.orders("next")
    assert "no entry yet" in await ann.is_refused("forge done")
    assert "Say !forge done when" in await ann.does(f"forge {evening.best}")
    assert not await evening.listen()
    await ann.does(line.format(evening.best))
    assert "To the lava!" in await evening.listen()
    assert "Too late" in await ann.is_refused(f"forge {evening.best}")
    assert await ann.does("enter dip 2") == "You are in through beat 2."


async def test_the_dailys_steps_are_free_and_keep_their_worth_secret(ann):
    dealt = await hand(ann)
    assert "Nothing is forged yet" in await ann.is_refused("forge done")
    for _ in range(4):
        assert "worth" not in await ann.does(f"forge {dealt.best.work.replace('+', ' ')}")
        assert not ann.reply.events
    assert "3 tries left" in await ann.does("forge")
    assert "2 tries left" in await ann.does("forge c+g")
    assert "anvil alone" in await ann.is_refused("dip")
    await ann.does(f"forge {dealt.best.work.replace('+', ' ')}")
    assert "That is the best!" in await ann.does("forge done")
    assert "You have found the best" in await ann.is_refused("forge c g")
