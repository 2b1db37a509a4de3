"""The whole answer for a pair of items: a forging, or else the setting of a gem."""

from collections.abc import Sequence

from bot.features.answers.character import UNDESCRIBED, Character, taken_from_paste
from bot.features.answers.odds.affixing import affixing_instead, smith_of
from bot.features.answers.odds.forging import Attempt, Component, forging_forecast, likeliest_result
from bot.features.answers.paste.described_item import read_one
from bot.gamedata.loader import all_variants, real_game
from bot.messages.reply import Reply
from bot.rules.core.outcomes import Refusal
from bot.rules.model.items import Beatitude
from bot.text.grammar import joined, listed
from bot.text.render.item_names import ingredient_name, item_name


def pair_forecast(
    attempt: Attempt,
    character: Character = UNDESCRIBED,
    hammers: Sequence[Beatitude] = tuple(Beatitude),
) -> Reply:
    if instead := affixing_instead(attempt, smith_of(character, attempt.hammer)):
        return instead.followed_by(taken_from_paste(character, "luck", "dexterity"))
    notes = joined(_counts(attempt), _real_difference(attempt))
    return forging_forecast(attempt, hammers).followed_by(notes)


def _counts(attempt: Attempt) -> str:
    """Tells how many of a stack it takes, as `arrow + dagger` is read as enough arrows."""
    parts = (attempt.first.item, attempt.second.item)
    found = attempt.variant.cookbook.combining(*(part.thing for part in parts))
    if found is None or any(part.quantity < found.needs(part.thing) for part in parts):
        return ""
    stacks = [
        ingredient_name(each) for each in (found.first, found.second) if each.count_needed > 1
    ]
    return f"It takes {listed(stacks)}." if stacks else ""


def _real_difference(attempt: Attempt) -> str:
    """Tells what the real game does, if the wiki's rules were followed and it differs."""
    if attempt.variant not in all_variants():
        return ""
    real = real_game(attempt.variant)
    try:
        first, second = (
            Component(read_one(real, item_name(part.item)))
            for part in (attempt.first, attempt.second)
        )
    except Refusal:
        return ""
    there = likeliest_result(Attempt(real, first, second, attempt.hammer))
    return "" if there == likeliest_result(attempt) else f"In the real {real.title} it {there}."
