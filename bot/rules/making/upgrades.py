"""Armor that a hero could make now, and that is better than any they have."""

from bot.rules.character.defence import armor_of
from bot.rules.making.routes import ONE_FIND, Router
from bot.rules.making.steps import obstacle_to_forging
from bot.rules.model.catalogue import Kind, Slot
from bot.rules.model.hero import Hero
from bot.rules.model.items import Item


def best_new_armor(hero: Hero) -> Kind | None:
    variant = hero.variant
    best: dict[Slot | None, int] = {}
    for _, item in hero.pack:
        best[item.kind.slot] = max(armor_of(variant, item), best.get(item.kind.slot, 0))

    def gain(item: Item) -> int:
        return armor_of(variant, item) - best.get(item.kind.slot, 0)

    results = (thing for thing in variant.cookbook.results if isinstance(thing, Kind))
    wanted = [kind for kind in results if kind.slot and gain(Item.plain(kind)) > 0]
    if not wanted:
        return None
    router = Router(hero)
    found = filter(None, (router.route(kind, ceiling=ONE_FIND) for kind in wanted))
    made = (route.item for route, _ in found if not obstacle_to_forging(hero, route))
    choice = max(made, key=lambda item: (gain(item), item.kind.name), default=None)
    return choice.kind if choice and gain(choice) > 0 else None
