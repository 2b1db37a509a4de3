"""Deals a night's rounds from its seed, keeping only hands that are worth thinking about."""

from collections import Counter
from collections.abc import Sequence
from dataclasses import dataclass
from hashlib import sha256
from itertools import cycle
from typing import TypeVar

from bot.errors import ForgebotError
from bot.rules.core.dice import Dice, SeededDice, derive_key
from bot.rules.night.forge_round.commissions import Aim, Commission, Workshop
from bot.rules.night.forge_round.entry import Hand
from bot.rules.night.forge_round.gamble import STAKES, Stakes
from bot.rules.night.forge_round.hands import draft
from bot.rules.night.forge_round.solver import Answer, solve

T = TypeVar("T")

MAX_ROUNDS = 10
MOST_FORGINGS = 4
FORGINGS_IN_A_LONE_ROUND = 3
FEWEST_WORTHS = 3
MOST_OF_A_KIND = 3
MAX_DRAFTS = 1000
"""For one round. The rarest kind of hand takes about five."""


@dataclass(frozen=True, slots=True)
class Round:
    number: int
    hand: Hand
    commission: Commission
    stakes: Stakes
    best: Answer


def commitment(seed: str) -> str:
    return sha256(seed.encode()).hexdigest()


def deal_night(workshop: Workshop, seed: str, rounds: int) -> list[Round]:
    """No kind of commission, and no stakes, come twice before all have come once."""
    dice = SeededDice(derive_key(seed, "programme"), 0)
    aims, stakes = cycle(_shuffled(workshop.aims, dice)), cycle(_shuffled(STAKES, dice))
    return [
        _deal(workshop, seed, number, next(aims), next(stakes), forgings_in(number, rounds))
        for number in range(1, rounds + 1)
    ]


def forgings_in(number: int, rounds: int) -> int:
    """How many the best answer takes: one in the first round, and four in the last."""
    if rounds == 1:
        return FORGINGS_IN_A_LONE_ROUND
    return 1 + round((MOST_FORGINGS - 1) * (number - 1) / (rounds - 1))


def _deal(
    workshop: Workshop, seed: str, number: int, aim: Aim, stakes: Stakes, forgings: int
) -> Round:
    key = derive_key(seed, "hand", number)
    for attempt in range(MAX_DRAFTS):
        hand, commission = draft(workshop, aim, forgings, SeededDice(key, attempt))
        answers = solve(workshop, hand, commission) if _is_varied(hand) else []
        if _is_a_puzzle(answers, commission, forgings):
            return Round(number, hand, commission, stakes, answers[0])
    raise ForgebotError(f"{workshop.variant} has no {aim} hand of {forgings} forgings")


def _is_varied(hand: Hand) -> bool:
    return max(Counter(item.kind for item in hand.values()).values()) <= MOST_OF_A_KIND


def _is_a_puzzle(answers: Sequence[Answer], commission: Commission, forgings: int) -> bool:
    worths = sorted({answer.worth for answer in answers}, reverse=True)
    if len(worths) < FEWEST_WORTHS:
        return False
    best = answers[0]
    return (
        len(best.letters) == forgings + 1
        and best.item.material is commission.metal
        and commission.named in (None, best.item.kind)
        # There is more than one thing to make, and the order of making it matters.
        and any(other.item.kind is not best.item.kind for other in answers)
        and any(other.letters == best.letters and other.worth < best.worth for other in answers)
        # A near miss is not ruinous.
        and 2 * worths[1] >= best.worth
    )


def _shuffled(things: Sequence[T], dice: Dice) -> list[T]:
    left = list(things)
    return [left.pop(dice.roll(len(left), "order") - 1) for _ in things]
