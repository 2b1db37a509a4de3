"""Picks the lava's jokes. A night shuffles each list once, and a round takes its own from it."""

from functools import cache

from bot.features.night.rounds.forge.dealing import shuffled
from bot.features.night.rounds.kind import MAX_ROUNDS, AnvilPiece
from bot.features.night.rounds.lava.beats import Beat
from bot.features.night.scores import THE_BEST
from bot.gamedata.files import DataFiles
from bot.rules.core.dice import SeededDice, derive_key
from bot.rules.model.catalogue import Category

ANY = "any"


@cache
def load_tellings() -> dict[str, dict[str, list[str]]]:
    return DataFiles("night").tables


def telling(seed: str, table: str, row: str, turn: int) -> str:
    """Returns a list's line for a turn. None comes twice before all have come once."""
    lines = shuffled(load_tellings()[table][row], _dice(seed, table, row))
    return lines[turn % len(lines)]


def disaster_telling(seed: str, round_: int, beat: Beat, piece: AnvilPiece) -> str:
    """Returns a line with `{name}` and `{piece}` in it, which no other round of the night has."""
    cause, holds = str(beat.row), circumstances(beat, piece)
    lists = load_tellings()[cause]
    special = [(when, line) for when in lists if when != ANY for line in lists[when]]
    own = shuffled(special, _dice(seed, cause))[round_ - 1 :: MAX_ROUNDS]
    return next((line for when, line in own if holds[when]), telling(seed, cause, ANY, round_))


def circumstances(beat: Beat, piece: AnvilPiece) -> dict[str, bool]:
    return {
        "weapon": piece.item.kind.category is Category.WEAPON,
        "armor": piece.item.kind.category is Category.ARMOR,
        "best": piece.points == THE_BEST,
        "poor": 2 * piece.points < THE_BEST,
        "first": beat.number == 1,
        "fourth": beat.number == 4,
        "alone": len(beat.dippers) == 1 and bool(beat.bankers),
    }


def _dice(seed: str, *names: str) -> SeededDice:
    return SeededDice(derive_key(seed, "tellings", *names), 0)
