"""What an item is worth to a character, and whether they can use it. Nothing here is worded."""

from collections.abc import Iterator

from bot.features.answers.almanac import figures
from bot.features.answers.almanac.entries import ItemEntry
from bot.features.answers.almanac.loading import load_almanac
from bot.features.answers.character import Character
from bot.features.answers.gear.rows import CastingEffect, Hatred, gear_rules
from bot.features.answers.gear.touch import touch
from bot.rules.model.catalogue import Category, Slot
from bot.rules.model.house_rules import Skill
from bot.rules.model.variant import Variant

LEVELS = ("unskilled", "basic", "skilled", "expert", "master", "grand master")
TWO_WEAPONS = "two weapons"


def armor_class(character: Character, entry: ItemEntry) -> int | None:
    """Returns the piece's AC on this character, counting an artifact, their race and their role."""
    return figures.armor(entry.worn_by(character))


def dexterity_ac_lost(character: Character, entry: ItemEntry) -> int:
    """Returns the AC from high Dexterity that the piece cancels, as a rigid suit does."""
    rules = gear_rules(entry.variant)
    if not (rules and entry.kind.slot is Slot.SUIT and entry.item.material.name in rules.rigid):
        return 0
    dexterity = character.dexterity or 0
    return max((ac for least, ac in rules.ac_by_dexterity.items() if dexterity >= least), default=0)


def net_armor_class(character: Character, entry: ItemEntry) -> int:
    return (armor_class(character, entry) or 0) - dexterity_ac_lost(character, entry)


def barred(character: Character, entry: ItemEntry) -> str:
    """Returns why the character cannot wear or wield the item at all, or else nothing."""
    rules = gear_rules(entry.variant)
    if rules is None:
        return ""
    if (met := touch(character, entry)) and (met.refused or met.is_bane):
        return " and ".join(met.grudges)
    return next((row.bars for row in rules.applying(rules.limits, character, entry)), "")


def hatred(character: Character, entry: ItemEntry) -> Hatred | None:
    """Returns the row for the item's material, if it hurts the character's race."""
    rules = gear_rules(entry.variant)
    rows = rules.applying(rules.hatreds.values(), character, entry) if rules else ()
    return next(iter(rows), None)


def is_safe(character: Character, entry: ItemEntry) -> bool:
    """Tells whether the character can use the item, unblasted and unhurt by its material."""
    met = touch(character, entry)
    return not (barred(character, entry) or hatred(character, entry) or (met and met.blasted))


def needs_both_hands(character: Character, entry: ItemEntry) -> bool:
    rules = gear_rules(entry.variant)
    is_eased = rules and rules.applying([rules.one_handed_for], character, entry)
    return figures.is_two_handed(entry) and not is_eased


def skills_of(variant: Variant) -> set[str]:
    roles = load_almanac(variant).game.roles.values()
    return {skill for role in roles for skills in role.skills.values() for skill in skills}


def skill_cap(variant: Variant, character: Character, skill: str) -> str | None:
    """Returns the highest of `LEVELS` that can be trained, or None if the skill is restricted.

    The character must have one of the game's roles.
    """
    role = load_almanac(variant).game.roles[character.role or ""]
    if rules := gear_rules(variant):
        for row in rules.skill_caps.values():
            if skill in row.skills and rules.is_for(row, character):
                return row.level
    return role.level_in(skill)


def as_skill(level: str | None) -> Skill:
    """Converts one of `LEVELS`, or None for a restricted skill. `Skill` stops at Expert."""
    return Skill(min(LEVELS.index(level or LEVELS[0]), Skill.EXPERT))


def casting_effects(character: Character, entry: ItemEntry) -> Iterator[CastingEffect]:
    """Yields what wearing the piece does to the character's spells."""
    rules = gear_rules(entry.variant)
    if rules is None or entry.kind.category is not Category.ARMOR:
        return
    is_shield, weight = entry.kind.slot is Slot.SHIELD, figures.weight(entry) or 0
    more = ["heavy shield"] * (is_shield and weight > rules.heaviest_casting_shield)
    for row in rules.applying(rules.casting, character, entry, *more):
        yield row
        if row.last:
            return


def hampers_casting(character: Character, entry: ItemEntry) -> bool:
    return any(not effect.helps for effect in casting_effects(character, entry))


def upgrade_of(entry: ItemEntry) -> str | None:
    """Returns the name of the kind that upgrading turns the item into."""
    rules = gear_rules(entry.variant)
    return rules.upgrades.get(entry.kind.name) if rules and not entry.artifact else None
