"""A simulated player who thinks about order, materials, mending and blessing.

They know the published scale of stars, and read all else from `!cookbook`, `!inv` and `!hero`.
Their idea is that a part passes its stars on, so it should go where most pages lie ahead of it.
They mend, bless and enchant it first, and wish for one with every star that can be had.
Plain partners are what runs out, so they pass over a hinted forging that adds nothing to a page.
"""

import math
import re
from collections import Counter, defaultdict
from itertools import chain, permutations
from typing import NamedTuple

from tools.balance.follower import Follower

CHAPTERS = ("weapons", "armor")
STEPS_AHEAD = 4
LATER = 0.7  # what a star is worth, for each forging that it is away
UNUSED = 0.6  # what is left of a part's prospects, if it waits for a better partner
A_FIND = 0.3  # in stars, as are the next four
A_NEW_PAGE = 0.5
WORTH_A_DIP = 2  # A death halves the depth.
WORTH_A_SAFE_DIP = 0.5
WORTH_A_SUPPLY = 1.5
LUCK_TO_BLESS = 6
PLUS_FOR_A_STAR = 3
MARKS = {
    "metal": r"\b(mithril|gold|platinum)\b",
    "plus": r"\+[3-9]",
    "property": r" of \w|studded",
    "proof": r"proof|\bfixed\b",
    "blessed": r"\bblessed\b",
}
SECOND_GIVES = frozenset(("metal", "blessed"))
WISH = "blessed rustproof +3 mithril {} of fire"
FIRE_RING = "ring of fire resistance"
SUPPLIES = ("holy water", "enchant weapon", "enchant armor", FIRE_RING)
FIREPROOF = r"fire resistan|into an? (fire|flam|lava|magma|salamander)"
CREDITED = r"(?:forges \w\)|stars? for your) ([^.★]*)(★*)"
NOT_METAL = r"\b(bone|wooden|leather|cloth|glass|stone|dragonhide|crystal)\b"
# The hammer is in use, and a recipe takes two missiles.
UNUSABLE = rf"^a\) .*hammer|worn|\) (?!\d).*(arrow|bolt|dart)\b|{NOT_METAL}"


class Part(NamedTuple):
    letter: str
    """Or its number, in the stash."""
    name: str
    text: str
    marks: frozenset

    @property
    def is_stashed(self):
        return self.letter.isdigit()

    @property
    def is_eroded(self):
        return bool(re.search(r"rusty|corroded", self.text))

    def number(self, pattern, default):
        return int(found[0]) if (found := re.search(pattern, self.text)) else default


class Idea(NamedTuple):
    value: float
    page: str
    stars: int
    parts: tuple[Part, ...]
    """In the order of forging. With only one, the game makes a plain partner."""


def singular(words):
    return re.sub(r"^[\d-]+ (.*?)s?$", r"\1", words)


def entries(reply):
    return [entry for section in reply.sections for entry in section.entries]


class Thinker(Follower):
    def __init__(self, game, name):
        super().__init__(game, name)
        self.recipes = []  # Each is a page and its two parts.
        self.uses = defaultdict(dict)  # For each ingredient: its partners and their results.
        self.armor = set()
        self.names = None
        self.marks = dict(MARKS)
        self.seen = set()  # What they have held a plain one of.
        self.finds = {}  # How many of those go into each thing.
        self.stars = {}  # For each page that is forged.
        self.hoped = Counter()  # The stars that a page was forged for, which it may have missed.
        self.prospects = {}
        self.tried = set()

    async def visit(self):
        self.tried.clear()
        await super().visit()

    async def read(self, line):
        reply = await super().read(line)
        for piece, stars in re.findall(CREDITED, reply.summary):
            if self.names and (page := self.names.search(piece)):
                self.stars[page[1]] = max(len(stars), self.stars.get(page[1], 0))
                self.prospects.clear()
        return reply

    async def choose(self, reply):
        hinted = await super().choose(reply) or ""
        is_routine = not hinted or hinted.startswith(("forge", "boss", "daily", "wish"))
        if not is_routine or (hinted and "gainst the" in reply.suggestions[0].lead):
            return hinted
        if not self.recipes:
            await self.study()
        parts, sheet = await self.look(), (await self.read("hero")).plain_text("", "")
        ideas = sorted(self.ideas(parts), key=lambda idea: -idea.value)
        for line, *named in chain(self.wishes(sheet), self.preparations(parts, ideas, sheet)):
            if self.is_untried(line, *named) and (answer := await self.attempt(line, named)):
                return await self.choose(answer) or "next"
        for idea in ideas:
            is_sound = not any(part.is_eroded for part in idea.parts)
            is_open = is_sound and self.is_untried(idea.page, *idea.parts)
            if is_open and (answer := await self.forge(idea)):
                self.hoped[idea.page] = max(idea.stars, self.hoped[idea.page])
                return await self.choose(answer) or "next"
        if hinted.startswith("forge") and await self.is_a_waste(reply.suggestions[0]):
            return await self.attack_the_boss() if " 0 torches" in sheet else "explore all"
        return hinted

    async def is_a_waste(self, hint):
        """At a guardian's door nothing is, as the advice for the fight comes after the forgings."""
        is_a_gain = re.search("new page|beats yours", hint.lead)
        return not is_a_gain and " bars " not in (await self.read("next")).summary

    async def attack_the_boss(self):
        """Ends the visit, with the attacks that the hints would have come to."""
        if "attack left" in (await self.read("boss attack")).summary:
            await self.read("boss attack")

    def is_untried(self, line, *parts):
        attempt = (line, *(part.text for part in parts))
        is_new = attempt not in self.tried
        self.tried.add(attempt)
        return is_new

    async def attempt(self, line, parts):
        """Says the line with the parts' letters, fetching any from the stash. None is a refusal."""
        if stashed := [part for part in parts if part.is_stashed]:
            for part in stashed:
                await self.read(f"fetch {part.text}")
            held = {singular(part.text): part for part in await self.look(("inv",))}
            parts = [held.get(singular(part.text)) for part in parts]
        if not all(parts):
            return None
        answer = await self.read(line.format(*(part.letter for part in parts)))
        return answer if answer.ok else None

    async def forge(self, idea):
        line = "forge {} {}" if idea.parts[1:] else f"forge {idea.page} from {{}}"
        return await self.attempt(line, idea.parts)

    async def study(self):
        for chapter in CHAPTERS:
            for entry in entries(await self.read(f"cookbook {chapter}")):
                words = re.split(r" [=+] ", re.sub(r" [✓★(].*", "", entry))
                page, first, second = map(singular, words)
                self.recipes.append((page, first, second))
                self.uses[first][second] = self.uses[second][first] = page
                self.armor |= {page} if chapter == "armor" else set()
                if "✓" in entry:
                    self.stars[page] = entry.split("(")[0].count("★")
        if "erodeproof" not in (await self.read("cookbook overview")).plain_text("", ""):
            del self.marks["proof"]
        pages = {page for page, *_ in self.recipes}
        names = sorted({*self.uses, *pages, *SUPPLIES}, key=lambda name: (-len(name), name))
        self.names = re.compile(rf"\b({'|'.join(names)})s?\b")

    async def look(self, lists=("inv", "inv stash")):
        parts = []
        for line in lists:
            for entry in entries(await self.read(line)):
                letter, text = entry.split(") ", 1)
                name = self.names.search(text.replace("knives", "knife"))
                if name and not re.search(UNUSABLE, entry):
                    parts.append(Part(letter, name[1], text, self.marks_of(text)))
        return parts

    def marks_of(self, text):
        return frozenset(mark for mark, words in self.marks.items() if re.search(words, text))

    def finds_in(self, names, pages):
        """Returns how many of those things go into each that they can make, by those pages."""
        counts = defaultdict(lambda: math.inf, dict.fromkeys(names, 1))
        for page, first, second in self.recipes * 2:
            if page in pages:
                counts[page] = min(counts[page], counts[first] + counts[second])
        return counts

    def wishes(self, sheet):
        if re.search(r"owed \d+ wish", sheet):
            marks = self.marks_of(WISH.format("thing"))
            for name in sorted(sorted(self.finds), key=lambda name: -self.ahead(name, marks)):
                yield (f"wish {WISH.format(name)}",)

    def preparations(self, parts, ideas, sheet):
        """Yields the ways to give a part one more star, where most pages would inherit it."""
        supplies = {part.name: part for part in parts if part.name in SUPPLIES}
        if ring := supplies.get(FIRE_RING):
            yield "wear {}", ring
        is_safe = re.search(FIREPROOF, sheet)
        can_dip = is_safe or re.search(r"HP (\d+)/\1\b", sheet)
        is_lucky = int(re.search(r"Luck (-?\d+)", sheet)[1]) >= LUCK_TO_BLESS
        for part in (part for idea in ideas for part in idea.parts if part.is_eroded and can_dip):
            yield "dip {} 50", part
        worths = {part: self.worth_of_a_star(part) for part in parts if part.name not in SUPPLIES}
        for part in sorted(worths, key=worths.get, reverse=True):
            if worths[part] >= WORTH_A_SUPPLY:
                yield from self.supplying(part, supplies)
            is_worth_it = worths[part] >= (WORTH_A_SAFE_DIP if is_safe else WORTH_A_DIP)
            if can_dip and is_lucky and is_worth_it and "blessed" not in part.marks:
                yield "dip {} 50", part

    def supplying(self, part, supplies):
        if "blessed" not in part.marks and (water := supplies.get("holy water")):
            yield "use {} on {}", water, part
        scrolls = supplies.get("enchant armor" if part.name in self.armor else "enchant weapon")
        lacking = PLUS_FOR_A_STAR - part.number(r"[+-]\d+", 0)
        if scrolls and 0 < lacking <= scrolls.number(r"^\d+", 1):
            yield "use {} on {}", scrolls, part

    def worth_of_a_star(self, part):
        betters_its_page = len(part.marks) >= self.stars.get(part.name, math.inf)
        finer = self.ahead(part.name, part.marks | {"one more"})
        return betters_its_page + finer - self.ahead(part.name, part.marks)

    def ideas(self, parts):
        """Yields the forgings that are better done now than waited with."""
        plain = {part.name for part in parts if part.marks <= {"blessed"}}
        self.seen |= plain
        self.finds = self.finds_in(self.seen, self.uses)
        ideas = []
        for first, second in permutations(parts, 2):
            if page := self.uses[first.name].get(second.name):
                marks = self.passed_on(first, page) - SECOND_GIVES | self.passed_on(second, page)
                ideas.append(self.weighed(page, marks, 1, first, second))
        finds = self.finds_in(plain, self.stars)
        for part in (part for part in parts if part.marks):
            for partner, page in self.uses[part.name].items():
                ideas.append(self.weighed(page, self.passed_on(part, page), finds[partner], part))
        return (idea for idea in ideas if idea.value > 0)

    def passed_on(self, part, page):
        """A weapon's enchantment seldom goes into armor."""
        changes_class = page in self.armor and part.name not in self.armor
        return part.marks - {"plus"} if changes_class else part.marks

    def weighed(self, page, marks, finds, *parts):
        waiting = UNUSED * sum(self.ahead(part.name, part.marks) for part in parts)
        value = self.worth(page, marks, STEPS_AHEAD) - A_FIND * finds - waiting
        return Idea(value, page, len(marks), parts)

    def worth(self, page, marks, steps):
        had = max(self.stars.get(page, -A_NEW_PAGE), self.hoped.get(page, -math.inf))
        return max(0, len(marks) - had) + self.ahead(page, marks, steps)

    def ahead(self, name, marks, steps=STEPS_AHEAD):
        """Returns the stars that a part could bring by its best line of later forgings."""
        if (key := (name, len(marks), steps)) not in self.prospects:
            uses = self.uses[name].items() if steps else ()
            gains = (self.worth(p, marks, steps - 1) - A_FIND * self.finds[by] for by, p in uses)
            self.prospects[key] = LATER * max([0, *gains])
        return self.prospects[key]
