"""Picks the junk that `!drop junk` may throw away without asking."""

from collections import defaultdict

from bot.rules.character.gear import armor_upgrades, best_weapon
from bot.rules.forge.forging import hammers
from bot.rules.model.catalogue import Kind, Trait
from bot.rules.model.hero import Hero
from bot.rules.model.items import Item, Quality

STACKS_KEPT = 3
NOTABLE_ENCHANTMENT = 3


def gear_in_use(hero: Hero) -> set[str | None]:
    """The letters of what the hero has on, forges with, or would go deeper with."""
    pack = hero.pack
    at_hand = {*pack.letters_in_use, best_weapon(hero)}
    return at_hand | {*hammers(hero)[:1], *armor_upgrades(hero)}


def junk(hero: Hero) -> list[str]:
    """Plain items that cannot be forged, that lead to nothing new, or that are one too many."""
    pack = hero.pack
    kept = gear_in_use(hero)
    wanted = hero.variant.cookbook.needed_for(hero.undiscovered)
    useless: list[str] = []
    useful: dict[Kind, list[str]] = defaultdict(list)
    for letter, item in pack:
        if letter not in kept and not _is_precious(hero, item):
            (useful[item.kind] if item.forgeable and item.kind in wanted else useless).append(
                letter
            )
    for letters in useful.values():
        letters.sort(key=lambda letter: _merit(pack[letter]), reverse=True)
        useless += letters[STACKS_KEPT:]
    return [letter for letter, _ in pack if letter in useless]


def _merit(item: Item) -> tuple[int, ...]:
    return item.quantity, item.enchantment, item.material.hardness, -sum(item.erosion)


def _is_precious(hero: Hero, item: Item) -> bool:
    is_fine = (
        item.object_property is not None
        or item.stud is not None
        or item.kind in hero.variant.gems
        or item.enchantment >= NOTABLE_ENCHANTMENT
        or item.quality in (Quality.SUPERIOR, Quality.EXCEPTIONAL)
    )
    kind, launcher = item.kind, hero.pack.weapon
    is_ammunition = launcher is not None and kind.name in launcher.kind.fires
    is_rare = hero.variant.switches.marks_random_kinds and Trait.RANDOM not in kind.traits
    return bool(item.artifact or kind.effect or kind.grants or is_fine or is_ammunition or is_rare)
