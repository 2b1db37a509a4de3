"""A hero: all that is stored about one player's game in one variant."""

from collections.abc import Mapping
from dataclasses import dataclass, field, replace
from datetime import datetime
from enum import StrEnum, auto

from bot.rules.atlas import Atlas
from bot.rules.catalogue import Form
from bot.rules.items import Item
from bot.rules.pack import Pack
from bot.rules.variant import Skill, Variant

MAX_LUCK = 13


class Condition(StrEnum):
    FIRE_RESISTANCE = "fire-resistance"
    STUNNED = auto()
    CONFUSED = auto()
    BLIND = auto()
    HALLUCINATING = auto()
    SLIMED = auto()
    FLYING = auto()
    UNCHANGING = auto()
    AMULET = auto()


class Deed(StrEnum):
    """What is counted about a hero."""

    FORGE = auto()
    DIP = auto()
    QUAFF = auto()
    DEATH = auto()
    ELEMENTAL = auto()


@dataclass(frozen=True, slots=True)
class Polymorph:
    form: Form
    own_hp: int
    """What the hero comes back with. Meanwhile `Hero.hp` is the form's."""


@dataclass(frozen=True, slots=True)
class Hero:
    variant: Variant
    sandbox: bool
    as_of: datetime
    """The time up to which recovery has been counted."""
    pack: Pack
    atlas: Atlas
    hp: int
    max_hp: int
    strength: int
    nutrition: int
    luck: int = 0
    depth: int = 1
    conditions: Mapping[Condition, datetime | None] = field(default_factory=dict)
    """Each with the time at which it wears off, if it does."""
    polymorph: Polymorph | None = None
    practice: Mapping[str, int] = field(default_factory=dict)
    """By weapon skill."""
    discoveries: frozenset[str] = frozenset()
    """The names of the results forged so far."""
    deeds: Mapping[Deed, int] = field(default_factory=dict)
    demon_favours: int = 0

    def has(self, condition: Condition) -> bool:
        return condition in self.conditions

    @property
    def form(self) -> Form | None:
        return self.polymorph.form if self.polymorph else None

    @property
    def likes_fire(self) -> bool:
        return self.form is not None and self.form.likes_fire

    @property
    def resists_fire(self) -> bool:
        return self.likes_fire or self.has(Condition.FIRE_RESISTANCE)

    def skill(self, name: str) -> Skill:
        practice = self.practice.get(name, 0)
        levels = self.variant.house.practice_needed.items()
        return max((level for level, need in levels if practice >= need), default=Skill.UNSKILLED)

    def times(self, deed: Deed) -> int:
        return self.deeds.get(deed, 0)

    def having_done(self, deed: Deed) -> "Hero":
        return replace(self, deeds={**self.deeds, deed: self.times(deed) + 1})

    def having_practised(self, skill: str) -> "Hero":
        return replace(self, practice={**self.practice, skill: self.practice.get(skill, 0) + 1})

    def with_condition(self, condition: Condition, until: datetime | None = None) -> "Hero":
        return replace(self, conditions={**self.conditions, condition: until})

    def without_condition(self, condition: Condition) -> "Hero":
        kept = {other: until for other, until in self.conditions.items() if other is not condition}
        return replace(self, conditions=kept)

    def in_form(self, form: Form | None) -> "Hero":
        """The hero in a fresh monster's body, or with `None` back in their own."""
        own_hp = self.polymorph.own_hp if self.polymorph else self.hp
        if form is None:
            return replace(self, polymorph=None, hp=own_hp)
        return replace(self, polymorph=Polymorph(form, own_hp), hp=self.max_hp)


def new_hero(variant: Variant, now: datetime, *, sandbox: bool) -> Hero:
    house = variant.house
    hammer = Item.plain(variant.hammer)
    if hammer.charges and not sandbox:
        hammer = replace(hammer, charges=house.starting_charges)
    pack = Pack()
    for item in (hammer,) if sandbox else (hammer, *variant.starter_kit):
        pack, _ = pack.add(item)
    return Hero(
        variant=variant,
        sandbox=sandbox,
        as_of=now,
        pack=pack,
        atlas=Atlas().arrive_at(variant.home_forge),
        hp=house.hit_points,
        max_hp=house.hit_points,
        strength=house.strength,
        nutrition=house.nutrition,
    )
