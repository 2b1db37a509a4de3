"""A boss's week: how large it comes, how it grows and tires, and how it ends.

Its hit points follow the force that the realm would bring in a week, at last week's pace. Force
leaves out the weakness and the tiring, so their bonuses never make the next boss harder.
"""

from dataclasses import dataclass, replace
from datetime import UTC, datetime, time, timedelta, tzinfo
from enum import StrEnum, auto
from typing import Self

from bot.rules.boss.tables import BossRules
from bot.rules.core.clock import SKEW, is_ahead

DAY = timedelta(days=1)
DAYS = 7


class Fate(StrEnum):
    """The values are stored."""

    FELL = auto()
    ESCAPED = auto()


@dataclass(frozen=True, slots=True)
class Boss:
    number: int
    starts: datetime
    ends: datetime
    """Both are midnights in the realm. The next boss comes at the end, however this one fared."""
    hp: int
    expected: int
    """How many attacked the one before."""
    attackers: int = 0
    wounds: int = 0
    force: int = 0
    fate: Fate | None = None
    gone_at: datetime | None = None

    @property
    def hp_left(self) -> int:
        return max(0, self.hp - self.wounds)

    def is_current(self, now: datetime) -> bool:
        """One from the future was met in a terminal with a frozen clock, and must not linger."""
        return self.fate is not Fate.ESCAPED and self.starts - DAY <= now < self.ends

    def day(self, now: datetime) -> int:
        """From 0. Counting from the start, a change of time zone brings nobody a fresh day."""
        return max(0, min(DAYS - 1, (now - self.starts) // DAY))

    def day_ends(self, now: datetime) -> datetime:
        tomorrow = self.day(now) + 1
        return self.starts + tomorrow * DAY if tomorrow < DAYS else self.ends

    def wounded(self, wounds: int, force: int, now: datetime) -> Self:
        boss = replace(self, wounds=self.wounds + wounds, force=self.force + force)
        return boss if boss.hp_left else replace(boss, fate=Fate.FELL, gone_at=now)

    def escaped(self) -> Self:
        return replace(self, fate=Fate.ESCAPED, gone_at=self.ends)


@dataclass(frozen=True, slots=True)
class Tally:
    """One player's part in the week."""

    variant: str
    """Of the hero who attacked last, and so takes the reward."""
    wounds: int
    last_at: datetime
    that_day: int
    """How many attacks they made on the day of the last."""

    def attacks_on_day_of(self, boss: Boss, now: datetime) -> int:
        # A clock that is a little behind another process's must not bring yesterday back.
        is_that_day = boss.day(self.last_at) == boss.day(now) or now <= self.last_at <= now + SKEW
        return self.that_day if is_that_day else 0

    def as_of(self, boss: Boss, now: datetime) -> Self:
        """Without a time that a wrong clock put in the future."""
        if not is_ahead(self.last_at, now):
            return self
        return replace(self, last_at=now, that_day=self.attacks_on_day_of(boss, now))

    def joined_with(self, other: Self, boss: Boss) -> Self:
        earlier, later = sorted((self, other), key=lambda tally: tally.last_at)
        that_day = later.that_day + earlier.attacks_on_day_of(boss, later.last_at)
        return replace(later, wounds=self.wounds + other.wounds, that_day=that_day)


def next_boss(rules: BossRules, last: Boss | None, now: datetime, zone: tzinfo) -> Boss:
    today = now.astimezone(zone).date()
    starts, ends = (
        datetime.combine(day, time(), zone).astimezone(UTC) for day in (today, today + DAYS * DAY)
    )
    if last is None:
        return Boss(1, starts, ends, rules.least_hp, expected=0)
    fought_for = max(DAY, (last.gone_at or last.ends) - last.starts)
    weeks_force = round(last.force * (DAYS * DAY / fought_for))
    hp = max(rules.least_hp, weeks_force * rules.hp_percent // 100)
    return Boss(last.number + 1, starts, ends, hp, expected=last.attackers)


def joined(rules: BossRules, boss: Boss, force: int, now: datetime) -> Boss:
    """After a player's first attack, of that force.

    For each attacker more than it expected, it grows by what one would bring in the days left. That
    sizes a realm's first boss, and keeps a realm that has grown from felling one on its first day.
    """
    if boss.attackers < boss.expected:
        share = 0
    elif boss.expected:
        share = boss.hp // boss.attackers
    else:
        share = rules.assumed_attacks * max(force, rules.assumed_force)
    growth = share * (DAYS - boss.day(now)) // DAYS
    return replace(boss, hp=boss.hp + growth, attackers=boss.attackers + 1)


def attacks_left(rules: BossRules, boss: Boss, tally: Tally | None, now: datetime) -> int:
    return max(0, rules.attacks_a_day - (tally.attacks_on_day_of(boss, now) if tally else 0))
