"""Warns of what a plan's result does not keep of the held items, and says how to keep it."""

from collections.abc import Iterator, Sequence

from bot.features.answers.paste.pasted_pack import PackLine
from bot.features.answers.planning.course import Course
from bot.features.answers.planning.goals import takes_property
from bot.features.answers.planning.target import Target
from bot.rules.model.forging_rules import QUALITY_BONUS, workmanship
from bot.rules.model.items import Item
from bot.rules.model.variant import Variant
from bot.text.grammar import listed
from bot.text.render.item_names import an_item, property_word


def losses(
    variant: Variant, target: Target, course: Course, used: Sequence[PackLine], plain: Item | None
) -> Iterator[str]:
    """`plain` is what an uncursed hammer would make instead, if that is better in some way."""
    items, made = [line.item for line in used], course.finished
    plus = max((item.enchantment for item in items), default=0)
    if plus > max(made.enchantment, 0):
        why = _why_unenchanted(variant, target, course, plain)
        yield f"The {plus:+} is lost, leaving {made.enchantment:+}: {why}."
    elif plain:
        yield f"An uncursed hammer would make {an_item(plain)} instead."
    yield from _lost_quality(variant, items, made)
    yield from _lost_properties(variant, items, made)
    if any(item.proofed for item in items) and not made.proofed and any(made.material.erodes):
        yield "The proofing is lost; proof the result afresh."
    if gems := dict.fromkeys(item.stud.name for item in items if item.stud):
        yield f"The set {listed(gems)} will be lost; use a spare weapon to keep it."
    if in_use := [line.letter or line.item.thing.name for line in used if line.in_use]:
        yield f"First put away {listed(in_use)}, which will be used up unless you get a spare."


def _why_unenchanted(variant: Variant, target: Target, course: Course, plain: Item | None) -> str:
    is_traded = any(
        variant.has_quality(step.made.thing)
        and workmanship(variant.forging, step.first.item, step.second.item, step.hammer)[1]
        for step in course.steps
    )
    if not is_traded:
        return "it passes only within a class of item, so use a plainer part to keep it"
    if plain:
        return f"a blessed hammer trades it for quality. An uncursed one makes {an_item(plain)}"
    advice = "enchant it afterwards" if target.said.quality else "an uncursed hammer does not"
    return f"a blessed hammer trades it for quality; {advice}"


def _lost_quality(variant: Variant, items: list[Item], made: Item) -> Iterator[str]:
    def bonus(item: Item) -> int:
        return QUALITY_BONUS.get(item.quality, 0)

    finest = max(items, key=bonus, default=made)
    if bonus(finest) > max(bonus(made), 0):
        why = "it takes a blessed hammer and both parts as fine"
        if not variant.has_quality(made.thing):
            why = "an artifact has none" if made.artifact else "the result can have none"
        yield f"The {finest.quality} quality is lost: {why}."


def _lost_properties(variant: Variant, items: list[Item], made: Item) -> Iterator[str]:
    lost = {
        property_word(power, item.kind): None
        for item in items
        for power in item.properties
        if power not in made.properties
    }
    if lost:
        why = "only one part's passes on" if made.properties else "a step cannot pass it on"
        if not takes_property(variant, made.thing):
            why = "the result takes none"
        yield f"The {listed(lost)} will be lost: {why}, so use a plainer part to keep it."
