"""What decided a fight, read from its record."""

from collections import Counter, defaultdict
from collections.abc import Iterator
from enum import Enum, auto
from typing import NamedTuple

from bot.rules.combat.fight import Fight, Side

# Less than this share of the damage decided nothing.
_TELLING = 0.15
_MISSES_MOSTLY = 0.45
_FEW_SWINGS = 3
_UNREMARKABLE = ("weapon", "bash", "extra", "physical")


class Factor(Enum):
    """What gave the winner the advantage."""

    HARM = auto()
    """Something in the winner's attack, such as silver."""
    DEFENCE = auto()
    """The winner's resistance or reflection."""
    FOILED = auto()
    """The winner's body withstood the loser's kind of weapon."""
    DELAY = auto()
    HEALING = auto()
    ARMOR = auto()
    SPEED = auto()
    FORCE = auto()
    """Nothing but plain blows."""


class Reason(NamedTuple):
    factor: Factor
    cause: str = ""


def reason(fight: Fight) -> Reason:
    """Returns the factor that did most to decide the fight. A draw counts as the defender's win."""
    winner, loser = fight if fight.won else fight[::-1]
    shares: dict[Reason, float] = defaultdict(float)
    for found, share in (*_of_attack(winner, loser), *_of_defence(winner, loser)):
        shares[found] += share
    found, share = max(shares.items(), key=lambda e: e[1], default=(Reason(Factor.FORCE), 0))
    return found if share >= _TELLING else Reason(Factor.FORCE)


def _of_attack(winner: Side, loser: Side) -> Iterator[tuple[Reason, float]]:
    dealt = max(1, winner.dealt)
    for landed in winner.landed:
        for term, amount in landed.tally:
            if amount > 0 and term.cause not in _UNREMARKABLE:
                yield Reason(Factor.HARM, term.cause), amount / dealt
        for harm in landed.effects:
            if harm.delay:
                yield Reason(Factor.DELAY, harm.name), float(harm.delay) / max(1, loser.due)
    pace, their_pace = (side.fighter.speed / side.fighter.cost for side in (winner, loser))
    if winner.swings > 1 and pace > max(1, their_pace):
        yield Reason(Factor.SPEED), (1 - max(1, their_pace) / pace) / 2


def _of_defence(winner: Side, loser: Side) -> Iterator[tuple[Reason, float]]:
    """Yields the winner's defences, each as a share of what the loser could have dealt."""
    saved: Counter[Reason] = Counter()
    for landed in loser.landed:
        for by, amount in landed.hit.spared:
            saved[Reason(Factor.DEFENCE, by)] += round(amount)
        for term, amount in landed.tally:
            if amount < 0 and term.cause in ("sharp", "blunt"):
                saved[Reason(Factor.FOILED, term.cause)] -= amount
        if trait := landed.hit.blow.foiled_by:
            saved[Reason(Factor.FOILED, trait)] += winner.fighter.max_hp
    saved[Reason(Factor.HEALING)] = winner.regained
    would_have = max(1, loser.dealt + saved.total())
    yield from ((found, amount / would_have) for found, amount in saved.items())
    landed_share = len(loser.landed) / max(1, loser.swings)
    if loser.swings >= _FEW_SWINGS and landed_share < _MISSES_MOSTLY:
        yield Reason(Factor.ARMOR), (1 - landed_share) / 2
