"""The drow's armor, which the light of an explorer's torch wears away."""

from dataclasses import dataclass, replace
from fractions import Fraction

from bot.rules.character.defence import total_defence
from bot.rules.character.powers import held_powers
from bot.rules.core.outcomes import Event
from bot.rules.model.bestiary import Knack
from bot.rules.model.hero import Hero
from bot.rules.model.items import MAX_EROSION, Item
from bot.rules.model.turn import Turn

SHADOWSTEEL = "shadowsteel"
FADES = Fraction(1, 12)
FADES_IF_SHROUDED = Fraction(1, 36)
_SHROUDING_MC = 3


@dataclass(frozen=True)
class Faded(Event):
    letter: str
    item: Item


@dataclass(frozen=True)
class Regrew(Event):
    letter: str
    item: Item


def meet_the_light(turn: Turn) -> None:
    """Each worn piece may lose a step, unless it is fixed: then it regains one."""
    for letter in sorted(turn.pack.worn):
        item = turn.pack[letter]
        if item.material.name != SHADOWSTEEL:
            continue
        rust, rot = item.erosion
        if item.proofed and rot:
            turn.pack = turn.pack.put(letter, replace(item, erosion=(rust, rot - 1)))
            turn.report(Regrew(letter, turn.pack[letter]))
        elif not item.proofed and rot < MAX_EROSION and turn.dice.chance(_risk(turn.hero), "light"):
            turn.pack = turn.pack.put(letter, replace(item, erosion=(rust, rot + 1)))
            turn.report(Faded(letter, turn.pack[letter]))


def _risk(hero: Hero) -> Fraction:
    is_unseen = any(Knack.INVISIBILITY in power.gives for power, _ in held_powers(hero))
    return FADES_IF_SHROUDED if is_unseen or total_defence(hero).mc >= _SHROUDING_MC else FADES
