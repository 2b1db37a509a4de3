"""Answers `odds A + B`: reads the two items, and tells of forging them or else of setting a gem."""

from dataclasses import replace

from bot.features.answers.character import (
    Character,
    taken_from_paste,
)
from bot.features.answers.odds.affixing import (
    MOST_READINGS,
    affixing_instead,
    smith_of,
)
from bot.features.answers.odds.forging import Attempt, Component, forging_forecast, likeliest_result
from bot.features.answers.paste.described_item import item_of, read_one
from bot.features.answers.paste.letters import Letters
from bot.gamedata.loader import real_game
from bot.messages.reply import Reply
from bot.play.resolve.held_item import is_letter
from bot.play.resolve.held_pair import Pair, pair_readings
from bot.play.resolve.ruleset import with_recipes
from bot.rules.core.outcomes import Refusal
from bot.rules.model.items import Beatitude
from bot.rules.model.variant import Variant
from bot.text.bad_input import BadInput
from bot.text.commands import as_command
from bot.text.events import Voice, explain
from bot.text.grammar import joined, listed
from bot.text.parse.inventory_line import cut_line
from bot.text.parse.item import read_item
from bot.text.render.item_names import ingredient_name, item_name


def pair_answer(
    letters: Letters, text: str, who: Character, hammer: Beatitude | None, *, lit: bool
) -> Reply:
    attempt = replace(_attempt_of(letters, text, hammer or Beatitude.UNCURSED), lit=lit)
    who = who.over(letters.character(letters.lettered))
    if instead := affixing_instead(attempt, smith_of(who, attempt.hammer)):
        return instead.followed_by(taken_from_paste(who, "luck", "dexterity"))
    reply = forging_forecast(attempt, [hammer] if hammer else [*Beatitude])
    return reply.followed_by(joined(_counts(attempt), _real_difference(attempt)))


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
    if not attempt.variant.is_for_heroes:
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


def _attempt_of(letters: Letters, text: str, hammer: Beatitude) -> Attempt:
    readings = pair_readings(letters.described, text)
    variant = with_recipes(letters.game_for(readings[0] if readings else ()))
    try:
        first, second, one_stack = _parts(letters, variant, text, readings)
    except Refusal as refusal:
        # In the words of the game that was asked about, which need not be the speaker's.
        raise BadInput(explain(refusal, Voice(variant, sandbox=False))) from refusal
    return Attempt(variant, first, second, hammer, one_stack)


def _parts(
    letters: Letters, variant: Variant, text: str, readings: list[Pair]
) -> tuple[Component, Component, bool]:
    """Returns the two components, and whether they are one stack."""
    if (both := read_item(variant, text)).thing and (both.count == 2 or both.plural):
        part = _part(letters, variant, text)
        return part, part, part.item.kind.stacks
    complaints = []
    for halves in readings[:MOST_READINGS]:
        try:
            first, second = (_part(letters, variant, half) for half in halves)
        except BadInput as complaint:
            complaints.append(complaint)
        else:
            return (
                _enough(variant, first, second, halves[0]),
                _enough(variant, second, first, halves[1]),
                _is_one_stack(first, halves),
            )
    usage = "write " + ", or ".join(map(as_command, ("odds ITEM + ITEM", "odds dip ITEM")))
    raise next(iter(complaints), BadInput(f"That is not two items; {usage}."))


def _is_one_stack(first: Component, halves: Pair) -> bool:
    """Tells whether one letter or line is given twice. Stacks that are alike would merge."""
    is_a_stack = first.item.quantity > 1 and first.item.kind.stacks
    return halves[0] == halves[1] and (is_a_stack or is_letter(halves[0]))


def _enough(variant: Variant, part: Component, other: Component, text: str) -> Component:
    """Gives the part as many as the recipe takes, if no count was typed."""
    item = part.item
    recipe = variant.cookbook.combining(item.thing, other.item.thing)
    if recipe and not is_letter(text) and read_item(variant, text).count is None:
        return part._replace(item=item.times(recipe.needs(item.thing)))
    return part


def _part(letters: Letters, variant: Variant, mention: str) -> Component:
    if is_letter(mention) and not letters.paste:
        hero, letter = letters.held_at(mention)
        return Component(hero.pack[letter], in_use=letter in hero.pack.worn)
    text = letters.text(variant, mention)
    description = read_item(variant, text)
    item = description.with_all_properties(item_of(variant, description))
    return Component(item, cut_line(text).in_use, description.dragon_scaled)
