"""The exact odds of a forging or a dip, from playing it out on a stand-in hero."""

from collections import defaultdict
from collections.abc import Callable, Hashable, Mapping
from dataclasses import dataclass, replace
from datetime import UTC, datetime
from fractions import Fraction
from functools import partial
from typing import NamedTuple, TypeVar

from bot.rules.core.dice import Dice
from bot.rules.core.odds import distribution
from bot.rules.forge.dipping import dip
from bot.rules.forge.forging import Forged, forge
from bot.rules.forge.site import with_light
from bot.rules.model.hero import Hero, new_hero
from bot.rules.model.items import UNERODED, Beatitude, Item
from bot.rules.model.variant import Variant
from bot.rules.play import play

T = TypeVar("T")
Key = TypeVar("Key", bound=Hashable)

_UNKILLABLE = 999


class Forging(NamedTuple):
    item: Item
    cooled: bool


class _Dip(NamedTuple):
    item: Item | None
    hurt: bool
    exploded: bool


@dataclass(frozen=True, slots=True)
class DipOdds:
    repair: Fraction
    blessing: Fraction
    loss: Fraction
    damage: Fraction
    explosion: Fraction
    dips_to_mend: Fraction | None
    """On average, until no erosion is left. None if that never happens."""


def grouped(odds: Mapping[T, Fraction], key: Callable[[T], Key]) -> dict[Key, Fraction]:
    groups: dict[Key, Fraction] = defaultdict(Fraction)
    for outcome, chance in odds.items():
        groups[key(outcome)] += chance
    return dict(sorted(groups.items(), key=lambda group: -group[1]))


def forging_odds(
    variant: Variant, first: Item, second: Item, hammer: Beatitude
) -> dict[Forging, Fraction]:
    """At a dark forge with a charged hammer. A pair that fails raises the refusal of play."""
    hero = with_light(_stand_in(variant, first, second), lit=False)
    hero = replace(hero, pack=hero.pack.put("a", replace(hero.pack["a"], beatitude=hammer)))

    def outcome(dice: Dice) -> Forging:
        turn = play(hero, dice, partial(forge, first="b", second="c"))
        made = next(event.item for event in turn.events if isinstance(event, Forged))
        return Forging(made, cooled=turn.atlas.forge is None)

    return distribution(outcome)


def dip_odds(variant: Variant, item: Item, luck: int) -> DipOdds:
    """For an item that is not worn, with a hammer in hand and no fire resistance."""
    outcomes = _dip_outcomes(variant, item, luck)

    def chance(happens: Callable[[_Dip], object]) -> Fraction:
        return sum((p for outcome, p in outcomes.items() if happens(outcome)), Fraction(0))

    return DipOdds(
        repair=chance(lambda dip: dip.item and dip.item.erosion != item.erosion),
        blessing=chance(lambda dip: dip.item and dip.item.beatitude is not item.beatitude),
        loss=chance(lambda dip: dip.item is None),
        damage=chance(lambda dip: dip.hurt),
        explosion=chance(lambda dip: dip.exploded),
        dips_to_mend=_dips_to_mend(variant, item, luck),
    )


def _dips_to_mend(variant: Variant, item: Item, luck: int) -> Fraction | None:
    dips = Fraction(0)
    while item.erosion != UNERODED:
        outcomes = _dip_outcomes(variant, item, luck).items()
        repairs = [(d.item, p) for d, p in outcomes if d.item and d.item.erosion != item.erosion]
        if not repairs:
            return None
        dips += 1 / sum((chance for _, chance in repairs), Fraction(0))
        item = repairs[0][0]
    return dips


def _dip_outcomes(variant: Variant, item: Item, luck: int) -> dict[_Dip, Fraction]:
    hero = replace(_stand_in(variant, item), luck=luck)

    def outcome(dice: Dice) -> _Dip:
        after = play(hero, dice, partial(dip, letter="b")).hero
        return _Dip(after.pack.items.get("b"), after.hp < hero.hp, after.atlas.forge is None)

    return distribution(outcome)


def _stand_in(variant: Variant, *items: Item) -> Hero:
    hero = new_hero(variant, datetime.fromtimestamp(0, UTC), sandbox=True)
    pack = replace(hero.pack, wielded="a")
    for letter, item in zip("bc", items, strict=False):
        pack = pack.put(letter, item)
    return replace(hero, pack=pack, hp=_UNKILLABLE, max_hp=_UNKILLABLE)
