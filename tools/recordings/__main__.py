"""Usage: python -m tools.recordings FOLDER [NAME ...]

Prints how many rows of each recording agree, and those that do not. A NAME such as `packs`
keeps to the recordings that start with it.
"""

import asyncio
import sys
import tempfile
from pathlib import Path

from bot.game import Game
from bot.settings import Settings
from tools.recordings.affixings import compare_affixing
from tools.recordings.asking import Asker
from tools.recordings.comparing import Comparison, disagreements
from tools.recordings.damage import compare_damage
from tools.recordings.dips import compare_dip
from tools.recordings.forgings import compare_forging, compare_pack, compare_reforging
from tools.recordings.materials import compare_material
from tools.recordings.reading import read_rows
from tools.recordings.swings import compare_swing

COMPARISONS: dict[str, Comparison] = {
    "affix": compare_affixing,
    "damage": compare_damage,
    "dips": compare_dip,
    "forgings": compare_forging,
    "materials": compare_material,
    "packs": compare_pack,
    "reforge": compare_reforging,
    "swings": compare_swing,
}
"""By the first word of a recording's name. The rest names the game: `forgings-hackem-1.2.2.tsv`."""


async def compare_all(folder: Path, names: tuple[str, ...], database: Path) -> None:
    settings = Settings(database_url=f"sqlite:///{database}", commands_per_minute=0)
    async with Game.open(settings) as game:
        asker = Asker(game)
        for path in sorted(folder.glob("*.tsv")):
            subject, *version = path.stem.split("-")
            if subject in COMPARISONS and path.name.startswith(names or ""):
                rows = read_rows(path)
                wrong = await disagreements(COMPARISONS[subject], asker, " ".join(version), rows)
                right = len(rows) - len(wrong)
                sys.stdout.write(
                    f"{path.name}: {right} of {len(rows)} agree ({right / len(rows):.2%})\n"
                )
                sys.stdout.writelines(f"  {line}\n" for line in wrong)


def main(folder: str, *names: str) -> None:
    with tempfile.TemporaryDirectory() as scratch:
        asyncio.run(compare_all(Path(folder), names, Path(scratch) / "forgebot.db"))


if __name__ == "__main__":
    if len(sys.argv) < 2:
        sys.exit(__doc__)
    main(*sys.argv[1:])
