from dataclasses import replace
from itertools import pairwise

import pytest

from bot.gamedata.loader import load_variant
from bot.rules.core.dice import SeededDice
from bot.rules.dungeon.exploring import explore
from bot.rules.surplus.ranking import surplus
from bot.rules.surplus.room import STASH_SIZE, Smelted, put_aside
from bot.rules.surplus.worth import is_fine, worth
from bot.text.events.exploring import tell_explorations
from tests.rules.workbench import event, item, play, smith

EVILHACK = load_variant("evilhack")


@pytest.mark.parametrize(
    "text", ["+3 mace", "superior mace", "mithril mace", "mace of fire", "Sting", "wand of wishing"]
)
def test_what_is_fine(text):
    assert is_fine(EVILHACK, item(text))


@pytest.mark.parametrize("text", ["blessed +2 mace", "inferior mace", "iron club", "ruby"])
def test_what_is_not(text):
    assert not is_fine(EVILHACK, item(text))


def test_the_order_of_worth():
    texts = [
        *("2 rusty arrows", "9 arrows", "katana", "blessed dagger", "+2 dagger"),
        *("2 mithril arrows", "+5 wooden club"),
        *("+7 exceptional tsurugi", "wand of wishing", "Sting"),
    ]
    for lesser, better in pairwise(texts):
        assert worth(EVILHACK, item(lesser)) < worth(EVILHACK, item(better))


def test_fine_stacks_do_not_make_the_plain_one_surplus():
    assert surplus(smith("katana", *["+3 mace"] * 4, "mace")) == []


@pytest.mark.parametrize("arrows", ["2 rusty arrows", "2 rusty +3 arrows"])
def test_a_full_stash_gives_up_its_least(arrows):
    stash = (item(arrows), *[item("+7 exceptional tsurugi")] * (STASH_SIZE - 1))
    turn = play(replace(smith(), stash=stash), put_aside, [], [item("+4 mace")])
    assert event(turn, Smelted).items == (item(arrows),)


def test_exploring_names_anything_fine_that_a_full_stash_gives_up():
    hero = smith(*["+6 mace"] * 51, sandbox=False)
    hero = replace(hero, stash=(item("+3 flail"), *[item("+7 tsurugi")] * (STASH_SIZE - 1)))
    steps = [play(hero, explore, dice=SeededDice(b"test", 3))]  # It finds one plain thing.
    assert "gave up a +3 flail" in tell_explorations(hero, steps)
    assert steps[-1].hero.stash.count(item("+7 tsurugi")) == STASH_SIZE - 1
