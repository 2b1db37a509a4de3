"""What players earn: places in a night, titles and fame over many, and the daily's streak."""

from collections.abc import Iterable
from dataclasses import dataclass, replace
from datetime import date, timedelta
from typing import NamedTuple, Self

FAME_FOR_PLAYING = 1
FAME_FOR_PLACE = {1: 3, 2: 2, 3: 1}
FEWEST_ROUNDS = 3
FEWEST_RIVALS = 2
SHORTEST_ROUND = timedelta(minutes=1)
RIVALS_FOR_A_KEEPSAKE = 3
KEEPSAKES_KEPT = 3
TRIES = 3
THE_BEST = 100


class Result(NamedTuple):
    """A result is one player's points, in a round or a whole night."""

    seat: int
    points: int
    arrival: int
    """The place of their (last) entry among all of the night's."""


def ranked(results: Iterable[Result]) -> list[Result]:
    """Totals each seat's points, the highest first. A tie goes to whoever got there earlier."""
    totals: dict[int, Result] = {}
    for seat, points, arrival in results:
        before = totals.get(seat, Result(seat, 0, 0))
        totals[seat] = Result(seat, before.points + points, max(before.arrival, arrival))
    return sorted(totals.values(), key=lambda total: (-total.points, total.arrival))


class Keepsake(NamedTuple):
    """A keepsake is only the name of a winning piece, so it has no stars and takes no room."""

    day: int
    night: int
    piece: str


@dataclass(frozen=True, slots=True)
class Career:
    nights: int = 0
    podiums: int = 0
    wins: int = 0
    points: int = 0
    famed_on: int = 0
    """The ordinal of the last UTC day on which a night counted."""
    keepsakes: tuple[Keepsake, ...] = ()
    """The latest few, oldest first."""

    @property
    def title(self) -> str | None:
        earned = {
            "Grandmaster": self.wins >= 10,
            "Master Smith": self.wins >= 3,
            "Champion": self.wins >= 1,
            "Artisan": self.podiums >= 1,
            "Journeyman": self.points >= 1000,
            "Apprentice": self.nights >= 1,
        }
        return next((title for title, has_it in earned.items() if has_it), None)

    def joined_with(self, other: "Career") -> "Career":
        return Career(
            self.nights + other.nights,
            self.podiums + other.podiums,
            self.wins + other.wins,
            self.points + other.points,
            max(self.famed_on, other.famed_on),
            tuple(sorted(self.keepsakes + other.keepsakes)[-KEEPSAKES_KEPT:]),
        )


def is_a_real_night(length: timedelta, rivals_by_round: Iterable[int], fewest: int) -> bool:
    """Rivals are the players with accounts who entered. Anyone can bring any number of guests."""
    contested = sum(rivals >= fewest for rivals in rivals_by_round)
    return length >= SHORTEST_ROUND and contested >= FEWEST_ROUNDS


def after_night(
    career: Career, place: int, rivals_behind: int, points: int, day: date
) -> tuple[Career, int]:
    """Returns the career after a night, and the fame earned.

    A place counts only with a rival behind it, and only a day's first night counts at all: two
    friends who play night after night gain nothing by it.
    """
    if career.famed_on == day.toordinal():
        return career, 0
    for_place = FAME_FOR_PLACE.get(place, 0) if rivals_behind else 0
    night = Career(1, int(for_place > 0), int(for_place > 0 and place == 1), points)
    career = replace(career.joined_with(night), famed_on=day.toordinal())
    return career, FAME_FOR_PLAYING + for_place


class Try(NamedTuple):
    work: str
    share: int
    """Of the best worth, in percent, rounded down."""


@dataclass(frozen=True, slots=True)
class DailyRecord:
    """Days are the numbers of daily hands."""

    day: int = 0
    tries: tuple[Try, ...] = ()
    solved_on: int = 0
    streak: int = 0
    """The days in a row, up to `solved_on`, on which the best was found."""
    longest_streak: int = 0

    def on(self, day: int) -> Self:
        """Returns the record as it stands on that day, without another day's tries."""
        if day == self.day:
            return self
        # A later day than this one is the work of a wrong clock, and counts as yesterday.
        solved_on = day - 1 if self.solved_on > day else self.solved_on
        return replace(self, day=day, tries=(), solved_on=solved_on)

    @property
    def is_solved(self) -> bool:
        return self.solved_on == self.day

    @property
    def live_streak(self) -> int:
        return self.streak if self.solved_on >= self.day - 1 else 0

    @property
    def tries_left(self) -> int:
        return 0 if self.is_solved else TRIES - len(self.tries)

    def share_of(self, work: str) -> int | None:
        return dict(self.tries).get(work)

    def having_tried(self, work: str, worth: int, best_worth: int) -> Self:
        share = THE_BEST * worth // best_worth
        tried = replace(self, tries=(*self.tries, Try(work, share)))
        return tried._with_streak(self.live_streak + 1, self.day) if share == THE_BEST else tried

    def joined_with(self, other: Self) -> Self:
        """Keeps the tries of whoever has got further, and joins the two streaks if they touch."""
        day = max(self.day, other.day)
        earlier, later = sorted((self.on(day), other.on(day)), key=lambda each: each.solved_on)
        gap = later.solved_on - earlier.solved_on
        streak = max(later.streak, earlier.streak + gap) if gap <= later.streak else later.streak
        further = later if later.is_solved else max(earlier, later, key=lambda it: len(it.tries))
        longest = max(earlier.longest_streak, later.longest_streak)
        return replace(further, longest_streak=longest)._with_streak(streak, later.solved_on)

    def _with_streak(self, streak: int, solved_on: int) -> Self:
        longest = max(streak, self.longest_streak)
        return replace(self, solved_on=solved_on, streak=streak, longest_streak=longest)
