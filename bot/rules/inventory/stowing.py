"""Putting finds in the pack, and taking things back from the stash."""

from collections.abc import Iterable, Sequence
from dataclasses import replace

from bot.rules.core.outcomes import Event
from bot.rules.model.hero import Hero
from bot.rules.model.items import Item
from bot.rules.model.turn import Turn
from bot.rules.surplus.ranking import Standing, standings, wanted_stacks
from bot.rules.surplus.room import put_aside, receive
from bot.rules.surplus.worth import worth


class Found(Event):
    taken: tuple[tuple[str, Item], ...]
    put_aside: tuple[Item, ...]
    """The finds that were smelted or stashed on the spot."""


def finds_in(events: Iterable[object]) -> list[Item]:
    """Returns all that was found, whether it was taken or put aside."""
    finds = (event for event in events if isinstance(event, Found))
    return [item for found in finds for item in (*dict(found.taken).values(), *found.put_aside)]


class Fetched(Event):
    items: tuple[tuple[str, Item], ...]
    on_request: bool


def pick_up(turn: Turn, items: Iterable[Item]) -> None:
    """Adds finds to the pack. If letters run out, the least useful items leave, new or old."""
    taken: list[tuple[str, Item]] = []
    waiting: list[Item] = []
    for item in items:
        is_waiting = any(other.thing is item.thing for other in waiting)
        if item.artifact and (is_waiting or turn.pack.holds(item.artifact)):
            continue  # Two finds on one level turned out to be the same Brand.
        if turn.pack.has_room_for(item):
            turn.pack, letter = turn.pack.add(item)
            taken.append((letter, item))
        else:
            waiting.append(item)

    crowded = _crowded(turn.hero, waiting)
    leaving = dict(list(standings(crowded).items())[: len(waiting)]) if waiting else {}
    for letter in leaving.keys() & turn.pack.items.keys():
        turn.pack = turn.pack.take(letter)
    aside = [item for letter, item in taken if letter in leaving]
    taken = [(letter, item) for letter, item in taken if letter not in leaving]
    for number, item in enumerate(waiting):
        if _placeholder(number) in leaving:
            aside.append(item)
        else:
            taken.append((receive(turn, item), item))
    turn.report(Found(_by_letter(taken), tuple(aside)))
    if leaving:
        spare = [crowded.pack[k] for k, standing in leaving.items() if standing.is_surplus]
        kept = [crowded.pack[k] for k, standing in leaving.items() if not standing.is_surplus]
        put_aside(turn, spare, kept)


def fetch(turn: Turn, item: Item) -> None:
    """Takes a stack out of the stash."""
    turn.report(Fetched(((unstash(turn, item), item),), on_request=True))


def restock(turn: Turn) -> None:
    """Fetches from the stash the ingredients that the pack lacks, in place of lesser items."""
    hero = turn.hero
    if not hero.stash:
        return
    wanted = wanted_stacks(hero.variant.cookbook, hero.discoveries)
    lacking = wanted.keys() - {item.thing for item in hero.pack.items.values() if item.forgeable}
    candidates = [item for item in hero.stash if item.thing in lacking and item.forgeable]
    # The plainest of each, as this is done unasked and the next plan may use it up.
    candidates.sort(key=lambda item: worth(hero.variant, item), reverse=True)
    items = list({item.thing: item for item in candidates}.values())
    if not items:
        return
    lesser = sum(standing < Standing.SUPPLY for standing in standings(hero).values())
    fetched: dict[str, Item] = {}
    for item in items[: hero.pack.free_letters + lesser]:
        fetched[unstash(turn, item, keep=list(fetched))] = item
    if fetched:
        turn.report(Fetched(tuple(fetched.items()), on_request=False))


def unstash(turn: Turn, item: Item, keep: Sequence[str] = ()) -> str:
    stash = list(turn.hero.stash)
    stash.remove(item)
    turn.hero = replace(turn.hero, stash=tuple(stash))
    return receive(turn, item, keep)


def _crowded(hero: Hero, waiting: Sequence[Item]) -> Hero:
    """Returns the hero as if the pack held these too, each under a placeholder for a letter."""
    tickets = {_placeholder(number): item for number, item in enumerate(waiting)}
    return replace(hero, pack=replace(hero.pack, items={**hero.pack.items, **tickets}))


def _placeholder(number: int) -> str:
    return f"#{number}"


def _by_letter(taken: Iterable[tuple[str, Item]]) -> tuple[tuple[str, Item], ...]:
    """Adds up the finds that joined the same stack."""
    stacks: dict[str, Item] = {}
    for letter, item in taken:
        earlier = stacks[letter].quantity if letter in stacks else 0
        stacks[letter] = item.times(earlier + item.quantity)
    return tuple(stacks.items())
