"""Which weapons have a boss's weakness, and how a hero could come by one."""

from bot.rules.boss.tables import BossKind
from bot.rules.character.gear import might_of
from bot.rules.making.routes import ONE_FIND, Router
from bot.rules.making.steps import obstacle_to_forging
from bot.rules.model.catalogue import Kind
from bot.rules.model.hero import Hero
from bot.rules.model.items import Item
from bot.rules.model.variant import Variant
from bot.rules.planning.goals import possible_materials


def weakness_in(variant: Variant, weapon: Item, kind: BossKind) -> str | None:
    """The material or the element, if the weapon has either."""
    if weapon.material.name == kind.material:
        return kind.material
    power = weapon.object_property and variant.combat.powers.get(weapon.object_property.name)
    harms = (
        power.strikes if power else None,
        variant.combat.harms.get(weapon.artifact.element or "") if weapon.artifact else None,
    )
    has_it = any(harm and kind.element in harm.resisted_by for harm in harms)
    return kind.element if has_it else None


def best_to_forge(hero: Hero, kind: BossKind) -> Item | None:
    """The mightiest weapon of the material that is in reach, without using up the best gear."""
    material = hero.variant.materials.get(kind.material)
    results = (Item.plain(each) for each in hero.variant.cookbook.results if isinstance(each, Kind))
    weapons = [item for item in results if might_of(item) and not item.kind.two_handed]
    router = Router(hero)
    for weapon in sorted(weapons, key=lambda item: (-might_of(item), item.kind.name)):
        if material in possible_materials(weapon.kind):
            found = router.route(weapon.kind, material, ONE_FIND)
            if found and not obstacle_to_forging(hero, found[0]):
                return found[0].item
    return None
