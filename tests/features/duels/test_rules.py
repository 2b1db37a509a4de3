from collections import Counter
from dataclasses import replace
from functools import partial

import pytest

from bot.features.duels.rules import duel
from bot.gamedata.loader import VARIANT_KEYS
from bot.rules.core.dice import SeededDice
from bot.rules.model.hero import Deed
from bot.rules.play import play
from bot.text.events import tell

BOUTS = 400


def bouts(hero, rival, count=BOUTS):
    rule = partial(duel, rival=rival, name="bob", counts=True)
    return [play(hero, SeededDice(b"duel", n), rule).events[0] for n in range(count)]


@pytest.mark.parametrize("variant", VARIANT_KEYS)
async def test_neither_side_gains_by_its_role_depth_or_health(ann, variant):
    await ann.does(f"rules {variant}", "inv")
    results = Counter(
        e.result for e in bouts(replace(ann.hero, hp=1), replace(ann.hero, deepest=9))
    )
    assert abs(results[Deed.DUEL_WON] - results[Deed.DUEL_LOST]) < BOUTS * 0.15
    assert results[Deed.DUEL_DRAWN] < BOUTS * 0.1


async def test_a_property_decides_and_is_named(sandbox):
    await sandbox.does("wish long sword", "wield long sword")
    plain = sandbox.hero
    await sandbox.does("sandbox reset", "wish long sword of fire", "wield long sword")
    won = [event for event in bouts(sandbox.hero, plain) if event.won]
    assert len(won) > BOUTS * 0.7
    assert sum("thanks to the fire" in tell([event]) for event in won) > len(won) / 2


async def test_two_who_cannot_hurt_each_other_draw(sandbox):
    await sandbox.does("wish +7 plate mail", "wear plate mail")
    drawn = next(e for e in bouts(sandbox.hero, sandbox.hero) if e.result is Deed.DUEL_DRAWN)
    assert not drawn.won
    assert tell([drawn]) == "duels bob to a draw: neither can wear the other down."


async def test_both_fight_at_the_higher_level(ann):
    await ann.does("inv")
    novice, veteran = ann.hero, replace(ann.hero, deepest=20)
    few = partial(bouts, count=20)
    assert few(novice, veteran) == few(veteran, novice) == few(veteran, veteran)
    assert few(novice, veteran) != few(novice, novice)
