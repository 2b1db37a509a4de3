"""The exact odds of a drink from the forge."""

from dataclasses import replace
from fractions import Fraction

from bot.rules.core.dice import Dice
from bot.rules.core.odds import distribution
from bot.rules.exact_odds.stand_in import stand_in
from bot.rules.forge.quaffing import Quaffed, QuaffRow, quaff
from bot.rules.model.catalogue import Form
from bot.rules.model.variant import Variant
from bot.rules.play import play


def quaff_odds(variant: Variant, form: Form | None) -> dict[QuaffRow, Fraction]:
    """For a hero in that form, or with None in their own."""
    hero = replace(stand_in(variant), calling=None).in_form(form)

    def outcome(dice: Dice) -> QuaffRow:
        return next(e.row for e in play(hero, dice, quaff).events if isinstance(e, Quaffed))

    return distribution(outcome)
