"""Sums up a batch of explorations: the finds that matter, the depth, and what will outlast it."""

from collections.abc import Iterator, Sequence
from itertools import pairwise
from typing import TypeVar

from bot.rules.character.afflictions import ChangeResisted, Polymorphed
from bot.rules.character.equipment import ItemChanged
from bot.rules.character.gear import TookUp, change_of_gear
from bot.rules.character.harm import FireResisted, Hurt
from bot.rules.character.meals import Ate
from bot.rules.combat.encounter import Fought
from bot.rules.core.outcomes import Event
from bot.rules.dungeon.exploring import (
    Barrier,
    Explored,
    ForgeHeard,
    GrewHungry,
    Hindered,
    Mapped,
    hindered,
)
from bot.rules.dungeon.mishaps import Averted, Befell, FlewOver, WardedOff
from bot.rules.forge.forging import MIN_STRENGTH
from bot.rules.inventory.stowing import Fetched, Found, finds_in
from bot.rules.model.catalogue import Condition
from bot.rules.model.effects import Action, does
from bot.rules.model.hero import Hero
from bot.rules.model.house_rules import Mishap
from bot.rules.model.items import Item, census
from bot.rules.model.turn import Turn
from bot.rules.play import StacksMerged
from bot.rules.surplus.room import Smelted, Stashed
from bot.rules.surplus.worth import is_fine, is_plain, worth
from bot.text.events.dungeon import is_worth_a_walk
from bot.text.events.equipment import all_of
from bot.text.events.registry import narrate
from bot.text.grammar import capitalised, counted, duration, joined, listed, with_article
from bot.text.render.item_names import an_item, slot
from bot.text.render.places import feature_name

E = TypeVar("E", bound=Event)

_FINDS_NAMED = 3
_PRIZED_SUPPLIES = (Action.BLESS, Action.POLYMORPH)
_BARRING = ((Barrier.SLIME, Mishap.SLIME, "slimed"), (Barrier.BALL, Mishap.PUNISHMENT, "chained"))
# Hallucinating changes only the words.
_HANDICAPS = (Condition.STUNNED, Condition.CONFUSED, Condition.BLIND)
_SUMMED_UP = (
    *(Explored, Found, Smelted, Stashed, Fetched, TookUp, ForgeHeard, Mapped, Hindered),
    *(Fought, Ate, GrewHungry),
    *(Befell, Averted, WardedOff, FlewOver, Hurt, FireResisted),
    *(ItemChanged, Polymorphed, ChangeResisted, StacksMerged),
)


def tell_explorations(before: Hero, steps: Sequence[Turn], *, names_finds: bool = True) -> str:
    after, events = steps[-1].hero, [event for step in steps for event in step.events]
    gear = change_of_gear(before, after)
    # Whatever is not summed up is told in its own words, once for each kind.
    others = {type(e): e for e in events if not isinstance(e, _SUMMED_UP)}
    sentences = [
        *_put_aside(after, events),
        narrate(gear).then if gear else "",
        *_new_places(before, after),
        *_lost_luck(before, steps),
        *_lasting_harm(before, after, events),
        *(narrate(event).then for event in others.values()),
        narrate(held_by).then if (held_by := hindered(after)) else "",
    ]
    finds = _finds(after, events) if names_finds else _how_many(events)
    opening = f"finds {finds}, {_depth(before, after)}."
    return joined(opening, *map(capitalised, sentences))


def why_no_deeper(hero: Hero, events: Sequence[object]) -> str:
    """Returns the reason that exploring went no deeper, unless it did or that has been told."""
    levels, held_by = _all(Explored, events), hindered(hero)
    if any(level.descended for level in levels):
        return ""
    if held_by is None:
        return "No stairs found."
    is_told = len(levels) > 1 or held_by in events
    return "" if is_told else capitalised(narrate(held_by).then)


def _all(kind: type[E], events: Sequence[object]) -> list[E]:
    return [event for event in events if isinstance(event, kind)]


def loot(hero: Hero, events: Sequence[object]) -> tuple[list[Item], list[Item]]:
    """Returns the good finds in stacks, best first, and then each plain find."""
    variant, finds = hero.variant, finds_in(events)
    prized = [item for item in finds if not is_plain(variant, item) or _is_a_prized_supply(item)]
    good = [item.times(count) for item, count in census(prized).items()]
    good.sort(key=lambda item: (is_fine(variant, item), worth(variant, item)), reverse=True)
    return good, [item for item in finds if item not in prized]


def _how_many(events: Sequence[Event]) -> str:
    return counted(count, "thing") if (count := len(finds_in(events))) else "nothing"


def _finds(hero: Hero, events: Sequence[Event]) -> str:
    good, plain = loot(hero, events)
    phrases = [an_item(item) for item in good]
    if len(good) > _FINDS_NAMED + 1:
        phrases[_FINDS_NAMED:] = [f"{len(good) - _FINDS_NAMED} more good things"]
    if plain:
        phrases.append(counted(len(plain), "plain thing"))
    return listed(phrases) or "nothing"


def _is_a_prized_supply(item: Item) -> bool:
    return any(does(item.kind.effect, action) for action in _PRIZED_SUPPLIES)


def _depth(before: Hero, after: Hero) -> str:
    where = f"{'and reaches' if after.depth > before.depth else 'at'} depth {after.depth}"
    has_more = after.torches and not after.sandbox
    return f"{where} ({counted(after.torches, 'torch')} left)" if has_more else where


def _put_aside(hero: Hero, events: Sequence[Event]) -> Iterator[str]:
    """Tells only of fine things, since plain ones come and go with every visit."""

    def fine(groups: Sequence[Stashed | Smelted]) -> list[Item]:
        return [item for group in groups for item in group.items if is_fine(hero.variant, item)]

    if stashed := all_of(fine(_all(Stashed, events))):
        things = f"{len(stashed)} fine things" if stashed[1:] else stashed[0]
        yield f"The stash takes {things}."
    if lost := all_of(fine(_all(Smelted, events))):
        yield f"The stash is full, and gave up {listed(lost)}."


def _new_places(before: Hero, after: Hero) -> Iterator[str]:
    """Tells of the kinds of place that the map lacked."""
    known = set(map(feature_name, before.atlas.sites.values()))
    names = (feature_name(site) for site in after.atlas.sites.values() if is_worth_a_walk(site))
    if new := [with_article(name) for name in dict.fromkeys(names) if name not in known]:
        yield f"Nearby: {listed(new)}."


def _lost_luck(before: Hero, steps: Sequence[Turn]) -> Iterator[str]:
    lucks = pairwise([before.luck, *(step.hero.luck for step in steps)])
    losses = [
        earlier - later
        for step, (earlier, later) in zip(steps, lucks, strict=True)
        if Befell(Mishap.MIRROR) in step.events
    ]
    if (lost := sum(losses)) > 0:
        cause = "Broken mirrors cost" if losses[1:] else "A broken mirror costs"
        yield f"{cause} {lost} Luck, leaving {steps[-1].hero.luck}."


def _lasting_harm(before: Hero, after: Hero, events: Sequence[Event]) -> Iterator[str]:
    states = [str(each) for each in _HANDICAPS if after.has(each) and not before.has(each)]
    # Only one reason for going no deeper is told, and it may hide a new one.
    told = (held_by := hindered(after)) and held_by.by
    for barrier, mishap, state in _BARRING:
        if barrier is not told and any(event.mishap is mishap for event in _all(Befell, events)):
            states.append(state)
    if after.variant.switches.smith_must_be_fit and after.strength < MIN_STRENGTH:
        states.append("too weak to forge")
    if after.hungry and after.hp < after.max_hp:
        states.append(f"too hungry to heal (HP {after.hp}/{after.max_hp})")
    if after.form and (changes := _all(Polymorphed, events)):
        states.append(f"{with_article(after.form.name)} for {duration(changes[-1].lasts)}")
    if states:
        yield f"You are now {listed(states)}."
    spoiled = {change.letter: change.item for change in _all(ItemChanged, events)}
    names = []
    for letter, item in spoiled.items():
        matters = is_fine(after.variant, item) or item in after.pack.in_use
        if (matters or after.variant.forges_with(item)) and item in after.belongings:
            is_held = after.pack.items.get(letter) == item
            names.append(slot(letter) * is_held + an_item(item))
    if names:
        yield f"After a trap, you have {listed(names)}."
