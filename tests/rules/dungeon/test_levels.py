"""Where forges are generated, counted exactly."""

from fractions import Fraction as F  # noqa: N817

import pytest

from bot.gamedata.loader import load_variant
from bot.rules.core.odds import distribution
from bot.rules.dungeon.levels import generate_level, room_site
from bot.rules.model.known_map import MAX_FORGES, DungeonFeature, KnownMap, Site
from tests.rules.workbench import NOON


def special(key, depth, of):
    dungeon = load_variant(key).dungeon
    return distribution(lambda dice: of(generate_level(dungeon, depth, dice, descending=True)))


@pytest.mark.parametrize(
    ("key", "depth", "chance"),
    [("evilhack", 1, F(1, 40)), ("hackem", 1, 0), ("hackem", 2, 0), ("hackem", 3, F(1, 40))],
)
def test_a_room_has_a_forge_one_time_in_forty_lit_or_dark(key, depth, chance):
    sites = distribution(lambda dice: room_site(load_variant(key).dungeon, depth, dice))
    for lit in (True, False):
        assert sites.get(Site(DungeonFeature.FORGE, depth, lit=lit), 0) * 2 == chance


@pytest.mark.parametrize(
    ("key", "depth", "name", "forges"),
    [
        ("evilhack", 12, "Mines' End", {1: 1}),
        ("evilhack", 26, "Vecna's Domain", {0: F(3, 4), 1: F(1, 4)}),
        ("evilhack", 32, "the Wizard's Tower", {0: F(1, 4), 1: F(1, 2), 2: F(1, 4)}),
        ("evilhack", 38, "Purgatory", {2: 1}),
        ("hackem", 6, "the village", {1: 1}),
        ("hackem", 12, "Mines' End", {1: 1}),
        ("hackem", 22, "the black market", {1: 1}),
    ],
)
def test_the_special_levels(key, depth, name, forges):
    assert special(key, depth, lambda level: level.name.startswith(name)) == {True: 1}
    assert special(key, depth, lambda level: len(level.sites)) == forges


def test_the_maps_of_mines_end_and_the_sites_in_the_village():
    assert special("evilhack", 12, lambda level: level.name) == {
        f"Mines' End ({name})": F(1, 3)
        for name in ("Mimic of the Mines", "Wine Cellar", "Orc Temple")
    }
    assert list(special("hackem", 6, lambda level: level.sites).values()) == [F(1, 8)] * 8


def test_the_map_is_bounded_and_keeps_the_forge_in_use_and_the_dark_one():
    atlas, _ = KnownMap().note(Site(DungeonFeature.FORGE, 1))
    atlas, _ = atlas.note(Site(DungeonFeature.FORGE, 2, lit=False))
    for depth in range(3, 30):
        atlas, _ = atlas.note(Site(DungeonFeature.FORGE, depth))
    assert [site.depth for site in atlas.sites.values()] == [1, 2, 28, 29]
    assert len(atlas.sites) == MAX_FORGES + 1


def test_a_hero_whose_forge_is_gone_moves_to_the_next():
    atlas, _ = KnownMap().note(Site(DungeonFeature.FORGE, 1))
    atlas, _ = atlas.note(Site(DungeonFeature.ALTAR, 2))
    atlas, _ = atlas.note(Site(DungeonFeature.FORGE, 3))
    moved = atlas.forget(1, NOON)
    assert (moved.forge.depth, moved.forgeless_since) == (3, None)
    assert (moved.forget(3, NOON).site, moved.forget(3, NOON).forgeless_since) == (None, NOON)
