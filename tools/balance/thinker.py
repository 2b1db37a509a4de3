"""A simulated player who thinks about order, materials, mending and blessing.

They know the published scale of stars, and read all else from `!cookbook`, `!inv` and `!hero`.
Their idea is that a part passes its stars on, so it should go where most pages lie ahead of it.
They mend and bless it first, and rest between dips by spending their torches one at a time.
While fire cannot hurt them, they also bless each finished piece whose page would gain a star.
"""

import re
from collections import Counter, defaultdict
from itertools import chain, permutations
from typing import NamedTuple

from tools.balance.follower import Follower

CHAPTERS = ("weapons", "armor")
STEPS_AHEAD = 4
LATER = 0.7  # what a star is worth, for each forging that it is away
WORTH_A_DIP = 2  # stars, against the risk of a death, which halves the depth
WORTH_A_SAFE_DIP = 0.6
WORTH_A_DETOUR = 3  # stars to come, for a forging that betters no page itself
DIPS = 20
SAFE_DIPS = 50
REST = "explore"  # One search heals.
FIREPROOF = r"fire|flam|lava|salamander"  # The resistance, or a form that has it.
LUCK_TO_BLESS = 6
MARKS = {
    "metal": r"\b(mithril|gold|platinum)\b",
    "plus": r"\+[3-9]",
    "property": r" of (fire|frost|lightning|venom|\w+ resistance)|studded",
    "proof": r"proof|\bfixed\b",
    "blessed": r"\bblessed\b",
}
SECOND_GIVES = frozenset(("metal", "blessed"))
UNUSABLE = r"worn|^\D.*(arrow|bolt|dart)\b"  # A recipe takes two missiles.
NOT_METAL = r"\b(bone|wooden|leather|cloth|stone|rocks?|dragonhide|ruby|rubies|crystal|saddle)\b"
ERODED = r"rusty|corroded"
FIRST_STEP = r"start with !(forge [\w -]+)"
# What each supply is for: the parts that it would bring a star.
SUPPLIES = {"holy water": r"^(?!.*blessed)", "enchant weapon": r"\+2", "enchant armor": r"\+2"}


class Part(NamedTuple):
    letter: str
    name: str
    text: str

    @property
    def marks(self):
        return frozenset(mark for mark, words in MARKS.items() if re.search(words, self.text))


class Shape(NamedTuple):
    is_unhurt: bool
    is_lucky: bool
    resists_fire: bool
    torches: int


class Idea(NamedTuple):
    value: float
    gain: int
    """The stars that its own page would gain."""
    page: str
    marks: frozenset
    parts: tuple[Part, ...]
    """In the order of forging. With only one, the game finds a plain partner."""

    @property
    def command(self):
        letters = " ".join(part.letter for part in self.parts)
        return f"forge {letters}" if self.parts[1:] else f"forge {self.page} from {letters}"


def singular(words):
    return re.sub(r"^[\d-]+ (.*?)s?$", r"\1", words)


def entries(reply):
    return [entry for section in reply.sections for entry in section.entries]


class Thinker(Follower):
    def __init__(self, game, name):
        super().__init__(game, name)
        self.uses = defaultdict(list)  # For each ingredient: its partners and their results.
        self.stars = Counter()
        self.prospects = {}
        self.tried = set()

    async def visit(self):
        self.tried.clear()
        await super().visit()

    async def choose(self, reply):
        hinted = await super().choose(reply)
        is_routine = not hinted or hinted.startswith(("forge", "explore", "boss", "daily"))
        if not is_routine or (hinted and "gainst the" in reply.suggestions[0].lead):
            return hinted
        await self.study()
        # A dip that is offered as an aside comes with its odds, and they take it if it is safe.
        safe = (hint.command for hint in reply.suggestions if "death" not in hint.lead)
        dips = [command for command in safe if command.startswith("dip")]
        pack, shape = await self.look(), await self.shape()
        for line in chain(dips, self.preparations(pack, shape), self.forgings(pack)):
            if line == REST:
                return line
            # A dip is worth repeating after any rest, and a forging once the finds are all in.
            when = shape.torches if line.startswith("dip") else not shape.torches
            if (attempt := (line, when, *self.named(line, pack))) not in self.tried:
                self.tried.add(attempt)
                answer = await self.read(line)
                if not answer.ok and (part := re.search(FIRST_STEP, answer.plain_text("", "!"))):
                    answer = await self.read(part[1])
                if answer.ok:
                    return await self.choose(answer) or "next"
        return hinted

    @staticmethod
    def named(line, pack):
        return (part.text for part in pack if part.letter in line.split())

    async def shape(self):
        text = (await self.read("hero")).plain_text("", "")
        luck, health = re.search(r"Luck (\d+)", text), re.search(r"HP (\d+)/(\d+)", text)
        torches = re.search(r"(\d+) torch", text)
        return Shape(
            is_unhurt=health[1] == health[2],
            is_lucky=bool(luck) and int(luck[1]) >= LUCK_TO_BLESS,
            resists_fire=bool(re.search(FIREPROOF, text)),
            torches=int(torches[1]) if torches else 0,
        )

    async def study(self):
        self.uses.clear()
        self.prospects.clear()
        for chapter in CHAPTERS:
            for entry in entries(await self.read(f"cookbook {chapter}")):
                page, *parts = re.split(r" [=+] ", re.sub(r" [✓★(].*", "", entry))
                page, first, second = map(singular, (page, *parts))
                self.stars[page] = entry.split("(")[0].count("★")
                self.uses[first].append((second, page))
                self.uses[second].append((first, page))

    async def look(self):
        pages = {page for uses in self.uses.values() for _, page in uses}
        names = sorted({*self.uses, *pages, *SUPPLIES}, key=lambda name: (-len(name), name))
        parts = []
        for entry in entries(await self.read("inv")):
            letter, text = entry.split(") ", 1)
            plain = text.replace("knives", "knife")
            if name := next((n for n in names if re.search(rf"\b{n}s?\b", plain)), None):
                parts.append(Part(letter, name, text))
        return parts

    def preparations(self, pack, shape):
        """Yields the ways to give a part one more star, where most pages would inherit it."""
        parts = [part for part in pack if not re.search(UNUSABLE, part.text)]
        least = WORTH_A_SAFE_DIP if shape.resists_fire else WORTH_A_DIP
        for part in sorted(parts, key=self.worth_of_a_star, reverse=True):
            if self.worth_of_a_star(part) < least:
                break
            for supply in (each for each in pack if each.name in SUPPLIES):
                if re.search(SUPPLIES[supply.name], part.text):
                    yield f"use {supply.letter} on {part.letter}"
            needs_mending = part.marks and re.search(ERODED, part.text)
            needs_blessing = shape.is_lucky and "blessed" not in part.marks
            if (needs_mending or needs_blessing) and not re.search(NOT_METAL, part.text):
                if shape.is_unhurt:
                    yield f"dip {part.letter} {SAFE_DIPS if shape.resists_fire else DIPS}"
                elif shape.torches:
                    yield REST

    def worth_of_a_star(self, part):
        stars = len(part.marks)
        betters_its_page = part.name in self.stars and stars >= self.stars[part.name]
        return betters_its_page + self.ahead(part.name, stars + 1) - self.ahead(part.name, stars)

    def forgings(self, pack):
        """Yields the most promising first. A part that is eroded waits until it is mended."""
        for idea in sorted(self.ideas(pack), key=lambda idea: -idea.value):
            least = 1 if idea.gain else WORTH_A_DETOUR
            if idea.value >= least and not any(re.search(ERODED, part.text) for part in idea.parts):
                yield idea.command

    def ideas(self, pack):
        fine = [part for part in pack if part.marks and not re.search(UNUSABLE, part.text)]
        for part in fine:
            for _, page in self.uses.get(part.name, ()):
                yield self.weighed(page, part.marks, part)
        for first, second in permutations(fine, 2):
            for partner, page in self.uses.get(first.name, ()):
                if partner == second.name:
                    marks = first.marks - SECOND_GIVES | second.marks
                    yield self.weighed(page, marks, first, second)

    def weighed(self, page, marks, *parts):
        """Returns the idea, worth its stars now and later, less those of a second fine part."""
        gain = max(0, len(marks) - self.stars[page])
        spent = min(self.ahead(p.name, len(p.marks)) for p in parts) * LATER if parts[1:] else 0
        return Idea(gain + self.ahead(page, len(marks)) - spent, gain, page, marks, parts)

    def ahead(self, name, stars, steps=STEPS_AHEAD):
        """Returns the stars that a part could bring by its best line of later forgings."""
        if (key := (name, stars, steps)) not in self.prospects:
            pages = {page for _, page in self.uses.get(name, ())} if steps else ()
            gains = (max(0, stars - self.stars[p]) + self.ahead(p, stars, steps - 1) for p in pages)
            self.prospects[key] = LATER * max(gains, default=0)
        return self.prospects[key]
