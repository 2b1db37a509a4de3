"""The title and tone of an action's reply, from the weightiest thing that happened."""

from collections.abc import Sequence
from typing import NamedTuple

from bot.messages.reply import Tone
from bot.rules.character.death import Died
from bot.rules.character.discoveries import Discovered, FirstInRealm
from bot.rules.character.harm import FormLost, Hurt, Incinerated
from bot.rules.combat.encounter import Fought
from bot.rules.core.outcomes import Event
from bot.rules.dnethack.reshaping import Reshaped
from bot.rules.dnethack.smithy import Advanced, Melted, Worked
from bot.rules.dungeon.altars import Gifted
from bot.rules.dungeon.exploring import Explored
from bot.rules.dungeon.mishaps import Befell
from bot.rules.endings import Finished
from bot.rules.forge.dipping import Blessed, ChainStruck, Dipped, Reforged
from bot.rules.forge.forging import Forged
from bot.rules.forge.pages import RecordTaken
from bot.rules.forge.site import ForgeLost
from bot.rules.guardians.challenge import GuardianBeaten
from bot.rules.inventory.wishing import Wished


class Gist(NamedTuple):
    title: str
    tone: Tone


# The weightiest first.
_GISTS: dict[type[Event], Gist] = {
    Died: Gist("Rest in peace", Tone.HARM),
    Finished: Gist("A title is won", Tone.OCCASION),
    RecordTaken: Gist("The finest here", Tone.OCCASION),
    FirstInRealm: Gist("The first ever made here", Tone.OCCASION),
    Gifted: Gist("A gift from the gods", Tone.OCCASION),
    GuardianBeaten: Gist("A guardian falls", Tone.OCCASION),
    Advanced: Gist("A better smith", Tone.OCCASION),
    Discovered: Gist("A discovery", Tone.GOOD),
    Forged: Gist("Forged", Tone.GOOD),
    Reshaped: Gist("Reshaped", Tone.GOOD),
    Worked: Gist("At the anvil", Tone.GOOD),
    Melted: Gist("Melted down", Tone.ACTION),
    Incinerated: Gist("Burnt to ash", Tone.HARM),
    FormLost: Gist("Form lost", Tone.HARM),
    ForgeLost: Gist("The forge is lost", Tone.HARM),
    Explored: Gist("Exploring", Tone.ACTION),  # Its mishaps have often passed, untold.
    Hurt: Gist("Hurt", Tone.HARM),
    Befell: Gist("A mishap", Tone.HARM),
    Blessed: Gist("Blessed", Tone.GOOD),
    Reforged: Gist("Mended", Tone.GOOD),
    ChainStruck: Gist("Unchained", Tone.GOOD),
    Wished: Gist("A wish granted", Tone.GOOD),
    Dipped: Gist("Into the lava", Tone.ACTION),
}
_FIGHTS = {True: Gist("Victory", Tone.GOOD), False: Gist("Driven back", Tone.HARM)}
_UNEVENTFUL = Gist("", Tone.ACTION)


def gist_of(events: Sequence[Event]) -> Gist:
    if kinds := {type(e) for e in events if type(e) in _GISTS and _made_a_difference(e)}:
        return next(gist for kind, gist in _GISTS.items() if kind in kinds)
    return next((_FIGHTS[e.won] for e in events if isinstance(e, Fought)), _UNEVENTFUL)


def _made_a_difference(event: Event) -> bool:
    match event:
        case Reforged(mended=False) | ChainStruck(broke=False) | Hurt(damage=0):
            return False
        case _:
            return True
