"""A weapon's blow against a monster, as the real games' `dmgval` works it out.

That is the damage before the wielder's skill and Strength, and before an artifact's or a
property's bonus. A blow is a list of stages, which can be rolled or counted out exactly.
"""

from collections import Counter
from collections.abc import Iterator, Mapping
from dataclasses import dataclass
from fractions import Fraction
from functools import cache, lru_cache, reduce
from math import lcm
from typing import NamedTuple

from bot.rules.core.dice import Dice, DiceSpec
from bot.rules.core.odds import combine_ways, distribution
from bot.rules.model.forging_rules import QUALITY_BONUS
from bot.rules.model.items import Item
from bot.rules.model.monsters import BlowRules, Modifier, Monster, MonsterTrait


class Term(NamedTuple):
    cause: str
    throws: tuple[DiceSpec, ...]
    """One of these, each as likely as the next."""
    penalty: bool = False

    def roll(self, dice: Dice) -> int:
        throws = self.throws
        throw = dice.choose(throws, self.cause) if len(throws) > 1 else throws[0]
        amount = dice.total(throw, self.cause)
        return -amount if self.penalty else amount

    @property
    def mean(self) -> float:
        mean = sum(sum(t.sides) + len(t.sides) + 2 * t.bonus for t in self.throws) / 2
        return (-mean if self.penalty else mean) / len(self.throws)


Tally = list[tuple[Term, int]]
"""Each term that was rolled, and what it came to."""


class Stage(NamedTuple):
    terms: tuple[Term, ...]
    only_softens: bool = False
    """Such a stage never takes damage below 1, and never turns 0 into more."""
    halved: bool = False
    """A bonus is halved beforehand for an artifact that will double the whole blow."""

    def settle(self, before: int, rolled: int) -> int:
        if self.halved and rolled > 1:
            rolled = (rolled + 1) // 2
        return max(min(before, 1) if self.only_softens else 0, before + rolled)


class Spread(NamedTuple):
    least: int
    most: int
    mean: Fraction


@dataclass(frozen=True, slots=True)
class Blow:
    stages: tuple[Stage, ...]
    foiled_by: MonsterTrait | None
    """The foe's trait that cancels the weapon's own dice, if there is one."""

    def roll(self, dice: Dice, tally: Tally) -> int:
        damage = 0
        for stage in self.stages:
            rolled = 0
            for term in stage.terms:
                amount = term.roll(dice)
                tally.append((term, amount))
                rolled += amount
            if rolled:
                damage = stage.settle(damage, rolled)
        return damage

    @property
    def spread(self) -> Spread:
        """The exact least, greatest and mean damage of `roll`."""
        return _spread(self.stages)

    @property
    def ways(self) -> Mapping[int, int]:
        """The number of ways in which `roll` comes to each damage."""
        return _ways(self.stages)


def blow(rules: BlowRules, weapon: Item, foe: Monster) -> Blow:
    foiled_by = _foiled_by(rules, weapon, foe)
    stages = (
        Stage(() if foiled_by else tuple(_swing(rules, weapon, foe))),
        Stage(tuple(_against(rules, weapon, foe))),
        Stage(tuple(_softening(weapon, foe)), only_softens=True),
    )
    return Blow(stages, foiled_by)


def _foiled_by(rules: BlowRules, weapon: Item, foe: Monster) -> MonsterTrait | None:
    if MonsterTrait.THICK_SKINNED in foe.traits and weapon.material.name in rules.soft:
        return MonsterTrait.THICK_SKINNED
    if MonsterTrait.INCORPOREAL in foe.traits and not touches_ghosts(rules, weapon):
        return MonsterTrait.INCORPOREAL
    return None


def touches_ghosts(rules: BlowRules, weapon: Item) -> bool:
    return (
        weapon.material.name in rules.ghost_materials
        or weapon.enchantment >= rules.ghost_enchantment
        or weapon.thing.name in rules.ghost_artifacts
    )


def _swing(rules: BlowRules, weapon: Item, foe: Monster) -> Iterator[Term]:
    if weapon.kind.damage:
        yield Term("weapon", (weapon.kind.damage[foe.large],))
    yield from flat("enchantment", weapon.enchantment)
    # A gem or an iron ball gains nothing from its material.
    if weapon.kind.enchantable:
        yield from (_term(row, weapon) for row in rules.by_material if row.suits(weapon))
    yield from flat(weapon.quality, QUALITY_BONUS.get(weapon.quality, 0))


def _against(rules: BlowRules, weapon: Item, foe: Monster) -> Iterator[Term]:
    for row in rules.by_foe:
        if any(trait in row.against for trait in foe.traits) and row.suits(weapon):
            yield _term(row, weapon)
    if (material := weapon.material.name) in foe.hates:
        yield Term(f"hated {material}", rules.hated[material])


def _softening(weapon: Item, foe: Monster) -> Iterator[Term]:
    yield from flat("erosion", -max(weapon.erosion))
    yield from armor_class_term(foe)


def armor_class_term(foe: Monster) -> Iterator[Term]:
    if foe.ac < 0:
        yield Term(f"for AC {foe.ac}", (DiceSpec((-foe.ac,)),), penalty=True)


def flat(cause: str, amount: int) -> Iterator[Term]:
    if amount:
        yield Term(cause, (DiceSpec((), abs(amount)),), penalty=amount < 0)


def _term(row: Modifier, weapon: Item) -> Term:
    return Term(row.cause or weapon.material.name, row.damage, row.penalty)


@lru_cache(maxsize=1024)
def _spread(stages: tuple[Stage, ...]) -> Spread:
    ways = _ways(stages)
    total = sum(damage * count for damage, count in ways.items())
    return Spread(min(ways), max(ways), Fraction(total, ways.total()))


@lru_cache(maxsize=256)
def _ways(stages: tuple[Stage, ...]) -> Counter[int]:
    """Counts stage by stage, because all the dice at once can fall in 100,000 ways."""
    ways = Counter({0: 1})
    for stage in stages:
        rolled = reduce(combine_ways, map(ways_to_roll, stage.terms), {0: 1})
        ways = combine_ways(ways, rolled, stage.settle)
    return ways


@cache
def ways_to_roll(term: Term) -> dict[int, int]:
    """Counts a term's results in whole numbers, which add much faster than fractions."""
    odds = distribution(term.roll)
    cases = lcm(*(chance.denominator for chance in odds.values()))
    return {amount: int(chance * cases) for amount, chance in odds.items()}
