"""One character with one weapon against one foe, and the rows that bear on them."""

from collections.abc import Iterator
from dataclasses import dataclass, replace
from functools import cached_property
from typing import Self

from bot.features.answers.almanac.entries import ItemEntry
from bot.features.answers.attacks.rows import (
    AttackRules,
    Edge,
    Special,
    any_fits,
    load_attack_rules,
    words_for,
)
from bot.features.answers.character import ALIGNMENTS, ASSUMED, Character, Strength
from bot.rules.combat.blow import touches_ghosts
from bot.rules.model.catalogue import Category
from bot.rules.model.house_rules import Skill
from bot.rules.model.items import Beatitude, Item
from bot.rules.model.monsters import BlowRules, Monster, MonsterTrait

_PLAIN = Special()
_DEXTERITY_OF_PROWESS = {Beatitude.CURSED: 6, Beatitude.UNCURSED: 18, Beatitude.BLESSED: 25}
TOP_LEVEL = 30


def assumed_against(foe: Monster) -> Character:
    """Takes the hero to be a match for the foe, since a beginner could not hit a demon prince."""
    return replace(ASSUMED, alignment=None, xl=min(max(ASSUMED.xl or 1, foe.level), TOP_LEVEL))


@dataclass(frozen=True)
class Attack:
    rules: AttackRules
    character: Character
    """Only the role and the alignment may be unset."""
    entry: ItemEntry
    foe: Monster

    @classmethod
    def of(cls, character: Character, entry: ItemEntry, foe: Monster) -> Self:
        rules = load_attack_rules(entry.variant.key)
        wielder = character.wielding(entry.kind.skill)
        return cls(rules, wielder.over(assumed_against(foe)), entry, foe)

    @property
    def weapon(self) -> Item:
        return self.entry.item

    @property
    def blows(self) -> BlowRules:
        return self.entry.variant.combat.blows

    @cached_property
    def foe_words(self) -> frozenset[str]:
        alignments = set(ALIGNMENTS).intersection(self.foe.tags)
        is_cross_aligned = alignments - {self._alignment_of_weapon()}
        return words_for(self.foe) | ({"cross-aligned"} if is_cross_aligned else set())

    def _alignment_of_weapon(self) -> str | None:
        """A role's own artifact takes the alignment of a hero of that role."""
        powers = self.entry.powers
        is_own = powers and powers.role == self.character.role
        return (self.character.alignment if is_own else None) or self.entry.facts.alignment

    @cached_property
    def specials(self) -> tuple[Special, ...]:
        """The rows of the artifact, its kind and its properties."""
        names = dict.fromkeys((self.weapon.thing.name, self.weapon.kind.name))
        rows = [self.rules.weapons.get(name) for name in names]
        rows += [self.rules.properties.get(each.name) for each in self.entry.properties]
        return tuple(filter(None, rows))

    @cached_property
    def power(self) -> Special:
        """The row for the one bonus that a hit has: an artifact's, a property's or a kind's."""
        own = self.rules.weapons.get(self.weapon.thing.name, _PLAIN)
        if powers := self.entry.powers:
            return replace(own, damage=powers.damage, element=powers.element)
        if self.weapon.kind.category is Category.WEAPON or self.rules.tools_use_properties:
            return next((row for row in self.specials if row.element), own)
        return own

    @property
    def doubles(self) -> bool:
        return self.entry.powers is not None and self.entry.powers.times > 1

    @property
    def bashes(self) -> bool:
        return self.weapon.kind.is_launcher or any(row.bashes for row in self.specials)

    @property
    def chance_of_bonus_damage(self) -> float:
        return self.power.is_for(self.foe_words) * self._past_mr(self.power.damage_fails_by_mr)

    @property
    def chance_of_bonus_to_hit(self) -> float:
        power, foe = self.power, self.foe_words
        applies = any_fits(power.to_hit_foes, foe) if power.to_hit_foes else power.is_for(foe)
        return applies * self._past_mr(power.to_hit_fails_by_mr)

    def _past_mr(self, can_fail: bool) -> float:
        return max(0, 1 - can_fail * self.foe.mr / 100)

    @property
    def is_incorporeal(self) -> bool:
        return MonsterTrait.INCORPOREAL in self.foe.traits

    @property
    def acts_though_resisted(self) -> bool:
        needs_touch = self.is_incorporeal or self.rules.resisted_effects_need_ghost_touch
        return not needs_touch or touches_ghosts(self.blows, self.weapon)

    @cached_property
    def edges(self) -> dict[str, Edge]:
        return {
            cause: row
            for cause, row in self.rules.edges.items()
            if row.suits(self.character, self.weapon) and row.is_for(self.foe_words)
        }

    @property
    def level(self) -> int:
        return self.character.xl or 0

    @property
    def luck(self) -> int:
        return self.character.luck or 0

    @property
    def strength(self) -> Strength:
        return self.power.strength or self.character.strength or Strength(0)

    @property
    def dexterity(self) -> int:
        own, beatitude = self.character.dexterity or 0, self.weapon.beatitude
        if not any(row.sets_dexterity for row in self.specials):
            return own
        given = _DEXTERITY_OF_PROWESS[beatitude]
        return min(own, given) if beatitude is Beatitude.CURSED else max(own, given)

    @property
    def skill(self) -> Skill:
        is_expert = self.power.expert_for == self.character.role
        return Skill.EXPERT if is_expert else self.character.skill or Skill.UNSKILLED

    @property
    def is_jedis_saber(self) -> bool:
        return self.character.role == "Jedi" and self.weapon.kind.skill == "lightsaber"

    @property
    def may_shatter(self) -> bool:
        weapon = self.weapon
        is_glass = weapon.material.name == "glass" and not (weapon.proofed or weapon.artifact)
        return is_glass or any(row.shatters for row in self.specials)

    def left_out(self) -> Iterator[str]:
        """Names the effects of this attack that are not modelled."""
        yield from (row.left_out for row in self.specials if row.left_out)
        yield from (row.left_out for row in self.edges.values() if row.left_out)
        elemental = [row for row in self.specials if row.element]
        if len(elemental) > 1:
            yield "its second element"
