"""A player's career over their game nights: record, title and fame."""

from collections.abc import Iterable
from dataclasses import dataclass, replace
from datetime import date, timedelta

FAME_FOR_PLAYING = 1
FAME_FOR_PLACE = {1: 3, 2: 2, 3: 1}
FEWEST_ROUNDS = 3
FEWEST_RIVALS = 2
SHORTEST_ROUND = timedelta(minutes=1)


@dataclass(frozen=True, slots=True)
class Career:
    nights: int = 0
    podiums: int = 0
    wins: int = 0
    points: int = 0
    famed_on: int = 0
    """The ordinal of the last UTC day on which a night counted."""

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
        )


def is_a_real_night(length: timedelta, rivals_by_round: Iterable[int]) -> bool:
    """Rivals are the players with accounts who entered. Anyone can bring any number of guests."""
    contested = sum(rivals >= FEWEST_RIVALS for rivals in rivals_by_round)
    return length >= SHORTEST_ROUND and contested >= FEWEST_ROUNDS


def after_night(
    career: Career, place: int, rivals_behind: int, points: int, day: date
) -> tuple[Career, int]:
    """The career, and the fame earned.

    A place counts only with a rival behind it, and only a day's first night counts at all: two
    friends who play night after night gain nothing by it.
    """
    if career.famed_on == day.toordinal():
        return career, 0
    for_place = FAME_FOR_PLACE.get(place, 0) if rivals_behind else 0
    night = Career(1, int(for_place > 0), int(for_place > 0 and place == 1), points)
    career = replace(career.joined_with(night), famed_on=day.toordinal())
    return career, FAME_FOR_PLAYING + for_place
