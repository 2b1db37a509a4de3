"""The exact odds of a dip."""

from collections.abc import Callable
from dataclasses import dataclass, replace
from fractions import Fraction
from functools import partial
from typing import NamedTuple

from bot.rules.core.dice import Dice
from bot.rules.core.odds import distribution
from bot.rules.exact_odds.stand_in import stand_in
from bot.rules.forge.dipping import dip
from bot.rules.model.items import UNERODED, Item
from bot.rules.model.variant import Variant
from bot.rules.play import play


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
    hero = replace(stand_in(variant, item), luck=luck)

    def outcome(dice: Dice) -> _Dip:
        after = play(hero, dice, partial(dip, letter="b")).hero
        return _Dip(after.pack.items.get("b"), after.hp < hero.hp, after.atlas.forge is None)

    return distribution(outcome)
