"""Scores entries and ranks players."""

from collections.abc import Iterable
from dataclasses import dataclass
from typing import NamedTuple

from bot.rules.core.dice import SeededDice, derive_key
from bot.rules.core.outcomes import Refusal
from bot.rules.forge.dipping import DipRow
from bot.rules.model.items import Item
from bot.rules.night.forge_round.commissions import Aim, Workshop
from bot.rules.night.forge_round.dealing import Round
from bot.rules.night.forge_round.entry import Entry, carry_out
from bot.rules.night.forge_round.gamble import Stakes, percent_won, roll_dips


@dataclass
class NotAsked(Refusal):
    item: Item
    aim: Aim


class Score(NamedTuple):
    item: Item
    worth: int
    rows: list[DipRow]
    points: int


class Result(NamedTuple):
    """One player's points, in a round or a whole night."""

    seat: int
    points: int
    arrival: int
    """The place of their (last) entry among all of the night's."""


def score(workshop: Workshop, seed: str, dealt: Round, seat: int, entry: Entry) -> Score:
    item = carry_out(workshop.variant, dealt.hand, entry.work)
    worth = dealt.commission.worth(workshop, item)
    if worth is None:
        raise NotAsked(item, dealt.commission.aim)
    rows = rows_rolled(seed, dealt.number, seat, entry.dips)
    return Score(item, worth, rows, points_for(worth, dealt.best.worth, dealt.stakes, rows))


def rows_rolled(seed: str, number: int, seat: int, dips: int) -> list[DipRow]:
    """Entering again rolls nothing new: a seat's dice are fixed for the round."""
    return roll_dips(SeededDice(derive_key(seed, "dips", seat), number), dips)


def points_for(worth: int, best_worth: int, stakes: Stakes, rows: list[DipRow]) -> int:
    """100 for the best worth, and others in proportion, to the nearest point."""
    return (2 * worth * (100 + percent_won(stakes, rows)) + best_worth) // (2 * best_worth)


def ranked(results: Iterable[Result]) -> list[Result]:
    """Each seat's total, the highest first. A tie goes to whoever got there earlier."""
    totals: dict[int, Result] = {}
    for seat, points, arrival in results:
        before = totals.get(seat, Result(seat, 0, 0))
        totals[seat] = Result(seat, before.points + points, max(before.arrival, arrival))
    return sorted(totals.values(), key=lambda total: (-total.points, total.arrival))
