"""Each special rule of a weapon changes a fight, for every kind that the data gives it to."""

from dataclasses import replace

import pytest

from bot.gamedata.loader import load_variant
from bot.rules.character.gear import weapons_by_might
from bot.rules.combat.fight import fight, tactics
from bot.rules.combat.fighters import hero_fighter, monster_fighter
from bot.rules.core.dice import QuickDice, SeededDice
from bot.rules.dungeon.exploring import DugDown, explore
from bot.rules.model.bestiary import Knack
from bot.rules.model.catalogue import Trait
from bot.rules.model.items import Item
from bot.text.render.item_names import an_item
from tests.rules.dnethack.test_weapons import blow
from tests.rules.workbench import dnethack, event, play

GAME = load_variant("dnethack")
GUNS = [kind for kind in GAME.kinds.values() if kind.range]


def having(trait):
    return [kind.name for kind in GAME.kinds.values() if trait in kind.traits]


def monster(name, **changes):
    return replace(monster_fighter(GAME.bestiary[name], 10**6), **changes)


def armed(*items, level=12, **settings):
    return hero_fighter(dnethack(*items, wielded="b", **settings), level)


def against(fighter, foe="jackal"):
    return tactics(GAME, fighter, monster(foe) if isinstance(foe, str) else foe)[0]


def opening(*items, **settings):
    return [hit.held.weapon.kind.name for hit in against(armed(*items, **settings)).opening]


def dice_of(hit):
    term = hit.blow.stages[0].terms[0]
    return term.cause, str(term.throws[0])


def extras_of(hit):
    return {extra.term.cause: str(extra.term.throws[0]) for extra in hit.extras + hit.of_wielder}


@pytest.mark.parametrize("name", having(Trait.THROWN))
def test_a_spare_throwing_weapon_opens_a_fight(name):
    assert opening("axe", name) == [name]


@pytest.mark.parametrize(
    ("items", "thrown"),
    [
        (["dagger"], []),
        (["2 daggers"], ["dagger"]),
        (["axe", "9 daggers"], ["dagger", "dagger"]),
        (["axe", "dagger", "spear"], ["spear"]),
        (["axe", "atgeir"], []),
        (["axe", "dagger named Fire Brand"], []),
    ],
)
def test_only_the_best_that_can_be_spared_is_thrown(items, thrown):
    assert opening(*items) == thrown


@pytest.mark.parametrize("name", having(Trait.REACH_ONLY))
def test_a_polearm_strikes_at_reach_and_bashes_up_close(name):
    full = ("weapon", str(GAME.kinds[name].damage[0]))
    quick, slow = (against(armed(name), foe) for foe in ("jackal", "newt"))
    assert [dice_of(hit) for hit in quick.opening + quick.each_turn] == [full, ("bash", "1d2")]
    assert dice_of(slow.each_turn[0]) == full
    assert blow(f"+5 {name}").damage == 2


def test_a_hero_takes_a_short_sword_over_a_halberd():
    assert weapons_by_might(dnethack("halberd", "short sword")) == ["c", "b"]


@pytest.mark.parametrize("name", having(Trait.REACH))
def test_a_reach_weapon_strikes_in_full_at_either_distance(name):
    plan = against(armed(name))
    assert [dice_of(hit)[0] for hit in plan.opening + plan.each_turn] == ["weapon", "weapon"]


@pytest.mark.parametrize("gun", GUNS, ids=lambda gun: gun.name)
def test_a_longer_range_gives_more_volleys(gun):
    volleys = {3: 1, 6: 1, 8: 2, 10: 2, 15: 2, 20: 3, 22: 3, 25: 4, 100: 4}[gun.range]
    assert opening(gun.name, gun.fires[0]) == [gun.name] * volleys


@pytest.mark.parametrize("name", having(Trait.SHOOTS_GEMS))
def test_gems_serve_as_shot(name):
    shot = blow(name, "Health soulstone")
    assert (shot.shot.kind.name, shot.damage) == ("Health soulstone", 3)


@pytest.mark.parametrize(
    ("items", "strength", "dexterity"),
    [
        (["long sword"], 4, None),
        (["rapier"], 2, 5),
        (["crow quill"], 2, 5),
        (["force sword"], 8, None),
        (["katana"], 6, None),
        (["katana", "kite shield"], 4, None),
        (["white vibrosword"], 6, None),
        (["gold-bladed vibrosword"], 6, None),
        (["white vibrozanbato"], 6, None),
        (["gold-bladed vibrozanbato"], 6, None),
        *(([name], None, 10) for name in having(Trait.RAKUYO)),
    ],
)
def test_strength_and_dexterity(items, strength, dexterity):
    hero = dnethack(*items, wielded="b", worn="c" * len(items[1:]), strength=25)
    extras = extras_of(against(hero_fighter(replace(hero, dexterity=21))).each_turn[0])
    assert [extras.get(each) for each in ("strength", "dexterity")] == [
        each and f"+{each}" for each in (strength, dexterity)
    ]


@pytest.mark.parametrize(
    ("foe", "dice"),
    [
        (monster("goblin"), ("weapon", "1d6")),
        (monster("yeti"), ("weapon", "1d8")),
        (monster("Olog-hai"), ("mirrored weapon", "3d6")),
        (armed("katana"), ("mirrored weapon", "1d10")),
        (armed("mirrorblade"), ("endless reflection", "2d20")),
    ],
)
def test_a_mirrorblade_borrows_better_dice(foe, dice):
    assert dice_of(against(armed("mirrorblade"), foe).each_turn[0]) == dice


@pytest.mark.parametrize(
    ("settings", "claw"), [({}, "4d7"), ({"insight": 100}, "4d18"), ({"worn": "c"}, None)]
)
def test_a_bestial_claw_arms_the_free_hand(settings, claw):
    fighter = armed("+7 bestial claw", "kite shield", level=30, **settings)
    assert extras_of(against(fighter).each_turn[0]).get("claw") == claw


def test_study_lands_more_blows():
    def landed(weapon):
        ours, foe = armed(weapon, level=1), monster("gargoyle", natural=())
        return len(fight(GAME, ours, foe, QuickDice(1)).challenger.landed)

    assert landed("crow quill") > 2 * landed("rapier")


@pytest.mark.parametrize(
    ("foe", "blood"),
    [
        (monster("jackal"), None),
        (monster("ogre"), "1d14+5"),
        (monster("ent"), "1d14"),
    ],
)
def test_a_rakuyos_blood_reaches_a_large_foe(foe, blood):
    hit = against(armed("+1 rakuyo", insight=20), foe).each_turn[0]
    assert extras_of(hit).get("blood") == blood


@pytest.mark.parametrize(
    ("name", "foe", "spared"),
    [
        *((name, "wraith", "Aleax") for name in having(Trait.PURE)),
        *((name, "Aleax", "wraith") for name in having(Trait.DARK)),
    ],
)
def test_pure_and_dark_weapons_double_against_their_opposites(name, foe, spared):
    hits = (against(armed(name), each).each_turn[0] for each in (foe, spared))
    assert [sum(extra.times_blow for extra in hit.extras) for hit in hits] == [1, 0]


def test_only_a_convict_sneaks_with_a_spoon_and_only_on_the_unwarned():
    hero = dnethack("spoon", wielded="b")
    convict = hero_fighter(replace(hero, calling=replace(hero.calling, role="Convict")), 12)
    assert [extras_of(hit) for hit in against(convict).opening] == [{"sneak attack": "1d12"}]
    assert not against(convict, monster("jackal", knacks=frozenset({Knack.WARNING}))).opening
    assert not against(hero_fighter(hero)).opening


def test_a_brands_energy_passes_what_turns_a_blade():
    def causes(weapon):
        hit = against(armed(weapon), "skeleton").each_turn[0]
        return {term.cause for stage in hit.blow.stages for term in stage.terms}

    assert causes("long sword") - causes("Fire Brand") == {"sharp"}


@pytest.mark.parametrize("name", [*having(Trait.DIGS), "axe"])
def test_a_digging_tool_in_hand_sometimes_opens_the_way_down(name):
    hero = dnethack(name, wielded="b")
    turns = (play(hero, explore, dice=SeededDice(b"dig", n)) for n in range(30))
    depths = {turn.hero.depth for turn in turns if event(turn, DugDown)}
    assert depths == (set() if name == "axe" else {2})


def test_a_single_shuriken_or_ya_has_its_article():
    names = [an_item(Item.plain(GAME.kinds[name])) for name in ("shuriken", "ya", "high boots")]
    assert names == ["a shuriken", "a ya", "high boots"]


async def test_a_player_sees_the_opening_and_a_rakuyos_names(ann):
    for line in ("rules dnethack", "sandbox on", "wish rakuyo", "wish spear", "set insight 40"):
        await ann.does(line)
    await ann.does("wield burning blood-drenched rakuyo")
    assert "burning blood-drenched rakuyo (wielded)" in await ann.does("inv")
    assert "would open at a distance: 1 attack with the spear." in await ann.does("strike")
