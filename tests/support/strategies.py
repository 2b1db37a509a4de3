"""Hypothesis strategies for legal items and heroes."""

from dataclasses import replace

from hypothesis import strategies as st

from bot.gamedata.loader import VARIANT_KEYS, load_variant
from bot.rules.dnethack.brands import in_form
from bot.rules.model.catalogue import Artifact, Condition, Trait
from bot.rules.model.items import Beatitude, Item, Quality
from tests.rules.workbench import NOON, smith

variants = st.sampled_from(VARIANT_KEYS).map(load_variant)


@st.composite
def items(draw, variant, things=None):
    # The Amulet's base item never exists without the artifact, whose name it shares.
    kinds = [kind for kind in variant.kinds.values() if kind.name != "Amulet of Yendor"]
    thing = draw(st.sampled_from(things or [*kinds, *variant.artifacts.values()]))
    item = Item.plain(thing)
    kind = item.kind
    if not isinstance(thing, Artifact):
        item = replace(
            item,
            material=draw(st.sampled_from([kind.usual_material, *kind.made_of])),
            quantity=draw(st.integers(1, 30)) if kind.stacks else 1,
        )
        if Trait.POISONABLE in kind.traits:
            item = replace(item, poisoned=draw(st.booleans()))
        if kind.is_gear and variant.properties:
            powers = st.none() | st.sampled_from(list(variant.properties.values()))
            item = replace(item, object_property=draw(powers))
        if kind.is_gear and variant.switches.has_quality:
            item = replace(item, quality=draw(st.sampled_from(Quality)))
    elif thing.brand:
        item = in_form(item, draw(st.sampled_from(list(variant.brand_forms))))
        kind = item.kind
    return replace(
        item,
        beatitude=draw(st.sampled_from(Beatitude)),
        enchantment=draw(st.integers(-7, 7)) if kind.enchantable else 0,
        erosion=tuple(draw(st.integers(0, 3)) if can else 0 for can in item.material.erodes),
        proofed=item.proofed or draw(st.booleans()),
        charges=kind.max_charges and draw(st.integers(0, kind.max_charges)),
    )


@st.composite
def heroes(draw):
    """A hero whose `b` and `c` are the things of some recipe, fit for it or not."""
    variant = draw(variants.filter(lambda variant: variant.cookbook.recipes))
    recipe = draw(st.sampled_from(variant.cookbook.recipes))
    hero = smith(variant=variant.key, sandbox=draw(st.booleans()), lit=draw(st.booleans()))
    pack = hero.pack
    for letter, ingredient in zip("bc", (recipe.first, recipe.second), strict=True):
        pack = pack.put(letter, draw(items(variant, [ingredient.thing])))
    for item in draw(st.lists(items(variant), max_size=6)):
        pack, _ = pack.add(item)
    ends = st.none() | st.just(NOON.replace(hour=13))
    return replace(
        hero.in_form(draw(st.none() | st.sampled_from(list(variant.forms.values())))),
        pack=pack,
        luck=draw(st.integers(-13, 13)),
        conditions=draw(st.dictionaries(st.sampled_from(Condition), ends, max_size=2)),
    )
