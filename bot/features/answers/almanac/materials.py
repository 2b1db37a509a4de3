"""A material as an entry: what it does to weapons, armor, weight and price."""

from collections.abc import Iterator
from functools import cache

from bot.features.answers.almanac.damage import amounts
from bot.features.answers.almanac.entries import Almanac, GameFacts, MaterialFacts
from bot.rules.model.catalogue import Material
from bot.rules.model.monsters import Modifier
from bot.rules.model.variant import Variant
from bot.text.grammar import capitalised, counted, joined, listed
from bot.text.parse.cleanup import name_key

_OTHER_NAMES = {"gemstone": ("crystal",)}
YARDSTICK = "iron"
_WEAPONS_BY_WAY = {"any": "all", "sharp": "piercing or slashing"}
_MOST_EXAMPLES = 10


def names_for(material: Material) -> list[str]:
    others = _OTHER_NAMES.get(material.name, ())
    return [material.name, *filter(None, [material.adjective]), *others]


def material_named(almanac: Almanac, text: str) -> Material | None:
    """Finds a material, among those that something in the game can be made of."""
    return _by_name(almanac).get(name_key(text))


def material_card(almanac: Almanac, material: Material) -> str:
    variant, game = almanac.variant, almanac.game
    names = names_for(material)
    also = f", also called {listed(names[1:], 'or')}" if names[1:] else ""
    sentences = [f"In {variant.title}, {material.name} ({_nature(material)}{also}):"]
    if facts := game.materials.get(material.name):
        sentences += [f"{'; '.join(_figures(almanac, material, facts))}."]
        sentences += [*hatred(variant, game, material), facts.note]
    elif variant.switches.has_sizes:
        sentences += [f"{'; '.join(_in_dnethack(material, variant.materials[YARDSTICK]))}."]
    else:
        sentences += ["Forgebot has no figures for it."]
    return joined(*sentences, *_examples(almanac, material))


def hatred(variant: Variant, game: GameFacts, material: Material) -> Iterator[str]:
    if variant.blows and (throws := variant.blows.hated.get(material.name)):
        hurts = game.materials[material.name].hurts
        yield f"{capitalised(material.name)} does {amounts(throws)} to {hurts}."


@cache
def _by_name(almanac: Almanac) -> dict[str, Material]:
    used = {material for entry in almanac.entries.values() for material in entry.materials}
    if almanac.variant.switches.has_sizes:
        used = {material for kind in almanac.variant.kinds.values() for material in kind.made_of}
    return {name_key(name): material for material in used for name in names_for(material)}


def _nature(material: Material) -> str:
    return "metal" if material.metal else "material"


def _figures(almanac: Almanac, material: Material, facts: MaterialFacts) -> Iterator[str]:
    variant = almanac.variant
    rows = variant.blows.by_material if variant.blows else ()
    damage = [_damage(row) for row in rows if material.name in row.materials]
    yield from damage or ["no change to damage"]
    if material.name != YARDSTICK:
        iron = almanac.game.materials[YARDSTICK]
        dearer = facts.price / iron.price
        harder = material.hardness - variant.materials[YARDSTICK].hardness
        yield (
            f"next to {YARDSTICK}, {f'{harder:+}' if harder else 'the same'} AC, "
            f"{facts.density / iron.density:.0%} of the weight and "
            + ("the same price" if dearer == 1 else f"{dearer:g} times the price")
        )
    if facts.on_barding:
        yield f"a further {facts.on_barding:+} AC on barding"
    erosions = {
        "rusts": material.rusts,
        "corrodes": material.corrodes,
        "burns": material.burns,
        "rots": material.rots and not facts.never_rots,
    }
    if suffered := [erosion for erosion, applies in erosions.items() if applies]:
        yield listed(suffered)
    elif material.metal:
        yield "never rusts or corrodes"
    yield "can be forged" if material.forgeable else "cannot be forged"


def _in_dnethack(material: Material, iron: Material) -> Iterator[str]:
    if material is not iron:
        yield (
            f"next to {iron.name}, {material.density / iron.density:.0%} of the weight and "
            f"{material.defence / iron.defence:.0%} of the AC and DR"
        )
    for way, steps in material.die_steps.items():
        yield f"{2 * steps:+} faces to the dice of {_WEAPONS_BY_WAY.get(way, way)} weapons"
    if not material.die_steps:
        yield "no change to dice"
    yield "can be smithed" if material.metal else "cannot be smithed"


def _damage(row: Modifier) -> str:
    weapons = f"{listed(row.damage_types, 'or')} weapons" if row.damage_types else "weapons"
    if row.skills:
        weapons = "blades that are not elven"
    return f"{amounts(row.damage, penalty=row.penalty)} damage on {weapons}"


def _examples(almanac: Almanac, material: Material) -> Iterator[str]:
    entries = [e for e in almanac.entries.values() if not e.artifact and material in e.materials]
    # Weapons and armor are what a player chooses a material for.
    gear = [entry for entry in entries if entry.kind.is_gear]
    if usual := [entry.name for entry in gear or entries if entry.material is material]:
        yield f"Usual for {listed(usual, at_most=_MOST_EXAMPLES)}."
    if almanac.game.complete and gear:
        yield f"{counted(len(gear), 'kind')} of weapon or armor can be {material.name}."
