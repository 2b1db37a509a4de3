from dataclasses import replace
from fractions import Fraction as F  # noqa: N817

import pytest

from bot.rules.character.death import Killer, die
from bot.rules.character.defence import total_armor
from bot.rules.character.harm import Hurt, scorch_pack, take_blow
from bot.rules.model.items import Beatitude
from tests.rules.workbench import event, odds, smith


def faces(hero):
    """The damage of a blow for each face of its die."""
    chances = odds(hero, take_blow, of=lambda turn: event(turn, Hurt).damage)
    return sorted(damage for damage, chance in chances.items() for _ in range(int(6 * chance)))


@pytest.mark.parametrize(
    ("helmet", "armor", "damage"),
    [
        ("-4 helmet", -3, [1, 2, 3, 4, 5, 6]),
        ("+1 helmet", 2, [1, 2, 3, 4, 5, 6]),
        ("+2 helmet", 3, [0, 1, 2, 3, 4, 5]),
        ("+4 helmet", 5, [0, 1, 2, 3, 4, 5]),
        ("+5 helmet", 6, [0, 0, 1, 2, 3, 4]),
    ],
)
def test_a_blow_loses_a_point_to_every_three_of_armor(helmet, armor, damage):
    hero = smith(helmet, worn="b")
    assert (total_armor(hero), faces(hero)) == (armor, damage)


@pytest.mark.parametrize(
    ("variant", "gear"),
    [
        ("evilhack", ("The Hand of Vecna", "+2 helmet")),
        ("dnethack", ("Leo Nemaeus hide", "helmet")),
    ],
)
def test_half_physical_damage_halves_what_armor_leaves_and_rounds_up(variant, gear):
    hero = smith(*gear, variant=variant, worn="bc")
    assert total_armor(hero) // 3 == 1
    assert faces(hero) == [0, 1, 1, 2, 2, 3]


def test_an_artifact_that_protects_is_worth_two_of_armor_while_in_use():
    assert total_armor(smith("Dramborleg")) == 0
    assert total_armor(smith("Dramborleg", wielded="b")) == 2


def test_a_blow_never_kills():
    assert faces(smith(hp=3)) == [1, 2, 2, 2, 2, 2]


def test_lava_in_the_pack_burns_one_flammable_item_in_three():
    chances = odds(smith("club", "dagger"), scorch_pack, of=lambda turn: "".join(turn.pack.items))
    assert chances == {"ac": F(1, 3), "abc": F(2, 3)}


@pytest.mark.parametrize(
    ("held", "depth", "chance"),
    [("dagger", 2, F(1, 4)), ("+1 dagger", 1, F(1, 4)), ("dagger", 1, 0)],
)
def test_an_heir_finds_one_item_in_four_cursed_but_nothing_plain_at_the_top(held, depth, chance):
    hero = replace(smith(held, sandbox=False), depth=depth)
    chances = odds(hero, die, next(iter(Killer)), of=lambda turn: turn.pack["b"].beatitude)
    assert chances.get(Beatitude.CURSED, 0) == chance
