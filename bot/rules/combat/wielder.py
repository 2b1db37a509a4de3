"""What a wielder's own body adds to a blow: strength, dexterity and a beast's claw."""

from collections.abc import Iterator

from bot.rules.combat.blow import Term, flat
from bot.rules.combat.fighters import Fighter
from bot.rules.core.dice import DiceSpec
from bot.rules.model.bestiary import Knack
from bot.rules.model.catalogue import Trait
from bot.rules.model.items import Item

_GREAT_STRENGTH = 25
_BONUS_ABOVE_STRENGTH = 16
_BONUS_ABOVE_DEXTERITY = 11
_LEVELS_PER_CLAW_DIE = 10
_INSIGHT_PER_CLAW_FACE = 9
_LEAST_CLAW_FACES = 2


def bodily_terms(weapon: Item, attacker: Fighter) -> Iterator[Term]:
    kind, has_free_hand = weapon.kind, attacker.has_free_hand
    strength = _GREAT_STRENGTH if Knack.STRENGTH in attacker.knacks else attacker.strength
    times = (has_free_hand and kind.per_strength_free_hand) or kind.per_strength
    yield from flat("strength", int(times * _bonus(strength, _BONUS_ABOVE_STRENGTH)))
    nimbleness = _bonus(attacker.dexterity, _BONUS_ABOVE_DEXTERITY)
    yield from flat("dexterity", kind.per_dexterity * nimbleness)
    if Trait.BESTIAL in kind.traits and has_free_hand:
        yield Term("claw", (_claw(weapon, attacker),))


def _bonus(attribute: int, above: int) -> int:
    return max(0, attribute - above) // 2


def _claw(weapon: Item, attacker: Fighter) -> DiceSpec:
    """Insight stands in for lost sanity: at level 30 and +7, from 4d7 with none to 4d18 at 100."""
    faces = max(_LEAST_CLAW_FACES, weapon.enchantment) + attacker.insight // _INSIGHT_PER_CLAW_FACE
    return DiceSpec((faces,) * (1 + attacker.level // _LEVELS_PER_CLAW_DIE))
