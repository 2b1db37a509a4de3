"""What the most awkward input to any command costs, in `!dip`s. `make bench` runs it."""

import asyncio
import random
import statistics
import sys
import tempfile
import time
from dataclasses import replace
from datetime import UTC, datetime
from functools import cache, partial
from operator import itemgetter
from typing import NamedTuple

from bot.framework.arguments import MAX_INPUT, MAX_LIST
from bot.framework.context import Context
from bot.framework.declaration import Invocation, Shape
from bot.game import Game
from bot.gamedata.loader import all_variants
from bot.messages.request import Identity, Paste, Request
from bot.registry import REGISTRY
from bot.rules.model.items import Item
from bot.rules.model.pack import LETTERS, Pack
from bot.runtime.rate_limit import RateLimit
from bot.store.admin.open import open_database
from bot.store.writer import Writer
from bot.text.parse.screen_marks import MAX_SCREEN
from tests.support.chat import CHANNEL, Chat
from tools.bench.awkward import FAMILIES, LEADS, stretched

MOST_DIPS = 100
DIPS = 100
SHOWN = 6
NOW = datetime(2030, 1, 1, 12, tzinfo=UTC)
# These weigh each item that fits a name against the others, so a pack of one kind is their worst.
PICKERS = ("forge", "wield", "drop", "give")


class Case(NamedTuple):
    variant: object
    pack: str
    command: str
    way: str
    """`line`, `pasted`, `kept paste`, `/OPTION` or `complete OPTION`."""
    lead: str
    family: str
    limit: int
    others: dict
    """Options that must be there for this one to be read."""

    def __str__(self):
        where = f"{self.variant.key}, {self.pack} pack, {self.way}"
        return f"{self.command} {self.lead}<{self.family}> ({where})"

    def request(self, length):
        # Nothing is given from the sandbox, and a running night shuts out lists.
        name = "giver" if self.command == "give" else "ann"
        realm = "night" if self.command in ("night", "enter") else "home"
        text = stretched(self.family, length - sum(map(len, self.others.values())), self.lead)
        request = Request(identity(name), self.command, text, realm, place=CHANNEL, may_host=True)
        if self.way == "kept paste":
            return request._replace(arguments=self.others, last_paste=Paste(text))
        if self.way == "pasted":
            return request._replace(arguments=self.others, pasted=text)
        if self.way == "line":
            return request
        return request._replace(arguments=self.others | {self.way.split()[-1].strip("/"): text})


def identity(name):
    return Identity(f"test:{name}", name)


def ways(command):
    limit = MAX_LIST if command.takes_list else MAX_INPUT
    usual = {"player": "bob", "target": "katana", "setting": "luck", "items": "a + b"}
    for lead in ("", *LEADS.get(command.name, ())):
        yield "line", lead, limit, {}
    needed = {a.name: usual.get(a.name, "a") for a in command.arguments if a.required}
    if command.takes_list:
        yield "pasted", "", MAX_SCREEN, needed
    if command.takes_paste_letters:
        yield "kept paste", "", MAX_SCREEN, needed
    for argument in command.arguments:
        others = {name: value for name, value in needed.items() if name != argument.name}
        if argument.name == "second":
            others["first"] = "long sword"
        if not argument.choices and argument.shape is not Shape.FLAG:
            yield f"/{argument.name}", "", limit, others
        if argument.offers and command.name == "forge":
            yield f"complete {argument.name}", "", MAX_INPUT, others


def cases(variant):
    for pack in ("mixed", "alike"):
        for command in REGISTRY.commands:
            if pack == "mixed" or command.name in PICKERS:
                for way, lead, limit, others in ways(command):
                    for family in FAMILIES:
                        yield Case(variant, pack, command.name, way, lead, family, limit, others)


@cache
def full_pack(variant, which):
    """A hammer, a long sword and a dagger, and then other kinds or other long swords."""
    sword, dagger = (Item.plain(variant.kinds[name]) for name in ("long sword", "dagger"))
    if which == "alike":
        rest = [replace(sword, enchantment=n % 7, erosion=(n % 4, n % 3)) for n in range(1, 50)]
    else:
        kinds = [kind for kind in variant.kinds.values() if kind.is_gear]
        rest = map(Item.plain, random.Random(variant.key).sample(kinds, 49))
    hammer = Item.plain(variant.hammer) if variant.cookbook.recipes else dagger
    return Pack(dict(zip(LETTERS, (sword, dagger, hammer, *rest), strict=True)))


def equip(variant, which, request, tx):
    context = Context(REGISTRY, variant, tx, Invocation(request, NOW))
    context.switch_to(variant, sandbox=request.identity.name == "ann")
    context.ensure_hero()
    context.replace_hero(replace(context.hero, pack=full_pack(variant, which)))


def forget_answers():
    """Empty the caches that input can fill, or a second try would be timed as a look-up."""
    cached = type(cache(len))
    for module in [module for name, module in sys.modules.items() if name.startswith("bot.")]:
        for function in vars(module).values():
            if isinstance(function, cached) and function.cache_info().maxsize:
                function.cache_clear()


class Bench:
    def __init__(self, writer):
        self._new_game = partial(Game, all_variants()[0], writer, RateLimit(0), lambda: NOW)
        self.game = self._new_game()
        self._writer = writer
        self._equipped = {}

    async def time(self, case, length):
        request = case.request(length)
        player, state = (request.identity, request.realm), (case.variant, case.pack)
        if self._equipped.get(player) != state:
            await self._writer.run(partial(equip, *state, request), request.realm)
            self._equipped[player] = state
        start = time.perf_counter()
        if case.way.startswith("complete"):
            await self.game.complete(request, case.way.split()[1])
            return time.perf_counter() - start
        reply = await self.game.handle(request)
        seconds = time.perf_counter() - start
        assert "hit a fault" not in reply.summary, case
        if reply.ok and reply.narrated:
            del self._equipped[player]
        if reply.paste:
            self.game = self._new_game()  # Or the next case would be read against this paste.
        return seconds

    async def best(self, case, length):
        """Of three, so that neither a pause of the machine nor a first use is blamed on it."""
        seconds = []
        for _ in range(3):
            forget_answers()
            # A short one puts back what comes from the tables, as any earlier command would.
            await self.time(case._replace(family="near misses"), 40)
            seconds.append(await self.time(case, length))
        return min(seconds)

    async def dip(self):
        chat, seconds = Chat(self.game), []
        await self._writer.run(
            partial(equip, all_variants()[0], "mixed", Request(chat.identity, "")), "home"
        )
        self._equipped.clear()
        await chat.does("set fire-resistance on")
        for _ in range(DIPS):
            start = time.perf_counter()
            await chat.does("dip a")
            seconds.append(time.perf_counter() - start)
        return statistics.median(seconds)

    async def costliest(self, every, scale):
        """The dips, seconds and case of the worst for each command, at `scale` times its limit."""
        first = [(await self.time(case, case.limit * scale), case) for case in every]
        dip, worst = await self.dip(), {}
        for seconds, case in sorted(first, key=lambda timed: -timed[0]):
            # Only those that may be among the costliest are worth timing with care.
            to_beat = [0] * SHOWN + sorted(seconds for seconds, _ in worst.values())
            if seconds > max(to_beat[-SHOWN], worst.get(case.command, [0])[0]):
                again = await self.best(case, case.limit * scale), case
                worst[case.command] = max(worst.get(case.command, again), again, key=itemgetter(0))
        ranked = sorted(worst.values(), key=itemgetter(0), reverse=True)
        return [(seconds / dip, seconds, case) for seconds, case in ranked[:SHOWN]]


async def measure(bench):
    every = [case for variant in all_variants() for case in cases(variant)]
    for variant in all_variants():
        await Chat(bench.game, "bob").does(f"rules {variant.key}", "inv")
    await Chat(bench.game, realm="night").hosting().does("night start")

    worst = await bench.costliest(every, 1)
    sys.stdout.write(f"The costliest of {len(every)} inputs, and their growth from half length:\n")
    for dips, seconds, case in worst:
        growth = seconds / await bench.best(case, case.limit // 2)
        sys.stdout.write(f"{dips:6.0f} dips  x{growth:.1f}  {case}\n")
    # Completion cuts what is typed short, and a paste that is too long is never kept.
    refusing = (case for case in every if not case.way.startswith(("complete", "kept")))
    too_long = [case for case in refusing if case.family == "articles"]
    refusal, _, case = (await bench.costliest(too_long, 10))[0]
    sys.stdout.write(f"The costliest at ten times the limit:\n{refusal:6.1f} dips  {case}\n")
    return max(worst[0][0], refusal)


async def main():
    with tempfile.TemporaryDirectory() as folder:
        writer = Writer(open_database(f"sqlite:///{folder}/bench.db", "bench"))
        try:
            return await measure(Bench(writer))
        finally:
            await writer.close()


if __name__ == "__main__" and asyncio.run(main()) > MOST_DIPS:
    sys.exit(f"An input costs more than {MOST_DIPS} dips.")
