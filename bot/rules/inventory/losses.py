"""Records what an action cost a hero, so that a moderator can undo it."""

from collections import Counter
from collections.abc import Iterator, Sequence
from dataclasses import replace

from bot.rules.character.death import Died
from bot.rules.character.equipment import Dropped
from bot.rules.character.harm import Incinerated
from bot.rules.core.copies import copy_with
from bot.rules.core.outcomes import Event
from bot.rules.dnethack.smithy import Melted
from bot.rules.forge.affixing import Affixed
from bot.rules.forge.forging import Forged
from bot.rules.forge.pages import Refined
from bot.rules.inventory.giving import Gave
from bot.rules.model.hero import Hero
from bot.rules.model.items import Item, census
from bot.rules.model.loss import Cause, Decrease, Exchange, Loss, PageBefore
from bot.rules.surplus.room import Smelted

# The gravest first, as one action may report several.
_CAUSES: dict[type[Event], Cause] = {
    Died: Cause.DEATH,
    Forged: Cause.FORGING,
    Affixed: Cause.FORGING,
    Melted: Cause.MELTING,
    Incinerated: Cause.FIRE,
    Gave: Cause.GIFT,
    Dropped: Cause.DROP,
}
_LOWERED_BY_DEATH = ("depth", "luck")


def with_loss_noted(hero: Hero, before: Hero, events: Sequence[Event]) -> Hero:
    """Returns the hero with `last_loss` set, if the events since `before` were a loss."""
    reported = set(map(type, events))
    if reported.isdisjoint(_CAUSES) or hero.sandbox:
        return hero
    cause = next(cause for event, cause in _CAUSES.items() if event in reported)
    smelted = tuple(item for event in events if isinstance(event, Smelted) for item in event.items)
    had, has = census(before.belongings), census(hero.belongings)
    falls = tuple(_falls(before, hero)) if cause is Cause.DEATH else ()
    loss = Loss(cause, hero.as_of, (), falls=falls)
    if reported & {Forged, Affixed, Melted} or (smelted and cause is Cause.DROP):
        trade = Exchange(_stacks(had - has), _stacks(has - had))
        loss = replace(loss, exchanges=(trade,), scrap=before.scrap - hero.scrap, smelted=smelted)
        loss = replace(loss, pages=tuple(_pages_before(before, hero, events)))
    else:
        has += census(smelted)  # That only made room, and its scrap stays.
        loss = replace(loss, exchanges=_by_kind(_stacks(had - has), _stacks(has - had)))
    return copy_with(hero, last_loss=loss) if loss.gone or loss.scrap or falls else hero


def _pages_before(before: Hero, after: Hero, events: Sequence[Event]) -> Iterator[PageBefore]:
    starred = [e for e in events if isinstance(e, Forged | Refined) and e.piece.stars]
    for page in dict.fromkeys(event.piece.page for event in starred):
        yield PageBefore(
            page,
            before.pages.get(page),
            before.season_stars.get(page, 0),
            page in before.records_taken,
            tuple(e.piece.merit for e in starred if e.record and e.piece.page == page),
            after.pages.get(page),
        )


def _falls(before: Hero, heir: Hero) -> Iterator[Decrease]:
    for name in _LOWERED_BY_DEATH:
        if (by := getattr(before, name) - getattr(heir, name)) > 0:
            yield Decrease(name, getattr(before, name), by)


def _stacks(counts: Counter[Item]) -> tuple[Item, ...]:
    stacks: list[Item] = []
    for item, count in counts.items():
        size = item.kind.max_stack if item.kind.stacks and not item.artifact else 1
        stacks += (item.times(min(size, count - done)) for done in range(0, count, size))
    return tuple(stacks)


def _by_kind(gone: Sequence[Item], came: Sequence[Item]) -> tuple[Exchange, ...]:
    """Makes an exchange of each kind, so one curse since lifted does not block undoing the rest."""
    kinds = dict.fromkeys(item.kind for item in gone)
    return tuple(
        Exchange(*(tuple(item for item in side if item.kind is kind) for side in (gone, came)))
        for kind in kinds
    )
