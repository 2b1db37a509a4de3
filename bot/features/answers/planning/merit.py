"""How good an outcome is for a character, and the best that they can forge."""

from dataclasses import replace
from functools import cache, lru_cache
from itertools import islice

from bot.features.answers.almanac.best import in_every_material, is_for_melee_or_wear
from bot.features.answers.almanac.entries import ItemEntry
from bot.features.answers.almanac.figures import DAMAGE
from bot.features.answers.almanac.loading import almanac_for
from bot.features.answers.attacks.swing import entry_for, mean_damage
from bot.features.answers.character import UNDESCRIBED, Character
from bot.features.answers.gear.use import (
    armor_class,
    as_skill,
    is_safe,
    net_armor_class,
    skill_cap,
)
from bot.rules.model.catalogue import Category
from bot.rules.model.items import HOLINESS, Item
from bot.rules.model.variant import Variant

_MOST_WEIGHED = 24
"""Only so many of the usable pieces, taken by their plain figures, are worked out in full."""


@lru_cache(maxsize=4096)
def merit(variant: Variant, character: Character, item: Item) -> tuple[float, ...]:
    """Ranks by safety to the character, then by damage or AC, and then by what else it has."""
    entry = entry_for(variant, item)
    figure: float = net_armor_class(character, entry)
    if item.kind.damage and not entry.kind.is_armor_or_barding:
        figure = mean_damage(variant, character, item)
    return (
        is_safe(character, entry),
        figure,
        len(item.properties),
        HOLINESS[item.beatitude],
        item.proofed or not any(item.material.erodes),
        item.material.hardness,
    )


@lru_cache(maxsize=256)
def best_forgeable(variant: Variant, character: Character, category: Category) -> Item | None:
    """Returns the best weapon or armor, artifacts apart, that the character can forge and use."""
    usable = (
        (entry.item, smith)
        for entry in _forgeable(variant, category)
        if (smith := _trained(character, entry)) is not None and is_safe(character, entry)
    )
    weighed = {item: merit(variant, smith, item) for item, smith in islice(usable, _MOST_WEIGHED)}
    return max(weighed, key=weighed.__getitem__, default=None)


@cache
def _forgeable(variant: Variant, category: Category) -> list[ItemEntry]:
    entries = in_every_material(almanac_for(variant), f"forgeable {category}")
    return sorted(
        (e for e in entries if is_for_melee_or_wear(e) and e.thing.name in variant.things),
        key=lambda entry: -(DAMAGE.of(entry) or armor_class(UNDESCRIBED, entry) or 0),
    )


def _trained(character: Character, entry: ItemEntry) -> Character | None:
    """Returns the character at their role's best with the weapon, or None if it is restricted."""
    skill, roles = entry.kind.skill, almanac_for(entry.variant).game.roles
    if not skill or character.role not in roles or character.skill is not None:
        return character
    cap = skill_cap(entry.variant, character, skill)
    return replace(character, skill=as_skill(cap)) if cap else None
