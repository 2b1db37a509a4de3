"""What the passing of time does for a hero. It rolls nothing, and never harms."""

from dataclasses import replace
from datetime import datetime, timedelta

from bot.rules.core.clock import is_ahead
from bot.rules.core.copies import copy_with
from bot.rules.model.catalogue import Condition
from bot.rules.model.effects import Action
from bot.rules.model.hero import Hero
from bot.rules.model.pack import Pack


def recovered(hero: Hero, now: datetime) -> Hero:
    """Returns the hero as of `now`. In the sandbox, time stands still."""
    if hero.sandbox:
        return hero
    if now <= hero.as_of:
        return _rewound(hero, now) if is_ahead(hero.as_of, now) else hero
    first_minute, last_minute = _minute_of(hero.as_of), _minute_of(now)
    has_timers = hero.conditions or hero.boons or hero.polymorph or hero.atlas.forgeless_since
    if first_minute == last_minute and not has_timers:
        return copy_with(hero, as_of=now)
    house, minutes = hero.variant.house, hero.variant.house.minutes
    per_energy = hero.variant.magic.minutes_per_energy

    def ticks(period: int) -> int:
        # Ticks fall on the clock, so that acting often neither gains nor loses part of one.
        return last_minute // period - first_minute // period

    def regained(amount: int, ceiling: int, period: int, by: Action | None = None) -> int:
        if amount >= ceiling:
            return amount
        pace = 2 if by and _is_quickened(hero, by) else 1
        return min(ceiling, amount + ticks(period) * pace)

    def healed(hp: int) -> int:
        return hp if hero.hungry else regained(hp, hero.max_hp, minutes.per_hit_point, Action.HEAL)

    shape, due = hero.polymorph, relights_at(hero)
    later = copy_with(
        hero,
        as_of=now,
        hp=healed(hero.hp),
        strength=regained(hero.strength, house.strength, minutes.per_strength),
        luck=regained(hero.luck, 0, minutes.per_bad_luck),
        piety=regained(hero.piety, 0, minutes.per_bad_luck),
        energy_spent=-regained(-hero.energy_spent, 0, per_energy, Action.ENERGIZE),
        boons={name: end for name, end in hero.boons.items() if end > now},
        torches=regained(hero.torches, house.max_torches, minutes.per_torch),
        pack=_recharged(hero.pack, ticks(minutes.per_charge)),
        atlas=hero.atlas.note(hero.variant.home_forge)[0] if due and due <= now else hero.atlas,
        conditions={c: end for c, end in hero.conditions.items() if end is None or end > now},
        polymorph=shape and replace(shape, own_hp=healed(shape.own_hp)),
    )
    if shape and shape.until and shape.until <= now and not hero.has(Condition.UNCHANGING):
        return later.in_form(None)
    return later


def relights_at(hero: Hero) -> datetime | None:
    """Returns when a hero who knows of no forge gets the home forge back."""
    if hero.sandbox or hero.atlas.forgeless_since is None:
        return None
    return hero.atlas.forgeless_since + timedelta(minutes=hero.variant.house.minutes.to_relight)


def until_next_torch(hero: Hero) -> timedelta:
    period = hero.variant.house.minutes.per_torch * 60
    return timedelta(seconds=period - hero.as_of.timestamp() % period)


def _rewound(hero: Hero, now: datetime) -> Hero:
    """Follows a clock that was set back. Each of the hero's timers keeps the time it had left."""
    back, shape, atlas = hero.as_of - now, hero.polymorph, hero.atlas

    def earlier(moment: datetime | None) -> datetime | None:
        return moment and moment - back

    return replace(
        hero,
        as_of=now,
        boons={name: end - back for name, end in hero.boons.items()},
        conditions={condition: earlier(end) for condition, end in hero.conditions.items()},
        polymorph=shape and replace(shape, until=earlier(shape.until)),
        atlas=replace(atlas, forgeless_since=earlier(atlas.forgeless_since)),
        rematch_at=earlier(hero.rematch_at),
    )


def _is_quickened(hero: Hero, action: Action) -> bool:
    return any(item.kind.effect and item.kind.effect.quickens is action for _, item in hero.pack)


def _minute_of(moment: datetime) -> int:
    return int(moment.timestamp() // 60)


def _recharged(pack: Pack, charges: int) -> Pack:
    for letter, item in pack if charges else ():
        if item.charges != item.kind.max_charges and item.kind.max_recharges is None:
            pack = pack.put(letter, item.charged_by(charges))
    return pack
