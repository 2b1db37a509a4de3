"""A player's tries at the daily hand, and their streak."""

from dataclasses import dataclass, replace
from typing import NamedTuple, Self

TRIES = 3
THE_BEST = 100


class Try(NamedTuple):
    work: str
    share: int
    """Of the best worth, in percent, rounded down."""


@dataclass(frozen=True, slots=True)
class DailyRecord:
    """Days are UTC days, by their ordinal."""

    day: int = 0
    tries: tuple[Try, ...] = ()
    solved_on: int = 0
    streak: int = 0
    """The days in a row, up to `solved_on`, on which the best was found."""
    longest_streak: int = 0

    def on(self, day: int) -> Self:
        """As it stands on that day, when another day's tries are gone."""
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
        """The tries of whoever has got further, and one streak if the two touch."""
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
