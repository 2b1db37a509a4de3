"""Measures the game's pace. `make balance` runs it, with a variant, players and a seed."""

import asyncio
import math
import statistics
import sys
import tempfile
from collections import Counter
from datetime import UTC, datetime, timedelta
from itertools import pairwise, repeat
from operator import itemgetter

from bot.console.session import FrozenClock
from bot.game import Game
from bot.gamedata.loader import load_variant
from bot.rules.forge.dipping import LUCK_TO_BLESS
from bot.rules.forge.forging import Forged
from bot.rules.forge.pages import Refined
from bot.rules.forge.stars import Star, virtues
from bot.rules.model.hero import Deed
from bot.settings import Settings
from tools.balance.follower import BulkMaker, Follower
from tools.balance.thinker import Thinker

VISITS_A_DAY = 2
WEEK = 7
MONTH = 30
LONGEST = 10 * WEEK
COMPARED_ON = 3 * WEEK
THIRD_WEEK = range(2 * WEEK * VISITS_A_DAY, 3 * WEEK * VISITS_A_DAY)
NEVER = float("inf")
THE_FIVE = ("forge", "dip", "quaff", "recipe", "cookbook")


async def simulate(kind, variant, count, days, folder, seed="pace", latecomers=0):
    """Returns the players of one realm, and last any latecomers, who play the third week alone."""
    clock = FrozenClock(datetime(2030, 1, 1, 8, tzinfo=UTC))
    settings = Settings(
        database_url=f"sqlite:///{folder}/{kind.__name__}-{variant}.db",
        seed=seed,
        variant=variant,
        commands_per_minute=0,
    )
    async with Game.open(settings, clock=clock) as game:
        players = [kind(game, f"smith{number}") for number in range(count + latecomers)]
        for visit in range(days * VISITS_A_DAY):
            for player in players if visit in THIRD_WEEK else players[:count]:
                await player.visit()
            clock.now += timedelta(days=1) / VISITS_A_DAY
    return players


def share_known(hero):
    pages = {thing.name for thing in hero.variant.cookbook.things}
    return len(pages & hero.forged) / len(pages)


def hero_on(player, day):
    return player.visits[: day * VISITS_A_DAY][-1].hero


def first_day(player, is_reached):
    days = (n // VISITS_A_DAY + 1 for n, v in enumerate(player.visits) if is_reached(v.hero))
    return next(days, NEVER)


def fruitful(player):
    """For each visit of the first month, whether it brought a discovery or a new depth."""
    heroes = [visit.hero for visit in player.visits[: MONTH * VISITS_A_DAY]]
    marks = [(0, 1), *((len(hero.discoveries), hero.deepest) for hero in heroes)]
    return [before != after for before, after in pairwise(marks)]


def first_tries(players):
    fights = (fight for player in players for visit in player.visits for fight in visit.guardians)
    return [won for _, hero, won in fights if not hero.setbacks]


def longest_wait(player):
    """In days, between reaching a guardian and passing it."""
    doors = Counter(visit.hero.guardian for visit in player.visits if visit.hero.is_barred)
    return max(doors.values(), default=0) / VISITS_A_DAY


def spread(values, form="g"):
    values = list(values)
    low, middle, high = min(values), statistics.median(values), max(values)
    return f"{middle:{form}} ({low:{form}} to {high:{form}})"


def share(facts):
    return f"{statistics.mean(facts):.0%}"


def finishing_day(player):
    return first_day(player, lambda hero: share_known(hero) == 1)


def until_finished(player):
    return player.visits[: min(finishing_day(player), LONGEST) * VISITS_A_DAY]


def verbs(visits):
    return Counter(line.split()[0] for visit in visits for line in visit.followed)


def whole_weeks(visits):
    length = WEEK * VISITS_A_DAY
    return [visits[end - length : end] for end in range(length, len(visits) + 1, length)]


def records_taken(players, latecomer):
    """Yields the day and the taker of each record that passed from one player to another."""
    visits = [(number, p, visit) for p in players for number, visit in enumerate(p.visits)]
    visits += zip(THIRD_WEEK, repeat(latecomer), latecomer.visits, strict=False)
    holders = {}
    for number, player, visit in sorted(visits, key=itemgetter(0)):
        for event in visit.events:
            if isinstance(event, Forged | Refined) and event.record:
                if holders.get(event.piece.page, player) is not player:
                    yield number // VISITS_A_DAY + 1, player
                holders[event.piece.page] = player


def pace_figures(players):
    visits = [visit for player in players for visit in until_finished(player)]
    refused = [line for player in players for visit in player.visits for line in visit.refused]
    fruits = [fruit for player in players for fruit in fruitful(player)]
    return {
        "commands a visit": spread(len(visit.commands) for visit in visits),
        "words a reply": spread(len(text.split()) for visit in visits for text in visit.replies),
        "IRC lines a visit": spread(visit.lines for visit in visits),
        "hints refused": f"{len(refused)} {refused[:3]}",
        "first month's visits with a new page or depth": share(fruits),
        "guardians beaten at the first try": share(first_tries(players)),
        "longest wait at a door, in days": max(map(longest_wait, players)),
        "depth on day 30": spread(hero_on(player, MONTH).deepest for player in players),
        "day the cookbook is finished": spread(map(finishing_day, players)),
    }


def forge_figures(players):
    visits = [visit for player in players for visit in until_finished(player)]
    weeks = [verbs(week) for player in players for week in whole_weeks(until_finished(player))]
    followed = verbs(visits)
    pages = Counter(piece.stars for p in players for piece in p.visits[-1].hero.pages.values())
    return {
        "hints followed": dict(followed.most_common()),
        "the five commands' share": f"{sum(followed[v] for v in THE_FIVE) / followed.total():.0%}",
        **{
            f"weeks with {verb} as a first hint": f"{sum(verb in w for w in weeks)} of {len(weeks)}"
            for verb in THE_FIVE[:3]
        },
        "visits in which a forging ruled out another": share(
            visit.has_a_choice for visit in visits
        ),
        "forge commands a visit": spread(verbs([visit])["forge"] for visit in visits),
        "day of Luck 6": spread(first_day(p, lambda h: h.luck >= LUCK_TO_BLESS) for p in players),
        "deaths": spread(player.visits[-1].hero.times(Deed.DEATH) for player in players),
        "pages by stars, at the end": dict(sorted(pages.items())),
    }


def record_figures(players, latecomer):
    taken = list(records_taken(players, latecomer))
    finished = {player: finishing_day(player) for player in players}
    return {
        "records that the latecomer takes from others": sum(p is latecomer for _, p in taken),
        "records taken from others after one's cookbook is finished": sum(
            day > finished.get(player, NEVER) for day, player in taken
        ),
    }


def lead(ahead, behind):
    """Returns how far one mean is above the other, with the standard error of the pairs."""
    base = statistics.mean(behind)
    leads = [(one - other) / base for one, other in zip(ahead, behind, strict=True)]
    error = statistics.stdev(leads) / math.sqrt(len(leads))
    wins = sum(each > 0 for each in leads)
    return f"{statistics.mean(leads):.0%} ± {error:.0%}, ahead in {wins} of {len(leads)} pairs"


def sources(heroes):
    """Returns the mean number of pages, and of those with each kind of star."""
    counts = Counter(pages=sum(len(hero.pages) for hero in heroes))
    for hero in heroes:
        for piece in hero.pages.values():
            counts.update(virtues(hero.variant, piece.item))
    return ", ".join(f"{name} {counts[name] / len(heroes):.0f}" for name in ("pages", *Star))


def star_figures(realms):
    """Yields the stars of each realm's kind of player, and then what thinking gains."""
    stars = {}
    for players in realms:
        kind, heroes = type(players[0]).__name__, [hero_on(p, COMPARED_ON) for p in players]
        stars[kind] = [hero.stars for hero in heroes]
        mean = statistics.mean(stars[kind])
        yield (
            f"{kind}s' stars on day {COMPARED_ON}",
            f"{mean:.0f} {stars[kind]} ({sources(heroes)})",
        )
    if len(stars["Thinker"]) > 1:
        yield "the Thinkers' lead", lead(stars["Thinker"], stars["Follower"])


def figures(variant, count, folder, seed):
    """Yields the figures of those who take the first hint, and then each kind of player's stars."""

    def played(kind, days, latecomers=0):
        return asyncio.run(simulate(kind, variant, count, days, folder, seed, latecomers))

    *players, latecomer = played(Follower, LONGEST, latecomers=1)
    yield from (
        pace_figures(players) | forge_figures(players) | record_figures(players, latecomer)
    ).items()
    if load_variant(variant).smithing:
        return  # The other kinds of player only know how to join two items.
    yield from star_figures([players, *(played(k, COMPARED_ON) for k in (BulkMaker, Thinker))])


def main(variant, count, seed="pace"):
    sys.stdout.write(f"{variant}, {count} players: median (range)\n")
    with tempfile.TemporaryDirectory() as folder:
        for name, value in figures(variant, int(count), folder, seed):
            sys.stdout.write(f"  {name}: {value}\n")


if __name__ == "__main__":
    main(*sys.argv[1:])
