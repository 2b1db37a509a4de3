"""A blow at a practice dummy, which always lands."""

from dataclasses import dataclass
from enum import StrEnum, auto
from typing import NamedTuple

from bot.rules.dice import Throw
from bot.rules.gear import damage_bonus
from bot.rules.house import Skill
from bot.rules.items import Item, Quality
from bot.rules.outcomes import Event
from bot.rules.turn import Turn

ATTACK_COST = 12
UNARMED = Throw.parse("1d2")
SKILL_TO_HIT = {Skill.UNSKILLED: -4, Skill.BASIC: 0, Skill.SKILLED: 2, Skill.EXPERT: 3}
SKILL_DAMAGE = {Skill.UNSKILLED: -2, Skill.BASIC: 0, Skill.SKILLED: 1, Skill.EXPERT: 2}
QUALITY_TO_HIT = {Quality.INFERIOR: -2, Quality.EXCEPTIONAL: 1}


class Size(StrEnum):
    SMALL = auto()
    LARGE = auto()


class Nature(StrEnum):
    PLAIN = auto()
    RESISTANT = auto()
    """To whatever element strikes it."""
    VULNERABLE = auto()
    """To that element, and to any bane."""


class Part(NamedTuple):
    """One term of the damage."""

    source: str
    amount: int
    throw: Throw | None = None


@dataclass(frozen=True)
class Struck(Event):
    weapon: Item | None
    size: Size
    nature: Nature
    parts: tuple[Part, ...]
    to_hit: int
    attack_cost: int = ATTACK_COST

    @property
    def damage(self) -> int:
        return max(1, sum(part.amount for part in self.parts))


def strike(turn: Turn, size: Size, nature: Nature) -> None:
    weapon = turn.pack.weapon
    if weapon is None or weapon.kind.damage is None:
        turn.report(Struck(weapon, size, nature, (_rolled(turn, "", UNARMED),), to_hit=0))
        return

    skill = turn.hero.skill(weapon.kind.skill) if weapon.kind.skill else Skill.BASIC
    base = _rolled(turn, "", weapon.kind.damage[size is Size.LARGE])
    bonus = Part("weapon", damage_bonus(weapon))
    powers = _powers(turn, weapon, nature, base.amount + bonus.amount)
    parts = (base, bonus, Part(skill.name.lower(), SKILL_DAMAGE[skill]), *powers)

    to_hit = weapon.kind.to_hit + weapon.enchantment + QUALITY_TO_HIT.get(weapon.quality, 0)
    if powers and weapon.artifact and weapon.artifact.to_hit:
        to_hit += turn.dice.total(weapon.artifact.to_hit, "to-hit")
    shown = tuple(part for part in parts if part.amount or part.throw)
    turn.report(Struck(weapon, size, nature, shown, to_hit + SKILL_TO_HIT[skill]))


def _powers(turn: Turn, weapon: Item, nature: Nature, weapon_damage: int) -> list[Part]:
    """An element does nothing to the resistant and counts twice on the vulnerable."""
    artifact, power = weapon.artifact, weapon.object_property
    elemental = {Nature.RESISTANT: 0, Nature.PLAIN: 1, Nature.VULNERABLE: 2}[nature]
    if power and power.on_armor:
        return [_rolled(turn, power.name, turn.house.property_damage) for _ in range(elemental)]
    if artifact is None or (artifact.bane_of and nature is not Nature.VULNERABLE):
        return []
    source = artifact.element or ("bane" if artifact.bane_of else "artifact")
    times = elemental if artifact.element and not artifact.bane_of else 1
    if artifact.extra_damage:
        return [_rolled(turn, source, artifact.extra_damage) for _ in range(times)]
    return [Part(source, max(1, weapon_damage))] * times * artifact.doubles


def _rolled(turn: Turn, source: str, throw: Throw) -> Part:
    return Part(source, turn.dice.total(throw, "damage"), throw)
