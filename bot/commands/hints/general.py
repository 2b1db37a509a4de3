"""The hints that follow an action. A lesson stops once the player has shown that they know it."""

from collections.abc import Iterator, Sequence
from itertools import islice

from bot.commands.hints.brands import brand_hints
from bot.messages.reply import Suggestion
from bot.rules.character.death import Died
from bot.rules.character.polymorph import Polymorphed
from bot.rules.core.outcomes import Event
from bot.rules.dungeon.altars import Gifted, spare_offerings
from bot.rules.dungeon.exploring import Explored
from bot.rules.forge.dipping import Dipped
from bot.rules.forge.forging import Forged, Pairing, pairings, unfitness
from bot.rules.forge.site import ForgeLost
from bot.rules.inventory.stowing import Found
from bot.rules.model.catalogue import Effect
from bot.rules.model.conditions import Condition
from bot.rules.model.hero import Deed, Hero
from bot.rules.model.items import UNERODED
from bot.rules.model.known_map import Feature

MAX_HINTS = 2
_FORGINGS_TO_A_KATANA = 2
_DIPS_TO_LEARN = 6
_EXPLORATIONS_TO_LEARN = 5
_OFFERINGS_TO_LEARN = 2
_MILESTONES = {Forged, Explored, Died}


def hints_for(hero: Hero, events: Sequence[Event]) -> tuple[Suggestion, ...]:
    return tuple(islice(_hints(hero, events), MAX_HINTS))


def best_pairing(hero: Hero) -> Pairing | None:
    """Something new for the cookbook if possible, and if possible from the newest item."""
    is_dark = hero.atlas.forge is not None and not hero.atlas.forge.lit
    return min(
        (pairing for pairing in pairings(hero) if is_dark or not pairing.recipe.needs_darkness),
        key=lambda pairing: (
            pairing.recipe.result.name in hero.discoveries,
            hero.pack.newest not in pairing[:2] or not hero.discoveries,
        ),
        default=None,
    )


def _hints(hero: Hero, events: Sequence[Event]) -> Iterator[Suggestion]:
    happened = {type(event) for event in events}
    if hero.variant.brands:
        yield from brand_hints(hero, events)
    if hero.sandbox and ForgeLost in happened and not hero.atlas.forge:
        yield Suggestion("For a new forge:", "set forge on")
    elif hero.atlas.forge and not hero.sandbox:
        yield from _in_play(hero, events, happened)


def _in_play(
    hero: Hero, events: Sequence[Event], happened: set[type[Event]]
) -> Iterator[Suggestion]:
    if Polymorphed in happened and hero.likes_fire:
        yield Suggestion("Go on:", "quaff")
    if Forged in happened:
        yield from _after_forging(hero)
    elif Explored in happened:
        yield from _after_exploring(hero, events)
    elif Gifted in happened:
        yield from _something_new(hero)
    elif (
        Dipped in happened
        and not hero.variant.lava.repair_takes_hammer
        and hero.times(Deed.DIP) < _DIPS_TO_LEARN
    ):
        yield from _mending(hero, "About one dip in three mends:")
        yield from _something_new(hero)
    if (
        hero.torches
        and hero.times(Deed.EXPLORE) < _EXPLORATIONS_TO_LEARN
        and happened & _MILESTONES
    ):
        yield Suggestion("More to find:", "explore")


def _after_forging(hero: Hero) -> Iterator[Suggestion]:
    if hero.times(Deed.FORGE) == 1 and not hero.times(Deed.DIP):
        yield from _mending(hero, "The lava may mend rust:")
    # With the katana made, the rest of the starter kit can wait until exploring has been shown.
    if hero.times(Deed.FORGE) != _FORGINGS_TO_A_KATANA or hero.times(Deed.EXPLORE):
        yield from _something_new(hero)
    if hero.times(Deed.FORGE) == _FORGINGS_TO_A_KATANA and not hero.times(Deed.QUAFF):
        yield Suggestion("Thirsty?", "quaff")


def _after_exploring(hero: Hero, events: Sequence[Event]) -> Iterator[Suggestion]:
    pack = hero.pack
    if hero.has(Condition.SLIMED):
        yield from _mending(hero, "Lava kills slime:", eroded=False)
    if pack.chained:
        yield Suggestion("With a hammer wielded:", f"dip {pack.chained}")
    found = [taken for event in events if isinstance(event, Found) for taken in event.taken]
    if not hero.times(Deed.AFFIX) and any(item.kind in hero.variant.gems for _, item in found):
        yield Suggestion("A gem for a weapon:", "affix")
    yield from _something_new(hero)
    if hero.times(Deed.OFFER) < _OFFERINGS_TO_LEARN and hero.atlas.numbers_of(Feature.ALTAR):
        yield from (
            Suggestion("An altar waits:", f"offer {k}") for k, _ in spare_offerings(hero)[:1]
        )
    if hero.hungry:
        meals = (letter for letter, item in pack if item.kind.effect is Effect.MEAL)
        yield from (Suggestion("A meal:", f"use {letter}") for letter in islice(meals, 1))
    if not hero.times(Deed.USE) and hero.times(Deed.EXPLORE) < 3 * _EXPLORATIONS_TO_LEARN:
        yield from (
            Suggestion("What it does:", f"inv {k}") for k, item in found if item.kind.effect
        )


def _something_new(hero: Hero) -> Iterator[Suggestion]:
    pairing = None if unfitness(hero) else best_pairing(hero)
    if pairing and (name := pairing.recipe.result.name) not in hero.discoveries:
        yield Suggestion(f"New, {name}:", f"forge {pairing.first} {pairing.second}")


def _mending(hero: Hero, lead: str, *, eroded: bool = True) -> Iterator[Suggestion]:
    """A dip of the first metal item that is not worn."""
    for letter, item in hero.pack:
        wanted = item.erosion != UNERODED or not eroded
        if wanted and item.material.metal and letter not in hero.pack.worn:
            yield Suggestion(lead, f"dip {letter}")
            return
