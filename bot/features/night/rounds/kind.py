"""What a night asks of a kind of round. The night itself keeps the time, seats and standings.

`forgebot verify` deals and scores an exported night again, by the ruleset that it names. So a
change to a kind that alters a deal or a score must depend on what only a new ruleset states.
"""

from collections.abc import Mapping, Sequence
from typing import NamedTuple, Protocol, TypeVar

from pydantic import BaseModel, ConfigDict

from bot.features.night.scores import Result
from bot.messages.json_forms import Json
from bot.messages.reply import Reply

MAX_ROUNDS = 10
PODIUM = 3
STANDINGS_SHOWN = 5


class Surface(NamedTuple):
    """What a night's wording needs to know of where it is read."""

    has_buttons: bool = False
    enters_aside: bool = False
    """An entry is not given as other commands are, but in private."""


class StoredEntry(NamedTuple):
    """An entry is a seat's whole move in a round, with what its piece scores."""

    seat: int
    round: int
    arrival: int
    work: str
    dips: int
    """At a shared lava, the last beat that they stay for."""
    worth: int
    points: int
    """Kept from everyone until the round closes, which settles them."""
    quaffs: bool = False
    is_done: bool = False
    """They have said that they need no more time at the anvil."""

    @property
    def result(self) -> Result:
        return Result(self.seat, self.points, self.arrival)


class ScoredMove(NamedTuple):
    work: str
    """The move as it is stored. Taking this text again gives the same score."""
    dips: int
    worth: int
    rolls: list[str]
    points: int
    description: str
    event: Json


def places(results: Sequence[Result], names: Mapping[int, str]) -> tuple[str, ...]:
    return tuple(
        f"{place}. {names[result.seat]} {result.points}"
        for place, result in enumerate(results, start=1)
    )


class StrictRecord(BaseModel):
    """Every part of an exported night refuses unknown fields and loose types."""

    model_config = ConfigDict(extra="forbid", frozen=True, strict=True)


class Round(Protocol):
    """A round is one deal. It must be a dataclass, as it is stored as a JSON document."""

    @property
    def number(self) -> int: ...

    @property
    def best_worth(self) -> int: ...


R = TypeVar("R", bound=Round)
R_contra = TypeVar("R_contra", bound=Round, contravariant=True)
D_co = TypeVar("D_co", bound=StrictRecord, covariant=True)


class SharedLava(Protocol[R_contra]):
    """A round's second act. It is given every move, as a ban must not change a beat."""

    @property
    def most_beats(self) -> int: ...

    def count_beats(self, dealt: R_contra, entries: Sequence[StoredEntry]) -> int:
        """Returns how many beats these moves lead to. It foresees, so no player may learn it."""

    def tell_beat(
        self,
        dealt: R_contra,
        entries: Sequence[StoredEntry],
        names: Mapping[int, str],
        rolled: int,
        *,
        invites: bool,
    ) -> Reply:
        """Tells of that beat, or with 0 opens the lava. Nothing in it depends on a later one.

        A seat that has no name is banned: it keeps its share, and goes unmentioned.
        """

    def settle(self, dealt: R_contra, entries: Sequence[StoredEntry]) -> dict[int, int]:
        """Returns each seat's points for a closed round, from the seed and the moves alone."""


class RoundKind(Protocol[R, D_co]):
    """A kind runs the rounds of one night, which follow from its ruleset and its seed."""

    round_type: type[R]

    @property
    def lava(self) -> SharedLava[R] | None:
        """A kind that has none scores a move's dips as it takes them."""

    def deal(self, count: int) -> list[R]:
        """Deals the whole night. It may be slow, as it runs away from the writer."""

    def tell(self, dealt: R, heading: str, surface: Surface, *, with_help: bool) -> Reply:
        """Returns the announcement that opens a round."""

    def example(self, dealt: R) -> str:
        """Returns a valid but poor move."""

    def take_move(self, dealt: R, seat: int, text: str, dips: str, standing: str, /) -> ScoredMove:
        """Scores what a player typed, given their standing move, or raises a refusal."""

    def close(
        self,
        dealt: R,
        entries: Sequence[StoredEntry],
        names: Mapping[int, str],
        standings: Sequence[Result] = (),
    ) -> Reply:
        """Returns a closed round's solution, with sections on its entries and the standings."""

    def export(self, dealt: R) -> D_co:
        """Returns the deal as an export has it."""

    def rolls(self, entry: StoredEntry) -> list[str]:
        """Returns the rolls that `take_move` gave an entry, as they are not stored."""
