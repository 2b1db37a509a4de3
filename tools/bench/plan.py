"""What the slowest `!plan` costs, in `!dip`s, with a full pack. `make bench` runs it."""

import asyncio
import random
import statistics
import sys
import tempfile
import time

from bot.features.answers.planning import chances, course, merit
from bot.game import Game
from bot.gamedata.loader import load_variant
from bot.rules.model.pack import LETTERS
from bot.settings import Settings
from tests.support.chat import Chat

PACKS = 3
DIPS = 200
FORMS = ("{}", "mithril {}", "+5 exceptional mithril {} of fire")


async def timed(chat, line):
    start = time.perf_counter()
    await chat.send(line)
    return time.perf_counter() - start


async def afresh(chat, line):
    """Times a plan whose forgings have not been played before, as a new pack's have not."""
    for cached in (chances._rolled, course._likeliest, merit.merit):
        cached.cache_clear()
    return await timed(chat, line)


async def fill_pack(chat, variant, rng):
    kinds = [kind for kind in variant.kinds.values() if variant.cookbook.using(kind)]
    await chat.does(f"rules {variant.key}", "sandbox reset", "set fire-resistance on")
    while len(chat.hero.pack.items) < len(LETTERS):
        kind = rng.choice(kinds)
        material = rng.choice([kind.usual_material, rng.choice(list(kind.made_of))])
        await chat.does(
            f"wish {rng.randint(1, 9) if kind.stacks else 1} {material.name} {kind.name}"
        )


async def measure(game, key):
    variant, rng = load_variant(key), random.Random(key)
    planner, bystander = Chat(game, "planner"), Chat(game, "bystander")
    targets = sorted(thing.name for thing in variant.cookbook.results)
    lines = [f"plan {form.format(target)}" for target in targets for form in FORMS]
    slowest, cut_short, dips, beside = (0, ""), 0, [], []
    for _ in range(PACKS):
        await fill_pack(planner, variant, rng)
        dips += [await timed(planner, "dip a") for _ in range(DIPS)]
        for line in lines:
            # The better of two, so that a pause of the machine is not blamed on the plan.
            slowest = max(slowest, (min([await afresh(planner, line) for _ in range(2)]), line))
            cut_short += "may be a better plan" in planner.text
        crowd = asyncio.gather(*(planner.send(slowest[1]) for _ in range(20)))
        while not crowd.done():
            beside.append(await timed(bystander, "dip a"))
    dip = statistics.median(dips)
    sys.stdout.write(
        f"{key}: the slowest is !{slowest[1]}, at {slowest[0] / dip:.0f} dips; "
        f"{cut_short} of {PACKS * len(lines)} hit the search limit; "
        f"behind 20 of them another player's dip takes {statistics.median(beside) / dip:.0f} dips\n"
    )


async def main():
    with tempfile.TemporaryDirectory() as folder:
        url = f"sqlite:///{folder}/bench.db"
        settings = Settings(database_url=url, seed="bench", commands_per_minute=0)
        async with Game.open(settings) as game:
            for key in ("evilhack", "hackem"):
                await measure(game, key)


if __name__ == "__main__":
    asyncio.run(main())
