"""Items appear and vanish only as the events say."""

from collections import Counter

from hypothesis import assume, given
from hypothesis import strategies as st

from bot.rules.character.harm import Incinerated
from bot.rules.core.dice import SeededDice
from bot.rules.core.outcomes import Refusal
from bot.rules.forge.dipping import dip
from bot.rules.forge.forging import Forged, forge
from bot.rules.forge.quaffing import quaff
from tests.rules.workbench import event, play
from tests.support.strategies import heroes

dice = st.builds(SeededDice, st.just(b"test"), st.integers(1, 10_000))


def tally(items, key=lambda item: item.kind):
    counts = Counter()
    for item in items:
        counts[key(item)] += item.quantity
    return counts


@given(heroes(), dice)
def test_forging_trades_exactly_the_ingredients_for_the_result(hero, dice):
    try:
        turn = play(hero, forge, "b", "c", dice=dice)
    except Refusal:
        assume(False)
    recipe = hero.variant.cookbook.combining(hero.pack["b"].thing, hero.pack["c"].thing)
    expected = tally([*hero.pack.items.values(), event(turn, Forged).item], lambda i: i.thing)
    for thing, count in (recipe.first, recipe.second):
        expected[thing] -= count
    assert tally(turn.pack.items.values(), lambda item: item.thing) == +expected


@given(heroes(), dice, st.sampled_from([(dip, "b"), (dip, "c"), (quaff,)]))
def test_lava_takes_only_what_it_is_said_to_burn(hero, dice, action):
    turn = play(hero, *action, dice=dice)
    burnt = [event.item for event in turn.events if isinstance(event, Incinerated)]
    assert all(item.flammable for item in burnt)
    assert tally([*turn.pack.items.values(), *burnt]) == tally(hero.pack.items.values())
    assert turn.hero.hp > 0
