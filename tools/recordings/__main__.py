"""Usage: python -m tools.recordings [FOLDER] [NAME ...]

Prints how many rows of each recording agree, and those that do not. A FOLDER of .tsv files replaces
the project's own recordings. A NAME such as `packs` keeps to the recordings that start with it.
"""

import asyncio
import sys
import tempfile
from pathlib import Path

from bot.game import Game
from bot.settings import Settings
from tools.recordings.asking import Asker
from tools.recordings.comparing import COMPARISONS, disagreements
from tools.recordings.reading import RECORDED, name_of, read_rows


async def compare_all(paths: list[Path], database: Path) -> None:
    settings = Settings(database_url=f"sqlite:///{database}", commands_per_minute=0)
    async with Game.open(settings) as game:
        asker = Asker(game)
        for path in paths:
            name, rows = name_of(path), read_rows(path)
            wrong = await disagreements(asker, name, rows)
            sys.stdout.write(f"{name}: {len(rows) - len(wrong)} of {len(rows)} agree\n")
            sys.stdout.writelines(f"  {line}\n" for line in wrong)
            sys.stdout.flush()


def main(*names: str) -> None:
    folder = RECORDED
    if names and Path(names[0]).is_dir():
        folder, names = Path(names[0]), names[1:]
    paths = [
        path
        for path in sorted(folder.glob("*.tsv*"))
        if name_of(path).partition("-")[0] in COMPARISONS and path.name.startswith(names or "")
    ]
    if not paths:
        sys.exit(f"No recording fits.\n\n{__doc__}")
    with tempfile.TemporaryDirectory() as scratch:
        asyncio.run(compare_all(paths, Path(scratch) / "forgebot.db"))


if __name__ == "__main__":
    main(*sys.argv[1:])
