"""The kinds of round. Each is a folder here, which provides a `RoundKind`."""

from functools import lru_cache
from typing import Any

from bot.features.night.rounds.forge.rounds import ForgeRounds
from bot.features.night.rounds.kind import RoundKind
from bot.features.night.rounds.lava.beats import has_lava
from bot.features.night.rounds.lava.rounds import LavaRounds
from bot.gamedata.files import ROOT, DataFiles


def rounds_of(ruleset: str, seed: str) -> RoundKind[Any]:
    return LavaRounds(ruleset, seed) if has_lava(ruleset) else ForgeRounds(ruleset, seed)


@lru_cache
def is_night_ruleset(name: str) -> bool:
    """Checks a name that came from outside, such as an export's."""
    folders = {folder.name for folder in ROOT.iterdir() if folder.is_dir()}
    return name in folders and "night" in DataFiles(name).tables
