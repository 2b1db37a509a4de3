"""The exact odds of drinking from a forge, and their wording."""

from dataclasses import replace
from fractions import Fraction

from bot.messages.reply import Reply
from bot.rules.core.dice import Dice, DiceSpec
from bot.rules.core.odds import distribution
from bot.rules.exact_odds import stand_in
from bot.rules.forge.quaffing import Quaffed, QuaffRow, quaff
from bot.rules.model.catalogue import Form
from bot.rules.model.variant import Variant
from bot.rules.play import play
from bot.text.grammar import chance_text, listed, with_article


def quaff_forecast(variant: Variant, form: Form | None) -> Reply:
    if form and form.likes_fire:
        drinker = f"{with_article(form.name)} that drinks from a forge"
        return Reply(f"In {variant.title}, {drinker} can {_quaff_effects(variant, form)}.")
    lover = next(each for each in variant.forms.values() if each.likes_lava)
    burned = chance_text(_odds(variant, form)[QuaffRow.BURNED])
    return Reply(
        f"In {variant.title}, drinking from a forge takes all your hit points ({burned}), even "
        "with fire resistance: it kills you, or ends a polymorph. Only a form that likes fire, "
        f"such as {with_article(lover.name)}, is spared; it can {_quaff_effects(variant, lover)}."
    )


def _quaff_effects(variant: Variant, form: Form) -> str:
    lava, odds = variant.lava, _odds(variant, form)
    effects = {
        QuaffRow.SIP: f"sip {_span(lava.sip)} nutrition",
        QuaffRow.GULP: f"gulp {_span(lava.gulp)}",
        QuaffRow.ELEMENTAL: "raise a fire elemental",
        QuaffRow.SPLIT: "turn the forge into a pool of lava",
    }
    return listed((f"{does} ({chance_text(odds[row])})" for row, does in effects.items()), "or")


def _span(throw: DiceSpec) -> str:
    least, most = len(throw.sides) + throw.bonus, sum(throw.sides) + throw.bonus
    return f"{least}-{most}" if most > least else str(least)


def _odds(variant: Variant, form: Form | None) -> dict[QuaffRow, Fraction]:
    """Returns the odds for a hero in that form, or in their own for None."""
    hero = replace(stand_in(variant), calling=None).in_form(form)

    def outcome(dice: Dice) -> QuaffRow:
        return next(e.row for e in play(hero, dice, quaff).events if isinstance(e, Quaffed))

    return distribution(outcome)
