"""Answers `odds affix`: reads the gem and the weapon, and puts their odds in words."""

import re
from collections import defaultdict
from collections.abc import Sequence

from bot.features.answers.character import Character
from bot.features.answers.odds.forging import Attempt
from bot.features.answers.paste.letters import Letters
from bot.messages.json_forms import Json, item_json
from bot.messages.reply import Reply
from bot.play.resolve.held_item import is_letter
from bot.play.resolve.held_pair import Pair, gem_readings
from bot.rules.exact_odds import AffixForecast, Smith, affix_odds
from bot.rules.forge.affixing import (
    USUAL_DEXTERITY,
    CannotAffix,
    can_be_affixed,
    enchanting_limit,
    hindrance_to,
)
from bot.rules.model.catalogue import Category
from bot.rules.model.items import Beatitude, Item
from bot.rules.model.variant import Variant
from bot.text.bad_input import BadInput
from bot.text.commands import as_command
from bot.text.events.affixing import why_not
from bot.text.grammar import chance_text, listed
from bot.text.parse.item import read_item
from bot.text.render.item_names import an_item

_UNIDENTIFIED = re.compile(r"\b(?:unidentified|unid|unknown) ", re.IGNORECASE)
MOST_READINGS = 6
SAFE_ON_WEAPONS, SAFE_ON_ARMOR = 5, 3
"""In the real games, the highest enchantment at which a scroll cannot destroy a gemless item."""


def smith_of(character: Character, hammer: Beatitude = Beatitude.UNCURSED) -> Smith:
    return Smith(hammer, character.luck or 0, character.dexterity or USUAL_DEXTERITY)


def affix_answer(letters: Letters, text: str, smith: Smith) -> Reply:
    if not letters.described.gems:
        raise BadInput(
            f"{letters.described.title} has no gem affixing; put evilhack after the command's name."
        )
    text, unidentified = _UNIDENTIFIED.subn("", text)
    complaints = []
    for halves in gem_readings(letters.described, text)[:MOST_READINGS]:
        variant = letters.game_for(halves)
        try:
            stones, weapon = _gem_and_weapon(letters, variant, halves)
        except BadInput as complaint:
            complaints.append(complaint)
        else:
            knows_gem = len(stones) == 1 and not unidentified
            return affix_forecast(variant, stones, weapon, smith._replace(knows_gem=knows_gem))
    usage = f"write {as_command('odds affix GEM + WEAPON')}, as in ruby + long sword"
    raise next(iter(complaints), BadInput(f"That is not two items; {usage}."))


def affixing_instead(attempt: Attempt, smith: Smith) -> Reply | None:
    """Answers for a pair that no recipe takes, if one of them can be set in the other."""
    variant, first, second = attempt.variant, attempt.first.item, attempt.second.item
    if variant.cookbook.combining(first.thing, second.thing):
        return None
    for stone, weapon in ((first, second), (second, first)):
        if can_be_affixed(variant, stone, weapon):
            reply = affix_forecast(variant, [stone], weapon, smith)
            return Reply(
                f"No recipe joins those. {reply.summary}",
                events=(attempt.forecast(), *reply.events),
            )
    return None


def _gem_and_weapon(letters: Letters, variant: Variant, halves: Pair) -> tuple[list[Item], Item]:
    """Returns the possible gems and the weapon, whichever was named first."""
    gem, weapon = halves
    if _stones(letters, variant, weapon) and not _stones(letters, variant, gem):
        gem, weapon = weapon, gem
    stones = _stones(letters, variant, gem) or [letters.item(variant, gem)]
    return stones, letters.item(variant, weapon)


def _stones(letters: Letters, variant: Variant, mention: str) -> list[Item]:
    """Returns each stone that the mention may mean, or none if it is something else."""
    if is_letter(mention) and not letters.paste:
        item = letters.item(variant, mention)
        return [item] if item.kind.category is Category.GEM else []
    said = read_item(variant, letters.text(variant, mention))
    things = said.possible_things(variant)
    return [said.build(variant, t) for t in things if Item.plain(t).kind.category is Category.GEM]


def affix_forecast(variant: Variant, stones: Sequence[Item], weapon: Item, smith: Smith) -> Reply:
    """`stones` are all that the gem may be: several, if only its look is known."""
    forecasts = tuple(affix_odds(variant, stone, weapon, smith) for stone in stones)
    events = tuple(map(_as_json, forecasts))
    hindrance = hindrance_to(variant, stones[0], weapon)
    if hindrance and all(forecast.refused for forecast in forecasts):
        reason = why_not(CannotAffix(hindrance, stones[0], weapon), variant)
        return Reply(f"{variant.title} refuses that. {reason}", ok=False, events=events)
    if len(stones) > 1:
        answer = _by_candidate(weapon, forecasts)
    else:
        answer = _of_one_gem(variant, stones[0], weapon, forecasts[0])
    assumed = f" {assumed_of(smith)}" if any(f.affixed for f in forecasts) else ""
    return Reply(f"In {variant.title}, {answer}{assumed}", events=events)


def _as_json(forecast: AffixForecast) -> Json:
    outcomes = ("affixed", "gem_lost", "gem_and_weapon_lost", "refused")
    return {
        "kind": "affix_forecast",
        "rules": forecast.ruleset,
        "gem": forecast.gem,
        "result": item_json(None, forecast.result) if forecast.result else None,
        **{outcome: float(getattr(forecast, outcome)) for outcome in outcomes},
    }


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
    if variant.is_for_heroes:
        return f", which scrolls can take to {limit:+}"
    return f", safe to enchant at {SAFE_ON_WEAPONS + raised_by:+} rather than {SAFE_ON_WEAPONS:+}"


def assumed_of(smith: Smith) -> str:
    gem = "an identified gem" if smith.knows_gem else "an unidentified gem"
    return (
        f"That is for {gem}, with hammer={smith.hammer} luck={smith.luck} "
        f"dexterity={smith.dexterity}."
    )
