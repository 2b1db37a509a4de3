"""What a night asks of a kind of round. The night itself keeps the time, seats and standings.

`forgebot verify` deals and scores an exported night again, by the ruleset that it names. So a
change to a kind that alters a deal or a score must depend on what only a new ruleset states.
"""

from abc import ABC, abstractmethod
from collections.abc import Mapping, Sequence
from typing import Generic, NamedTuple, TypeVar

from pydantic import BaseModel, ConfigDict

from bot.features.night.rounds.forge.commissions import NightRuleset, NotAsked
from bot.features.night.rounds.forge.dealing import Deal
from bot.features.night.rounds.forge.entry import carry_out
from bot.features.night.rounds.forge.reading import read_work
from bot.features.night.rounds.forge.ruleset import load_night_ruleset
from bot.features.night.rounds.forge.text import (
    commission_text,
    deal_sections,
    dealt_event,
    poorest_work,
)
from bot.features.night.scores import THE_BEST, Result
from bot.messages.json_forms import Json, item_json
from bot.messages.reply import Reply
from bot.rules.model.items import Item

MAX_ROUNDS = 10
PODIUM = 3
STANDINGS_SHOWN = 5

R = TypeVar("R", bound=Deal)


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
    dips: int
    worth: int
    points: int
    description: str
    item: Item

    @property
    def event(self) -> Json:
        item = item_json(None, self.item)
        return {"kind": "entered", "item": item, "worth": self.worth, "dips": self.dips}


def places(results: Sequence[Result], names: Mapping[int, str]) -> tuple[str, ...]:
    return tuple(
        f"{place}. {names[result.seat]} {result.points}"
        for place, result in enumerate(results, start=1)
    )


class StrictRecord(BaseModel):
    """Every part of an exported night refuses unknown fields and loose types."""

    model_config = ConfigDict(extra="forbid", frozen=True, strict=True)


class DealRecord(StrictRecord):
    """An exported deal. It has figures and the tables' names, so that no rewording alters it."""

    hand: dict[str, tuple[int, int, str, str]]
    aim: str
    metal: str
    named: str | None
    """The item or the monster that the commission names."""
    gain: int
    loss: int
    best_worth: int


class AnvilPiece(NamedTuple):
    item: Item
    worth: int
    points: int
    """The best worth scores 100, and others in proportion."""


def piece_of(rules: NightRuleset, deal: Deal, work: str) -> AnvilPiece:
    """Forges and scores an entry. Raises a refusal if it is no answer to the hand."""
    item, best = carry_out(rules.variant, deal.hand, read_work(work)), deal.best.worth
    worth = deal.commission.worth(rules, item)
    if worth is None:
        raise NotAsked(item, deal.commission.aim)
    return AnvilPiece(item, worth, (2 * THE_BEST * worth + best) // (2 * best))


class RoundKind(ABC, Generic[R]):
    """A kind runs the rounds of one night, which follow from its ruleset and its seed."""

    round_type: type[R]
    """The dataclass of a deal, which is stored as a JSON document."""

    def __init__(self, ruleset: str, seed: str) -> None:
        self.rules = load_night_ruleset(ruleset)
        self._seed = seed

    @abstractmethod
    def deal(self, count: int) -> list[R]:
        """Deals the whole night. It may be slow, as it runs away from the writer."""

    @abstractmethod
    def gain_and_loss(self, dealt: R, /) -> tuple[int, int]:
        """Returns the stakes of a dip, as events and exports state them."""

    @abstractmethod
    def take_move(self, dealt: R, seat: int, work: str, dips: int, /) -> ScoredMove:
        """Scores a seat's entry, or raises a refusal."""

    @abstractmethod
    def close(
        self,
        dealt: R,
        entries: Sequence[StoredEntry],
        names: Mapping[int, str],
        standings: Sequence[Result] = (),
        /,
    ) -> Reply:
        """Tells a closed round's best answer, and the standings."""

    def piece(self, dealt: R, work: str) -> AnvilPiece:
        return piece_of(self.rules, dealt, work)

    def example(self, dealt: R) -> str:
        """Returns a valid but poor entry."""
        return poorest_work(self.rules.variant, dealt)

    def tell(self, dealt: R, heading: str, *, has_buttons: bool, with_help: bool) -> Reply:
        """Returns the announcement that opens a round."""
        variant, (gain, loss) = self.rules.variant, self.gain_and_loss(dealt)
        return Reply(
            f"{heading} {commission_text(variant, dealt)}",
            deal_sections(variant, dealt, has_buttons=has_buttons, with_help=with_help),
            events=({**dealt_event(dealt), "gain": gain, "loss": loss},),
        )

    def export(self, dealt: R) -> DealRecord:
        commission, (gain, loss) = dealt.commission, self.gain_and_loss(dealt)
        named = commission.named or commission.foe
        return DealRecord(
            hand={
                letter: (item.quantity, item.enchantment, item.material.name, item.kind.name)
                for letter, item in dealt.hand.items()
            },
            aim=commission.aim.value,
            metal=commission.metal.name,
            named=named.name if named else None,
            gain=gain,
            loss=loss,
            best_worth=dealt.best.worth,
        )
