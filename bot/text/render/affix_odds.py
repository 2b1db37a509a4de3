"""The odds of affixing a gem, in words."""

from collections import defaultdict
from collections.abc import Sequence

from bot.messages.reply import Reply
from bot.rules.exact_odds.affixing import AffixForecast, Smith, affix_odds
from bot.rules.forge.affixing import CannotAffix, enchanting_limit, hindrance_to
from bot.rules.model.items import Item
from bot.rules.model.variant import Variant
from bot.text.events.affixing import why_not
from bot.text.grammar import listed
from bot.text.render.chances import chance_text
from bot.text.render.item_names import an_item

_SAFE_LIMIT = 5
"""In the real game, the highest at which a weapon without a gem is safe to enchant."""


def affix_forecast(variant: Variant, stones: Sequence[Item], weapon: Item, smith: Smith) -> Reply:
    """`stones` are all that the gem may be: several, if only its look is known."""
    forecasts = tuple(affix_odds(variant, stone, weapon, smith) for stone in stones)
    hindrance = hindrance_to(variant, stones[0], weapon)
    if hindrance and all(forecast.refused for forecast in forecasts):
        reason = why_not(CannotAffix(hindrance, stones[0], weapon), variant)
        return Reply(f"{variant.title} refuses that. {reason}", ok=False, events=forecasts)
    if len(stones) > 1:
        answer = _by_candidate(weapon, forecasts)
    else:
        answer = _of_one_gem(variant, stones[0], weapon, forecasts[0])
    assumed = f" {_assumptions(smith)}" if any(f.affixed for f in forecasts) else ""
    return Reply(f"In {variant.title}, {answer}{assumed}", events=forecasts)


def _of_one_gem(variant: Variant, stone: Item, weapon: Item, forecast: AffixForecast) -> str:
    attempt = f"affixing {an_item(stone.times(1))} to {an_item(weapon)}"
    if forecast.result is None:
        return (
            f"{attempt} never works: only a true gem or a luckstone that is not cursed will hold. "
            f"It shatters{_ruin(weapon, forecast)}."
        )
    return (
        f"{attempt} works {chance_text(forecast.affixed)} of the time, for a hammer charge, and "
        f"makes {an_item(forecast.result)}{_raised_limit(variant, forecast.result)}. "
        f"Otherwise {'the gem is lost' if forecast.gem_and_weapon_lost else 'only the gem is lost'}"
        f"{_ruin(weapon, forecast)}."
    )


def _by_candidate(weapon: Item, forecasts: Sequence[AffixForecast]) -> str:
    names: dict[str, list[str]] = defaultdict(list)
    for forecast in forecasts:
        works = f"works {chance_text(forecast.affixed)} of the time"
        fate = "is refused" if forecast.refused else works if forecast.affixed else "shatters"
        names[fate + _ruin(weapon, forecast)].append(forecast.gem)
    cases = "; ".join(f"{listed(gems, 'or', at_most=6)} {fate}" for fate, gems in names.items())
    return f"affixing that to {an_item(weapon)} depends on what it is: {cases}."


def _ruin(weapon: Item, forecast: AffixForecast) -> str:
    victim = "the weapon" if weapon.quantity == 1 else "one of the weapons"
    chance = forecast.gem_and_weapon_lost
    return f", and {chance_text(chance)} of tries destroy {victim}" if chance else ""


def _raised_limit(variant: Variant, weapon: Item) -> str:
    limit = enchanting_limit(variant, weapon)
    raised_by = limit - variant.house.max_enchantment
    if not raised_by:
        return ""
    if variant.ruleset == variant.key:
        return f", which scrolls can take to {limit:+}"
    return f", safe to enchant at {_SAFE_LIMIT + raised_by:+} rather than {_SAFE_LIMIT:+}"


def _assumptions(smith: Smith) -> str:
    gem = "an identified gem" if smith.knows_gem else "an unidentified gem"
    return (
        f"That is for {gem}, with hammer={smith.hammer} luck={smith.luck} "
        f"dexterity={smith.dexterity}."
    )
