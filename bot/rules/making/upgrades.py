"""Gear that a hero could make now, and that would take them deeper."""

from collections.abc import Iterator
from fractions import Fraction

from bot.rules.character.defence import armor_of
from bot.rules.character.gear import best_weapon, counts_for_depth, might_of
from bot.rules.dnethack.brands import in_form
from bot.rules.dnethack.reshaping import shapeable_forms
from bot.rules.making.routes import ONE_FIND, Router
from bot.rules.making.steps import brand_to_reshape, obstacle_to_forging
from bot.rules.model.catalogue import Kind, Slot
from bot.rules.model.hero import Hero
from bot.rules.model.items import Item


def best_upgrade(hero: Hero) -> Kind | None:
    """It leaves aside the weighing of a two-handed weapon against a shield."""
    best: dict[Slot | None, Fraction] = {}
    for _, item in hero.pack:
        if counts_for_depth(hero, item) and not item.kind.two_handed:
            best[item.kind.slot] = max(_worth(hero, item), best.get(item.kind.slot, Fraction(0)))

    def gain(item: Item) -> Fraction:
        if item.kind.two_handed:
            return Fraction(0)
        return _worth(hero, item) - best.get(item.kind.slot, 0)

    wanted = [kind for kind in hero.variant.cookbook.results if isinstance(kind, Kind)]
    options = _forged(hero, [kind for kind in wanted if gain(Item.plain(kind)) > 0])
    choice = max([*options, *_reshaped(hero)], key=lambda i: (gain(i), i.kind.name), default=None)
    return choice.kind if choice and gain(choice) > 0 else None


def _worth(hero: Hero, item: Item) -> Fraction:
    return Fraction(armor_of(hero.variant, item)) if item.kind.slot else might_of(item)


def _forged(hero: Hero, kinds: list[Kind]) -> Iterator[Item]:
    router = Router(hero)
    for route, _ in filter(None, (router.route(kind, ceiling=ONE_FIND) for kind in kinds)):
        if not obstacle_to_forging(hero, route):
            yield route.item


def _reshaped(hero: Hero) -> Iterator[Item]:
    letter = brand_to_reshape(hero)
    if letter and letter == best_weapon(hero):
        brand = hero.pack[letter]
        forms = (in_form(brand, kind) for kind in shapeable_forms(hero) if not kind.slot)
        yield from (form for form in forms if might_of(form) > might_of(brand))
