from dataclasses import replace
from datetime import timedelta

import pytest

from bot.rules.combat.encounter import Fought
from bot.rules.core.dice import SeededDice
from bot.rules.guardians.challenge import (
    challenge,
    chance,
    contender,
    guardian_fighter,
    level_at_the_door,
)
from bot.rules.model.catalogue import Condition
from tests.rules.workbench import event, play, smith
from tests.support.granting import change_hero, grant


async def to_the_door(chat, clock):
    await chat.does("explore all")
    while not chat.hero.is_barred:
        clock.now += timedelta(hours=12)
        await chat.does("explore all")


async def test_it_cannot_be_fought_from_afar_nor_explored_past(ann, clock):
    assert "bars depth 4, and the hero is only at 1" in await ann.is_refused("fight")
    await to_the_door(ann, clock)
    clock.now += timedelta(hours=6)
    assert "A skeleton bars the stairs." in await ann.does("explore all")
    assert ann.hero.deepest == 3


async def test_a_win_takes_the_hero_down_with_the_spoils(ann, clock):
    await to_the_door(ann, clock)
    await grant(ann, "+7 heavy mace of fire", "+3 tsurugi")
    text = await ann.does("fight")
    assert text.startswith("ann beats a skeleton with the +7 heavy mace of fire (thanks to the ")
    assert "descends to depth 4" in text
    assert "a silver dagger" in text
    assert ann.hero.guardian.monster.name == "werewolf"


async def test_a_loser_waits_and_at_last_finds_a_way_round(ann, clock):
    await to_the_door(ann, clock)
    await ann.does("wield nothing")
    for _ in range(4):
        assert "retreats from a skeleton" in await ann.does("fight")
        assert "is on its guard for 6 hours" in await ann.is_refused("fight")
        clock.now += timedelta(hours=6)
    assert "slips past it and descends to depth 4" in await ann.does("fight")
    assert "silver dagger" not in ann.text
    assert (ann.hero.setbacks, ann.hero.rematch_at) == (0, None)


async def test_scouting_names_a_forging_that_can_be_made_and_helps(ann):
    await grant(ann, "2 arrows", "2 crossbow bolts", "mace", "mace")
    text = await ann.does("scout")
    assert text.startswith("A skeleton bars depth 4: about ")
    assert "fears fire, blessed weapons, blunt weapons" in text
    assert "heavy mace" in ann.reply.suggestions[0].command
    assert "heavy mace" in await ann.does(ann.reply.suggestions[0].command)
    assert "with the heavy mace" in await ann.does("scout")


async def test_scouting_says_what_gear_its_forging_would_use_up(ann):
    await ann.does("drop b c d e f g")
    await grant(ann, "steel mace", "mace")
    assert ", uses up the steel mace" in await ann.does("scout")
    assert "heavy mace" in await ann.does(ann.reply.suggestions[0].command)


async def test_scouting_points_to_a_weapon_that_is_already_in_the_pack(ann):
    await grant(ann, "+2 heavy mace", "mace", "mace")
    assert "Would help:\n  the +2 heavy mace (" in await ann.does("wield dagger", "scout")
    assert [hint.command for hint in ann.reply.suggestions] == ["wield auto"]


async def test_scouting_suggests_no_wish_to_a_full_pack(sandbox):
    await sandbox.does("wish 51 helmets")
    assert "Would help" in await sandbox.does("scout")
    assert [hint.command for hint in sandbox.reply.suggestions] == ["fight"]


async def test_scouting_moves_no_dice(sandbox):
    await sandbox.does("wish mace", "fight", "rolls")
    before = sandbox.text
    assert await sandbox.does("scout", "scout", "rolls") == before
    assert "fight (blows dealt " in before


@pytest.mark.parametrize(("depth", "foe"), [(1, "skeleton"), (10, "Goblin King"), (11, "ent")])
async def test_the_sandbox_fights_the_next_at_or_below_its_depth(sandbox, depth, foe):
    await sandbox.does(f"set depth {depth}", "fight", "fight")
    assert (sandbox.reply.events[0].foe, sandbox.hero.depth) == (foe, depth)


async def test_below_the_last_there_is_none(sandbox):
    await sandbox.does("set depth 41")
    assert "No guardian is that deep" in await sandbox.is_refused("fight")


def test_the_scouted_chance_is_what_fights_bear_out():
    hero = smith("mithril tsurugi", wielded="b", depth=10)
    foe, level = guardian_fighter(hero, hero.guardian), level_at_the_door(hero, hero.guardian)
    scouted = chance(hero.variant, contender(hero, level), foe)
    turns = (play(hero, challenge, dice=SeededDice(b"real", n)) for n in range(300))
    assert 0.3 < scouted < 0.9
    assert sum(event(t, Fought).won for t in turns) / 300 == pytest.approx(scouted, abs=0.1)


def test_a_hero_keeps_the_depth_that_they_have():
    hero = replace(smith(sandbox=False), depth=8, deepest=16)
    assert (hero.guardian.depth, hero.is_barred) == (18, False)
    assert not replace(hero, depth=9).is_barred


async def test_a_brand_that_was_put_away_is_not_to_be_reshaped_for_a_fight(ann):
    await ann.does("rules dnethack", "wish Fire Brand", "wield Fire Brand", "remove Fire Brand")
    assert ann.hero.pack.declined
    await ann.does("scout")
    assert not any(hint.command.startswith("make") for hint in ann.reply.suggestions)


async def test_the_way_to_a_far_guardian_is_told_as_it_is(ann):
    await ann.does("inv")
    await change_hero(ann, depth=2)
    assert "About 1 torch in 8 finds the stairs" in await ann.is_refused("fight")
    await change_hero(ann, conditions={Condition.SLIMED: None})
    assert (await ann.is_refused("fight")).endswith("until any dip burns it off.")
