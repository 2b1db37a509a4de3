"""The almanac's entries. Figures that play depends on stay in the `Kind`, and are read there."""

from collections.abc import Mapping
from dataclasses import dataclass, field, replace
from typing import Self

from bot.almanac.game_facts import GameFacts, MaterialFacts
from bot.rules.core.dice import DiceSpec
from bot.rules.model.catalogue import Artifact, Category, Kind, Material, Slot, Thing, Trait
from bot.rules.model.items import Item
from bot.rules.model.variant import Variant
from bot.text.render.item_names import item_name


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
    mc: int = 0
    """Where the play tables have none."""
    gives: tuple[str, ...] = ()
    gives_merged: tuple[str, ...] = ()
    """What dragon scales add to that once they are part of a suit."""
    harmful: bool = False
    """So it is never among the best."""
    nutrition: int | None = None
    range: int | None = None
    enchant_limit: int | None = None
    spell_level: int | None = None
    school: str | None = None
    alignment: str | None = None
    throwable: bool = False
    """Without a penalty to hit."""
    reach: bool = False
    poisonable: bool = False
    wishable: bool = True
    never_random: bool = False
    """dNetHack has these three as traits of its weapons and armor instead."""
    names_material: str | None = None
    """When its name shows even its usual material: `always`, `identified` or `unidentified`."""
    note: str = ""


@dataclass(frozen=True, slots=True)
class Powers:
    """What an artifact does in the real game. Heroes have the simpler powers of an `Artifact`."""

    to_hit: DiceSpec | None = None
    times: int = 1
    """It multiplies the damage by this, and then adds `damage`."""
    damage: DiceSpec | None = None
    element: str = ""
    drains: bool = False
    against: str = ""
    """The foes that the bonuses apply to, if not all."""
    to_hit_against: str = ""
    """Where those differ for the bonus to hit."""
    bane: bool = False
    """The damage is for some kinds of foe only, rather than for all that do not resist it."""
    wielded: tuple[str, ...] = ()
    """Or worn."""
    carried: tuple[str, ...] = ()
    invoke: str = ""
    intelligent: bool = False
    role: str = ""
    race: str = ""
    quest: bool = False
    denied_to_role: bool = False
    """Its own role cannot wish for it."""
    note: str = ""


@dataclass(frozen=True, slots=True, eq=False)
class Group:
    """Items that share a rule, or a set of looks."""

    name: str
    aliases: tuple[str, ...] = ()
    rule: str = ""
    """Told of the group and of each member."""
    drawback: str = ""
    """The rule in a few words, for a ranking that would otherwise flatter a member."""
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
    game: GameFacts
    item: Item
    """The plain item, or one as a player described it."""
    section: str | None
    facts: Facts
    groups: tuple[Group, ...]
    powers: Powers | None = None
    dragon_scaled: bool = False

    @property
    def kind(self) -> Kind:
        return self.item.kind

    @property
    def artifact(self) -> Artifact | None:
        return self.item.artifact

    @property
    def thing(self) -> Thing:
        return self.item.thing

    @property
    def name(self) -> str:
        """With whatever sets it apart from the plain item."""
        name = item_name(replace(self.item, charges=None), as_catalogued=True)
        return "dragon-scaled " * self.dragon_scaled + name

    @property
    def material(self) -> Material | None:
        if self.artifact:
            return self.artifact.material if self.facts.weight or self.artifact.brand else None
        if any(group.shuffles_material for group in self.groups):
            return None
        # What the sources do not weigh has only the material that this game lends it.
        return self.item.material if self.facts.weight or self.kind.weight else None

    @property
    def material_facts(self) -> MaterialFacts | None:
        return self.game.materials.get(self.item.material.name)

    @property
    def materials(self) -> tuple[Material, ...]:
        """Those in which the almanac has figures for it."""
        if self.material is None:
            return ()
        if self.artifact or not self.game.materials:
            return (self.material,)
        return tuple(self.kind.made_of)

    @property
    def has_armor_figures(self) -> bool:
        return self.kind.category is Category.ARMOR or self.kind.barding

    @property
    def is_poisonable(self) -> bool:
        return self.facts.poisonable or Trait.POISONABLE in self.kind.traits

    @property
    def is_forgeable(self) -> bool:
        return self.thing in self.variant.cookbook.results

    @property
    def is_house_made(self) -> bool:
        """Whether it is Forgebot's own invention."""
        return self.section == "house"

    def made_of(self, material: Material) -> Self:
        return replace(self, item=replace(self.item, material=material))


@dataclass(frozen=True, slots=True, eq=False)
class Almanac:
    variant: Variant
    game: GameFacts
    entries: Mapping[str, Entry]
    groups: tuple[Group, ...]

    def members(self, group: Group) -> tuple[Entry, ...]:
        return tuple(e for e in self.entries.values() if group in e.groups and not e.artifact)
