"""Measures what the right forging is worth against each guardian. `make balance` runs it."""

import sys
from collections import Counter
from dataclasses import replace
from datetime import UTC, datetime
from itertools import product
from typing import NamedTuple

from bot.gamedata.loader import all_variants
from bot.rules.combat.arming import damage_per_turn
from bot.rules.combat.fighters import armor_class, monster_fighter
from bot.rules.dnethack.brands import in_form, open_forms
from bot.rules.guardians.challenge import TRIALS, chance, contender, level_at_the_door
from bot.rules.guardians.counsel import holding
from bot.rules.model.dnethack_tables import BrandSource
from bot.rules.model.hero import new_hero
from bot.rules.model.items import Beatitude, Item
from bot.text.render.item_names import item_name

BEATITUDES = (Beatitude.UNCURSED, Beatitude.BLESSED, Beatitude.CURSED)
SHORTLIST = 30  # of the kinds in each metal, which are then given each element and beatitude
FINALISTS = 3  # of the weapons that look best, which are then tried in fights


class Trial(NamedTuple):
    chance: float
    weapon: Item


def usual_armor(depth):
    """Somewhat less than a follower wears. Armor is first found at depth 13."""
    return 0 if depth <= 13 else 8 + (depth - 13) // 2


def at_the_door(variant, guardian):
    hero = new_hero(variant, datetime(2030, 1, 1, tzinfo=UTC), sandbox=True)
    return replace(hero, depth=guardian.depth - 1)


def plain_weapons(hero):
    """All that can be found down to the hero's depth, or forged of such finds, as it usually is."""
    variant = hero.variant
    things = {kind for kind, depth in variant.dungeon.first_depths.items() if depth <= hero.depth}
    for recipe in [*variant.cookbook.simplest_first] * 3:
        if {recipe.first.thing, recipe.second.thing} <= things:
            things.add(recipe.result)
    items = (Item.plain(thing) for thing in sorted(things, key=lambda thing: thing.name))
    return [item for item in items if _is_a_weapon(item) and not item.artifact]


def forged_weapons(hero, guardian):
    """The likeliest plain ones in any metal, element and beatitude; and each form of a Brand."""
    variant = hero.variant
    if variant.brands:
        forms = open_forms(variant, hero.calling, BrandSource.SHAPE)
        brands = (
            in_form(Item.plain(brand), kind) for brand, kind in product(variant.brands, forms)
        )
        return list(filter(_is_a_weapon, brands))
    powers = variant.combat.powers
    elements = [p for n, p in variant.properties.items() if n in powers and powers[n].strikes]
    in_metal = [
        replace(item, material=material)
        for item in plain_weapons(hero)
        if item.kind in variant.cookbook.results
        for material in item.kind.made_of
        if material.forgeable
    ]
    return [
        replace(item, object_property=element, beatitude=beatitude)
        for item in by_damage(hero, guardian, in_metal)[:SHORTLIST]
        for element, beatitude in product([None, *elements], BEATITUDES)
        if element is None or element.found
    ]


def artifacts(hero):
    return list(filter(_is_a_weapon, map(Item.plain, hero.variant.artifacts.values())))


def _is_a_weapon(item):
    return (
        item.kind.is_gear and item.kind.damage and not (item.kind.missile or item.kind.is_launcher)
    )


def by_damage(hero, guardian, weapons):
    foe = monster_fighter(guardian.monster, guardian.hp)
    return sorted(weapons, key=lambda weapon: -damage_per_turn(hero, weapon, foe))


def best_of(hero, guardian, weapons, trials=TRIALS):
    foe = monster_fighter(guardian.monster, guardian.hp)

    def tried(weapon):
        level, enchanted = level_at_the_door(hero, guardian), guardian.depth // 10
        ours = contender(holding(hero, replace(weapon, enchantment=enchanted)), level)
        body = replace(ours.body, ac=armor_class(usual_armor(guardian.depth), level))
        return Trial(chance(hero.variant, replace(ours, body=body), foe, trials), weapon)

    finalists = by_damage(hero, guardian, weapons)[:FINALISTS]
    return max(map(tried, finalists), key=lambda trial: trial.chance)


def trials_of(variant, trials=TRIALS):
    """For each guardian: the best plain weapon, the best forging, and the best of all."""
    for guardian in variant.combat.guardians:
        hero = at_the_door(variant, guardian)
        plain = best_of(hero, guardian, plain_weapons(hero), trials)
        forged = best_of(hero, guardian, forged_weapons(hero, guardian), trials)
        best = best_of(hero, guardian, [forged.weapon, *artifacts(hero)], trials)
        yield guardian, plain, forged, best


def main():
    for variant in all_variants():
        rows = list(trials_of(variant))
        sys.stdout.write(f"{variant.title}\n")
        for guardian, *trials in rows:
            shown = "; ".join(f"{item_name(each.weapon)} {each.chance:.0%}" for each in trials)
            sys.stdout.write(f"  {guardian.depth} {guardian.monster.name}: {shown}\n")
        gain = min(forged.chance - plain.chance for _, plain, forged, _ in rows)
        winners = Counter(item_name(best.weapon) for *_, best in rows).most_common(1)
        sys.stdout.write(f"  least gain {gain:.0%}; most often best {winners} of {len(rows)}\n")


if __name__ == "__main__":
    main()
