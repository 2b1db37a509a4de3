"""A night's events, for scripts. People get the words in `bot.night`."""

from dataclasses import dataclass

from bot.rules.model.items import Item
from bot.rules.night.forge_round.dealing import Round


@dataclass(frozen=True, slots=True)
class NightStarted:
    commitment: str


@dataclass(frozen=True, slots=True)
class RoundDealt:
    round: Round


@dataclass(frozen=True, slots=True)
class Entered:
    item: Item
    worth: int
    dips: int


@dataclass(frozen=True, slots=True)
class RoundClosed:
    round: Round


@dataclass(frozen=True, slots=True)
class NightEnded:
    seed: str
    standings: tuple[tuple[str, int], ...]
    """Each player's name and points, the winner first."""


NightEvent = NightStarted | RoundDealt | Entered | RoundClosed | NightEnded
