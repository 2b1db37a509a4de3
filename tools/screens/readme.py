"""Writes the README's screenshots into a folder. `make docs` runs it."""

import asyncio
import sys
from pathlib import Path

from tools.screens.visit import seeded_visit

SCREENS = {
    "forge": ["/forge", "long sword", "Mend", "katana"],
    "cookbook": ["spetum", "/cookbook"],
    "plan": ['/plan target="mithril katana" items="2 mithril short swords"'],
}


async def main(folder):
    async with seeded_visit() as visit:
        for name, steps in SCREENS.items():
            for step in steps:
                await visit.play(step)
            (folder / f"{name}.png").write_bytes((await visit.photograph()).png)


if __name__ == "__main__":
    asyncio.run(main(Path(sys.argv[1])))
