"""What the passing of time does for a hero. It rolls nothing, and never harms."""

from dataclasses import replace
from datetime import datetime, timedelta

from bot.rules.hero import Hero


def recovered(hero: Hero, now: datetime) -> Hero:
    """The hero as of `now`. In the sandbox time stands still."""
    if hero.sandbox or now <= hero.as_of:
        return hero
    healed = _ticks(hero.as_of, now, hero.variant.house.minutes_per_hit_point)
    atlas = hero.atlas
    if (due := relights_at(hero)) and due <= now:
        atlas = atlas.arrive_at(hero.variant.home_forge)
    return replace(
        hero,
        as_of=now,
        hp=min(hero.max_hp, hero.hp + healed),
        atlas=atlas,
        conditions={c: end for c, end in hero.conditions.items() if end is None or end > now},
    )


def relights_at(hero: Hero) -> datetime | None:
    """When a hero who knows of no forge gets the home forge back."""
    if hero.sandbox or hero.atlas.forgeless_since is None:
        return None
    return hero.atlas.forgeless_since + timedelta(minutes=hero.variant.house.minutes_to_relight)


def _ticks(start: datetime, end: datetime, minutes: int) -> int:
    """Ticks fall on the clock, so that acting often neither gains nor loses part of one."""
    period = minutes * 60
    return int(end.timestamp() // period - start.timestamp() // period)
