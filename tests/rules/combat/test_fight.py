from dataclasses import replace

import pytest

from bot.gamedata.loader import all_variants, load_ruleset
from bot.gamedata.reference import load_monsters
from bot.rules.combat.blow import blow
from bot.rules.combat.encounter import engage
from bot.rules.combat.fight import MAX_TURNS, Side, Tactics, fight, tactics
from bot.rules.combat.fighters import hero_fighter, monster_fighter
from bot.rules.combat.hits import lands_on
from bot.rules.combat.verdict import Factor, Reason, reason
from bot.rules.core.dice import QuickDice, SeededDice
from bot.rules.model.bestiary import Knack
from bot.rules.model.hero import Deed
from tests.rules.workbench import dnethack, item, play, smith

ENDLESS = 10**6


def fights(hero, monster, *, hp=None, count=60, level=12, turns=MAX_TURNS):
    foe, dice = monster_fighter(hero.variant.bestiary[monster], hp), QuickDice(1)
    ours = hero_fighter(hero, level)
    return [fight(hero.variant, ours, foe, dice, turns) for _ in range(count)]


def totals(hero, monster, turns=8):
    """The damage dealt and taken in some turns against a foe that neither kills nor dies."""
    hardy = replace(hero, hp=ENDLESS // 2, max_hp=ENDLESS)
    results = fights(hardy, monster, hp=ENDLESS, turns=turns)
    return sum(each.dealt for each in results), sum(each.taken for each in results)


def armed(weapon, *more, **options):
    return smith(weapon, *more, wielded="b", **options)


@pytest.mark.parametrize(
    ("monster", "better", "worse"),
    [
        ("werewolf", "silver katana", "mithril katana"),
        ("Green-elf", "iron mace", "copper mace"),
        ("hill orc", "mithril mace", "iron mace"),
        ("skeleton", "mace", "katana"),
        ("ent", "axe", "heavy mace"),
        ("shade", "+2 dagger", "+1 tsurugi"),
        ("wraith", "blessed katana", "katana"),
        ("Aleax", "cursed katana", "katana"),
        ("yeti", "katana of fire", "katana of lightning"),
        ("hell hound", "katana of frost", "katana of fire"),
        ("kraken", "katana of lightning", "katana of frost"),
        ("ogre", "katana of venom", "katana"),
        ("iron golem", "Harbinger", "Mjollnir"),
        ("hill orc", "Glamdring", "mithril elven long sword"),
        ("troll", "Trollsbane", "Giantslayer"),
        ("hill giant", "Giantslayer", "Trollsbane"),
        ("ogre", "Ogresmasher", "Demonbane"),
        ("giant spider", "Sting", "mithril elven dagger"),
        ("jabberwock", "Vorpal Blade", "Tempest"),
        ("ogre", "Stormbringer", "steel runesword"),
    ],
)
def test_the_right_weapon_deals_more(monster, better, worse):
    assert totals(armed(better), monster)[0] > 1.15 * totals(armed(worse), monster)[0]


@pytest.mark.parametrize(
    ("monster", "guard", "plain"),
    [
        ("hell hound", "helmet of fire resistance", "helmet"),
        ("electric eel", "helmet of shock resistance", "helmet"),
        ("soldier ant", "helmet of poison resistance", "helmet"),
        ("wraith", "helmet of drain resistance", "helmet"),
        ("black dragon", "shield of reflection", "large shield"),
        ("minotaur", "Ashmar", "mithril dwarvish roundshield"),
        ("hill orc", "plate mail", "helmet"),
    ],
)
def test_the_right_armor_takes_less(monster, guard, plain):
    taken = [totals(armed("katana", each, worn="c"), monster)[1] for each in (guard, plain)]
    assert taken[0] < 0.9 * taken[1]


def test_what_is_resisted_adds_nothing():
    assert totals(armed("katana of fire"), "fire giant") == totals(armed("katana"), "fire giant")


def test_drain_and_regeneration_give_hit_points_back():
    for weapon in ("Stormbringer", "Trollsbane"):
        assert any(each.challenger.regained for each in fights(armed(weapon), "minotaur"))
    assert not any(each.challenger.regained for each in fights(armed("katana"), "minotaur"))


def test_speed_and_a_swift_brand_leave_the_foe_fewer_blows():
    def blows_at(*items, **options):
        hero = replace(dnethack(*items, wielded="b", **options), hp=ENDLESS, max_hp=ENDLESS)
        return fights(hero, "hell hound", hp=ENDLESS, count=20, turns=30)[0].defender.due

    plain = blows_at("long sword")
    assert blows_at("Fire Brand") == pytest.approx(plain * 10 / 12, rel=0.05)
    assert blows_at("long sword", "speed boots", worn="c") == pytest.approx(plain * 0.6, rel=0.05)


def test_dr_softens_blows_and_mc_cancels_what_comes_with_them():
    hero, foe = hero_fighter(smith(), 5), monster_fighter(smith().variant.bestiary["wraith"])

    def suffered(**defence):
        ours = replace(hero, hp=ENDLESS, max_hp=ENDLESS, **defence)
        return fight(smith().variant, ours, replace(foe, hp=ENDLESS), QuickDice(1)).defender.landed

    assert all(each.effects for each in suffered())
    assert sum(bool(each.effects) for each in suffered(mc=3)) < len(suffered()) / 4
    assert all(each.damage - each.tally[-1][1] <= 3 for each in suffered(dr=3))


@pytest.mark.parametrize(
    ("items", "free_blows"),
    [
        (["katana"], 0),
        (["halberd"], 1),
        (["katana", "5 shuriken"], 2),
        (["katana", "5 arrows"], 0),
        (["katana", "crossbow", "5 crossbow bolts"], 2),
        (["katana of stealth"], 1),
    ],
)
def test_missiles_reach_and_stealth_open_the_fight(items, free_blows):
    hero = armed(*items, variant="hackem")
    ours, _ = tactics(
        hero.variant, hero_fighter(hero), monster_fighter(hero.variant.bestiary["ogre"])
    )
    assert len(ours.opening) == free_blows


def test_a_warned_hero_is_not_caught_by_the_first_breath():
    def opening(weapon):
        hero = armed(weapon)
        foe = monster_fighter(hero.variant.bestiary["winter wolf"])
        return len(tactics(hero.variant, hero_fighter(hero), foe)[1].opening)

    assert (opening("katana"), opening("Sting")) == (1, 0)


def test_a_brand_is_energy_and_passes_any_weapon_resistance():
    assert totals(dnethack("long sword", wielded="b"), "shade")[0] == 0
    assert totals(dnethack("Fire Brand", wielded="b"), "shade")[0] > 0


@pytest.mark.parametrize("name", ["evilhack-0.9.3", "hackem-1.3.0"])
def test_the_bestiary_has_the_figures_that_answer_questions(name):
    variant = load_ruleset(name)
    answered = {m.name: replace(m, symbol=None) for m in load_monsters(variant)}
    shared = [each for each in variant.bestiary.values() if each.name in answered]
    assert len(shared) > 60
    assert [each.body for each in shared] == [answered[each.name] for each in shared]


def test_a_fights_blow_is_the_one_that_answers_questions():
    real, hero = load_ruleset("evilhack-0.9.3"), armed("blessed +2 silver mace")
    for species in hero.variant.bestiary.values():
        ours, _ = tactics(hero.variant, hero_fighter(hero), monster_fighter(species))
        asked = item("blessed +2 silver mace", real.ruleset)
        assert ours.each_turn[0].blow.spread == blow(real.blows, asked, species.body).spread


@pytest.mark.parametrize("variant", all_variants(), ids=repr)
def test_no_fight_kills_or_goes_on_for_ever(variant):
    hero = smith(variant=variant.key, hp=1)
    for species in variant.bestiary.values():
        after = play(hero, engage, monster_fighter(species, ENDLESS)).hero
        assert (after.hp, after.times(Deed.DEATH), after.times(Deed.VICTORY)) == (1, 0, 0)


@pytest.mark.parametrize(
    ("weapon", "monster", "hp", "expected"),
    [
        ("silver katana", "werewolf", 100, Reason(Factor.HARM, "hated silver")),
        ("Glamdring", "Goblin King", 60, Reason(Factor.HARM, "bane")),
        ("katana", "shade", 60, Reason(Factor.FOILED, "incorporeal")),
        ("katana", "skeleton", ENDLESS, Reason(Factor.FOILED, "sharp")),
        ("Fire Brand", "fire giant", ENDLESS, Reason(Factor.DEFENCE, "fire resistance")),
    ],
)
def test_what_decided_it(weapon, monster, hp, expected):
    reasons = [reason(each) for each in fights(armed(weapon), monster, hp=hp, count=20)]
    assert max(reasons, key=reasons.count) == expected


def test_a_rust_monster_rusts_what_strikes_it_one_step_a_fight():
    def erosion(weapon):
        hero = armed(weapon)
        foe = monster_fighter(hero.variant.bestiary["rust monster"], 100)
        return play(hero, engage, foe, dice=SeededDice(b"rust", 1)).pack["b"].erosion

    assert erosion("iron katana") == (1, 0)
    assert erosion("rustproof iron katana") == erosion("silver katana") == (0, 0)


def test_every_power_works_or_has_no_bearing_on_a_fight():
    no_bearing = {
        *("intelligent", "searching", "x-ray vision (carried)", "energy regeneration"),
        "resists lycanthropy",  # No monster in the bestiary gives it.
        "level drain",  # It works as the element.
    }
    for variant in all_variants():
        powers = {power for artifact in variant.artifacts.values() for power in artifact.powers}
        idle = powers - variant.combat.powers.keys() - no_bearing
        assert [power for power in idle if not power.startswith("invoked")] == []


def test_healing_stops_at_the_maximum():
    ogre = monster_fighter(smith().variant.bestiary["ogre"], 20)
    side = Side(ogre, Tactics((), (), ()), hp=15)
    side.heal(3)
    assert (side.hp, side.regained) == (18, 3)
    side.heal(3)
    assert (side.hp, side.regained) == (20, 5)


def test_halved_damage_rounds_up():
    hero = armed("long sword")
    ogre = monster_fighter(hero.variant.bestiary["ogre"], ENDLESS)

    def blows(*knacks):
        foe = replace(ogre, speed=0, knacks=frozenset(knacks))
        bout = fight(hero.variant, hero_fighter(hero, 12), foe, QuickDice(1), turns=200)
        return [each.damage for each in bout.challenger.landed]

    halves = dict(zip(blows(), blows(Knack.HALF_PHYSICAL), strict=True))
    assert [halves[whole] for whole in (3, 4, 5, 6)] == [2, 2, 3, 3]


def test_the_slain_do_not_regenerate():
    results = fights(armed("+7 katana"), "troll", hp=1, level=30)
    assert {(len(each.challenger.landed), each.defender.regained) for each in results} == {(1, 0)}


@pytest.mark.parametrize(
    ("ours", "theirs", "sees"),
    [
        ((), (Knack.INVISIBILITY,), False),
        ((Knack.TRUE_SIGHT,), (Knack.INVISIBILITY,), True),
        ((Knack.BLINDFOLDED,), (), False),
        ((Knack.BLINDFOLDED, Knack.WARNING), (Knack.INVISIBILITY,), True),
    ],
)
def test_an_unseen_foe_is_harder_to_hit(ours, theirs, sees):
    ogre = monster_fighter(smith().variant.bestiary["ogre"])
    attacker = replace(ogre, aim=10 - ogre.body.ac, knacks=frozenset(ours))
    assert lands_on(attacker, replace(ogre, knacks=frozenset(theirs))) == (10 if sees else 7)
