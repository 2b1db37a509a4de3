"""A player's career over their game nights: record, title and fame."""

from dataclasses import dataclass, replace
from datetime import date

FAME_FOR_PLAYING = 1
FAME_FOR_PLACE = {1: 3, 2: 2, 3: 1}


@dataclass(frozen=True, slots=True)
class Career:
    nights: int = 0
    podiums: int = 0
    wins: int = 0
    points: int = 0
    famed_on: int = 0
    """The ordinal of the last UTC day on which a night brought fame."""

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


def after_night(
    career: Career, place: int, players: int, points: int, day: date
) -> tuple[Career, int]:
    """The career, and the fame earned.

    A place counts only with somebody behind it, and fame comes once a day: a host who plays night
    after night alone gains nothing by it.
    """
    for_place = FAME_FOR_PLACE.get(place, 0) if place < players else 0
    night = Career(1, int(for_place > 0), int(for_place > 0 and place == 1), points)
    fame = FAME_FOR_PLAYING + for_place if career.famed_on < day.toordinal() else 0
    return replace(career.joined_with(night), famed_on=day.toordinal()), fame
