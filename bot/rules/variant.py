"""A variant: its tables, and the few switches on which the games' rules differ."""

from collections.abc import Mapping
from dataclasses import dataclass, field

from bot.rules.atlas import Feature, Site
from bot.rules.catalogue import HAMMER_SKILL, Artifact, Form, Kind, Material, Property
from bot.rules.cookbook import Cookbook
from bot.rules.house import Dungeon, HouseRules
from bot.rules.items import Item


@dataclass(frozen=True, slots=True)
class Switches:
    any_hammer_forges: bool
    """Any weapon of the hammer skill will do, rather than the variant's own hammer."""
    smith_must_be_fit: bool
    """Stun, confusion and weakness prevent forging."""
    has_quality: bool
    rolls_material: bool
    """When neither component's material is legal for the result, roll one rather than refuse."""
    passes_on_proofing: bool
    sinks_become_forges: bool


@dataclass(frozen=True, eq=False, repr=False)
class Variant:
    key: str
    title: str
    home: str | None
    """The special level that a hero starts on, if any."""
    hammer: Kind
    starter_kit: tuple[Item, ...]
    switches: Switches
    house: HouseRules
    dungeon: Dungeon
    materials: Mapping[str, Material]
    kinds: Mapping[str, Kind]
    artifacts: Mapping[str, Artifact]
    properties: Mapping[str, Property]
    forms: Mapping[str, Form]
    cookbook: Cookbook
    aliases: Mapping[str, Kind] = field(default_factory=dict)

    def __repr__(self) -> str:
        return f"<Variant {self.key}>"

    @property
    def home_forge(self) -> Site:
        return Site(Feature.FORGE, 1, self.home)

    def is_hammer(self, item: Item) -> bool:
        """Whether it is a hammer of any kind, as breaking a chain takes."""
        return item.kind is self.hammer or item.kind.skill == HAMMER_SKILL

    def forges_with(self, item: Item) -> bool:
        return self.is_hammer(item) if self.switches.any_hammer_forges else item.kind is self.hammer
