"""Noting what an action cost a pack, and undoing that without making anything twice.

Items have no identity, so an item is taken back only if one exactly like it is still held.
"""

from collections import Counter
from collections.abc import Iterable, Iterator, Sequence
from dataclasses import replace

from bot.rules.character.death import Died
from bot.rules.character.equipment import Dropped
from bot.rules.character.harm import Incinerated
from bot.rules.core.copies import copy_with
from bot.rules.core.outcomes import Event
from bot.rules.forge.affixing import Affixed
from bot.rules.forge.forging import Forged
from bot.rules.inventory.giving import Gave
from bot.rules.model.hero import Hero
from bot.rules.model.items import MAX_STACK, Item
from bot.rules.model.loss import Cause, Exchange, Loss
from bot.rules.model.pack import Pack
from bot.rules.surplus.room import Smelted

# The gravest first, as one action may report several.
_CAUSES: dict[type[Event], Cause] = {
    Died: Cause.DEATH,
    Forged: Cause.FORGING,
    Affixed: Cause.FORGING,
    Incinerated: Cause.FIRE,
    Gave: Cause.GIFT,
    Dropped: Cause.DROP,
}


def with_loss_noted(hero: Hero, before: Hero, events: Sequence[Event]) -> Hero:
    """The hero after an action, remembering it if it was a loss."""
    reported = set(map(type, events))
    if reported.isdisjoint(_CAUSES) or hero.sandbox:
        return hero
    cause = next(cause for event, cause in _CAUSES.items() if event in reported)
    smelted = [event for event in events if isinstance(event, Smelted)]
    # What only made room is paid for in scrap, and so is not given back.
    paid_for = (item for event in smelted if not event.on_request for item in event.items)
    had, has = _census(_owned(before)), _census([*_owned(hero), *paid_for])
    gone, came = tuple(_stacks(had - has)), tuple(_stacks(has - had))
    spent = before.scrap + sum(len(event.items) for event in smelted) - hero.scrap
    if not (gone or spent):
        return hero
    exchanges = (Exchange(gone, came),) if reported & {Forged, Affixed} else _by_kind(gone, came)
    return copy_with(hero, last_loss=Loss(cause, hero.as_of, exchanges, scrap=spent))


def undo(pack: Pack, loss: Loss) -> tuple[Pack, Loss]:
    """The mended pack, and as much of the loss as could be undone."""
    undone = []
    for exchange in loss.exchanges:
        if mended := _reversed(pack, exchange):
            pack = mended
            undone.append(exchange)
    return pack, replace(loss, exchanges=tuple(undone))


def take_back(theirs: Pack, gift: Loss) -> Pack | None:
    """The receiver's pack without the gift, or None unless they still have all of it."""
    return _reversed(theirs, Exchange(gone=(), came=tuple(gift.gone)))


def _reversed(pack: Pack, exchange: Exchange) -> Pack | None:
    returning = list(exchange.gone)
    for item in exchange.came:
        wanted = item.quantity
        for letter in _letters_like(pack, item):
            taken = min(wanted, pack[letter].quantity)
            former = next((old for old in returning if old.kind is item.kind), None)
            if former and taken == pack[letter].quantity:
                returning.remove(former)
                pack = pack.put(letter, former)  # In place, so that it stays worn or wielded.
            else:
                pack = pack.take(letter, taken)
            if not (wanted := wanted - taken):
                break
        else:
            return None
    for item in returning:
        pack, _ = pack.add(item)
    artifacts = Counter(item.artifact for _, item in pack if item.artifact)
    has_twins = any(item.artifact and artifacts[item.artifact] > 1 for item in exchange.gone)
    return None if has_twins else pack


def _letters_like(pack: Pack, item: Item) -> list[str]:
    """Newest first. A ball that is chained to the hero cannot be taken."""
    alike = (k for k, held in pack if held.times(1) == item.times(1) and k != pack.chained)
    return sorted(alike, key=lambda letter: letter != pack.newest)


def _owned(hero: Hero) -> list[Item]:
    return [*hero.pack.items.values(), *hero.stash]


def _census(items: Iterable[Item]) -> Counter[Item]:
    counts: Counter[Item] = Counter()
    for item in items:
        counts[item.times(1)] += item.quantity
    return counts


def _stacks(counts: Counter[Item]) -> Iterator[Item]:
    for item, count in counts.items():
        size = MAX_STACK if item.kind.stacks and not item.artifact else 1
        yield from (item.times(min(size, count - done)) for done in range(0, count, size))


def _by_kind(gone: Sequence[Item], came: Sequence[Item]) -> tuple[Exchange, ...]:
    """So one curse that has been lifted since does not keep the rest from being undone."""
    kinds = dict.fromkeys(item.kind for item in gone)
    return tuple(
        Exchange(*(tuple(item for item in side if item.kind is kind) for side in (gone, came)))
        for kind in kinds
    )
