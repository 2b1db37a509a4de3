"""Decides from its latest step whether a batch of explorations or dips should stop."""

from bot.rules.character.death import Died
from bot.rules.character.harm import Hurt, Incinerated
from bot.rules.combat.encounter import Fought
from bot.rules.dungeon.mishaps import Befell
from bot.rules.forge.dipping import Blessed, BlessingMissed, ChainStruck, Reforged, Unaffected
from bot.rules.forge.site import ForgeLost
from bot.rules.model.house_rules import Mishap
from bot.rules.model.items import UNERODED
from bot.rules.model.turn import Turn

MAX_BATCH = 50


def ends_exploring(step: Turn) -> bool:
    """Slime or a chain ends a batch, since they bar the stairs until the hero dips."""
    for event in step.events:
        match event:
            case Died() | Befell(Mishap.SLIME | Mishap.PUNISHMENT):
                return True
    return not (step.hero.torches or step.hero.sandbox)


def ends_dipping(step: Turn, letter: str) -> bool:
    if letter not in step.pack:
        return True
    is_sound = step.pack[letter].erosion == UNERODED
    for event in step.events:
        match event:
            case Hurt() | Fought() | Incinerated() | ForgeLost() | Died() | ChainStruck(broke=True):
                return True
            case Reforged(mended=True) | Blessed() if is_sound:
                return True
            case Unaffected(metal) if not metal or step.hero.luck < 0:
                return True  # More dips could only do harm.
            case BlessingMissed(luck) if is_sound or luck < 0:
                return True
    return False
