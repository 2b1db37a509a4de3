"""EvilHack's quality tables. In each, the first line that matches decides."""

from typing import NamedTuple

from bot.rules.core.dice import Dice
from bot.rules.model.items import Beatitude, Item, Quality

QUALITY_BONUS = {Quality.INFERIOR: -2, Quality.SUPERIOR: 1, Quality.EXCEPTIONAL: 2}
"""To damage, or to armor."""

_FROM_SUPERIOR_PARTS = {Quality.EXCEPTIONAL: 1, Quality.SUPERIOR: 9}
_FROM_BLESSED_HAMMER = {Quality.EXCEPTIONAL: 1, Quality.SUPERIOR: 9, Quality.NORMAL: 90}
_FROM_CURSED_HAMMER = {Quality.INFERIOR: 4, Quality.NORMAL: 1}


class Workmanship(NamedTuple):
    quality: Quality
    spends_enchantment: bool = False


def workmanship(first: Item, second: Item, hammer: Beatitude, dice: Dice) -> Workmanship:
    if Quality.INFERIOR in (first.quality, second.quality):
        return Workmanship(Quality.INFERIOR)
    if hammer is Beatitude.BLESSED:
        return _with_blessed_hammer(first, second, dice)
    if first.enchantment < 0 and second.enchantment < 0:
        return Workmanship(Quality.INFERIOR)
    if hammer is Beatitude.CURSED:
        return Workmanship(dice.pick(_FROM_CURSED_HAMMER, "quality"))
    return Workmanship(Quality.NORMAL)


def _with_blessed_hammer(first: Item, second: Item, dice: Dice) -> Workmanship:
    qualities = {first.quality, second.quality}
    lower_enchantment = min(first.enchantment, second.enchantment)
    if qualities == {Quality.EXCEPTIONAL}:
        return Workmanship(Quality.EXCEPTIONAL)
    if Quality.NORMAL not in qualities:
        return Workmanship(dice.pick(_FROM_SUPERIOR_PARTS, "quality"))
    if qualities == {Quality.NORMAL} and lower_enchantment >= 5:
        return Workmanship(Quality.EXCEPTIONAL, spends_enchantment=True)
    if qualities == {Quality.NORMAL} and lower_enchantment >= 3:
        return Workmanship(Quality.SUPERIOR, spends_enchantment=True)
    return Workmanship(dice.pick(_FROM_BLESSED_HAMMER, "quality"))
