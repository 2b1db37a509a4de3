"""Where dNetHack's dip and quaff differ."""

from fractions import Fraction as F  # noqa: N817

import pytest

from bot.rules.dungeon.mishaps import suffer
from bot.rules.forge.dipping import Dipped, DipRow, dip
from bot.rules.forge.quaffing import Quaffed, quaff
from bot.rules.model.house_rules import Mishap
from tests.rules.dnethack.test_weapons import Extreme
from tests.rules.workbench import dnethack, event, odds, play


class OnTheLavaRow(Extreme):
    def roll(self, sides, purpose):
        return 22 if purpose == "dip" else super().roll(sides, purpose)


@pytest.mark.parametrize(
    ("wielded", "luck", "chance"), [(None, 13, 0), ("a", 0, 0), ("a", 5, F(9, 30) * F(5, 20))]
)
def test_repair_takes_a_hammer_and_luck_and_mends_both_kinds(wielded, luck, chance):
    hero = dnethack("very rusty corroded axe", wielded=wielded, luck=luck, fire_resistance="on")
    results = odds(hero, dip, "b", of=lambda turn: turn.pack["b"].erosion)
    assert (results.get((1, 0), 0), results[2, 1]) == (chance, 1 - chance)


@pytest.mark.parametrize(
    ("luck", "forge_stays", "club_stays"), [(0, True, False), (-1, False, True)]
)
def test_the_lava_row_does_6d6_and_an_explosion_spares_the_item(luck, forge_stays, club_stays):
    turn = play(dnethack("club", luck=luck, hp=99), dip, "b", dice=OnTheLavaRow(high=True))
    assert event(turn, Dipped).row is DipRow.LAVA
    assert (turn.hero.hp, bool(turn.atlas.forge), "b" in turn.pack) == (63, forge_stays, club_stays)


def test_worn_metal_does_2d8_unless_a_red_dragon_scale_shield_is_worn_too():
    def damage(worn):
        hero = dnethack("helmet", "red dragon scale shield", worn=worn)
        return set(odds(hero, dip, "b", of=lambda turn: 20 - turn.hero.hp))

    assert (damage("b"), damage("bc")) == (set(range(2, 17)), {0})


def test_red_dragon_scales_ward_off_slime():
    hero = dnethack("red dragon scales", worn="b")
    assert play(hero, suffer, Mishap.SLIME).hero == hero


@pytest.mark.parametrize(("luck", "breaks"), [(0, F(1, 8)), (-1, 0)])
def test_the_chain_never_breaks_at_negative_luck(luck, breaks):
    hero = dnethack(punished="on", wielded="a", luck=luck)
    assert odds(hero, dip, "b", of=lambda turn: turn.pack.chained).get(None, 0) == breaks


@pytest.mark.parametrize("settings", [{"form": "fire vortex"}, {"race": "salamander"}])
def test_nutrition_is_rolled(settings):
    def meal(turn):
        return event(turn, Quaffed).row, turn.hero.nutrition - 900

    results = odds(dnethack(flying="on", **settings), quaff, of=meal)
    assert {results["gulp", amount] for amount in range(1, 51)} == {F(1, 20 * 50)}
    assert {results["sip", amount] for amount in range(1, 6)} == {F(16, 20 * 5)}
