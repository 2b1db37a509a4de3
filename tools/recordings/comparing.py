"""Runs the comparison that fits a recording over its rows."""

from collections.abc import Awaitable, Callable, Iterable

from tools.recordings.affixings import compare_affixing
from tools.recordings.asking import Asker, NoAnswerError
from tools.recordings.damage import compare_damage
from tools.recordings.dips import compare_dip
from tools.recordings.forgings import compare_forging, compare_pack, compare_reforging
from tools.recordings.gear import compare_touching, compare_wearing
from tools.recordings.materials import compare_material
from tools.recordings.pastes import compare_line, compare_screen
from tools.recordings.reading import Row
from tools.recordings.swings import compare_swing
from tools.recordings.tables import (
    compare_artifact,
    compare_monster,
    compare_object,
    compare_recipe,
)

Comparison = Callable[[Asker, str, Row], Awaitable[list[str]]]
"""Lists what is answered wrongly of one row. The text names the game: `hackem 1.2.2`."""

COMPARISONS: dict[str, Comparison] = {
    "affix": compare_affixing,
    "artifacts": compare_artifact,
    "damage": compare_damage,
    "dips": compare_dip,
    "forgings": compare_forging,
    "lines": compare_line,
    "materials": compare_material,
    "monsters": compare_monster,
    "objects": compare_object,
    "packs": compare_pack,
    "recipes": compare_recipe,
    "reforge": compare_reforging,
    "screens": compare_screen,
    "swings": compare_swing,
    "touching": compare_touching,
    "wearing": compare_wearing,
}
"""By the first word of a recording's name."""


async def disagreements(asker: Asker, name: str, rows: Iterable[Row]) -> list[str]:
    """Returns a line for each row that Forgebot answers otherwise than the game did."""
    compare, lines = COMPARISONS[name.partition("-")[0]], []
    for row in rows:
        try:
            faults = await compare(asker, row["game"], row)
        except NoAnswerError as error:
            faults = [str(error)]
        if faults:
            lines.append("; ".join(faults))
    return lines
