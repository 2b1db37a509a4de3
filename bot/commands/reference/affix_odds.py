"""The part of `odds` that is about affixing a gem."""

import re

from bot.commands.resolve.gem_and_weapon import gem_readings
from bot.commands.resolve.held_item import is_letter
from bot.commands.resolve.held_pair import Pair
from bot.commands.resolve.letters import Letters
from bot.messages.reply import Reply
from bot.rules.exact_odds.affixing import Smith
from bot.rules.exact_odds.forging import Attempt
from bot.rules.forge.affixing import can_be_affixed
from bot.rules.model.catalogue import Category
from bot.rules.model.items import Item
from bot.rules.model.variant import Variant
from bot.text.bad_input import BadInput
from bot.text.parse.item import read_item
from bot.text.render.affix_odds import affix_forecast

_UNIDENTIFIED = re.compile(r"\b(?:unidentified|unid|unknown) ", re.IGNORECASE)
_MOST_READINGS = 6


def affix_answer(letters: Letters, text: str, smith: Smith) -> Reply:
    if not letters.described.gems:
        raise BadInput(
            f"{letters.described.title} has no gem affixing; put evilhack after the command's name."
        )
    text, unidentified = _UNIDENTIFIED.subn("", text)
    complaints = []
    for halves in gem_readings(letters.described, text)[:_MOST_READINGS]:
        variant = letters.game_for(halves)
        try:
            stones, weapon = _gem_and_weapon(letters, variant, halves)
        except BadInput as complaint:
            complaints.append(complaint)
        else:
            knows_gem = len(stones) == 1 and not unidentified
            return affix_forecast(variant, stones, weapon, smith._replace(knows_gem=knows_gem))
    usage = f"write {letters.spell('odds affix GEM + WEAPON')}, as in ruby + long sword"
    raise next(iter(complaints), BadInput(f"That is not two items; {usage}."))


def affixing_instead(attempt: Attempt, smith: Smith) -> Reply | None:
    """The answer for a pair that no recipe takes, if one of them can be set in the other."""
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
    """Whichever was named first."""
    gem, weapon = halves
    if _stones(letters, variant, weapon) and not _stones(letters, variant, gem):
        gem, weapon = weapon, gem
    stones = _stones(letters, variant, gem) or [letters.item(variant, gem)]
    return stones, letters.item(variant, weapon)


def _stones(letters: Letters, variant: Variant, mention: str) -> list[Item]:
    """Each stone that the mention may mean; none, if it is something else."""
    if is_letter(mention) and not letters.paste:
        items = [letters.item(variant, mention)]
    else:
        said = read_item(variant, letters.text(variant, mention))
        looks_like = [variant.kinds[name] for name in said.candidates if name in variant.kinds]
        things = [said.thing] if said.thing else looks_like
        items = [
            said.build(variant, t) for t in things if Item.plain(t).kind.category is Category.GEM
        ]
    return [item for item in items if item.kind.category is Category.GEM]
