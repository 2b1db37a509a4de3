from dataclasses import replace
from datetime import timedelta

import pytest

from bot.rules.character.defence import total_armor
from bot.rules.character.recovery import recovered
from bot.rules.core.dice import SeededDice
from bot.rules.dungeon import exploring
from bot.rules.dungeon.exploring import Barrier, ForgeHeard, GrewHungry, Sound, explore, hindered
from bot.rules.dungeon.loot import finds, ordinary_find
from bot.rules.dungeon.mishaps import Befell
from bot.rules.forge.forging import pairings
from bot.rules.forge.stars import stars_of
from bot.rules.inventory.stowing import Found
from bot.rules.model.catalogue import Kind
from bot.rules.model.hero import Deed
from bot.rules.model.items import UNERODED, Beatitude, Item
from bot.rules.model.known_map import DungeonFeature
from bot.rules.model.pieces import Piece
from bot.rules.model.turn import Turn
from bot.rules.surplus.worth import is_fine
from bot.store.documents import dump_hero, load_hero
from bot.text.events import tell
from tests.rules.workbench import NOON, event, play, smith


def veteran(*items, **settings):
    """A ranked hero who has forged every mundane thing."""
    hero = smith(*items, sandbox=False, **settings)
    mundane = {thing.name for thing in hero.variant.cookbook.results if isinstance(thing, Kind)}
    return replace(hero, discoveries=frozenset(mundane), deeds={Deed.EXPLORE: 99})


def trips(hero, count):
    return [play(hero, explore, dice=SeededDice(b"test", number)) for number in range(count)]


def found(turns):
    return [item for turn in turns for _, item in event(turn, Found).taken]


@pytest.fixture(scope="module", params=["evilhack", "hackem"])
def deep_trips(request):
    return trips(veteran("dagger", variant=request.param, depth=40, hp=1), 2500)


def test_every_leaf_ingredient_drops_in_a_forgeable_state(deep_trips):
    cookbook = deep_trips[0].variant.cookbook
    leaves = {
        thing for thing, level in cookbook.levels.items() if not level and isinstance(thing, Kind)
    }
    assert len(leaves) in (14, 17)
    searcher = Turn(deep_trips[0].hero, SeededDice(b"leaves", 1))
    finds = (ordinary_find(searcher) for _ in range(6000))
    assert leaves <= {item.kind for item in finds if item.forgeable}


def test_every_supply_drops_and_artifacts_do_but_never_a_forged_one(deep_trips):
    variant = deep_trips[0].variant
    things = {item.thing for item in found(deep_trips)}
    assert {kind for kind in variant.kinds.values() if kind.effect or kind.grants} <= things
    assert len(things & set(variant.artifacts.values())) > 1
    assert not any(map(variant.cookbook.forged_only, things))


def test_twelve_searches_bring_a_veteran_three_or_four_parts_and_a_supply(deep_trips):
    items, visits = found(deep_trips), len(deep_trips) / 12
    parts = {"evilhack": 4.5, "hackem": 3.3}[deep_trips[0].variant.key]
    assert sum(item.forgeable for item in items) / visits == pytest.approx(parts, abs=0.35)
    assert sum(bool(item.kind.effect) for item in items) / visits == pytest.approx(1.15, abs=0.2)


def searching(hero, searches=1000, **chances):
    """Returns what the searches find, with the dungeon's chances changed."""
    sources = ("supply", "gem", "second_find", "artifact", "lead", "heirloom", "pairing")
    dungeon = replace(hero.variant.dungeon, **{f"{each}_chance": 0 for each in sources} | chances)
    turn = Turn(replace(hero, variant=replace(hero.variant, dungeon=dungeon)), SeededDice(b"", 1))
    return [item for _ in range(searches) for item in finds(turn)]


@pytest.mark.parametrize("variant", ["evilhack", "hackem"])
def test_a_pairing_find_can_be_forged_with_what_is_held(variant):
    hero = veteran("dagger", variant=variant)
    for item in searching(hero, pairing_chance=1):
        assert any(pairings(replace(hero, pack=hero.pack.add(item)[0])))


@pytest.mark.parametrize(
    ("held", "unknown", "leads"),
    [
        (["katana"], {"tsurugi"}, {"two-handed sword"}),
        (["katana"], {"tsurugi", "trident"}, {"two-handed sword"}),
        (["katana", "two-handed sword"], {"tsurugi"}, set()),
        (["long sword"], {"katana"}, {"long sword"}),
        (["katana"], {"tsurugi", "two-handed sword"}, {"broadsword"}),
        ([], {"orcish spear"}, set()),  # Its parts lie deeper.
    ],
)
def test_a_lead_is_what_an_empty_page_lacks_and_may_be_a_known_forging(held, unknown, leads):
    hero = veteran(*held)
    hero = replace(hero, discoveries=hero.discoveries - unknown)
    assert {item.kind.name for item in searching(hero, lead_chance=1)} == leads


@pytest.mark.parametrize(
    ("depth", "stars", "dull", "heirlooms"),
    [
        (12, 1, {"katana", "saber"}, {("long sword", Beatitude.UNCURSED)}),
        (11, 1, {"katana", "saber"}, set()),
        (12, 1, {"katana"}, set()),
        (12, 1, {"glaive", "trident"}, {("spear", Beatitude.UNCURSED)}),
        (24, 2, {"katana", "saber"}, set()),
        (25, 2, {"katana", "saber"}, {("long sword", Beatitude.BLESSED)}),
    ],
)
def test_an_heirloom_would_better_two_pages(depth, stars, dull, heirlooms):
    hero = veteran(depth=6)  # A death does not undo having been deeper.
    pages = {
        thing.name: Piece(Item.plain(thing), stars if thing.name in dull else 3)
        for thing in hero.variant.cookbook.results
    }
    hero = replace(hero, pages=pages, deepest=depth, scrap=0)
    assert searching(hero, searches=1, heirloom_chance=1) == []  # It would have no partner.
    items = searching(replace(hero, scrap=50), searches=30, heirloom_chance=1)
    assert {(item.kind.name, item.beatitude) for item in items} == heirlooms
    assert all(stars_of(hero.variant, item) == stars + 1 for item in items)


def test_a_blessing_on_a_page_does_not_keep_heirlooms_away():
    hero = veteran(depth=12)
    pages = {thing.name: Piece(Item.plain(thing), 3) for thing in hero.variant.cookbook.results}
    for page in ("katana", "saber"):
        pages[page] = Piece(replace(pages[page].item, beatitude=Beatitude.BLESSED), 2)
    hero = replace(hero, pages=pages, deepest=12, scrap=50)
    (heirloom,) = searching(hero, searches=1, heirloom_chance=1)
    assert heirloom.kind.name == "long sword"


def test_one_find_in_forty_is_blessed():
    items = searching(veteran("dagger"), pairing_chance=1)
    assert sum(item.beatitude is Beatitude.BLESSED for item in items) == pytest.approx(25, abs=12)


@pytest.mark.parametrize("variant", ["evilhack", "hackem"])
def test_a_quarter_of_parts_are_fine_from_the_first_level_and_some_of_those_rusty(variant):
    hero = veteran("dagger", variant=variant)
    items = searching(hero, pairing_chance=1)
    fine = [item for item in items if is_fine(hero.variant, item)]
    assert len(fine) / len(items) == pytest.approx(0.25, abs=0.07)
    assert 0.05 < sum(item.erosion != UNERODED for item in fine) / len(fine) < 0.2


def test_every_mishap_befalls_has_words_is_stored_and_never_kills(deep_trips):
    by_mishap = {event(turn, Befell).mishap: turn for turn in deep_trips if event(turn, Befell)}
    assert set(by_mishap) == set(deep_trips[0].variant.dungeon.mishaps)
    assert all(turn.hero.hp > 0 and not turn.hero.times(Deed.DEATH) for turn in deep_trips)
    for turn in by_mishap.values():
        assert tell(turn.events).startswith("searches depth 40 (9 torches left)")
        assert load_hero(turn.variant, dump_hero(turn.hero)) == turn.hero


def test_time_undoes_every_mishap_but_the_chain(deep_trips):
    healed = [recovered(turn.hero, NOON + timedelta(hours=3)) for turn in deep_trips]
    assert {condition for hero in healed for condition in hero.conditions} == set()
    assert {(hero.hp, hero.luck, hero.strength, hero.form) for hero in healed} == {
        (20, 0, 16, None)
    }


@pytest.mark.parametrize(("depth", "share"), [(1, 0.075), (39, 0.24)])
def test_more_finds_are_enchanted_deeper(depth, share):
    items = searching(veteran(depth=depth), second_find_chance=1)
    gear = [item for item in items if item.kind.is_gear]
    assert sum(item.enchantment > 0 for item in gear) / len(gear) == pytest.approx(share, abs=0.04)


@pytest.mark.parametrize(
    ("hallucinating", "sounds"),
    [("off", {Sound.BUBBLING, Sound.CRACKLING}), ("on", {Sound.HALLUCINATED})],
)
def test_a_level_with_a_forge_is_heard(hallucinating, sounds):
    turns = trips(veteran(hallucinating=hallucinating), 150)
    assert {heard.sound for turn in turns if (heard := event(turn, ForgeHeard))} == sounds
    for turn in turns:
        assert bool(event(turn, ForgeHeard)) == (
            len(turn.atlas.numbers_of(DungeonFeature.FORGE)) > 1
        )


@pytest.mark.parametrize(
    ("armor", "total"),
    [
        ("mithril plate mail", 8),
        ("gold helmet", 1),
        ("very rusty +2 superior helmet", 3),
        ("Ashmar", 5),
    ],
)
def test_armor(armor, total):
    assert total_armor(smith(armor, worn="b")) == total


def test_a_ball_or_slime_keeps_the_hero_from_going_deeper():
    assert hindered(veteran("katana")) is None
    assert hindered(veteran("katana", punished="on")).by is Barrier.BALL
    assert hindered(veteran("katana", slimed="on")).by is Barrier.SLIME


def test_the_best_weapon_or_the_chosen_one_gets_the_practice():
    assert play(veteran("axe", "katana"), explore).hero.practice == {"long sword": 1}
    assert play(veteran("axe", "katana", wielded="b"), explore).hero.practice == {"axe": 1}


def test_a_tame_demon_adds_a_find_while_its_favours_last():
    helped = trips(replace(veteran(), demon_favours=1), 30)
    for turn, alone in zip(helped, trips(veteran(), 30), strict=True):
        assert sum(i.quantity for i in found([turn])) > sum(i.quantity for i in found([alone]))
    assert {turn.hero.demon_favours for turn in helped} == {0}


def test_gems_are_found_only_where_they_can_be_affixed(deep_trips):
    names = {item.kind.name for item in found(deep_trips)}
    gems = {"sapphire", "diamond", "emerald", "luckstone", "black opal"}
    assert bool(names & gems) == bool(deep_trips[0].variant.gems)
    every_gem = {item.kind.name for item in searching(deep_trips[0].hero, gem_chance=1)}
    assert every_gem & gems == (gems if deep_trips[0].variant.gems else set())


@pytest.fixture
def uneventful(monkeypatch):
    """Nothing is met or found, so that only the torch changes the hero."""
    for step in ("meet_a_monster", "finds", "risk_mishap"):
        monkeypatch.setattr(exploring, step, lambda _: [])


@pytest.mark.usefixtures("uneventful")
@pytest.mark.parametrize(
    ("nutrition", "left", "rests", "is_told"),
    [(11, 1, True, False), (10, 0, True, True), (0, 0, False, False)],
)
def test_a_torch_costs_food_and_heals_all_but_the_hungry(nutrition, left, rests, is_told):
    hero = replace(veteran(hp=1), nutrition=nutrition)
    turn = play(hero, explore)
    assert (turn.hero.hp, turn.hero.nutrition) == (hero.max_hp if rests else 1, left)
    assert (event(turn, GrewHungry) is not None) is is_told


@pytest.mark.usefixtures("uneventful")
@pytest.mark.parametrize(
    ("food", "nutrition", "left"),
    [("2 food rations", 10, 1), ("2 food rations", 11, 2), ("2 cursed food rations", 10, 2)],
)
def test_only_the_hungry_eat_and_nothing_cursed(food, nutrition, left):
    turn = play(replace(veteran(food), nutrition=nutrition), explore)
    assert turn.pack["b"].quantity == left


@pytest.mark.usefixtures("uneventful")
@pytest.mark.parametrize(("lost", "still_lost"), [(2, 1), (1, 0), (0, 0)])
def test_a_torch_restores_one_point_of_strength(lost, still_lost):
    hero = veteran()
    turn = play(replace(hero, strength=hero.strength - lost), explore)
    assert turn.hero.strength == hero.strength - still_lost
