from dataclasses import replace
from functools import partial

import pytest

from bot.rules.dungeon.altars import offer
from bot.rules.forge.dipping import dip
from bot.rules.forge.quaffing import quaff
from bot.rules.inventory.stowing import pick_up
from bot.rules.model.known_map import DungeonFeature
from bot.rules.stakes import Stakes, stakes_of
from bot.rules.surplus.room import STASH_SIZE
from tests.rules.dungeon.test_features import near
from tests.rules.workbench import item, smith


def of_naming(hero, action):
    return stakes_of(hero, partial(action, letter="b"), {hero.pack["b"]})


@pytest.mark.parametrize("luck", [-1, 0])
def test_burning_an_artifact_is_at_stake_even_if_an_explosion_might_spare_it(luck):
    hero = smith("Magicbane", luck=luck)
    assert of_naming(hero, dip) == Stakes((hero.pack["b"],))


def test_offering_an_artifact_is_at_stake():
    assert of_naming(near(DungeonFeature.ALTAR, smith("Sting")), offer) == Stakes((item("Sting"),))


def test_a_hazard_is_not_at_stake():
    hero = replace(smith("+5 katana", "+5 wooden club", luck=-1), hp=1, depth=9)
    assert not of_naming(hero, dip)


@pytest.mark.parametrize(("depth", "asks"), [(1, False), (2, True)])
def test_a_death_costs_depth_from_the_second_level(depth, asks):
    assert bool(stakes_of(replace(smith(), depth=depth), quaff)) == asks


def test_a_later_step_may_use_up_what_the_command_made():
    def use_up(turn):
        turn.pack = turn.pack.take("b")

    hero = smith("+3 mace")
    assert stakes_of(hero, use_up, began=hero)
    assert not stakes_of(hero, use_up, began=smith())


def test_a_stash_full_of_fine_things_does_not_stop_exploring():
    stash = (item("+3 flail"),) * STASH_SIZE
    hero = replace(smith(*["+6 mace"] * 51, sandbox=False), stash=stash)
    assert not stakes_of(hero, partial(pick_up, items=[item("+4 axe")]))
