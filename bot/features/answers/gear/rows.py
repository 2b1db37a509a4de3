"""The rows of `data/almanac/*/gear.toml`, and the words by which they pick a user and an item."""

from collections.abc import Iterable, Mapping
from dataclasses import dataclass, field
from functools import cache
from typing import TypeVar

from bot.features.answers.almanac.entries import ItemEntry
from bot.features.answers.almanac.loading import read_row
from bot.features.answers.character import Character
from bot.gamedata.reference import read_almanac
from bot.rules.core.dice import DiceSpec
from bot.rules.model.catalogue import Slot
from bot.rules.model.variant import Variant

Words = tuple[str, ...]


@dataclass(frozen=True, slots=True)
class Row:
    """A row applies if each list that it has names the user or the item."""

    races: Words = ()
    roles: Words = ()
    """Besides names, `caster` for one of `casters`, and `unknown` if no role was given."""
    not_roles: Words = ()
    slots: tuple[Slot, ...] = ()
    items: Words = ()
    """Any of the words that `GearRules.words_for` gives."""
    but_not: Words = ()


@dataclass(frozen=True, slots=True)
class ArmorBonus(Row):
    adds: int = 0


@dataclass(frozen=True, slots=True)
class Limit(Row):
    """The first limit that applies decides. One that bars nothing is an exception to the rest."""

    bars: str = ""


@dataclass(frozen=True, slots=True)
class Hatred(Row):
    costs_luck: bool = False
    """Wielding it in a bare hand costs a point of Luck."""
    through_cover: bool = False


@dataclass(frozen=True, slots=True)
class SkillCap(Row):
    """The first cap that applies replaces the role's own."""

    skills: Words = ()
    level: str | None = None


@dataclass(frozen=True, slots=True)
class CastingEffect(Row):
    says: str = ""
    helps: bool = False
    spares_knights: bool = False
    """It does not bear on a Knight's spells of `knights_school`."""
    last: bool = False
    """The effects after it are too small to tell beside it."""


@dataclass(frozen=True, slots=True)
class Temper:
    """Whom an artifact minds, beyond the alignment, role and race that its `Powers` give."""

    bane_of: Words = ()
    """Races, or `cross-aligned`."""
    any_alignment: bool = False
    any_role: bool = False
    adopted_by: Words = ()
    """It takes the alignment of a hero of these roles, as it does for its own role."""
    refuses: Words = ()
    """Roles."""
    always_blasts: bool = False
    blasts_cross_aligned: DiceSpec | None = None
    """It adds this to its blast."""
    needs: str = ""
    jealous: bool = False
    """It is never the second of two weapons, nor the first beside an artifact."""


R = TypeVar("R", bound=Row)


@dataclass(frozen=True, slots=True, eq=False)
class GearRules:
    races: Words
    ac: Mapping[str, ArmorBonus]
    rigid: Words
    """A suit of these materials cancels the AC that Dexterity gives."""
    ac_by_dexterity: Mapping[int, int]
    ac_by_shield_skill: Mapping[str, int]
    limits: tuple[Limit, ...]
    hatreds: Mapping[str, Hatred]
    artifacts: Mapping[str, Temper]
    skill_caps: Mapping[str, SkillCap]
    one_handed_for: Row
    casters: Words
    casting: tuple[CastingEffect, ...]
    knights_school: str
    heaviest_casting_shield: int
    families: Mapping[str, Words] = field(default_factory=dict)
    bracers: Words = ()
    """These take the shield's place, and leave both hands free."""
    ac_by_bracers_skill: Mapping[str, int] = field(default_factory=dict)
    heaviest_off_hand: Mapping[str, int] = field(default_factory=dict)
    """By skill with two weapons, the weight above which both nearly always miss."""
    heaviest_off_hand_for_the_strong: int = 0
    upgrades: Mapping[str, str] = field(default_factory=dict)

    def is_for(self, row: Row, character: Character) -> bool:
        role = {character.role or "unknown", *["caster"] * (character.role in self.casters)}
        return (
            (not row.races or character.race in row.races)
            and (not row.roles or not role.isdisjoint(row.roles))
            and role.isdisjoint(row.not_roles)
        )

    def applying(
        self, rows: Iterable[R], character: Character, entry: ItemEntry, *more_words: str
    ) -> list[R]:
        words = {*self.words_for(entry), *more_words}
        return [
            row
            for row in rows
            if (not row.items or not words.isdisjoint(row.items))
            and (not row.slots or entry.kind.slot in row.slots)
            and words.isdisjoint(row.but_not)
            and self.is_for(row, character)
        ]

    def words_for(self, entry: ItemEntry) -> set[str]:
        item, kind, material = entry.item, entry.kind, entry.material
        words = {item.thing.name, kind.name, item.beatitude, kind.skill or kind.name}
        words.update(name for name, kinds in self.families.items() if kind.name in kinds)
        if kind.name.endswith("dragon scales"):
            words.add("dragon scales")
        if material:
            words.update((material.name, *["metal"] * material.metal))
        return words

    def temper(self, entry: ItemEntry) -> Temper:
        return self.artifacts.get(entry.thing.name) or Temper()


def gear_rules(variant: Variant) -> GearRules | None:
    """Returns None for a game whose rules for gear Forgebot lacks."""
    return _load(variant.key)


@cache
def _load(key: str) -> GearRules | None:
    files = read_almanac(key)
    if "gear" not in files.tables:
        return None
    return read_row(files, "gear", files.tables["gear"], GearRules)
