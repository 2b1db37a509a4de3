"""Photographs each screen of a visit at a phone's width, and prints its height.

    python -m tools.screens FOLDER [STEP ...]

`visit.py` explains the steps. One that starts with "-" is played but not photographed.
"""

import asyncio
import sys
from pathlib import Path

from tools.screens.camera import side_by_side
from tools.screens.visit import seeded_visit

TOUR = [
    *("door", "Play", "long sword", "Mend", "katana", "spetum", "Explore", "Forge", "Pack"),
    *("dagger", "Cookbook", "Hero", "/boss", "/dip item=tsurugi", "@opal", "-door", "Set up"),
]


async def main(folder, steps):
    folder.mkdir(parents=True, exist_ok=True)
    photos = []
    async with seeded_visit() as visit:
        for step in steps:
            await visit.play(step.removeprefix("-"))
            if not step.startswith(("-", "@")):
                photos.append(photo := await visit.photograph())
                path = folder / f"{len(photos):02}.png"
                path.write_bytes(photo.png)
                sys.stdout.write(f"{path} {photo.height:4} px  {step}  {visit.labels}\n")
    side_by_side(photos).save(folder / "all.png")


if __name__ == "__main__":
    asyncio.run(main(Path(sys.argv[1]), sys.argv[2:] or TOUR))
