"""What fine clothes are for: a roaming monster may be won over, and leave a gift."""

from dataclasses import dataclass
from fractions import Fraction

from bot.rules.character.attributes import USUAL_CHARISMA, charisma_of
from bot.rules.core.outcomes import Event
from bot.rules.model.bestiary import Species
from bot.rules.model.turn import Turn

CHANCE_PER_POINT = Fraction(3, 100)


@dataclass(frozen=True)
class Charmed(Event):
    species: Species


def charms(turn: Turn, species: Species) -> bool:
    points = charisma_of(turn.hero) - USUAL_CHARISMA
    if points <= 0 or not turn.dice.chance(points * CHANCE_PER_POINT, "charm"):
        return False
    turn.report(Charmed(species))
    return True
