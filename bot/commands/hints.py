"""What to suggest after an action. Each hint stops once the player has shown that they know."""

from collections.abc import Iterator, Sequence
from itertools import islice

from bot.reply import Suggestion
from bot.rules.dipping import Dipped
from bot.rules.forge_site import ForgeLost
from bot.rules.forging import Forged, Pairing, pairings
from bot.rules.hero import Deed, Hero
from bot.rules.items import UNERODED
from bot.rules.outcomes import Event

MAX_HINTS = 2
_FORGINGS_TO_LEARN = 5
_DIPS_TO_LEARN = 6


def hints_for(hero: Hero, events: Sequence[Event]) -> tuple[Suggestion, ...]:
    return tuple(islice(_hints(hero, {type(event) for event in events}), MAX_HINTS))


def best_pairing(hero: Hero) -> Pairing | None:
    """Something new for the cookbook if possible, and if possible from the newest item."""
    return min(
        pairings(hero),
        key=lambda pairing: (
            pairing.recipe.result.name in hero.discoveries,
            hero.pack.newest not in pairing[:2] or not hero.discoveries,
        ),
        default=None,
    )


def _hints(hero: Hero, happened: set[type[Event]]) -> Iterator[Suggestion]:
    if hero.sandbox:
        if ForgeLost in happened:
            yield Suggestion("For a new forge:", "set forge on")
    elif hero.atlas.forge and Forged in happened:
        yield from _after_forging(hero)
    elif hero.atlas.forge and Dipped in happened and hero.times(Deed.DIP) < _DIPS_TO_LEARN:
        yield from _mending(hero, "About one dip in three mends:")


def _after_forging(hero: Hero) -> Iterator[Suggestion]:
    if hero.times(Deed.FORGE) >= _FORGINGS_TO_LEARN:
        return
    if not hero.times(Deed.DIP):
        yield from _mending(hero, "The lava may mend rust:")
    if pairing := best_pairing(hero):
        yield Suggestion("Go on with", f"forge {pairing.first} {pairing.second}")
    if not hero.times(Deed.QUAFF):
        yield Suggestion("Thirsty?", "quaff")


def _mending(hero: Hero, lead: str) -> Iterator[Suggestion]:
    for letter, item in hero.pack:
        if item.erosion != UNERODED and item.material.metal and letter not in hero.pack.worn:
            yield Suggestion(lead, f"dip {letter}")
            return
