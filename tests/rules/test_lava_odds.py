from fractions import Fraction as F  # noqa: N817

from pytest import approx  # noqa: PT013

from bot.rules.lava_odds import batch_odds, drink_odds
from tests.rules.workbench import smith

HOSTILE_DEMON = 1 / 30 * 1 / 8 * 81 / 100
SPLASH_OF_20 = 1 / 30 * 35 / 512


def test_a_batch_for_a_blessing_goes_on_until_it_is_blessed_or_harmed():
    harm = 1 / 30 + HOSTILE_DEMON
    dips = sum((1 - 2 / 30 - harm) ** n for n in range(20))
    odds = batch_odds(smith("mace", luck=6), "b", 20)
    assert odds == approx((1, dips * 2 / 30, dips * harm, dips * SPLASH_OF_20))


def test_two_levels_of_rust_take_two_repairs():
    assert batch_odds(smith("very rusty mace"), "b", 2).mended == approx(0.3**2)


def test_fire_resistance_leaves_only_the_demon():
    odds = batch_odds(smith("mace", fire_resistance="on", hp=1), "b", 1)
    assert (odds.harm, odds.death) == approx((HOSTILE_DEMON, 0))


def test_only_a_form_that_cannot_swim_may_die_of_a_drink():
    assert drink_odds(smith(form="salamander")) == (F(17, 20), F(2, 20), F(1, 20), 0)
    assert drink_odds(smith(form="fire vortex")).death == F(1, 20)
