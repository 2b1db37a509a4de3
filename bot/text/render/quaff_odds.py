"""The odds of a drink from the forge, in words."""

from bot.messages.reply import Reply
from bot.rules.core.dice import DiceSpec
from bot.rules.exact_odds.quaffing import quaff_odds
from bot.rules.forge.quaffing import QuaffRow
from bot.rules.model.catalogue import Form
from bot.rules.model.variant import Variant
from bot.text.grammar import listed, with_article
from bot.text.render.chances import chance_text


def quaff_forecast(variant: Variant, form: Form | None) -> Reply:
    if form and form.likes_fire:
        drinker = f"{with_article(form.name)} that drinks from a forge"
        return Reply(f"In {variant.title}, {drinker} can {_effects(variant, form)}.")
    lover = next(each for each in variant.forms.values() if each.likes_lava)
    burned = chance_text(quaff_odds(variant, form)[QuaffRow.BURNED])
    return Reply(
        f"In {variant.title}, drinking from a forge takes all your hit points ({burned}), even "
        "with fire resistance: it kills you, or ends a polymorph. Only a form that likes fire, "
        f"such as {with_article(lover.name)}, is spared; it can {_effects(variant, lover)}."
    )


def _effects(variant: Variant, form: Form) -> str:
    lava, odds = variant.lava, quaff_odds(variant, form)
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
