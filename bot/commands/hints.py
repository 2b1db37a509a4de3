"""What to suggest after an action. A lesson stops once the player has shown that they know it."""

from collections.abc import Iterator, Sequence
from itertools import islice

from bot.reply import Suggestion
from bot.rules.altars import Gifted, spare_offerings
from bot.rules.atlas import Feature
from bot.rules.catalogue import Effect
from bot.rules.conditions import Condition
from bot.rules.death import Died
from bot.rules.dipping import Dipped
from bot.rules.exploring import Explored, Found
from bot.rules.forge_site import ForgeLost
from bot.rules.forging import Forged, Pairing, pairings, unfitness
from bot.rules.gear import armor_upgrades
from bot.rules.hero import Deed, Hero
from bot.rules.items import UNERODED, Item
from bot.rules.junk import junk
from bot.rules.outcomes import Event
from bot.rules.polymorph import Polymorphed
from bot.rules.reshaping import FormsOffered, Reshaped, is_reshaped_here, shapeable_forms
from bot.rules.wishing import Wished

MAX_HINTS = 2
_FORGINGS_TO_A_KATANA = 2
_DIPS_TO_LEARN = 6
_EXPLORATIONS_TO_LEARN = 5
_OFFERINGS_TO_LEARN = 2
_FORMS_TO_LEARN = 4
_NEARLY_FULL = 4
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
        yield from _for_brands(hero, events)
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
    elif Dipped in happened and hero.variant.has_recipes and hero.times(Deed.DIP) < _DIPS_TO_LEARN:
        yield from _mending(hero, "About one dip in three mends:")
        yield from _something_new(hero)
    if (
        hero.torches
        and hero.times(Deed.EXPLORE) < _EXPLORATIONS_TO_LEARN
        and happened & _MILESTONES
    ):
        yield Suggestion("More to find:", "explore")


def _for_brands(hero: Hero, events: Sequence[Event]) -> Iterator[Suggestion]:
    brands = [letter for letter, item in hero.pack if item.artifact in hero.variant.brands]
    new = [kind for kind in shapeable_forms(hero) if kind.name not in hero.discoveries]
    for event in events:
        if isinstance(event, FormsOffered):
            form = next((kind for kind in event.forms if kind in new), event.forms[0])
            yield Suggestion("Pick one:", f"reshape {event.letter} into {form.name}")
        elif isinstance(event, Reshaped) and not event.taken_in_hand:
            yield Suggestion("Put it on:", f"wear {event.letter}")
        elif isinstance(event, Reshaped) and len(hero.discoveries) < _FORMS_TO_LEARN:
            yield Suggestion("Try it:", "strike")
    received = [item for event in events for item in _received(event)]
    if not any(item.artifact for item in received):
        new = [item.kind for item in received if item.kind in new]
    here = [k for k in brands if is_reshaped_here(hero, hero.pack[k]) and k not in hero.pack.worn]
    if new and here:
        yield Suggestion("New:", f"reshape {here[0]} into {new[0].name}")
    elif hero.atlas.forge and not here and any(map(_brings_a_brand, events)):
        yield Suggestion("It is reshaped in water:", "goto fountain")


def _brings_a_brand(event: Event) -> bool:
    dipped = [event.item] if isinstance(event, Dipped) else []
    return any(item.artifact and item.artifact.brand for item in [*dipped, *_received(event)])


def _received(event: Event) -> list[Item]:
    match event:
        case Wished(received) | Found(received, _):
            return [item for _, item in received]
        case Gifted(_, item):
            return [item]
        case _:
            return []


def _after_forging(hero: Hero) -> Iterator[Suggestion]:
    if hero.pack.newest in armor_upgrades(hero):
        yield Suggestion("Worn, it leads deeper:", f"wear {hero.pack.newest}")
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
    if pack.free_letters < _NEARLY_FULL and junk(hero):
        yield Suggestion("Short of room:", "drop junk")
    yield from _something_new(hero)
    if hero.times(Deed.OFFER) < _OFFERINGS_TO_LEARN and hero.atlas.numbers_of(Feature.ALTAR):
        yield from (
            Suggestion("An altar waits:", f"offer {k}") for k, _ in spare_offerings(hero)[:1]
        )
    if hero.hungry:
        meals = (letter for letter, item in pack if item.kind.effect is Effect.MEAL)
        yield from (Suggestion("A meal:", f"use {letter}") for letter in islice(meals, 1))
    if not hero.times(Deed.USE) and hero.times(Deed.EXPLORE) < 3 * _EXPLORATIONS_TO_LEARN:
        found = (taken for event in events if isinstance(event, Found) for taken in event.taken)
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
