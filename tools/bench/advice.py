"""What `!canforge` costs with a pasted pack of 52 items, in `!dip`s of processor time."""

import asyncio
import random
import statistics
import sys
import tempfile
import time
from dataclasses import replace

from bot.game import Game
from bot.gamedata.loader import load_variant
from bot.rules.model.items import Beatitude, Item
from bot.rules.model.pack import LETTERS
from bot.settings import Settings
from bot.text.render.item_names import an_item
from tests.support.chat import Chat

PACKS = 15
DIPS = 100
GAMES = {"evilhack": "evilhack-0.9.3", "hackem": "hackem-1.3.0"}
IN_USE = (
    "a rusty +1 long sword (weapon in hand)",
    "a rusty +0 ring mail (being worn)",
    "a +0 small shield (being worn)",
    "a potion of holy water",
    "a ruby",
)


def random_pack(variant, rng):
    """The rest is all forge material, and varied, so that caches help little."""
    kinds = [kind for kind in variant.kinds.values() if variant.cookbook.using(kind)]
    powers = [variant.properties[name] for name in ("fire", "frost", "venom")]
    lines = [*IN_USE, f"a {variant.hammer.name}"]
    while len(lines) < len(LETTERS):
        kind = rng.choice(kinds)
        item = replace(Item.plain(kind), beatitude=rng.choice(list(Beatitude)))
        if kind.is_gear:
            item = replace(
                item,
                material=rng.choice([m for m in kind.made_of if m.forgeable] or [item.material]),
                enchantment=rng.randint(-1, 5),
                object_property=rng.choice(powers) if rng.random() < 0.1 else None,
            )
        lines.append(an_item(item.times(rng.randint(2, 9) if kind.stacks else 1)))
    return "\n".join(f"{letter} - {line}" for letter, line in zip(LETTERS, lines, strict=True))


async def cost(chat, line, times=1, **fields):
    start = time.process_time()
    for _ in range(times):
        if not (await chat.send(line, **fields)).ok:
            raise SystemExit(f"!{line} was refused: {chat.text}")
    return (time.process_time() - start) / times


async def measure(game, key):
    variant, rng, chat = load_variant(GAMES[key]), random.Random(key), Chat(game, key)
    await chat.does(f"rules {key}", "sandbox reset", "set fire-resistance on")
    await cost(chat, f"canforge {key}", pasted=random_pack(variant, rng))  # It loads the tables.
    dips, answers = [], []
    for number in range(PACKS):
        # With no role, no skill is ruled out, and the search is at its widest.
        line = f"canforge {key} xl={number + 1}" + " role=valkyrie" * (number % 3 == 0)
        dips.append(await cost(chat, "dip a", DIPS))
        answers.append(await cost(chat, line, pasted=random_pack(variant, rng)))
    dip = statistics.median(dips)
    sys.stdout.write(
        f"{key}: advice takes {statistics.median(answers) / dip:.0f} dips at the median, "
        f"and {max(answers) / dip:.0f} at most\n"
    )


async def main():
    with tempfile.TemporaryDirectory() as folder:
        url = f"sqlite:///{folder}/bench.db"
        settings = Settings(database_url=url, seed="bench", commands_per_minute=0)
        async with Game.open(settings) as game:
            for key in GAMES:
                await measure(game, key)


if __name__ == "__main__":
    asyncio.run(main())
