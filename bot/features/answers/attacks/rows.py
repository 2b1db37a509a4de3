"""The rows of `data/almanac/*/attacks.toml`, and their loading."""

from collections.abc import Iterable, Mapping
from dataclasses import dataclass
from fractions import Fraction
from functools import cache
from math import ceil

from bot.features.answers.almanac.loading import read_row
from bot.features.answers.character import Character, Strength
from bot.gamedata.reference import read_almanac
from bot.rules.core.dice import DiceSpec
from bot.rules.model.items import Beatitude, Item
from bot.rules.model.monsters import Monster

Words = tuple[str, ...]


def words_for(foe: Monster) -> frozenset[str]:
    """Returns every word by which a row may pick the monster."""
    resisted = (f"{element}-resistant" for element in foe.resists)
    return frozenset((foe.name, *foe.traits, *foe.tags, *resisted, *["large"] * foe.large))


def any_fits(words: Iterable[str], foe: frozenset[str]) -> bool:
    """A word that follows `not` fits the foes that lack it."""
    return any((word.removeprefix("not ") in foe) != word.startswith("not ") for word in words)


@dataclass(frozen=True, slots=True)
class ForFoes:
    foes: Words = ()
    """The row is for a foe that any of these fits, or for all if there are none."""
    but_not: Words = ()

    def is_for(self, foe: frozenset[str]) -> bool:
        return (not self.foes or any_fits(self.foes, foe)) and not any_fits(self.but_not, foe)


@dataclass(frozen=True, slots=True)
class Edge(ForFoes):
    """A bonus for a wielder and a weapon that meet every condition that the row states."""

    to_hit: int = 0
    damage: DiceSpec | None = None
    """It joins the blow's bonuses against the foe, such as silver's."""
    left_out: str = ""
    """What else happens then, which is not modelled."""
    roles: Words = ()
    races: Words = ()
    weapons: Words = ()
    """The names of skills, kinds, artifacts or materials."""
    beatitude: Beatitude | None = None

    def suits(self, character: Character, weapon: Item) -> bool:
        names = {weapon.kind.skill, weapon.kind.name, weapon.thing.name, weapon.material.name}
        return (
            (not self.roles or character.role in self.roles)
            and (not self.races or character.race in self.races)
            and (not self.weapons or not names.isdisjoint(self.weapons))
            and self.beatitude in (None, weapon.beatitude)
        )


@dataclass(frozen=True, slots=True)
class Scaling(ForFoes):
    times: Fraction = Fraction(1)
    plus: int = 0

    def __call__(self, damage: int) -> int:
        return ceil(damage * self.times) + self.plus


@dataclass(frozen=True, slots=True)
class Effect(ForFoes):
    """What a hit may do after the weapon's bonus. The first effect that happens is the last."""

    chance: Fraction = Fraction(1)
    roll: int = 20
    """It happens only if the d20 that hit showed no more than this."""
    saved_against: bool = False
    """The foe may resist it as it would a spell."""
    even_if_resisted: bool = False
    """It can happen though the weapon's bonus does not apply."""
    goes_on: bool = False
    """The next effects may happen too."""

    slays: bool = False
    times: int = 1
    adds: tuple[DiceSpec, ...] = ()
    """One of these, each as likely as the next."""
    again: Fraction = Fraction(0)
    """The chance each time that it adds once more. Each of these blows has the enchantment."""
    instead: DiceSpec | None = None
    drains: bool = False
    spells: Words = ()
    """Those of Magicbane's `scare` and `cancel` that it has, besides the stun."""
    blast: DiceSpec | None = None
    ray: DiceSpec | None = None
    element: str = ""
    """That of the blast or the ray."""


@dataclass(frozen=True, slots=True)
class Special(ForFoes):
    """What an artifact, a property or a kind does. `foes` says whom its bonuses are for."""

    damage: DiceSpec | None = None
    element: str = ""
    """An artifact has these two in its `Powers`."""
    to_hit_foes: Words = ()
    """The foes for the bonus to hit, if they differ."""
    to_hit_fails_by_mr: bool = False
    damage_fails_by_mr: bool = False
    """The bonus is lost on the percentage of attacks that is the foe's MR."""
    scales_bonus: tuple[Scaling, ...] = ()
    effects: tuple[Effect, ...] = ()
    effects_of: str = ""
    """The property or the artifact whose effects follow its own."""
    scales_hit: tuple[Scaling, ...] = ()
    """These come after the bonus for Strength, and before that for skill."""
    poisons: bool = False
    shatters: bool = False
    rolls_highest: bool = False
    bashes: bool = False
    """In melee it is no better than a launcher."""
    strength: Strength | None = None
    sets_dexterity: bool = False
    expert_for: str = ""
    """This role wields it as an Expert."""
    to_hit_per_luck: int = 0
    damage_per_luck: int = 0
    stakes: int | None = None
    """It stakes vampires, with this much added to the wielder's skill."""
    left_out: str = ""


@dataclass(frozen=True, slots=True, eq=False)
class AttackRules:
    to_hit_by_strength: Mapping[Strength, int]
    damage_by_strength: Mapping[Strength, int]
    to_hit_by_dexterity: Mapping[int, int]
    """Each of these three gives the bonus from a value up to the next."""
    to_hit_by_skill: tuple[int, ...]
    damage_by_skill: tuple[int, ...]
    jedi_damage_by_skill: tuple[int, ...]
    skill_counts_from: int
    """A blow of less than this gains nothing from skill."""
    luck_rounds_up: bool
    """Every three points of Luck add one to hit, and so may a part of three."""
    to_hit_per_level_past_20: Fraction
    to_hit_at_level_30: int
    priests_edge: int
    """A Priest has this in place of the bonus for skill, with a piercing or a slashing weapon."""
    shatters_mid_hit: Fraction
    """On this share of its hits, glass breaks before skill and poison have been counted."""
    tools_use_properties: bool
    resisted_effects_need_ghost_touch: bool
    """Against any foe, and not only against ghosts."""
    drain_slays_up_to_level: int
    hit_dice: Mapping[str, tuple[int, ...]]
    """By size, the faces that a level's die may have."""
    golem_hit_points: Mapping[str, int]
    edges: Mapping[str, Edge]
    properties: Mapping[str, Special]
    weapons: Mapping[str, Special]
    """By the name of an artifact or a kind."""

    def effects(self, row: Special) -> tuple[Effect, ...]:
        if not row.effects_of:
            return row.effects
        return row.effects + {**self.weapons, **self.properties}[row.effects_of].effects


@cache
def load_attack_rules(key: str) -> AttackRules:
    files = read_almanac(key)
    return read_row(files, "attacks", files.tables["attacks"], AttackRules)
