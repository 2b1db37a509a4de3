from dataclasses import replace
from datetime import UTC, datetime

import pytest

from bot.gamedata.loader import load_variant
from bot.rules.core.dice import SeededDice
from bot.rules.dungeon.exploring import explore
from bot.rules.forge.pages import with_page
from bot.rules.making.aims import in_reach
from bot.rules.model.hero import new_hero
from bot.rules.model.items import Item
from bot.rules.model.pack import Pack
from bot.rules.model.pieces import Piece
from bot.rules.play import play

NOW = datetime(2030, 1, 1, tzinfo=UTC)


def parched(key, *items, **changes):
    hero = new_hero(load_variant(key), NOW, sandbox=False)
    pack = Pack()
    for thing in (hero.variant.hammer, *map(hero.variant.things.get, items)):
        pack, _ = pack.add(Item.plain(thing))
    return replace(hero, pack=pack, dry_spell=17 if key == "dnethack" else 23, **changes)


@pytest.mark.parametrize("key", ["evilhack", "hackem"])
def test_the_twenty_fourth_search_brings_something_new_within_reach(key):
    hero = play(parched(key, "tsurugi", "katana"), SeededDice(b"dry", 1), explore).hero
    assert (bool(list(in_reach(hero))), hero.dry_spell) == (True, 0)


def test_where_a_depth_has_nothing_more_it_finds_the_stairs():
    known = frozenset(thing.name for thing in load_variant("evilhack").cookbook.results)
    hero = parched("evilhack", "Mjollnir", "tsurugi", discoveries=known, depth=8, deepest=8)
    assert {play(hero, SeededDice(b"dry", n), explore).hero.depth for n in range(5)} == {9}


def test_a_finer_page_ends_a_dry_spell():
    hero = parched("evilhack")
    piece = Piece(Item.plain(hero.variant.things["katana"]), stars=1)
    bettered = with_page(hero, piece)
    assert bettered.dry_spell == 0
    assert with_page(replace(bettered, dry_spell=5), piece).dry_spell == 5


def test_a_form_is_learned_from_a_find_that_is_smelted_on_the_spot():
    known = frozenset({"smithing hammer", "long sword"})
    hero = parched("dnethack", "Fire Brand", *["Frost Brand"] * 50, discoveries=known)
    after = play(hero, SeededDice(b"dry", 1), explore).hero
    assert after.pack.items == hero.pack.items
    assert "spear" in after.identified
