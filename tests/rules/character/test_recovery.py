from dataclasses import replace
from datetime import timedelta

import pytest
from hypothesis import given
from hypothesis import strategies as st

from bot.rules.character.recovery import recovered
from bot.rules.forge.forging import forge
from bot.rules.model.catalogue import Condition
from tests.rules.workbench import NOON, play, smith


def later(**span):
    return NOON + timedelta(**span)


def test_hit_points_return_one_a_minute_up_to_the_maximum():
    hero = smith(hp=5, sandbox=False)
    assert [recovered(hero, later(minutes=m)).hp for m in (-5, 0.9, 1, 7, 999)] == [5, 5, 6, 12, 20]


@given(st.lists(st.integers(0, 100_000), min_size=1))
def test_looking_in_often_changes_nothing(seconds):
    hero = stepwise = smith(hp=1, sandbox=False).with_condition(Condition.BLIND, later(hours=1))
    for second in sorted(seconds):
        stepwise = recovered(stepwise, later(seconds=second))
    assert stepwise == recovered(hero, later(seconds=max(seconds)))


def test_the_home_forge_relights_after_ten_minutes():
    hero = play(smith("Sting", "Orcrist", sandbox=False), forge, "b", "c").hero
    assert recovered(hero, later(seconds=599)).atlas.forge is None
    assert recovered(hero, later(seconds=600)).atlas.forge == hero.variant.home_forge


def test_a_clock_that_is_set_back_leaves_each_timer_its_time():
    def waiting(start):
        hero, end = smith(sandbox=False, form="newt"), start + timedelta(minutes=5)
        return replace(
            hero.with_condition(Condition.BLIND, end).with_condition(Condition.SLIMED),
            as_of=start,
            boons={"antimagic": end},
            polymorph=replace(hero.polymorph, until=end),
            atlas=hero.atlas.forget(1, start),
            rematch_at=end,
        )

    assert recovered(waiting(later(days=365)), NOON) == waiting(NOON)


def test_a_clock_that_is_a_little_behind_gives_no_torch_twice():
    hero = replace(smith(sandbox=False), torches=0)
    assert recovered(recovered(hero, later(seconds=-5)), NOON).torches == 0


def test_time_stands_still_in_the_sandbox():
    hero = smith(hp=5, forge="off")
    assert recovered(hero, later(days=9)) == hero


@pytest.mark.parametrize(
    ("field", "low", "minutes"), [("strength", 3, 10), ("luck", -2, 60), ("torches", 0, 60)]
)
def test_each_thing_returns_at_its_own_pace(field, low, minutes):
    hero = replace(smith(sandbox=False), **{field: low})
    amounts = [getattr(recovered(hero, later(minutes=m)), field) for m in (minutes - 1, minutes)]
    assert amounts == [low, low + 1]
