"""The price of having to find something, as against that of a forging.

Each thing to be found costs 1, plus the negative log of the chance that a game offers it. So the
cheapest list is a short one that is likely to be found whole.
"""

import math
from collections.abc import Mapping
from dataclasses import dataclass, field
from typing import Self

from bot.features.answers.planning.goals import Need
from bot.rules.model.catalogue import Artifact, Kind
from bot.rules.model.generation import Generation
from bot.rules.model.variant import Variant

FORGING = 0.25
"""Four forgings are as much trouble as finding one common thing."""

_ARTIFACT = 4.0
_PROPERTY = 6.0
_LEVEL_DEEPER = 0.25
_MISSILES_IN_A_STACK = 8
_FINDS_OF_A_HERO = 500


@dataclass(frozen=True, slots=True)
class Supply:
    """What there is to be found, in a real game or in a hero's dungeon."""

    variant: Variant
    stacks: Mapping[Kind, float]
    """How many of each kind a whole game is expected to offer."""
    deeper: Mapping[Kind, int] = field(default_factory=dict)
    """The depth at which a kind begins, if that is below `depth`."""
    depth: int = 0

    @classmethod
    def of_real_game(cls, variant: Variant, generation: Generation) -> Self:
        kinds = (kind for kind in variant.kinds.values() if variant.cookbook.using(kind))
        return cls(variant, {kind: generation.stacks_in_a_game(kind.name) for kind in kinds})

    @classmethod
    def of_dungeon(cls, variant: Variant, depth: int) -> Self:
        rows = {kind: row for row in variant.dungeon.loot for kind in row.kinds}
        total = sum(row.weight for row in rows.values())
        stacks = {kind: _FINDS_OF_A_HERO * row.weight / total for kind, row in rows.items()}
        deeper = {kind: row.from_depth for kind, row in rows.items() if row.from_depth > depth}
        return cls(variant, stacks, deeper, depth)

    def price(self, need: Need) -> float:
        """Returns the price of finding what is needed, which is infinite if it is never found."""
        thing = need.thing
        can_have_powers = isinstance(thing, Kind) and thing.is_gear
        if need.plus or (need.powers and not can_have_powers):
            return math.inf
        if isinstance(thing, Artifact):
            return math.inf if self.variant.cookbook.forged_only(thing) else _ARTIFACT
        suitable = sum(
            odds for material, odds in thing.made_of.items() if material in need.materials
        )
        expected = self.stacks.get(thing, 0) * suitable / sum(thing.made_of.values())
        if not expected:
            return math.inf
        finds = math.ceil(need.amount / _MISSILES_IN_A_STACK) if thing.missile else need.amount
        descent = self.deeper.get(thing, self.depth) - self.depth
        each = 1 - math.log(1 - math.exp(-expected)) + _PROPERTY * len(need.powers or ())
        return finds * each + descent * _LEVEL_DEEPER
