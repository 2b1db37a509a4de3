"""Measures how often, and when, realms fell their bosses. `make balance` runs it.

A few heroes are first played through the real game. Realms are then filled with copies of them,
who attack by the real rules but without a database, which keeps a realm of 50 cheap.
"""

import asyncio
import random
import statistics
import sys
import tempfile
from dataclasses import dataclass, replace
from datetime import UTC, datetime
from functools import partial
from itertools import product

from bot.features.boss.rules import (
    DAY,
    DAYS,
    attack,
    best_to_forge,
    drawn_against,
    next_boss,
    promise,
    weakness_in,
    weapon_of,
)
from bot.features.boss.store import load_boss_rules
from bot.gamedata.loader import VARIANT_KEYS
from bot.rules.core.dice import SeededDice
from bot.rules.play import play
from tools.balance.follower import Follower
from tools.balance.heroes import VISITS_A_DAY, hero_on, simulate

WEEKS = 4
LIVES_A_VARIANT = 2
REALMS = {3: 30, 50: 4}  # how many of each size
LATE = 5  # the first day that counts as late
START = datetime(2030, 1, 7, tzinfo=UTC)


@dataclass(frozen=True)
class Habits:
    turnouts: tuple[float, ...]
    """Each player has one of these chances to take each attack."""
    forgers: float
    """The share who forge for the weakness, when that is in reach."""
    leavers: float = 0
    """The share who are replaced by a newcomer each week."""


HABITS = {
    "keen": Habits((0.9,), forgers=1),
    "mixed": Habits((0.9, 0.6, 0.25), forgers=0.5, leavers=0.15),
    "casual": Habits((0.25,), forgers=0),
}


class Life:
    """One hero, day by day."""

    def __init__(self, follower):
        self._follower = follower
        self._prepared = {}

    def hero(self, age, kind, *, forges):
        hero = hero_on(self._follower, age + 1)
        hero = replace(hero, hp=hero.max_hp)
        if not forges:
            return hero
        if (age, kind) not in self._prepared:
            weapon = best_to_forge(hero, kind)
            fits = weapon and hero.pack.has_room_for(weapon)
            self._prepared[age, kind] = (
                replace(hero, pack=hero.pack.add(weapon)[0]) if fits else hero
            )
        return self._prepared[age, kind]


@dataclass
class Member:
    life: Life
    turnout: float
    forges: bool
    since: int


async def lives(variants, count, days):
    with tempfile.TemporaryDirectory() as folder:
        played = [await simulate(Follower, variant, count, days, folder) for variant in variants]
    return [Life(follower) for followers in played for follower in followers]


def realm(all_lives, size, habits, seed, weeks=WEEKS):
    """The day on which each week's boss fell, from 1, or None if it escaped."""
    rules, chance, boss, falls = load_boss_rules(), random.Random(seed), None, []

    def newcomer(day):
        forges = chance.random() < habits.forgers
        return Member(chance.choice(all_lives), chance.choice(habits.turnouts), forges, day)

    members = [newcomer(0) for _ in range(size)]
    for week in range(weeks):
        boss, seen = next_boss(rules, boss, START + week * DAYS * DAY, UTC), set()
        kind = rules.kind_of(boss.number)
        for day, visit in product(range(week * DAYS, (week + 1) * DAYS), range(VISITS_A_DAY)):
            now = START + (day + (visit + 0.5) / VISITS_A_DAY) * DAY
            for number, member in enumerate(members):
                if not boss.fate and chance.random() < member.turnout:
                    hero = member.life.hero(day - member.since, kind, forges=member.forges)
                    rule = partial(attack, rules=rules, boss=boss, is_first=number not in seen)
                    dice = SeededDice(chance.randbytes(8), 0)
                    boss = play(replace(hero, as_of=now), dice, rule).events[-1].boss
                    seen.add(number)
        falls.append(boss.day(boss.gone_at) + 1 if boss.fate else None)
        members = [newcomer(day + 1) if chance.random() < habits.leavers else m for m in members]
    return falls


def figures(falls):
    days = [day for day in falls if day]
    if not days:
        return "0% fell"
    late = statistics.mean(day >= LATE for day in days)
    share, middle = len(days) / len(falls), statistics.median(days)
    return f"{share:.0%} fell, median day {middle:g}, {late:.0%} late"


def worth_of_the_weakness(all_lives, age):
    """Over every hero and boss: who has or can forge it, and what it then adds to a wound."""
    rules, gains = load_boss_rules(), []
    for life, kind in product(all_lives, rules.roster):
        hero = life.hero(age, kind, forges=True)
        weapon = weapon_of(drawn_against(rules, hero, kind))
        plain = replace(kind, material="", element="")
        others = (i for _, i in hero.pack if not weakness_in(hero.variant, i, kind))
        if weakness_in(hero.variant, weapon, kind):
            best = max(promise(rules, hero, item, plain) for item in others if item.kind.damage)
            gains.append(promise(rules, hero, weapon, kind) / best)
    share = len(gains) / len(all_lives) / len(rules.roster)
    return f"{share:.0%} gain by it, median x{statistics.median(gains):.2f}"


def main():
    all_lives = asyncio.run(lives(VARIANT_KEYS, LIVES_A_VARIANT, WEEKS * DAYS))
    for (size, count), name in product(REALMS.items(), HABITS):
        runs = [realm(all_lives, size, HABITS[name], seed) for seed in range(count)]
        first, later = [run[0] for run in runs], [day for run in runs for day in run[1:]]
        sys.stdout.write(f"{size} {name}: first {figures(first)}; later {figures(later)}\n")
    for age in (6, 20):
        sys.stdout.write(
            f"the weakness on day {age + 1}: {worth_of_the_weakness(all_lives, age)}\n"
        )


if __name__ == "__main__":
    main()
