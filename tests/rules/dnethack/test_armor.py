from dataclasses import replace
from fractions import Fraction

import pytest

from bot.gamedata.loader import load_variant
from bot.rules.character.afflictions import polymorph
from bot.rules.character.attributes import charisma_of, dexterity_of
from bot.rules.character.defence import total_defence
from bot.rules.character.gear import equipped
from bot.rules.combat.fight import fight
from bot.rules.combat.fighters import hero_fighter, monster_fighter
from bot.rules.combat.hits import lands_on, natural_hit
from bot.rules.combat.striking import Dummy, Struck, strike
from bot.rules.core.dice import QuickDice
from bot.rules.dungeon.mishaps import Averted, Befell, Faded, expose_shadowsteel, suffer
from bot.rules.dungeon.roaming import Charmed, charms
from bot.rules.forge.affixing import enchanting_limit
from bot.rules.model.catalogue import Condition
from bot.rules.model.house_rules import Mishap
from bot.text.events.registry import narrate
from tests.rules.workbench import dnethack, event, happened, item, odds, play

DNETHACK = load_variant("dnethack")
WORN = [kind for kind in DNETHACK.kinds.values() if kind.slot]
# These work as conditions.


def wearing(*items, **settings):
    return dnethack(*items, worn="bcd"[: len(items)], **settings)


def attack_on(hero, monster, means):
    foe = monster_fighter(DNETHACK.bestiary[monster])
    attack = next(each for each in foe.natural if each.means.name == means)
    return natural_hit(attack, foe, hero_fighter(hero))


@pytest.mark.parametrize(
    ("text", "variant", "limit"),
    [
        ("plate mail", "dnethack", 5),
        ("elven helm", "dnethack", 7),
        ("Fire Brand gauntlets", "dnethack", 7),
        ("long sword", "dnethack", 7),
        ("plate mail", "evilhack", 7),
    ],
)
def test_only_marked_armor_enchants_to_seven(text, variant, limit):
    assert enchanting_limit(load_variant(variant), item(text, variant)) == limit


@pytest.mark.parametrize(
    ("gear", "mishap"),
    [
        (kind.name, mishap)
        for kind in WORN
        for name in kind.powers
        if name in DNETHACK.combat.powers
        for mishap in DNETHACK.combat.powers[name].averts
    ],
)
def test_gear_averts_a_mishap_that_would_befall(gear, mishap):
    assert mishap in DNETHACK.dungeon.mishaps
    hero = wearing(gear)
    turn = play(hero, suffer, mishap)
    assert turn.hero == hero
    assert narrate(event(turn, Averted)).then.startswith(f"Thanks to the {gear}, ")
    assert narrate(event(play(dnethack(gear), suffer, mishap), Befell)).then


def test_a_nymph_takes_a_torch_and_a_pool_rusts():
    hero = dnethack("long sword")
    assert play(hero, suffer, Mishap.NYMPH).hero.torches == hero.torches - 1
    assert any(held.erosion[0] for _, held in play(hero, suffer, Mishap.POOL).pack)


@pytest.mark.parametrize(
    ("gear", "dexterity", "ac"),
    [
        ("T-shirt", 14, 1),
        ("T-shirt", 25, 7),
        ("T-shirt", 3, -4),
        ("consort's suit", 25, 0),
        ("consort's suit", 7, -2),
        ("victorian underwear", 25, -2),
        ("victorian underwear", 11, -4),
    ],
)
def test_dexterity_counts_towards_ac(gear, dexterity, ac):
    assert total_defence(wearing(gear, dexterity=dexterity)).ac == ac


def test_gauntlets_of_dexterity_add_their_enchantment():
    assert dexterity_of(wearing("+3 gauntlets of dexterity")) == 17


def test_fine_clothes_may_charm_a_monster():
    newt, dandy = DNETHACK.bestiary["newt"], wearing("+3 gentleman's suit", "ruffled shirt")
    assert charisma_of(dandy) == 19
    assert odds(dandy, charms, newt, of=happened(Charmed))[True] == Fraction(27, 100)
    assert odds(dnethack(), charms, newt, of=happened(Charmed)) == {False: 1}


@pytest.mark.parametrize(("monster", "saved"), [("fire giant", 0), ("yeti", 1), ("ogre", 2)])
def test_harmonium_guards_by_the_attackers_alignment(monster, saved):
    means = DNETHACK.bestiary[monster].attacks[0].means.name
    hit = attack_on(wearing("harmonium helm", "harmonium boots"), monster, means)
    terms = [term for stage in hit.blow.stages for term in stage.terms]
    assert sum(term.mean for term in terms if term.cause == "harmonium") == -saved


def test_a_closed_helm_stops_tentacles_and_some_bites():
    closed, open_ = wearing("crystal helm"), wearing("dwarvish helm")
    assert attack_on(closed, "mind flayer", "tentacle").lands_on == 0
    bites = [attack_on(hero, "yeti", "bite").lands_on for hero in (closed, open_)]
    assert 0 < bites[0] < bites[1]


@pytest.mark.parametrize("eyewear", ["blindfold", "towel", "R'lyehian faceplate"])
def test_covered_eyes_meet_no_gaze_and_aim_badly_without_telepathy(eyewear):
    def aim(*gear):
        return lands_on(hero_fighter(wearing(*gear)), monster_fighter(DNETHACK.bestiary["yeti"]))

    assert wearing(eyewear).has(Condition.BLIND)
    assert attack_on(wearing(eyewear), "umber hulk", "gaze").mean <= 1
    assert aim(eyewear) + 3 == aim() == aim(eyewear, "helm of telepathy")
    assert not equipped(dnethack(eyewear)).pack.worn


def test_lenses_stop_blinding_venom():
    assert attack_on(dnethack(), "cobra", "spit").effects
    assert not attack_on(wearing("lenses"), "cobra", "spit").effects


def test_a_mask_decides_a_polymorph():
    assert odds(wearing("mask"), polymorph, of=lambda turn: turn.hero.form.name) == {
        "salamander": 1
    }


def test_stilettos_are_shoes_that_slow_their_wearer():
    assert item("stiletto", "dnethack").kind.damage
    assert hero_fighter(wearing("stilettos")).speed == 10
    assert hero_fighter(wearing("stilettos", "amulet of flying")).speed == 12


def felt_by_an_ogre(hero):
    """The harms that its attacks bring in a long fight."""
    hardy = replace(hero_fighter(hero, 30), hp=10**5, max_hp=10**5)
    foe = monster_fighter(DNETHACK.bestiary["ogre"], 10**5)
    landed = fight(DNETHACK, hardy, foe, QuickDice(1)).challenger.landed
    causes = {term.cause for each in landed for term, _ in each.tally}
    return causes | {harm.name for each in landed for harm in each.effects}


@pytest.mark.parametrize("shield", [k.name for k in WORN if k.name.endswith("scale shield")])
def test_a_dragons_shield_breathes_with_a_suit_of_its_color(shield):
    color = shield.split()[0]
    harm = DNETHACK.combat.breaths[color].harm.name
    other = "red" if color == "blue" else "blue"
    matched = wearing(shield, f"{color} dragon scale mail")
    assert harm in felt_by_an_ogre(matched)
    assert not hero_fighter(wearing(shield, f"{other} dragon scales")).natural
    assert len(event(play(matched, strike, Dummy()), Struck).blows) == 1


def test_a_droven_cloak_spins_webs():
    assert "web" in felt_by_an_ogre(wearing("droven cloak"))


def test_a_signet_ring_poisons_a_bare_handed_attack():
    assert "poison" in felt_by_an_ogre(wearing("black signet ring"))
    armed = dnethack("black signet ring", "dagger", worn="b", wielded="c")
    assert "poison" not in felt_by_an_ogre(armed)


@pytest.mark.parametrize(
    ("gear", "one_in"), [((), 12), (("robe",), 36), (("cloak of invisibility",), 36)]
)
def test_shadowsteel_fades_in_the_light(gear, one_in):
    chances = odds(wearing("droven helm", *gear), expose_shadowsteel, of=happened(Faded))
    assert chances[True] == Fraction(1, one_in)


def test_fixed_shadowsteel_grows_back():
    hero = wearing("rotted fixed droven helm")
    assert play(hero, expose_shadowsteel).pack["b"] == replace(hero.pack["b"], erosion=(0, 0))
