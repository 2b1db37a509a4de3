"""Plays the lava. Everything that happens in it, and every score, follows from seed and moves."""

from collections.abc import Iterator, Mapping
from dataclasses import dataclass
from fractions import Fraction
from functools import cache
from typing import NamedTuple

import cattrs

from bot.features.night.rounds.forge.dealing import Deal
from bot.features.night.rounds.forge.ruleset import load_night_ruleset
from bot.features.night.rounds.kind import AnvilPiece, piece_of
from bot.gamedata.files import DataFiles
from bot.rules.core.dice import SeededDice, derive_key
from bot.rules.forge.dipping import DipRow

POTS = {DipRow.REPAIR: 1, DipRow.BLESS: 2}
"""Any other row is a disaster."""


@dataclass(frozen=True, slots=True)
class LavaStakes:
    beats: int
    """The most that a round has."""
    share: int
    """A repair's pot holds so many points for each piece in the round, dipped or not."""
    most_shares: int
    """No dipper takes more of one pot, so that the last of 200 does not win the night by it."""
    fine: int
    """A disaster costs this, besides every gain."""
    quaff_one_in: int
    table: Mapping[DipRow, int]

    def pay(self, pieces: int, dippers: int) -> int:
        """Returns what a repair pays each dipper."""
        return min(self.share * pieces // dippers, self.share * self.most_shares)


@cache
def has_lava(ruleset: str) -> bool:
    """Tells whether a night ruleset's rounds are of this kind."""
    return "lava" in DataFiles(ruleset).tables["night"]


@cache
def load_stakes(ruleset: str) -> LavaStakes:
    return cattrs.structure(DataFiles(ruleset).tables["night"]["lava"], LavaStakes)


@dataclass(frozen=True, slots=True)
class LavaMove:
    work: str = ""
    """The entry, written as `(a+b)+c`. A seat without one has no part in the lava."""
    stays: int = 0
    """The last beat that the player dips in. They are in every beat up to it, and then bank."""
    quaffs: bool = False
    """The drink follows the round's last beat, whether or not the player is still dipping."""


def trails(seat: int, totals: Mapping[int, int]) -> bool:
    """Tells whether a seat is behind, by the rounds that have closed. Only then may it quaff."""
    return totals.get(seat, 0) < max(totals.values(), default=0)


class Beat(NamedTuple):
    number: int
    dippers: tuple[int, ...]
    """Their seats. All have been in from the start, so all have the same gains."""
    bankers: tuple[int, ...]
    """Those who were in until this beat and did not dip. They keep `before`."""
    row: DipRow | None
    """It is None if nobody dipped."""
    before: int
    after: int
    """The dippers' gains after the roll. After a disaster it is the fine, below 0."""
    is_last: bool

    @property
    def is_disaster(self) -> bool:
        return self.row is not None and self.row not in POTS


class Score(NamedTuple):
    lava: int
    points: int
    """With the anvil's, though never below 0. A quaff then doubles them, or takes them all."""


class PlayedLava(NamedTuple):
    """The whole lava, as the moves now stand. Show only the beats whose time has passed."""

    beats: tuple[Beat, ...]
    quaffers: tuple[int, ...]
    is_quaff_survived: bool
    """One roll decides for all who drink. It is False if nobody does."""
    scores: Mapping[int, Score]


class PlayedRound(NamedTuple):
    deal: Deal
    pieces: Mapping[int, AnvilPiece]
    lava: PlayedLava


def play_round(ruleset: str, seed: str, deal: Deal, moves: Mapping[int, LavaMove]) -> PlayedRound:
    """Plays a round from each seat's move. Raises a refusal if a work is no answer to the hand."""
    works = {move.work for move in moves.values() if move.work}
    rules = load_night_ruleset(ruleset)
    made = {work: piece_of(rules, deal, work) for work in works}
    pieces = {seat: made[moves[seat].work] for seat in sorted(moves) if moves[seat].work}
    anvil = {seat: piece.points for seat, piece in pieces.items()}
    lava = play_lava(load_stakes(ruleset), seed, deal.number, anvil, moves)
    return PlayedRound(deal, pieces, lava)


def play_lava(
    stakes: LavaStakes,
    seed: str,
    round_: int,
    anvil: Mapping[int, int],
    moves: Mapping[int, LavaMove],
) -> PlayedLava:
    """Plays the lava for the seats that have points from the anvil."""
    beats = tuple(_beats(stakes, seed, round_, {seat: moves[seat].stays for seat in anvil}))
    gains: dict[int, int] = {}
    for beat in beats:
        gains |= dict.fromkeys(beat.bankers, beat.before) | dict.fromkeys(beat.dippers, beat.after)

    quaffers = tuple(seat for seat in anvil if moves[seat].quaffs)
    is_survived = bool(quaffers) and roll_quaff(stakes, seed, round_)
    factors = dict.fromkeys(quaffers, 2 if is_survived else 0)
    scores = {
        seat: Score(gains[seat], max(points + gains[seat], 0) * factors.get(seat, 1))
        for seat, points in anvil.items()
    }
    return PlayedLava(beats, quaffers, is_survived, scores)


def roll_beat(stakes: LavaStakes, seed: str, round_: int, beat: int) -> DipRow:
    return SeededDice(derive_key(seed, "lava", round_), beat).pick(stakes.table, "dip")


def roll_quaff(stakes: LavaStakes, seed: str, round_: int) -> bool:
    dice = SeededDice(derive_key(seed, "quaff"), round_)
    return dice.chance(Fraction(1, stakes.quaff_one_in), "quaff")


def _beats(stakes: LavaStakes, seed: str, round_: int, stays: Mapping[int, int]) -> Iterator[Beat]:
    still_in, gains = tuple(stays), 0
    for number in range(1, stakes.beats + 1):
        dippers = tuple(seat for seat in still_in if stays[seat] >= number)
        bankers = tuple(seat for seat in still_in if stays[seat] < number)
        if not dippers:
            yield Beat(number, (), bankers, None, gains, gains, is_last=True)
            return
        row = roll_beat(stakes, seed, round_, number)
        if row not in POTS:
            yield Beat(number, dippers, bankers, row, gains, -stakes.fine, is_last=True)
            return
        after = gains + POTS[row] * stakes.pay(len(stays), len(dippers))
        yield Beat(number, dippers, bankers, row, gains, after, is_last=number == stakes.beats)
        still_in, gains = dippers, after
