"""Short facts about the real games' forges, and the search for the one that answers a question.

`data/questions/words.toml` describes a fact's fields.
"""

import math
import re
import sqlite3
import threading
from collections import Counter
from collections.abc import Iterable, Iterator, Mapping
from dataclasses import dataclass, replace
from functools import cache, lru_cache
from typing import Any

from rapidfuzz import process
from rapidfuzz.distance import OSA

from bot.gamedata.files import DataFiles, Table
from bot.gamedata.loader import load_variant, real_game
from bot.rules.model.catalogue import Artifact, Category, Thing
from bot.rules.model.variant import Variant
from bot.text.vocabulary import thing_key, thing_named

ENOUGH = 0.7
"""The score from which a fact is taken to answer the question."""
MOST_WORDS = 40

_SHARING_A_TEXT = ("evilhack", "hackem")
_WORD = re.compile(r"(?<![a-z0-9])[+-][0-9]+|[0-9]+(?:\.[0-9]+)+|[^\W_]+")
_LONGEST_NAME = 5  # words
_SHORTEST_TYPO = 6  # letters
_IN_TEXT_ALONE = 0.6
"""What a word counts for if the fact's text has it, but not its keywords."""


@dataclass(frozen=True, slots=True)
class Fact:
    name: str
    game: str
    """The game and version that it was checked against, such as `EvilHack 0.9.3`."""
    text: str
    next_command: str
    """A command that tells more, or nothing."""


@dataclass(frozen=True, slots=True)
class Match:
    fact: Fact
    score: float
    """The share of the question that the fact speaks of, with rare words counting for more."""
    unused: tuple[str, ...]
    """The asker's words that the fact does not speak of, without the plain ones."""

    @property
    def answers(self) -> bool:
        return self.score >= ENOUGH


def best_facts(variant: Variant, question: str) -> list[Match]:
    """Ranks the facts that the question has the keywords of, the best first."""
    return _index(variant.key).search(question)


def topic_names(variant: Variant) -> tuple[str, ...]:
    return tuple(dict.fromkeys(topic.name for topic in _topics(variant.key).values()))


def topic_named(variant: Variant, text: str) -> Fact | None:
    """Returns the topic of exactly that name, as one fact that is made of a few."""
    return _topics(variant.key).get(thing_key(text.removeprefix("a ")))


def all_facts(variant: Variant) -> Iterable[Fact]:
    return _facts(variant.key).values()


@cache
def _files() -> DataFiles:
    return DataFiles("questions")


@cache
def _facts(key: str) -> dict[str, Fact]:
    files, lists = _files(), _lists(real_game(load_variant(key)))
    facts = {}
    for name, row in files.tables["facts"].items():
        with files.blaming(name):
            if text := row.get(key, row.get("both") if key in _SHARING_A_TEXT else None):
                game = row.get("about", files.tables["checked"][key])
                further = row.get("next", "")
                further = further.get(key, "") if isinstance(further, dict) else further
                facts[name] = Fact(name, game, " ".join(text.format_map(lists).split()), further)
    return facts


def _lists(game: Variant) -> dict[str, str]:
    """Returns what a fact's text may quote from the game's tables."""
    results = game.cookbook.results
    forged = [thing.name for thing in results if isinstance(thing, Artifact)]
    gems = game.gems.items()
    lists = {
        "forged_artifacts": forged,
        "property_gems": [f"{kind.name} gives {gem.gives.name}" for kind, gem in gems if gem.gives],
        "gems_of_2": [kind.name for kind, gem in gems if gem.raises_limit == 2],
        "metals": [name for name, material in game.materials.items() if material.metal],
    }
    counts = {"artifact_count": len(forged), "result_count": len(results)}
    return {name: ", ".join(each) for name, each in lists.items()} | {
        name: str(count) for name, count in counts.items()
    }


@cache
def _topics(key: str) -> dict[str, Fact]:
    facts, topics = _facts(key), {}
    for name, row in _files().tables["contents"].items():
        if parts := [facts[part] for part in row["facts"] if part in facts]:
            topic = replace(parts[0], name=name, text=" ".join(part.text for part in parts))
            topics |= dict.fromkeys(map(thing_key, (name, *row["names"])), topic)
    return topics


class _FullText:
    """An FTS5 table in memory, which the workers take turns to use."""

    def __init__(self, columns: str, tokenizer: str) -> None:
        self._lock = threading.Lock()
        self._database = sqlite3.connect(":memory:", check_same_thread=False)
        self._database.executescript(
            f"CREATE VIRTUAL TABLE texts USING fts5({columns}, tokenize='{tokenizer}');"
            "CREATE VIRTUAL TABLE terms USING fts5vocab(texts, instance);"
        )

    def run(self, *statements: tuple[str, tuple[object, ...]]) -> list[Any]:
        """Runs statements with their parameters, and returns the rows of the last."""
        with self._lock, self._database:
            return [self._database.execute(*each).fetchall() for each in statements][-1]


@cache
def _stemmer() -> _FullText:
    return _FullText("word", "porter unicode61")


@lru_cache(maxsize=8192)
def _stem(word: str) -> str:
    terms = _stemmer().run(
        ("REPLACE INTO texts (rowid, word) VALUES (1, ?)", (word,)),
        ("SELECT term FROM terms ORDER BY offset", ()),
    )
    return "".join(term for (term,) in terms)


def _words(text: str) -> list[str]:
    return _WORD.findall(re.sub(r"['\N{RIGHT SINGLE QUOTATION MARK}]", "", text.casefold()))


def _stems(text: str) -> tuple[str, ...]:
    return tuple(map(_stem, _words(text)))


@dataclass(frozen=True, slots=True)
class _Term:
    """A word of a question, or a few that name one thing."""

    typed: str
    senses: frozenset[str]
    """Its own stems, and those of what it may stand for."""
    weight: float


@dataclass(frozen=True, slots=True)
class _Entry:
    fact: Fact
    asks: tuple[tuple[frozenset[str], ...], ...]
    """Each way to ask: the words that it needs, each with its alternatives."""
    keywords: frozenset[str]
    text: frozenset[str]
    unless: frozenset[str]
    settles: bool

    @classmethod
    def read(cls, fact: Fact, row: Table) -> "_Entry":
        asks = tuple(tuple(frozenset(_stems(word)) for word in ask.split()) for ask in row["asks"])
        keywords = frozenset(_stems(" ".join((*row["asks"], row.get("words", "")))))
        unless = frozenset(_stems(row.get("unless", "")))
        text = frozenset(_stems(fact.text))
        return cls(fact, asks, keywords, text, unless, row.get("settles", False))

    def closeness(self, terms: list[_Term]) -> int:
        """Counts the words of the longest way to ask that the question has in full."""
        senses = frozenset[str]().union(*(term.senses for term in terms))
        if senses & self.unless:
            return 0
        return max((len(ask) for ask in self.asks if all(w & senses for w in ask)), default=0)

    def match(self, terms: list[_Term]) -> Match:
        total = sum(term.weight for term in terms)
        score = sum(term.weight * self._use_of(term) for term in terms) / total if total else 1
        if self.settles and score < ENOUGH:
            return Match(self.fact, ENOUGH, ())
        unused = (term.typed for term in terms if term.weight and not self._use_of(term))
        return Match(self.fact, score, tuple(dict.fromkeys(unused)))

    def _use_of(self, term: _Term) -> float:
        if term.senses & self.keywords:
            return 1
        return _IN_TEXT_ALONE if term.senses & self.text else 0


class _Index:
    """One game's facts, ready to be searched."""

    def __init__(self, key: str) -> None:
        tables = _files().tables
        self._game = real_game(load_variant(key))
        self._entries = [_Entry.read(f, tables["facts"][name]) for name, f in _facts(key).items()]
        self._plain = frozenset(_words(tables["plain"]))
        self._synonyms = _synonyms(tables["synonyms"])
        self._spread = Counter(stem for entry in self._entries for stem in entry.keywords)
        self._known = {
            *self._spread,
            *(stem for entry in self._entries for stem in entry.text),
            *(stem for phrase in self._synonyms for stem in phrase),
        }
        self._spellings = sorted(self._spread.keys() | {p[0] for p in self._synonyms if not p[1:]})
        self._texts = _FullText("keywords, text", "ascii")
        insert = "INSERT INTO texts (rowid, keywords, text) VALUES (?, ?, ?)"
        self._texts.run(
            *(
                (insert, (number, " ".join(entry.keywords), " ".join(entry.text)))
                for number, entry in enumerate(self._entries)
            )
        )

    def search(self, question: str) -> list[Match]:
        words = _words(question)
        terms = list(self._terms(words)) if len(words) <= MOST_WORDS else []
        found = [
            (entry.match(terms), closeness)
            for entry in self._by_relevance(terms)
            if (closeness := entry.closeness(terms))
        ]
        # A particular fact beats a general one that speaks of nearly as much.
        found.sort(key=lambda each: (each[0].answers, each[0].score + each[1] / 10), reverse=True)
        return [match for match, _ in found]

    def _by_relevance(self, terms: list[_Term]) -> list[_Entry]:
        # Only stems of the facts' own keywords reach the query, so nothing typed is syntax.
        stems = sorted({stem for term in terms for stem in term.senses if stem in self._spread})
        if not stems:
            return []
        query = " OR ".join(f'"{stem}"' for stem in stems)
        ranked = "SELECT rowid FROM texts WHERE texts MATCH ? ORDER BY bm25(texts, 3, 1), rowid"
        return [self._entries[number] for (number,) in self._texts.run((ranked, (query,)))]

    def _terms(self, words: list[str]) -> Iterator[_Term]:
        stems = [_stem(word) for word in words]
        start = 0
        while start < len(words):
            end, senses = self._phrase_at(words, stems, start)
            typed = " ".join(words[start:end])
            is_plain = typed in self._plain or not re.search(r"[^\W\d]|[+.-]", typed)
            if not (senses or is_plain or stems[start] in self._known):
                senses = self._misspelt(typed)
            senses |= set(stems[start:end])
            yield _Term(typed, frozenset(senses), 0 if is_plain else self._weight(senses))
            start = end

    def _phrase_at(self, words: list[str], stems: list[str], start: int) -> tuple[int, set[str]]:
        """Finds the longest synonym or item's name there. Returns its end, and what it means."""
        if words[start][0] in "+-":
            return start + 1, set(
                _stems("enchant plus" if "+" in words[start] else "enchant minus")
            )
        for end in range(min(len(words), start + _LONGEST_NAME), start, -1):
            senses = set(self._synonyms.get(tuple(stems[start:end]), ()))
            is_edged = not {words[start], words[end - 1]} & self._plain
            if is_edged and (thing := thing_named(self._game, " ".join(words[start:end]))):
                senses |= set(_stems(_classes(self._game, thing)))
            if senses:
                return end, senses
        return start + 1, set()

    def _misspelt(self, word: str) -> set[str]:
        if len(word) < _SHORTEST_TYPO:
            return set()
        # A slip that keeps the first letter is seldom another word.
        options = [stem for stem in self._spellings if stem[0] == word[0] and len(stem) > 4]
        near = process.extractOne(_stem(word), options, scorer=OSA.distance, score_cutoff=1)
        return {near[0], *self._synonyms.get((near[0],), ())} if near else set()

    def _weight(self, senses: set[str]) -> float:
        """Weighs a word by how few facts have it. One that no fact has weighs the most."""
        spread = max(self._spread[sense] for sense in senses)
        return math.log(1 + len(self._entries) / (1 + spread))


def _synonyms(table: Mapping[str, str]) -> dict[tuple[str, ...], set[str]]:
    meanings: dict[tuple[str, ...], set[str]] = {}
    for keywords, phrases in table.items():
        for phrase in phrases.split(","):
            meanings.setdefault(_stems(phrase), set()).update(_stems(keywords))
    return meanings


def _classes(game: Variant, thing: Thing) -> str:
    """Returns the keywords that a thing is an example of, so `katana` finds facts of weapons."""
    name = re.sub(r"\W", "", thing.name.removeprefix("The "))
    kind = thing.kind if isinstance(thing, Artifact) else thing
    classes = {
        "item": not isinstance(thing, Artifact)
        and (kind.is_gear or bool(game.cookbook.using(kind))),
        "artifact": isinstance(thing, Artifact),
        "forgedartifact": isinstance(thing, Artifact) and thing in game.cookbook.results,
        "twohanded": kind.two_handed,
        "ammo": kind.missile and kind.category is Category.WEAPON,
        "launcher": kind.is_launcher,
        "burnable": (thing.material if isinstance(thing, Artifact) else kind.usual_material).burns,
        str(kind.category): True,
    }
    return " ".join((name, *(word for word, holds in classes.items() if holds)))


_LOADING = threading.Lock()
_INDEXES: dict[str, _Index] = {}


def _index(key: str) -> _Index:
    with _LOADING:
        if key not in _INDEXES:
            _INDEXES[key] = _Index(key)
        return _INDEXES[key]
