"""Dice. Every chance in the rules goes through `Dice`, so play can be seeded and odds counted."""

import hashlib
import re
import struct
from abc import ABC, abstractmethod
from collections import Counter
from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass
from fractions import Fraction
from itertools import chain, count
from typing import NamedTuple, Self, TypeVar

T = TypeVar("T")

_BLOCK = struct.Struct("<128I")


@dataclass(frozen=True, slots=True)
class DiceSpec:
    """Dice as the games write them: `1d8+1d4+1`."""

    sides: tuple[int, ...]
    bonus: int = 0

    @classmethod
    def parse(cls, notation: str) -> Self:
        sides: list[int] = []
        bonus = 0
        for term in re.findall(r"[+-]?[^+-]+", notation):
            count, _, faces = term.partition("d")
            if faces:
                sides += [int(faces)] * int(count)
            else:
                bonus += int(count)
        return cls(tuple(sides), bonus)

    @property
    def mean(self) -> Fraction:
        return Fraction(sum(self.sides) + len(self.sides), 2) + self.bonus

    def __mul__(self, times: int) -> "DiceSpec":
        return DiceSpec(self.sides * times, self.bonus * times)

    def __str__(self) -> str:
        dice = "+".join(f"{count}d{sides}" for sides, count in Counter(self.sides).items())
        return f"{dice}{self.bonus:+}" if self.bonus or not dice else dice


class Dice(ABC):
    """A source of rolls. `purpose` labels each one in the journal."""

    @abstractmethod
    def roll(self, sides: int, purpose: str) -> int:
        """Returns a number from 1 to `sides`, each equally likely."""

    def pick(self, table: Mapping[T, int], purpose: str) -> T:
        """Picks one row of a table, in which each row takes up so many faces of a single die."""
        face = self.roll(sum(table.values()), purpose)
        for row, faces in table.items():
            face -= faces
            if face <= 0:
                return row
        raise AssertionError("the roll lies within the table")

    def chance(self, odds: Fraction, purpose: str) -> bool:
        return self.pick({True: odds.numerator, False: odds.denominator - odds.numerator}, purpose)

    def choose(self, options: Sequence[T], purpose: str) -> T:
        return options[self.roll(len(options), purpose) - 1]

    def total(self, throw: DiceSpec, purpose: str) -> int:
        return sum(self.roll(sides, purpose) for sides in throw.sides) + throw.bonus

    def note(self, purpose: str, amount: int) -> None:  # noqa: B027 - most dice keep no journal
        """Records in the journal a figure that other dice gave."""


class QuickDice(Dice):
    """Fast dice for the hundreds of rolls of a fight. They follow one seed and keep no journal."""

    def __init__(self, seed: int) -> None:
        blocks = (hashlib.shake_128(b"%d:%d" % (seed, n)).digest(_BLOCK.size) for n in count())
        words: Iterator[int] = chain.from_iterable(map(_BLOCK.unpack, blocks))
        self._word = words.__next__

    def roll(self, sides: int, purpose: str) -> int:  # noqa: ARG002
        return self._word() % sides + 1

    def total(self, throw: DiceSpec, purpose: str) -> int:  # noqa: ARG002
        total = throw.bonus
        for sides in throw.sides:
            total += self._word() % sides + 1
        return total


class LikeliestDice(Dice):
    """Dice that pick the likeliest row of each table, and otherwise roll a 1."""

    def roll(self, sides: int, purpose: str) -> int:  # noqa: ARG002
        return 1

    def pick(self, table: Mapping[T, int], purpose: str) -> T:  # noqa: ARG002
        return max(table, key=table.__getitem__)


class Roll(NamedTuple):
    purpose: str
    sides: int
    """It is 0 for a figure that was noted rather than rolled."""
    face: int


class SeededDice(Dice):
    """The dice of one action, fixed by the hero's key and the action's number."""

    def __init__(self, key: bytes, action: int) -> None:
        self._key = key
        self._action = action
        self.rolls: list[Roll] = []

    def roll(self, sides: int, purpose: str) -> int:
        position = f"{self._action}:{len(self.rolls)}".encode()
        # 128 bits make the bias of the remainder far too small ever to show.
        digest = hashlib.blake2b(position, key=self._key, digest_size=16).digest()
        face = int.from_bytes(digest) % sides + 1
        self.rolls.append(Roll(purpose, sides, face))
        return face

    def note(self, purpose: str, amount: int) -> None:
        self.rolls.append(Roll(purpose, 0, amount))


def derive_key(secret: str, *parts: object) -> bytes:
    """Derives a dice key that differs for each list of parts and does not reveal the secret."""
    secret_key = hashlib.blake2b(secret.encode(), digest_size=32).digest()
    # Each part carries its length, so that no two lists run together into the same text.
    message = "".join(f"{len(str(part))}:{part}" for part in parts)
    return hashlib.blake2b(message.encode(), key=secret_key, digest_size=32).digest()
