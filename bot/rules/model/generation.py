"""How often the real game produces each kind of object."""

from collections.abc import Mapping
from dataclasses import dataclass, field

OBJECTS_IN_A_GAME = 1000
"""A round figure for the random objects that a player comes across in one game."""


@dataclass(frozen=True, slots=True)
class ClassOdds:
    percent: int
    total: int
    odds: Mapping[str, int]


@dataclass(frozen=True, slots=True)
class Generation:
    """Generation odds go by name, so that the wiki's ruleset can borrow its real game's."""

    classes: Mapping[str, ClassOdds] = field(default_factory=dict)
    from_monsters: Mapping[str, int] = field(default_factory=dict)

    def stacks_in_a_game(self, name: str) -> float:
        share = sum(c.percent / 100 * c.odds.get(name, 0) / c.total for c in self.classes.values())
        return share * OBJECTS_IN_A_GAME + self.from_monsters.get(name, 0)
