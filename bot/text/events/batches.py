"""Words for a batch of explorations or dips, summed up in a line or two."""

from collections import Counter
from collections.abc import Iterator, Sequence
from typing import TypeVar

from bot.messages.request import Speller
from bot.rules.character.best_gear import TookUp, change_of_gear
from bot.rules.character.equipment import ItemChanged
from bot.rules.character.harm import FireResisted, Hurt, SlimeBurnedOff
from bot.rules.character.polymorph import ChangeResisted, Polymorphed
from bot.rules.combat.encounter import Fought
from bot.rules.core.outcomes import Event
from bot.rules.dungeon.exploring import Explored, ForgeHeard, Hindered, Mapped, hindered
from bot.rules.dungeon.mishaps import Averted, Befell, FlewOver, WardedOff
from bot.rules.forge.dipping import Blessed, ChainStruck, Reforged
from bot.rules.forge.summons import Summoned, Summoning
from bot.rules.inventory.stowing import Fetched, Found
from bot.rules.model.hero import Hero
from bot.rules.model.turn import Turn
from bot.rules.surplus.room import Smelted, Stashed
from bot.rules.surplus.worth import is_rare, merit
from bot.text.events.fights import reason_for
from bot.text.events.registry import narrate
from bot.text.grammar import capitalised, counted, listed, with_article
from bot.text.render.item_names import an_item
from bot.text.render.places import feature_name

E = TypeVar("E", bound=Event)

_RARE_FINDS_NAMED = 4
_OF_FINDS = (Explored, Found, Smelted, Stashed, Fetched, TookUp, ForgeHeard, Mapped, Hindered)
_OF_MISHAPS = (
    *(Befell, Averted, WardedOff, FlewOver, Hurt, FireResisted),
    *(ItemChanged, Polymorphed, ChangeResisted),
)


def tell_explorations(before: Hero, steps: Sequence[Turn], spell: Speller) -> str:
    after, events = steps[-1].hero, [event for step in steps for event in step.events]
    gear, held_by = change_of_gear(before, after), hindered(after)
    # Whatever is not summed up is told in its own words, once for each kind.
    others = {type(e): e for e in events if not isinstance(e, (Fought, *_OF_FINDS, *_OF_MISHAPS))}
    sentences = [
        *_finds(after, events, spell),
        narrate(gear).then if gear else "",
        *_places(after, events),
        *_mishaps(before, steps),
        *(narrate(event).then for event in others.values()),
        narrate(held_by).then if held_by else "",
    ]
    return " ".join([_way(before, after, events), *map(capitalised, filter(None, sentences))])


def tell_dips(before: Hero, steps: Sequence[Turn], letter: str, *, stopped: bool) -> str:
    item, last = before.pack[letter], steps[-1]
    ending = last.events if stopped else []
    earlier = (event for step in steps[: -1 if stopped else None] for event in step.events)
    told = [*dict.fromkeys(filter(_outlasts_a_dip, earlier)), *ending]
    sentences = [capitalised(_after_a_dip(event)) for event in told]
    now = last.pack.items.get(letter)
    if any(isinstance(event, ChainStruck) for event in last.events):
        sentences.append("" if stopped else "The chain holds.")
    elif now and now != item and not any(isinstance(e, Reforged | Blessed) for e in ending):
        sentences.append(f"It is {an_item(now)} now.")
    elif not stopped:
        sentences.append("It is unchanged.")
    deed = f"dips {letter}) {an_item(item)} {len(steps)} times."
    return " ".join([deed, *filter(None, sentences)])


def _after_a_dip(event: Event) -> str:
    told = narrate(event)
    return f"The smith {told.deed}." if isinstance(event, Fought) else told.then


def _outlasts_a_dip(event: Event) -> bool:
    is_tame = isinstance(event, Summoning) and event.result is Summoned.TAME_DEMON
    return is_tame or isinstance(event, SlimeBurnedOff)


def _all(kind: type[E], events: Sequence[Event]) -> list[E]:
    return [event for event in events if isinstance(event, kind)]


def _way(before: Hero, after: Hero, events: Sequence[Event]) -> str:
    levels = _all(Explored, events)
    names = [level.level_name for level in levels if level.level_name and level.descended]
    where = f"down to {after.depth}" if after.depth > before.depth else f"at depth {after.depth}"
    through = f", by way of {listed(names)}" if names else ""
    torches = f" ({counted(after.torches, 'torch')} left)" if levels[-1].torches else ""
    return f"searches {len(levels)} levels, {where}{through}{torches}{_fights(events)}."


def _fights(events: Sequence[Event]) -> str:
    fights = _all(Fought, events)
    won, lost = ([each for each in fights if each.won is won] for won in (True, False))
    deeds = []
    if won:
        deeds.append(f"beats {counted(len(won), 'monster') if won[1:] else won[0].called}")
    if lost:
        others = f" and {len(lost) - 1} more" if lost[1:] else ""
        deeds.append(f"retreats from {lost[-1].called} ({reason_for(lost[-1])}){others}")
    return f"; {listed(deeds)}" if deeds else ""


def _finds(hero: Hero, events: Sequence[Event], spell: Speller) -> Iterator[str]:
    finds = [
        item
        for found in _all(Found, events)
        for item in (*(item for _, item in found.taken), *found.put_aside)
    ]
    rare = [item for item in finds if is_rare(hero.variant, item)]
    rare.sort(key=lambda item: merit(hero.variant, item), reverse=True)
    if rare:
        yield f"Rare: {listed(map(an_item, rare), at_most=_RARE_FINDS_NAMED)}."
    parts = [counted(len(finds) - len(rare), "other find" if rare else "find")]
    if smelted := sum(len(event.items) for event in _all(Smelted, events)):
        parts.append(f"{smelted} smelted ({spell('inv smelted')})")
    if stashed := sum(len(event.items) for event in _all(Stashed, events)):
        parts.append(f"{stashed} stashed ({spell('inv stash')})")
    yield f"{'; '.join(parts)}."


def _places(hero: Hero, events: Sequence[Event]) -> Iterator[str]:
    """Only those that the map still remembers."""
    noted = {entry for event in _all(Mapped, events) for entry in event.sites}
    sites = Counter(feature_name(s) for n, s in hero.atlas.sites.items() if (n, s) in noted)
    if sites:
        names = (with_article(name) if n == 1 else counted(n, name) for name, n in sites.items())
        yield f"Mapped: {listed(names)}."


def _mishaps(before: Hero, steps: Sequence[Turn]) -> Iterator[str]:
    """What the earlier ones left behind, and the last step's in full."""
    hero = steps[-2].hero
    events = [event for step in steps[:-1] for event in step.events]
    pack = steps[-1].pack
    spoiled = {e.letter for e in _all(ItemChanged, events) if pack.items.get(e.letter) == e.item}
    tolls = [str(condition) for condition in hero.conditions if not before.has(condition)]
    if hero.form and hero.form is not before.form:
        tolls.append(f"turned into {with_article(hero.form.name)}")
    if hero.hungry and hero.hp < before.hp:
        tolls.append(f"HP {hero.hp}/{hero.max_hp}")
    if hero.luck < before.luck:
        tolls.append(f"Luck {hero.luck}")
    if spoiled:
        tolls += (f"{letter}) is now {an_item(pack[letter])}" for letter in sorted(spoiled)[:2])
    if tolls:
        yield f"Mishaps: {', '.join(tolls)}."
    yield from (narrate(event).then for event in steps[-1].events if isinstance(event, _OF_MISHAPS))
