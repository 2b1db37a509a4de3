"""How to get the material or quality that someone asked a recipe for."""

from collections.abc import Iterator
from fractions import Fraction

from bot.rules.forge.combining import first_pick
from bot.rules.inventory.description import Description
from bot.rules.model.catalogue import Kind, Material, Thing
from bot.rules.model.cookbook import Recipe
from bot.rules.model.forging_rules import BOUGHT_WITH_ENCHANTMENT
from bot.rules.model.items import Quality
from bot.rules.model.variant import Variant
from bot.text.grammar import capitalised, chance_text, listed
from bot.text.render.item_names import a_thing

_WAYS_TO_QUALITY = {
    Quality.EXCEPTIONAL: (
        "For exceptional, use a blessed hammer on exceptional parts, or on normal ones that are "
        "each +{price} or more, which leaves it +0. Superior parts give it only by luck."
    ),
    Quality.SUPERIOR: (
        "For superior, use a blessed hammer on superior parts, or on normal ones that are each "
        "+{price} or more, which leaves it +0."
    ),
    Quality.INFERIOR: (
        "It is inferior if a part is, or if the parts are all below +0 and the hammer is not "
        "blessed; and mostly so with a cursed hammer."
    ),
}


def how_to_get(variant: Variant, thing: Thing, wanted: Description) -> Iterator[str]:
    if wanted.material:
        yield _way_to_material(variant, thing, wanted.material)
    if wanted.quality in _WAYS_TO_QUALITY:
        yield _way_to_quality(variant, thing, wanted.quality)


def _way_to_quality(variant: Variant, thing: Thing, quality: Quality) -> str:
    if not variant.has_quality(thing):
        return f"In {variant.title}, {a_thing(thing)} has no quality."
    return _WAYS_TO_QUALITY[quality].format(price=BOUGHT_WITH_ENCHANTMENT.get(quality))


def _way_to_material(variant: Variant, thing: Thing, material: Material) -> str:
    if not isinstance(thing, Kind):
        return f"It is always {thing.material.name}."
    if material not in thing.made_of:
        return f"{capitalised(a_thing(thing))} cannot be {material.name}."
    if givers := dict.fromkeys(kind.name for kind in _givers(variant, thing, material)):
        return (
            f"For {material.name}, pick second a part of {material.name}: "
            f"the {listed(givers, 'or')}."
        )
    if variant.switches.rolls_material and _may_be_rolled(variant, thing):
        chance = chance_text(Fraction(thing.made_of[material], sum(thing.made_of.values())))
        return (
            f"No part passes on {material.name}; if neither's material suits the result, "
            f"the forge rolls one, and it is {material.name} at {chance}."
        )
    return f"No part that a forge takes can be {material.name}, so such a one has to be found."


def _givers(variant: Variant, result: Kind, material: Material) -> Iterator[Kind]:
    """Yields the parts that can be picked second when they are of the material."""
    for recipe in variant.cookbook.making(result):
        leader = first_pick(variant, recipe)
        for part, _ in (recipe.first, recipe.second):
            if isinstance(part, Kind) and part is not leader and material in part.made_of:
                yield from [part] if material.forgeable or part.always_forgeable or leader else []


def _may_be_rolled(variant: Variant, result: Kind) -> bool:
    """Whether some pair that a forge takes has no material that suits the result."""

    def can_misfit(part: Thing) -> bool:
        return isinstance(part, Kind) and any(
            (material.forgeable or part.always_forgeable) and material not in result.made_of
            for material in part.made_of
        )

    return any(all(map(can_misfit, recipe.things)) for recipe in variant.cookbook.making(result))


def order_note(variant: Variant, recipe: Recipe) -> str:
    leader = first_pick(variant, recipe)
    return f", {leader.name} first" if leader else ""
