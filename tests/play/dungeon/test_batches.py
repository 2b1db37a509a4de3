from dataclasses import replace

import pytest

from bot.game import Game
from bot.rules.batches import ends_dipping, ends_exploring
from bot.rules.dungeon.exploring import Explored
from bot.rules.dungeon.mishaps import FlewOver, risk_mishap, suffer
from bot.rules.forge.dipping import Dipped, dip
from bot.rules.model.hero import Deed
from bot.rules.model.house_rules import Mishap
from tests.rules.workbench import event, odds, play, smith
from tests.support.chat import Chat


def steps(chat, kind):
    return sum(isinstance(event, kind) for event in chat.reply.events)


async def test_exploring_all_is_one_short_summary(ann):
    await ann.does("forge b c", "explore all")
    assert ann.reply.summary.startswith("finds ")
    assert len(ann.reply.summary.split()) <= 45
    assert ann.hero.torches == 10 - steps(ann, Explored)


async def test_a_batch_has_the_dice_of_single_steps(settings, tmp_path):
    heroes = []
    for name, lines in (("batch", ["explore 3"]), ("singly", ["explore"] * 3)):
        own = settings.model_copy(update={"database_url": f"sqlite:///{tmp_path / name}.db"})
        async with Game.open(own) as game:
            ann = Chat(game)
            await ann.does(*lines, "dip a")
            heroes.append((ann.hero.pack, ann.hero.atlas.sites, ann.text))
    assert heroes[0] == heroes[1]


@pytest.mark.parametrize("line", ["dip b 50", "dip mace 50 times", "dip b x50", "dip b all"])
async def test_dipping_stops_once_the_item_is_mended(sandbox, line):
    await sandbox.does("set fire-resistance on", "wish very rusty mace", line)
    assert sandbox.hero.pack["b"].erosion == (0, 0)
    assert [e for e in sandbox.reply.events if isinstance(e, Dipped)][-1].row == "repair"
    assert sandbox.text == (
        "ann dips b) a very rusty mace 7 times. Dip 2 mends it a little. "
        "Then the lava mends it: now a mace."
    )


async def test_dipping_stops_at_a_loss(sandbox):
    assert "ash" in await sandbox.does("wish club", "dip b 9")
    assert steps(sandbox, Dipped) == 1


@pytest.mark.parametrize("line", ["explore 0", "explore 51", "explore -1", "dip a 0", "dip a 99"])
async def test_a_wrong_number_is_refused(ann, line):
    assert "1 to 50" in await ann.is_refused(line)


def test_only_a_mishap_that_bars_the_stairs_ends_a_batch():
    ending = {mishap for mishap in Mishap if ends_exploring(play(smith(), suffer, mishap))}
    assert ending == {Mishap.SLIME, Mishap.PUNISHMENT}


def test_what_bars_the_stairs_does_not_befall_a_hero_twice():
    hero = replace(smith(sandbox=False), deeds={Deed.EXPLORE: 100})
    assert True in odds(hero, risk_mishap, of=ends_exploring)
    for mishap in (Mishap.SLIME, Mishap.PUNISHMENT):
        hero = play(hero, suffer, mishap).hero
    assert True not in odds(hero, risk_mishap, of=ends_exploring)


def test_a_flying_hero_falls_into_no_pit():
    assert list(map(type, play(smith(flying="on"), suffer, Mishap.PIT).events)) == [FlewOver]


def test_dipping_stops_when_bad_luck_rules_out_mending():
    hero = smith("rusty mace", luck=-1)
    outcomes = odds(hero, dip, "b", of=lambda t: (event(t, Dipped).row, ends_dipping(t, "b")))
    assert {row for row, ends in outcomes if not ends} <= {"nothing", "sensation", "flare", "demon"}
