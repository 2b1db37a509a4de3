"""Affixing in play."""

from fractions import Fraction

import pytest

from bot.rules.forge.affixing import affix
from bot.rules.forge.forging import Unsteady
from bot.rules.surplus.ranking import surplus
from bot.store.documents import dump_hero, load_hero
from bot.text.render.item_names import item_name
from tests.rules.workbench import odds, play, smith


def pack_of(turn):
    return tuple(item_name(item) for _, item in turn.pack)


def test_success_studs_the_stack_for_a_gem_and_a_charge():
    hero = smith("2 rubies", "5 daggers", luck=5, hammer="blessed")
    assert odds(hero, affix, "b", "c", of=pack_of) == {
        (
            "blessed blacksmith hammer (4 charges)",
            "ruby",
            "5 ruby-studded daggers of fire",
        ): Fraction(1, 2),
        ("blessed blacksmith hammer (5 charges)", "ruby", "5 daggers"): Fraction(1, 2),
    }


def test_a_cursed_gem_may_take_one_weapon_with_it():
    hero = smith("cursed ruby", "5 daggers")
    left = odds(hero, affix, "b", "c", of=lambda turn: pack_of(turn)[1:])
    assert left == {("5 daggers",): Fraction(2, 3), ("4 daggers",): Fraction(1, 3)}


def test_a_luckstone_brings_luck_even_with_an_empty_hammer():
    hero = smith("luckstone", "katana", charges=0)
    after = odds(hero, affix, "b", "c", of=lambda turn: (turn.hero.luck, turn.pack["a"].charges))
    assert after == {(3, 0): Fraction(3, 10), (0, 0): Fraction(7, 10)}


def test_the_smith_must_be_fit():
    with pytest.raises(Unsteady):
        play(smith("ruby", "katana", stunned="on"), affix, "b", "c")


def test_a_stud_is_stored_and_neither_it_nor_a_gem_is_junk():
    hero = smith("opal", "black opal-studded tsurugi")
    assert load_hero(hero.variant, dump_hero(hero)).pack["c"].stud.name == "black opal"
    assert surplus(hero) == []


async def until_affixed(chat, line):
    while "affixes" not in await chat.does(line):
        pass
    return chat.text


async def test_a_sapphire_adds_frost_to_each_hit(ann):
    await ann.does("sandbox on", "wish 50 sapphires", "wish katana")
    assert "b c: sapphire-studded katana of frost (30%)" in await ann.does("affix")
    assert "!affix sets the gem" in await ann.is_refused("forge b c")
    await until_affixed(ann, "affix sapphire to katana")
    assert "1d6" in (await ann.does("wield c", "strike")).partition("Damage")[2]
    assert "second gem" in await ann.is_refused("affix katana with sapphire")


async def test_an_opal_lets_one_more_scroll_work(ann):
    await ann.does("sandbox on", "wish 50 opals", "wish +7 katana")
    await ann.does("wish 2 scrolls of enchant weapon")
    await ann.is_refused("use d on c")
    assert "Scrolls can now take it to +8" in await until_affixed(ann, "affix b c")
    assert "+8 opal-studded katana" in await ann.does("use d on c")
    await ann.is_refused("use d on c")


async def test_other_games_have_no_affixing(ann):
    await ann.does("rules hackem")
    assert "has no gem affixing" in await ann.is_refused("affix a b")
