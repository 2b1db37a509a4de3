"""What a real game's forging leaves of the random object that it starts from."""

from fractions import Fraction

from bot.rules.core.dice import Dice
from bot.rules.model.catalogue import Kind, Property
from bot.rules.model.forging_rules import ForgingRules
from bot.rules.model.items import Quality

_ARMOR_SIGNS = {0: 909, 1: 101, -1: 90}
# Each further point is a third as likely, up to the cap for a hero below level 18.
_MAGNITUDES = {1: 54, 2: 18, 3: 6, 4: 2, 5: 1}
_QUALITIES = {Quality.SUPERIOR: 14, Quality.EXCEPTIONAL: 1, Quality.INFERIOR: 1}


def stray_enchantment(dice: Dice) -> int:
    sign = dice.pick(_ARMOR_SIGNS, "enchantment")
    return sign and sign * dice.pick(_MAGNITUDES, "enchantment")


def stray_quality_chance(rules: ForgingRules, kind: Kind) -> Fraction:
    stray = rules.stray_quality
    if stray is None or not kind.is_gear or kind in stray.never_on:
        return Fraction(0)
    # It goes by the material that was generated, which a part's then replaces.
    workable = sum(odds for material, odds in kind.made_of.items() if material.forgeable)
    return stray.chance * Fraction(workable, sum(kind.made_of.values()))


def stray_quality(rules: ForgingRules, kind: Kind, dice: Dice) -> Quality:
    chance = stray_quality_chance(rules, kind)
    if chance and dice.chance(chance, "stray quality"):
        return dice.pick(_QUALITIES, "stray quality")
    return Quality.NORMAL


def stray_property(
    rules: ForgingRules, kind: Kind, dice: Dice, *, parts_have_one: bool
) -> Property | None:
    stray = rules.stray_property
    if stray is None or (stray.needs_one_in_parts and not parts_have_one):
        return None
    can_have_one = kind in stray.on_kinds or kind.category is stray.on_category
    if can_have_one and dice.chance(stray.chance, "stray property"):
        return dice.choose(stray.among, "stray property")
    return None
