"""The real games' roll to hit in melee."""

from collections.abc import Mapping
from typing import TypeVar

from bot.features.answers.attacks.attack import TOP_LEVEL, Attack
from bot.features.answers.attacks.odds import Odds, mixed, one_of
from bot.features.answers.character import Strength
from bot.rules.combat.hits import D20, accuracy
from bot.rules.model.house_rules import Skill
from bot.rules.model.items import Beatitude

Score = TypeVar("Score", int, Strength)

_MOST_WHEN_UNSKILLED = 15
_LUCK_PER_POINT = 3
_BEGINNER_BELOW_LEVEL, _LEVELS_IN_FULL = 3, 20
_DEXTERITY_ADDS_ABOVE = 14


def bonus_for(score: Score, table: Mapping[Score, int]) -> int:
    return table[max(least for least in table if least <= score)]


def chances_by_roll(attack: Attack) -> dict[int, float]:
    """Returns, for each face of the d20, the chance that an attack rolls it and hits."""
    base, powers = _aim(attack), attack.entry.powers
    extra: Odds = {0: 1}
    if powers and powers.to_hit:
        applies = attack.chance_of_bonus_to_hit
        extra = mixed((applies, one_of(powers.to_hit)), (1 - applies, extra))
    most = _MOST_WHEN_UNSKILLED if attack.skill is Skill.UNSKILLED else D20 + 1
    return {
        roll: sum(chance for bonus, chance in extra.items() if base + bonus > roll) / D20
        for roll in range(1, most)
    }


def is_spoiled_by_curse(attack: Attack) -> bool:
    character = attack.character
    serves_moloch = character.alignment == "unaligned" or character.role == "Infidel"
    return attack.weapon.beatitude is Beatitude.CURSED and not serves_moloch


def _aim(attack: Attack) -> int:
    """Returns the number that the d20 must stay below, without an artifact's bonus."""
    rules, dexterity = attack.rules, attack.dexterity
    return (
        1
        + attack.foe.ac
        + _for_level(attack)
        + _for_luck(attack)
        + bonus_for(attack.strength, rules.to_hit_by_strength)
        + bonus_for(dexterity, rules.to_hit_by_dexterity)
        + max(0, dexterity - _DEXTERITY_ADDS_ABOVE)
        + _for_skill(attack)
        + accuracy(attack.weapon)
        + sum(edge.to_hit for edge in attack.edges.values())
    )


def _for_level(attack: Attack) -> int:
    level, rules = attack.level, attack.rules
    past = int(max(0, level - _LEVELS_IN_FULL) * rules.to_hit_per_level_past_20)
    at_the_ends = (level < _BEGINNER_BELOW_LEVEL) + rules.to_hit_at_level_30 * (level == TOP_LEVEL)
    return min(level, _LEVELS_IN_FULL) + past + at_the_ends


def _for_luck(attack: Attack) -> int:
    points, part = divmod(abs(attack.luck), _LUCK_PER_POINT)
    points += bool(part) and attack.rules.luck_rounds_up
    return (points if attack.luck > 0 else -points) + attack.power.to_hit_per_luck * attack.luck


def is_forbidden_edge(attack: Attack) -> bool:
    # The games let a weapon pass that both pierces and slashes.
    has_one_edge = attack.weapon.kind.damage_types in (("piercing",), ("slashing",))
    return attack.character.role == "Priest" and has_one_edge


def _for_skill(attack: Attack) -> int:
    if is_forbidden_edge(attack):
        return attack.rules.priests_edge
    spared = attack.weapon.kind.to_hit if attack.is_jedis_saber else 0
    return attack.rules.to_hit_by_skill[attack.skill] - spared
