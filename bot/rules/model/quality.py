"""EvilHack's quality tables. In each, the first line that matches decides."""

from collections.abc import Mapping, Sequence
from typing import NamedTuple

from bot.rules.model.forging_rules import ForgingRules
from bot.rules.model.items import Beatitude, Item, Quality

QUALITY_BONUS = {Quality.INFERIOR: -2, Quality.SUPERIOR: 1, Quality.EXCEPTIONAL: 2}
"""To damage, or to armor."""
BOUGHT_WITH_ENCHANTMENT = {Quality.EXCEPTIONAL: 5, Quality.SUPERIOR: 3}
"""What each part needs for a blessed hammer to trade it for the quality."""

_FROM_SUPERIOR_PARTS = {Quality.EXCEPTIONAL: 1, Quality.SUPERIOR: 9}
_FROM_BLESSED_HAMMER = {Quality.EXCEPTIONAL: 1, Quality.SUPERIOR: 9, Quality.NORMAL: 90}
_FROM_CURSED_HAMMER = {Quality.INFERIOR: 4, Quality.NORMAL: 1}


class Workmanship(NamedTuple):
    odds: Mapping[Quality, int]
    spends_enchantment: bool = False


PLAIN_WORK = Workmanship({Quality.NORMAL: 1})


def workmanship(rules: ForgingRules, first: Item, second: Item, hammer: Beatitude) -> Workmanship:
    parts = [part for part in (first, second) if part.kind.is_gear or not rules.judges_gear_alone]
    if any(part.quality is Quality.INFERIOR for part in parts):
        return Workmanship({Quality.INFERIOR: 1})
    if hammer is Beatitude.BLESSED:
        return _with_blessed_hammer(rules, parts)
    if all(part.enchantment < 0 for part in parts):
        return Workmanship({Quality.INFERIOR: 1})
    return Workmanship(_FROM_CURSED_HAMMER) if hammer is Beatitude.CURSED else PLAIN_WORK


def _with_blessed_hammer(rules: ForgingRules, parts: Sequence[Item]) -> Workmanship:
    qualities = {part.quality for part in parts}
    if qualities == {Quality.EXCEPTIONAL}:
        return Workmanship({Quality.EXCEPTIONAL: 1})
    if Quality.NORMAL not in qualities:
        return Workmanship(_FROM_SUPERIOR_PARTS)
    if qualities == {Quality.NORMAL} or rules.judges_gear_alone:
        for quality, price in BOUGHT_WITH_ENCHANTMENT.items():
            if all(part.enchantment >= price for part in parts):
                return Workmanship({quality: 1}, spends_enchantment=True)
    return Workmanship(_FROM_BLESSED_HAMMER)
