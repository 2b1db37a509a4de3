"""What an almanac knows of its game as a whole: materials, properties, roles and prices."""

from collections.abc import Mapping
from dataclasses import dataclass

from bot.rules.model.catalogue import Category, Slot
from bot.rules.model.items import Item

_EDGES = frozenset({"piercing", "slashing"})


@dataclass(frozen=True, slots=True)
class MaterialFacts:
    density: int
    price: int
    on_barding: int = 0
    """Extra AC."""
    least_mc: int = 0
    """Of a suit or cloak."""
    never_rots: bool = False
    """Though decay by magic leaves it `rotted` in name."""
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
    skills: Mapping[str, tuple[str, ...]]
    """By the highest level that the role can reach in them."""
    aliases: tuple[str, ...] = ()
    shuns_slots: tuple[Slot, ...] = ()
    but_allows: tuple[str, ...] = ()
    shuns_metal: bool = False
    """In armor."""
    shuns_edges: bool = False
    on_weapons: str = ""
    on_armor: str = ""

    def level_in(self, skill: str | None) -> str | None:
        return next((level for level, skills in self.skills.items() if skill in skills), None)

    def suits(self, item: Item) -> bool:
        kind = item.kind
        if kind.skill:
            has_edge = not _EDGES.isdisjoint(kind.damage_types)
            return self.level_in(kind.skill) is not None and not (self.shuns_edges and has_edge)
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
