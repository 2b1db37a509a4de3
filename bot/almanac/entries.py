"""The almanac's entries. Figures that play depends on stay in the `Kind`, and are read there."""

from collections.abc import Mapping
from dataclasses import dataclass, field

from bot.gamedata.loader import load_variant
from bot.rules.model.catalogue import Artifact, Category, Kind, Material, Slot, Thing, Trait
from bot.rules.model.variant import Variant


@dataclass(frozen=True, slots=True)
class Facts:
    """One row of `data/almanac/`."""

    looks: tuple[str, ...] = ()
    """How it appears unidentified, in every game."""
    aliases: tuple[str, ...] = ()
    as_band: str | None = None
    """A helm's name in a game that deals it the band's look."""
    weight: int | None = None
    """Where the play tables have none."""
    brand_weight: int | None = None
    """Of a Brand in this form."""
    cost: int | None = None
    range: int | None = None
    enchant_limit: int | None = None
    charisma: str | None = None
    spell_level: int | None = None
    school: str | None = None
    alignment: str | None = None
    throwable: bool = False
    """Without a penalty to hit."""
    never_random: bool = False
    """Weapons and armor say so by lacking `Trait.RANDOM` instead."""
    names_material: str | None = None
    """When its name shows even its usual material: `always`, `identified` or `unidentified`."""
    note: str = ""


@dataclass(frozen=True, slots=True, eq=False)
class Group:
    """Items that share a rule, or a set of looks."""

    name: str
    aliases: tuple[str, ...] = ()
    rule: str = ""
    """Told of the group and of each member."""
    summary: str = ""
    """Told of the group alone."""
    looks: tuple[str, ...] = ()
    """Dealt among the members anew each game."""
    effects: Mapping[str, str] = field(default_factory=dict)
    """What some of those looks do."""
    shuffles_material: bool = False
    """The material goes with the look."""
    kinds: tuple[str, ...] = ()
    skills: tuple[str, ...] = ()
    traits: frozenset[Trait] = frozenset()
    slots: tuple[Slot, ...] = ()
    materials: tuple[str, ...] = ()
    but_not: tuple[str, ...] = ()

    def includes(self, kind: Kind) -> bool:
        return kind.name not in self.but_not and (
            kind.name in self.kinds
            # The atlatl trains the spear skill, but is no spear.
            or (kind.skill in self.skills and not kind.fires)
            or not self.traits.isdisjoint(kind.traits)
            or kind.slot in self.slots
            or any(kind.usual_material.name == name for name in self.materials)
        )


@dataclass(frozen=True, slots=True, eq=False)
class Entry:
    variant: Variant
    kind: Kind
    artifact: Artifact | None
    section: str | None
    facts: Facts
    groups: tuple[Group, ...]

    @property
    def thing(self) -> Thing:
        return self.artifact or self.kind

    @property
    def name(self) -> str:
        """With its form, for a Brand that is not in its usual one."""
        if self.artifact and self.artifact.kind is not self.kind:
            return f"{self.artifact.name} ({self.kind.name})"
        return self.thing.name

    @property
    def weight(self) -> int | None:
        # An artifact's material changes its weight, so that of its kind would mislead.
        return self.facts.weight or (None if self.artifact else self.kind.weight)

    @property
    def material(self) -> Material | None:
        if self.artifact:
            return self.artifact.material
        if any(group.shuffles_material for group in self.groups):
            return None
        # What the sources do not weigh has only the material that this game lends it.
        return self.kind.usual_material if self.weight else None

    @property
    def has_armor_figures(self) -> bool:
        return self.kind.category is Category.ARMOR

    @property
    def is_look_up_only(self) -> bool:
        """Whether heroes have no use for it."""
        played = load_variant(self.variant.key)
        thing = played.things.get(self.thing.name)
        if not isinstance(thing, Kind):
            return thing is None
        works = thing.is_gear or thing.effect or thing.damage or thing.grants
        return not (works or played.is_forge_material(thing) or thing in played.brand_forms)


@dataclass(frozen=True, slots=True, eq=False)
class Almanac:
    variant: Variant
    entries: Mapping[str, Entry]
    groups: tuple[Group, ...]

    def members(self, group: Group) -> tuple[Entry, ...]:
        return tuple(e for e in self.entries.values() if group in e.groups and not e.artifact)
