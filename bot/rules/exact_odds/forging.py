"""The exact odds of a forging."""

from collections import defaultdict
from collections.abc import Callable, Hashable, Mapping
from dataclasses import replace
from fractions import Fraction
from functools import partial
from typing import NamedTuple, TypeVar

from bot.rules.core.dice import Dice
from bot.rules.core.odds import distribution
from bot.rules.exact_odds.stand_in import stand_in
from bot.rules.forge.forging import Forged, forge
from bot.rules.forge.site import with_light
from bot.rules.model.items import Beatitude, Item
from bot.rules.model.variant import Variant
from bot.rules.play import play

T = TypeVar("T")
Key = TypeVar("Key", bound=Hashable)


class Forging(NamedTuple):
    item: Item
    cooled: bool


def grouped(odds: Mapping[T, Fraction], key: Callable[[T], Key]) -> dict[Key, Fraction]:
    groups: dict[Key, Fraction] = defaultdict(Fraction)
    for outcome, chance in odds.items():
        groups[key(outcome)] += chance
    return dict(sorted(groups.items(), key=lambda group: -group[1]))


def forging_odds(
    variant: Variant, first: Item, second: Item, hammer: Beatitude
) -> dict[Forging, Fraction]:
    """At a dark forge with a charged hammer. A pair that fails raises the refusal of play."""
    hero = with_light(stand_in(variant, first, second), lit=False)
    hero = replace(hero, pack=hero.pack.put("a", replace(hero.pack["a"], beatitude=hammer)))

    def outcome(dice: Dice) -> Forging:
        turn = play(hero, dice, partial(forge, first="b", second="c"))
        made = next(event.item for event in turn.events if isinstance(event, Forged))
        return Forging(made, cooled=turn.atlas.forge is None)

    return distribution(outcome)
