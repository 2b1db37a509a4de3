from collections import Counter
from dataclasses import replace

import pytest

from bot.rules.character.equipment import remove
from bot.rules.core.dice import SeededDice
from bot.rules.dungeon.exploring import explore
from bot.rules.forge.forging import Forged, forge
from bot.rules.inventory.stowing import Found, restock
from bot.rules.surplus.ranking import surplus
from bot.rules.surplus.room import STASH_SIZE, make_room, scrap_price
from bot.store.documents import dump_hero, load_hero
from tests.rules.workbench import event, item, play, smith


def census(items):
    return Counter(one.times(1) for one in items for _ in range(one.quantity))


@pytest.mark.parametrize(
    ("items", "spare"),
    [
        (["tsurugi", "small shield", "katana"], ""),
        (["katana", "club", "+3 club", "club of fire"], "c"),
        (["katana", "mithril mace", *["mace"] * 4, "rusty mace"], "h"),
        (["katana", "holy water", "Sting", "saddle", "amulet of flying"], ""),
    ],
)
def test_only_plain_things_that_nothing_needs_are_surplus(items, spare):
    assert "".join(surplus(smith(*items))) == spare


def test_what_the_player_took_off_is_not_surplus():
    hero = smith("katana", "club", wielded="c")
    assert surplus(play(hero, remove, "c").hero) == []


@pytest.mark.parametrize("filler", ["axe", "+3 axe"])
def test_a_full_pack_is_explored_with_and_every_item_is_accounted_for(filler):
    hero = smith(*[filler] * 51, sandbox=False)
    expected = census(hero.pack.items.values())
    for number in range(8):
        turn = play(hero, explore, dice=SeededDice(b"test", number))
        hero, found = turn.hero, event(turn, Found)
        expected += census([*(one for _, one in found.taken), *found.put_aside])
    assert census([*hero.pack.items.values(), *hero.stash, *hero.smelted]) == expected
    assert hero.scrap == len(hero.smelted)
    assert item("+3 axe") not in hero.smelted
    assert hero.stash if filler == "+3 axe" else hero.smelted
    assert load_hero(hero.variant, dump_hero(hero)) == hero


def test_a_forging_is_never_refused_for_room_so_its_roll_stands():
    turn = play(smith("5 arrows", "5 daggers", *["axe"] * 49), forge, "b", "c")
    assert (event(turn, Forged).item.kind.name, turn.hero.smelted) == ("spear", (item("axe"),))


def test_a_full_stash_gives_up_its_least():
    stash = (item("+3 club"), *[item("+5 club")] * (STASH_SIZE - 1))
    hero = play(replace(smith(*["+4 club"] * 51), stash=stash), make_room, 1).hero
    assert (hero.smelted, len(hero.stash)) == ((item("+3 club"),), STASH_SIZE)


def test_an_ingredient_comes_back_from_the_stash():
    hero = play(replace(smith(), stash=(item("+3 helmet"), item("helmet"))), restock).hero
    assert (hero.pack["b"], hero.stash) == (item("helmet"), (item("+3 helmet"),))


def test_scrap_buys_only_what_is_common_where_the_hero_has_been():
    def price(name, deepest):
        hero = replace(smith(), deepest=deepest)
        return scrap_price(hero.variant, hero, hero.variant.kinds[name])

    assert 0 < price("dagger", 1) < price("scimitar", 1)
    assert price("helmet", 40)
    assert [price("helmet", 1), price("saddle", 40), price("katana", 40)] == [None] * 3
