"""The energy that spells take."""

from dataclasses import replace

from bot.rules.model.hero import Hero


def max_energy(hero: Hero) -> int:
    """Sin weighs on it, but never leaves less than a beginner has."""
    magic = hero.variant.magic
    return magic.energy + max(0, magic.energy_per_level * hero.level - hero.sins)


def energy(hero: Hero) -> int:
    return max(0, max_energy(hero) - hero.energy_spent)


def energized(hero: Hero, change: int) -> Hero:
    return replace(hero, energy_spent=max(0, min(max_energy(hero), hero.energy_spent - change)))
