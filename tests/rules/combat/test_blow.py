from fractions import Fraction

import pytest

from bot.gamedata.loader import load_ruleset
from bot.gamedata.reference import load_monsters
from bot.rules.combat.blow import blow
from bot.rules.core.odds import distribution
from bot.rules.model.monsters import LARGE_FOE, SMALL_FOE
from bot.text.parse.item import read_item

EVILHACK, HACKEM = "evilhack-0.9.3", "hackem-1.3.0"


def blow_of(ruleset, weapon, foe):
    variant = load_ruleset(ruleset)
    foes = {monster.name: monster for monster in (*load_monsters(variant), SMALL_FOE, LARGE_FOE)}
    said = read_item(variant, weapon)
    return blow(variant.blows, said.build(variant, said.thing), foes[foe])


@pytest.mark.parametrize(
    ("ruleset", "weapon", "foe", "spread"),
    [
        (EVILHACK, "long sword", "small monster", (1, 8, Fraction(9, 2))),
        (EVILHACK, "superior mithril long sword", "large monster", (4, 15, Fraction(19, 2))),
        (EVILHACK, "steel dagger", "small monster", (2, 6, Fraction(23, 6))),
        (HACKEM, "steel dagger", "small monster", (2, 5, Fraction(7, 2))),
        (EVILHACK, "dagger", "Green-elf", (2, 10, Fraction(11, 2))),
        (HACKEM, "dagger", "Green-elf", (2, 10, 6)),
        (EVILHACK, "+1 dagger", "shade", (0, 0, 0)),
        (EVILHACK, "+2 dagger", "shade", (3, 6, Fraction(9, 2))),
        (EVILHACK, "blessed dagger", "shade", (1, 4, Fraction(5, 2))),
        (HACKEM, "Disrupter", "shade", (2, 7, Fraction(9, 2))),
        (EVILHACK, "+5 bullwhip", "red dragon", (0, 0, 0)),
        (EVILHACK, "dagger", "skeleton", (0, 0, 0)),
        (EVILHACK, "thoroughly rusty dagger", "small monster", (1, 1, 1)),
    ],
)
def test_the_figures_of_a_blow(ruleset, weapon, foe, spread):
    assert blow_of(ruleset, weapon, foe).spread == spread


@pytest.mark.parametrize(
    ("weapon", "foe"),
    [("-2 steel dagger", "xorn"), ("rusty mace", "Green-elf"), ("blessed axe", "skeletal dragon")],
)
def test_rolling_a_blow_gives_the_figures_that_it_states(weapon, foe):
    struck = blow_of(EVILHACK, weapon, foe)
    odds = distribution(lambda dice: struck.roll(dice, []))
    assert struck.spread == (min(odds), max(odds), sum(n * chance for n, chance in odds.items()))
