"""One run: random requests and jumps of the clock, and then a look for dead ends."""

import logging
import random
import re
from collections import Counter
from contextlib import asynccontextmanager, contextmanager
from datetime import UTC, datetime, timedelta

from bot.console.session import FrozenClock
from bot.features.friends.rules import ForgedTogether
from bot.features.moderation.commands.ban_terms import LONGEST as LONGEST_BAN
from bot.framework.scheduler.feed import Audience
from bot.game import Game
from bot.gamedata.loader import VARIANT_KEYS
from bot.registry import REGISTRY
from bot.settings import Settings
from bot.store.admin.engines import lockless_engine, read_url
from tools.balance.follower import ENDLESS
from tools.random_play.books import Books
from tools.random_play.players import CHANNELS, PREFIXES, cast
from tools.random_play.requests import Requests

START = datetime(2030, 1, 1, 12, tzinfo=UTC)
# In minutes, each with its weight.
JUMPS = {1: 8, 6: 8, 90: 4, 720: 12, 8 * 1440: 1, 400 * 1440: 0.1, -1: 1, -90: 1, -400 * 1440: 0.1}
MOVES = {"dip": 6, "dip 3": 3, "dip 0": 1, "quaff": 1, "forge again": 1, "forge done": 1}
_OPTIONS = {"forge": "first", "dip": "item", "quaff": "potion"}
ACTS_IN_A_NIGHT = 10
LAST_WAIT = LONGEST_BAN + timedelta(days=1)
# That wait brings four visits' torches, on top of all that random play left unforged.
MOST_HINTS = 4 * ENDLESS
# A hint knows nothing of a ban, nor that a night's hand has the same letters as the pack.
_EXCUSES = ("banned", "For your hero's own:")


class Run:
    def __init__(self, game, clock, books, seed):
        self.findings = []
        self.outcomes = Counter()
        """How often each command was carried out, and how often refused."""
        self.joint_forgings = self.lava_lines = 0
        self._game, self._clock, self._books = game, clock, books
        self._rng = random.Random(seed)
        self.players = cast()
        self._requests = Requests(game, self._rng, [p.identity.name for p in self.players])
        self._feeds = [game.feed(Audience(*each, lambda _: True)) for each in PREFIXES.items()]
        self._doing = ""

    def note(self, finding):
        self.findings.append(f"{finding}\n  at step {self.outcomes.total()}, {self._doing}")

    async def play(self, steps):
        rng = self._rng
        for number, player in enumerate(self.players):
            await self.says(player, f"rules {VARIANT_KEYS[number // 2]}")
        while self.outcomes.total() < steps:
            player = rng.choice(self.players)
            for _ in range(rng.randint(1, 4)):
                await self._send(player, await self._requests.make_up(player))
                while player.reply.suggestions and rng.random() < 0.6:
                    await self._follow(player, rng.choice(player.reply.suggestions))
            if rng.random() < 0.2:
                await self._forge_together(player)
            if player.moderates and (rng.random() < 0.1 or not self.lava_lines):
                await self._play_a_night(player)
            (minutes,) = rng.choices(list(JUMPS), JUMPS.values()) if rng.random() < 0.3 else (0,)
            await self._wait(timedelta(minutes=minutes))

    async def look_for_dead_ends(self):
        await self._wait(LAST_WAIT)
        for player in self.players:
            for variant in VARIANT_KEYS:
                for line in (f"rules {variant}", "sandbox off", "explore", "goto forge", "next"):
                    await self._must(player, line)
                await self._follow_to_the_end(player)
            await self._wait(timedelta(days=1))  # Linked players share their torches.

    async def _follow_to_the_end(self, player):
        """A finding lists the hints, as only they can tell a loop from a long visit."""
        followed = []
        while player.reply.suggestions and len(followed) < MOST_HINTS:
            followed.append(player.reply.suggestions[0].command)
            await self._must(player, followed[-1])
        if player.reply.suggestions:
            self.note(f"the hints never end: {'; '.join(followed)}")

    async def _forge_together(self, asker):
        """Chance alone would seldom pair a request with its answer. Packs may change in between."""
        rng = self._rng
        helper = rng.choice([p for p in self.players if p.realm == asker.realm and p is not asker])
        if not (hero := asker.reply.hero) or not hero.variant.cookbook.recipes:
            return
        await self.says(helper, f"rules {hero.variant.key}")
        for player in (asker, helper):
            await self.says(player, "sandbox off")
        await self.says(asker, f"forge with @{helper.identity.name}")
        if asker.reply.suggestions:
            await self._follow(asker, rng.choice(asker.reply.suggestions))
            for player in rng.choices((asker, helper), k=rng.randint(0, 3)):
                await self._send(player, await self._requests.make_up(player))
            await self.says(helper, "forge accept")

    async def _play_a_night(self, host):
        """The clock's jumps would skip the lava. Other commands come between the moves."""
        rng = self._rng
        guests = [player for player in self.players if player.realm == host.realm]
        for line in ("night stop", "night start 2 1"):
            await self._says_in_channel(host, line)
        for _ in range(ACTS_IN_A_NIGHT):
            await self._wait(timedelta(0))
            for player in guests:
                await self._move(player)
            await self._send(guest := rng.choice(guests), await self._requests.make_up(guest))
            await self._wait(timedelta(seconds=rng.choice((20, 20, 90))))

    async def _move(self, player):
        """Whoever is told that they have no piece takes the poor one that `enter` offers."""
        await self._says_in_channel(player, self._rng.choices(list(MOVES), MOVES.values())[0])
        if "no piece yet" in player.reply.summary:
            await self.says(player, "enter")
            if offered := re.search(r"enter ([a-z()]+\+[a-z()+]+)", player.reply.summary):
                await self._says_in_channel(player, f"forge {offered[1]}")

    async def _says_in_channel(self, player, line):
        request = player.request(line, CHANNELS[player.platform][0])
        # In Discord a move has options. A bare line there is a hero's button.
        if request.has_buttons and (option := _OPTIONS.get(request.command)):
            request = request._replace(arguments={option: request.arguments})
        await self._send(player, request)

    async def _follow(self, player, hint):
        offer = self._doing
        await self.says(player, hint.command)
        if not (player.reply.ok or any(words in player.reply.summary for words in _EXCUSES)):
            self.note(f"a hint was refused, after {offer}")

    async def _must(self, player, line):
        await self.says(player, line)
        if not player.reply.ok:
            self.note("a dead end")

    async def says(self, player, line):
        await self._send(player, player.request(line))

    async def _send(self, player, request):
        self._doing = f"{self._clock.now:%F %R} <{player.identity.name}> "
        self._doing += f"{request.command} {request.arguments!r}"
        reply = player.reply = await self._game.handle(request)
        text = reply.plain_text(player.identity.name, player.prefix)
        self._doing += f"\n  {text}"
        self._requests.overhear(text)
        command = REGISTRY.find(request.command)
        self.outcomes[command and command.name, reply.ok] += 1
        self.joint_forgings += any(isinstance(event, ForgedTogether) for event in reply.events)
        for finding in self._books.audit(request, reply):
            self.note(finding)

    async def _wait(self, span):
        """Each platform then runs the jobs that are due, and sends what is unsent."""
        self._clock.now += span
        self._doing = f"{self._clock.now:%F %R}, the timed jobs"
        for feed in self._feeds:
            for announcement in await feed.news():
                self._requests.overhear(announcement.reply.plain_text("", "!"))
                self.lava_lines += announcement.is_beat
                await feed.sent(announcement)
            for board in await feed.boards():
                await feed.shown(board, "a message")
        for finding in self._books.audit():
            self.note(finding)


@contextmanager
def _noting_faults(run):
    """The game logs each exception that it survives, as when a reply says that it hit a fault."""

    class Faults(logging.Handler):
        def emit(self, record):
            run.note(self.format(record))

    log, handler = logging.getLogger("bot"), Faults(logging.ERROR)
    log.addHandler(handler)
    try:
        yield
    finally:
        log.removeHandler(handler)


@asynccontextmanager
async def started(database_url, seed):
    """On an empty database."""
    clock = FrozenClock(START)
    settings = Settings(database_url=database_url, seed=seed, commands_per_minute=0)
    async with Game.open(settings, clock=clock) as game:
        with lockless_engine(read_url(database_url)).connect() as connection:
            run = Run(game, clock, Books(connection), seed)
            connection.detach()  # So that it is closed, and not pooled.
            with _noting_faults(run):
                yield run
