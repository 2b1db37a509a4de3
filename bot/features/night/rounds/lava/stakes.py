"""What the lava pays and costs, as a night's ruleset states it."""

from collections.abc import Mapping
from dataclasses import dataclass
from functools import cache

import cattrs

from bot.gamedata.files import DataFiles
from bot.rules.forge.dipping import DipRow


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
