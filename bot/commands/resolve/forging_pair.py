"""Reads the two items that `odds` is asked about, by description or by letter."""

from bot.commands.resolve.held_item import is_letter
from bot.commands.resolve.held_pair import Pair, splits, splits_at_a_space
from bot.commands.resolve.letters import Letters
from bot.commands.resolve.stock import with_recipes
from bot.rules.core.outcomes import Refusal
from bot.rules.exact_odds.forging import Attempt, Part
from bot.rules.model.items import Beatitude
from bot.rules.model.variant import Variant
from bot.text.bad_input import BadInput
from bot.text.events import Voice, explain
from bot.text.parse.item import read_item

_MOST_READINGS = 6


def attempt_of(letters: Letters, text: str, hammer: Beatitude) -> Attempt:
    readings = splits(text) or splits_at_a_space(letters.described, text)
    variant = with_recipes(letters.game_for(readings[0] if readings else ()))
    try:
        first, second, one_stack = _parts(letters, variant, text, readings)
    except Refusal as refusal:
        # In the words of the game that was asked about, which need not be the speaker's.
        raise BadInput(explain(refusal, Voice(letters.spell, variant, sandbox=False))) from refusal
    return Attempt(variant, first, second, hammer, one_stack)


def _parts(
    letters: Letters, variant: Variant, text: str, readings: list[Pair]
) -> tuple[Part, Part, bool]:
    """With whether they are one stack."""
    if (both := read_item(variant, text)).thing and (both.count == 2 or both.plural):
        part = letters.part(variant, text)
        return part, part, part.item.kind.stacks
    complaints = []
    for halves in readings[:_MOST_READINGS]:
        try:
            first, second = (letters.part(variant, half) for half in halves)
        except BadInput as complaint:
            complaints.append(complaint)
        else:
            return (
                _enough(variant, first, second, halves[0]),
                _enough(variant, second, first, halves[1]),
                _is_one_stack(first, halves),
            )
    usage = f"write {letters.spell('odds ITEM + ITEM')}, or {letters.spell('odds dip ITEM')}"
    raise next(iter(complaints), BadInput(f"That is not two items; {usage}."))


def _is_one_stack(first: Part, halves: Pair) -> bool:
    """The same letter twice, or the same line: stacks that are alike would have merged."""
    is_a_stack = first.item.quantity > 1 and first.item.kind.stacks
    return halves[0] == halves[1] and (is_a_stack or is_letter(halves[0]))


def _enough(variant: Variant, part: Part, other: Part, text: str) -> Part:
    """With no count given, there are as many as the recipe takes."""
    item = part.item
    recipe = variant.cookbook.combining(item.thing, other.item.thing)
    if recipe and not is_letter(text) and read_item(variant, text).count is None:
        return part._replace(item=item.times(recipe.needs(item.thing)))
    return part
