"""The almanac's entries, and what it knows of a game as a whole.

Figures that play depends on stay in the `Kind`, and are read there.
"""

from collections.abc import Mapping
from dataclasses import dataclass, field, replace
from typing import Self

from bot.features.answers.character import UNDESCRIBED, Character
from bot.rules.core.dice import DiceSpec
from bot.rules.inventory.description import Description
from bot.rules.model.catalogue import (
    Artifact,
    Category,
    Kind,
    Material,
    Property,
    Slot,
    Thing,
    Trait,
    together,
)
from bot.rules.model.items import Item
from bot.rules.model.variant import Variant
from bot.text.render.item_names import item_name

Skills = Mapping[str, tuple[str, ...]]
"""Skills, by the highest level that can be reached in them."""

_EDGES = frozenset({"piercing", "slashing"})


@dataclass(frozen=True, slots=True)
class MaterialFacts:
    density: int
    price: int
    on_barding: int = 0
    """Extra AC."""
    least_mc: int = 0
    """The least MC of a suit or cloak of the material."""
    never_rots: bool = False
    """It never rots, though decay by magic leaves it `rotted` in name."""
    hurts: str = ""
    """The monsters that hate it."""
    note: str = ""


@dataclass(frozen=True, slots=True)
class PropertyFacts:
    gives: str
    on_weapons: str = ""
    weight_factor: int = 1


@dataclass(frozen=True, slots=True)
class Role:
    skills: Skills
    """Empty if they depend on more than role and race."""
    by_race: Mapping[str, Skills] = field(default_factory=dict)
    """The skills of a race that has others."""
    aliases: tuple[str, ...] = ()
    shuns_slots: tuple[Slot, ...] = ()
    but_allows: tuple[str, ...] = ()
    shuns_metal: bool = False
    """The role wears no metal armor."""
    shuns_edges: bool = False
    martial: bool = False
    """In dNetHack, its bare-handed skill is martial arts, which adds more damage."""
    on_weapons: str = ""
    on_armor: str = ""

    def level_in(self, skill: str | None) -> str | None:
        return next((level for level, skills in self.skills.items() if skill in skills), None)

    def offends(self, weapon: Item) -> bool:
        return self.shuns_edges and not _EDGES.isdisjoint(weapon.kind.damage_types)

    def suits(self, item: Item) -> bool:
        kind = item.kind
        if kind.skill:
            can_train = not self.skills or self.level_in(kind.skill) is not None
            return can_train and not self.offends(item)
        fits = kind.slot not in self.shuns_slots or kind.name in self.but_allows
        return fits and not (self.shuns_metal and item.material.metal)


@dataclass(frozen=True, slots=True, eq=False)
class GameFacts:
    materials: Mapping[str, MaterialFacts]
    properties: Mapping[str, PropertyFacts]
    roles: Mapping[str, Role]
    complete: bool = False
    """The almanac has every object of the game."""
    prices_condition: bool = False
    """Erosion lowers an item's price, and proofing doubles it."""
    priced_alike: tuple[Category, ...] = ()
    """These cost the same in every material."""
    race_skills: Mapping[str, Skills] = field(default_factory=dict)
    """What a race can train in any role."""

    def role_of(self, character: Character) -> Role | None:
        return self.roles.get(character.role or "")

    def skill_caps(self, character: Character) -> dict[str, str]:
        """Returns the highest level of each skill in dNetHack, or nothing if that is unknown."""
        role, race = self.role_of(character), character.race or ""
        if role is None or not role.skills:
            return {}
        tables = (role.by_race.get(race, role.skills), self.race_skills.get(race, {}))
        return {skill: level for table in tables for level in table for skill in table[level]}


@dataclass(frozen=True, slots=True)
class Facts:
    """One row of `data/almanac/`."""

    looks: tuple[str, ...] = ()
    """How it appears unidentified, in every game."""
    aliases: tuple[str, ...] = ()
    as_band: str | None = None
    """A helm's name in a game that deals it the band's look."""
    weight: int | None = None
    """It is given only where the play tables have none."""
    brand_weight: int | None = None
    """The weight of a Brand in this form."""
    cost: int | None = None
    mc: int = 0
    """It is given only where the play tables have none."""
    gives: tuple[str, ...] = ()
    gives_merged: tuple[str, ...] = ()
    """What dragon scales add to that once they are part of a suit."""
    harmful: bool = False
    """A harmful item is never ranked among the best."""
    nutrition: int | None = None
    range: int | None = None
    enchant_limit: int | None = None
    spell_level: int | None = None
    school: str | None = None
    alignment: str | None = None
    throwable: bool = False
    """It can be thrown without a penalty to hit."""
    reach: bool = False
    poisonable: bool = False
    wishable: bool = True
    never_random: bool = False
    """dNetHack has these three as traits of its weapons and armor instead."""
    covers: tuple[str, ...] = ()
    """The parts of the body that its DR protects."""
    bulk: str = ""
    magical: bool = False
    known: bool = False
    """It is identified from the start."""
    expert: tuple[str, ...] = ()
    """What a weapon can do in an expert's hands."""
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
    """The foes that the bonus to hit applies to, if they differ."""
    wielded: tuple[str, ...] = ()
    """The powers that it gives while wielded or worn."""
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
class ItemGroup:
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
class ItemEntry:
    variant: Variant
    game: GameFacts
    item: Item
    """The plain item, or one as a player described it."""
    section: str | None
    facts: Facts
    groups: tuple[ItemGroup, ...]
    powers: Powers | None = None
    dragon_scaled: bool = False
    other_properties: tuple[Property, ...] = ()
    wearer: Character = UNDESCRIBED
    """Its AC is for this character."""
    in_wiki: "ItemEntry | None" = None
    """The wiki's entry for the same thing, where the wiki has a catalogue of its own."""

    @property
    def has_build(self) -> bool:
        """Tells whether its figures follow its size and material as in the real dNetHack."""
        return self.variant.switches.has_sizes

    @property
    def properties(self) -> tuple[Property, ...]:
        return (*self.item.properties, *self.other_properties)

    @property
    def property_facts(self) -> list[PropertyFacts]:
        known = self.game.properties
        return [known[each.name] for each in self.properties if each.name in known]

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
        """The name includes whatever sets the item apart from a plain one."""
        powers = together(*self.properties) if self.properties else None
        item = replace(self.item, charges=None, object_property=powers)
        return "dragon-scaled " * self.dragon_scaled + item_name(item, as_catalogued=True)

    @property
    def material(self) -> Material | None:
        if self.artifact:
            return self.item.material if self.facts.weight or self.artifact.brand else None
        if any(group.shuffles_material for group in self.groups):
            return None
        # What the sources do not weigh has only the material that this game lends it.
        return self.item.material if self.facts.weight or self.kind.weight else None

    @property
    def material_facts(self) -> MaterialFacts | None:
        return self.game.materials.get(self.item.material.name)

    @property
    def materials(self) -> tuple[Material, ...]:
        """The materials in which the almanac has figures for the item."""
        if self.material is None:
            return ()
        if self.artifact or not self.game.materials:
            return (self.material,)
        return tuple(self.kind.made_of)

    @property
    def is_poisonable(self) -> bool:
        return self.facts.poisonable or Trait.POISONABLE in self.kind.traits

    @property
    def is_forgeable(self) -> bool:
        return self.thing in self.variant.cookbook.results

    @property
    def is_house_made(self) -> bool:
        """Tells whether the item is Forgebot's own invention."""
        return self.section == "house"

    def made_of(self, material: Material) -> Self:
        return replace(self, item=replace(self.item, material=material))

    def worn_by(self, character: Character) -> Self:
        return replace(self, wearer=character)


@dataclass(frozen=True, slots=True, eq=False)
class Almanac:
    variant: Variant
    game: GameFacts
    entries: Mapping[str, ItemEntry]
    groups: tuple[ItemGroup, ...]

    def members(self, group: ItemGroup) -> tuple[ItemEntry, ...]:
        return tuple(e for e in self.entries.values() if group in e.groups and not e.artifact)


def as_described(entry: ItemEntry, said: Description | None) -> tuple[ItemEntry, str]:
    """Applies words such as `+3 mithril` to an entry, and refuses what the item cannot be.

    The text is a caveat, if the figures leave something out.
    """
    if said is None:
        return entry, ""
    caveat, kind = "", entry.kind
    if said.material and not ((entry.game.complete or entry.has_build) and entry.material):
        if entry.material and said.material is not entry.material:
            caveat = f"Forgebot has {entry.variant.title}'s figures only in the usual material."
        said = replace(said, material=None)
    if kind.enchantable or kind.damage:
        said = replace(said, charges=None, form=kind if entry.artifact else None)
    else:
        # A ring's enchantment or a wand's charges change no figure.
        said = Description(said.name, material=said.material, size=said.size)
    item = said.build(entry.variant, entry.thing)
    is_scaled = said.dragon_scaled and entry.game.complete and kind.slot is Slot.SUIT
    others = said.other_properties
    return replace(entry, item=item, dragon_scaled=is_scaled, other_properties=others), caveat
