"""A pick or a cutting laser in the hand is a second way down."""

from dataclasses import dataclass
from fractions import Fraction

from bot.rules.core.outcomes import Event
from bot.rules.model.catalogue import Trait
from bot.rules.model.items import Item
from bot.rules.model.turn import Turn


@dataclass(frozen=True)
class DugDown(Event):
    tool: Item


def dig_down(turn: Turn, chance: Fraction) -> bool:
    tool = turn.pack.weapon
    if tool and Trait.DIGS in tool.kind.traits and turn.dice.chance(chance, "digging"):
        turn.report(DugDown(tool))
        return True
    return False
