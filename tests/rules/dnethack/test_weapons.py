from dataclasses import replace
from datetime import UTC, datetime

import pytest

from bot.rules.character.defence import total_defence
from bot.rules.combat.encounter import engage
from bot.rules.combat.fighters import monster_fighter, moon_phase
from bot.rules.combat.striking import Dummy, DummySize, Nature, Struck, strike
from bot.rules.core.dice import Dice
from bot.rules.model.dnethack_tables import Foe
from tests.rules.workbench import dnethack, event, play


class Extreme(Dice):
    """Every die shows its highest face, or its lowest."""

    def __init__(self, *, high):
        self.high = high

    def roll(self, sides, purpose):  # noqa: ARG002
        return sides if self.high else 1


def attack(*items, at="", high=True, offhand=None, **settings):
    hero = dnethack(*items, **{"wielded": "b", **settings})
    hero = replace(hero, pack=replace(hero.pack, offhand=offhand))
    words = {"size": DummySize, "nature": Nature, "foe": Foe}
    dummy = {part: kind(w) for part, kind in words.items() for w in at.split() if w in set(kind)}
    return play(hero, strike, Dummy(**dummy), dice=Extreme(high=high))


def blow(*items, **options):
    return event(attack(*items, **options), Struck).blows[0]


@pytest.mark.parametrize(
    ("weapon", "at", "lowest", "highest"),
    [
        ("Fire Brand", "small", 2 * 1 + 6, 2 * 8 + 36),
        ("+2 Fire Brand", "large", 2 * 3 + 6, 2 * 14 + 36),
        ("Fire Brand", "vulnerable", 3 * 1 + 12, 3 * 8 + 72),
        ("+1 Fire Brand", "resistant", 2, 9),
        ("dagger named Fire Brand", "large", 2 + 6, 2 * 3 + 36),
        ("Frost Brand", "small", 2 + 3 + 3, 16 + 24 + 24),
        ("Frost Brand", "vulnerable", 3 + 6 + 6, 24 + 48 + 48),
        ("Frost Brand", "resistant", 1 + 3, 8 + 24),
        ("trident", "large", 3, 18),
        ("sickle", "plant", 2, 8),
        ("axe", "wooden", 2, 10),
        ("axe", "xorn", 1, 6),
        ("poisoned dagger", "small", 2, 10),
        ("poisoned dagger", "resistant", 1, 4),
        ("+1 set of crow talons", "small", 3 * 2, 3 * 5),
        ("4-headed viperwhip", "small", 1, 4 * 4),
        ("+7 crystal sword", "small", 2 + 7 + 2, 16 + 7 + 2),
        ("solar moon axe", "small", 2, 8),
        ("full moon axe", "large", 2, 24),
        ("+3 rakuyo", "small", 1 + 1 + 6 + 2, 8 + 4 + 6 + 2),
        ("rakuyo", "large", 2 + 2, 8 + 3 + 2),
        ("vibroblade", "large", 1 + 1 + 4, 8 + 8 + 4),
        ("vibroblade (0 charges)", "large", 1, 8),
        ("white vibrozanbato", "large", 3 + 5 + 4, 20 + 12 + 24),
        ("double force-blade", "small", 2 * (1 + 4), 2 * (6 + 9)),
        ("force whip", "large", 1 + 3 + 4, 4 + 6 + 10),
        ("force whip (0 charges)", "small", 2, 7),
        ("+6 white vibrosword", "small", 13 + 2, 31 + 6),
        ("+5 white vibrosword", "small", 12, 30),
        ("+6 gold-bladed vibrosword", "small", 13, 31),
        ("hand blaster", "small", 9, 24),
        ("hand blaster (0 charges)", "small", 1, 2),
    ],
)
def test_damage(weapon, at, lowest, highest):
    assert [blow(weapon, at=at, high=high).damage for high in (False, True)] == [lowest, highest]


def test_a_dark_weapon_is_keen_below_three_tenths_of_health():
    assert [blow("+6 gold-bladed vibrosword", hp=hp).damage for hp in (5, 6)] == [37, 31]


@pytest.mark.parametrize(
    ("weapon", "at", "to_hit"),
    [
        ("Fire Brand", "", 1),
        ("dagger named Fire Brand", "resistant", 2),
        ("elven spear", "kebabable", 4),
        ("trident", "swimming", 4),
        ("trident", "snake", 2),
        ("scythe", "plant", 4),
        ("dwarvish mattock", "xorn", 3),
        ("spear", "plant", 0),
    ],
)
def test_to_hit(weapon, at, to_hit):
    assert blow(weapon, at=at).to_hit == to_hit


def test_a_launcher_fires_what_the_pack_holds_for_it():
    shot = blow("elven bow", "crossbow bolt", "9 elven arrows")
    assert (shot.shot.kind.name, shot.damage, shot.to_hit) == ("elven arrow", 7, 4)
    volley = blow("submachine gun", "9 bullets")
    assert (volley.hits, volley.damage) == (3, 60)


def test_skill_counts_once_however_many_talons_hit():
    talons = blow("set of crow talons", skill="expert")
    assert (talons.hits, talons.damage, talons.study) == (3, 3 * 4 + 2, 9)


@pytest.mark.parametrize(
    ("insight", "offhand", "damage", "behind"),
    [(19, None, 11, None), (20, None, 11, 14), (40, None, 11 + 36, 14), (40, "c", 11 + 72, 28)],
)
def test_a_rakuyo_wakes_with_insight(insight, offhand, damage, behind):
    struck = blow("+1 rakuyo-saber", "rakuyo-dagger", insight=insight, offhand=offhand)
    assert (struck.damage, struck.behind and struck.behind.amount) == (damage, behind)


@pytest.mark.parametrize(
    ("items", "options", "cost"),
    [
        (["Fire Brand"], {}, 10),
        (["Frost Brand"], {}, 12),
        (["Frost Brand", "Fire Brand"], {"offhand": "c"}, 10),
        (["crystal gauntlets named Fire Brand"], {"worn": "b", "wielded": None}, 10),
        (["axe", "Fire Brand"], {}, 12),
        (["white vibrospear"], {}, 10),
        (["rakuyo"], {}, 15),
        (["rakuyo", "dagger"], {"offhand": "c"}, 12),
    ],
)
def test_the_cost_of_an_attack(items, options, cost):
    assert event(attack(*items, **options), Struck).cost == cost


def test_a_hit_drains_a_charge():
    assert attack("force pike (3 charges)").pack["b"].charges == 2
    assert attack("force pike (0 charges)").pack["b"].charges == 0


def test_a_blaster_fired_from_the_pack_is_drained_and_its_twin_is_not():
    hero = dnethack("dagger", *["hand blaster (9 charges)"] * 2, wielded="b")
    foe = monster_fighter(hero.guardian.monster, hp=1)
    turn = play(hero, lambda turn: engage(turn, foe, is_sudden=True), dice=Extreme(high=True))
    assert [turn.pack[letter].charges for letter in "cd"] == [8, 9]


def test_the_moon_of_two_known_eclipses():
    solar, lunar = datetime(2024, 4, 8, 18, tzinfo=UTC), datetime(2025, 3, 14, 7, tzinfo=UTC)
    assert (moon_phase(solar).name, moon_phase(lunar).name) == ("SOLAR", "FULL")


@pytest.mark.parametrize(
    ("armor", "defence"),
    [
        (["plate mail", "helmet", "orcish cloak"], (6, 7, 3)),
        (["+4 plate mail"], (7, 7, 3)),
        (["+4 crystal plate mail"], (7, 7, 0)),
        (["+4 kite shield"], (6, 0, 1)),
        (["+4 crystal shield"], (5, 4, 0)),
        (["red dragon scale mail", "T-shirt"], (5, 4, 0)),
        (["very rusty -1 chain mail"], (-1, 3, 1)),
    ],
)
def test_worn_armor_totals(armor, defence):
    assert total_defence(dnethack(*armor, worn="bcd"[: len(armor)], dexterity=11)) == defence
