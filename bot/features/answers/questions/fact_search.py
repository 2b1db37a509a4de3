"""Ranks facts for a question by their keywords, with SQLite's stemmer and full-text search."""

import math
import re
import sqlite3
import threading
from collections import Counter
from collections.abc import Iterable, Iterator, Mapping
from dataclasses import dataclass, replace
from functools import cache, lru_cache
from operator import itemgetter
from typing import Any, NamedTuple

from rapidfuzz import process
from rapidfuzz.distance import OSA

from bot.gamedata.files import Table
from bot.rules.model.catalogue import Artifact, Category, Kind, Thing
from bot.rules.model.variant import Variant
from bot.text.vocabulary import thing_named

ENOUGH = 0.9
"""The score from which a fact is taken to answer the question."""
MOST_WORDS = 60
"""A longer question is not read."""

_WORD = re.compile(r"(?<![a-z0-9])[+-][0-9]+|[0-9]+(?:\.[0-9]+)+|[^\W_]+")
_NAMED = "namedthing"
_NO_NAMES = frozenset(("armor", "armour", "god", "key", "orange", "pick"))
"""Names of things that a question is likelier to use as plain words."""
_LONGEST_NAME = 5  # words
_SHORTEST_TYPO = 6  # letters
_IN_TEXT_ALONE = 0.8
"""What a word counts for if the fact's text has it, but not its keywords."""
_FOR_RARITY = 0.03
_NEAR = 0.5
"""The score from which a fact is worth offering, for want of an answer."""
_OF_A_STRANGE_WORD = 1.5
"""The weight, in looking for a near fact, of a word that no fact has and so may be chatter."""
_OF_A_PLAIN_WORD = 0.5


class Found(NamedTuple):
    name: str
    score: float
    unused: tuple[str, ...]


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


def words_in(text: str) -> list[str]:
    return _WORD.findall(re.sub(r"['\N{RIGHT SINGLE QUOTATION MARK}]", "", text.casefold()))


def _stems(text: str) -> tuple[str, ...]:
    return tuple(map(_stem, words_in(text)))


@dataclass(frozen=True, slots=True)
class _Term:
    """A word of a question, or a few that name one thing."""

    typed: str
    said: frozenset[str]
    """Its own stems, and those of its synonyms."""
    senses: frozenset[str]
    """Those, and the stems of the classes that it is an example of."""
    weight: float


@dataclass(frozen=True, slots=True)
class _Entry:
    name: str
    asks: tuple[tuple[frozenset[str], ...], ...]
    """Each way to ask: the words that it needs, each with its alternatives."""
    keywords: frozenset[str]
    text: frozenset[str]
    unless: frozenset[str]
    general: bool
    settles: bool

    @classmethod
    def read(cls, name: str, text: str, row: Table) -> "_Entry":
        asks = tuple(tuple(frozenset(_stems(word)) for word in ask.split()) for ask in row["asks"])
        keywords = frozenset(_stems(" ".join((*row["asks"], row.get("words", "")))))
        unless = frozenset(_stems(row.get("unless", "")))
        stems = frozenset(_stems(text))
        return cls(name, asks, keywords, stems, unless, "general" in row, "settles" in row)

    def asked_in(self, senses: frozenset[str]) -> list[list[frozenset[str]]]:
        """Returns the ways to ask that a question has in full, as the words of each that it has."""
        ways = ([word & senses for word in ask] for ask in self.asks)
        return [] if senses & self.unless else [way for way in ways if all(way)]

    def match(self, terms: list[_Term]) -> Found:
        total = sum(term.weight for term in terms)
        score = sum(term.weight * self._use_of(term) for term in terms) / total if total else 1
        if self.settles and score < ENOUGH:
            return Found(self.name, ENOUGH, ())
        unused = [term for term in terms if term.weight and not self._use_of(term)]
        # The question is about that thing, however common its class is among the facts.
        if any(_stem(_NAMED) in term.senses for term in unused):
            score /= 2
        return Found(self.name, score, tuple(dict.fromkeys(term.typed for term in unused)))

    def _use_of(self, term: _Term) -> float:
        if term.senses & self.keywords:
            return 1
        return _IN_TEXT_ALONE if term.said & self.text else 0


class FactIndex:
    """One game's facts, ready to be searched."""

    def __init__(self, game: Variant, texts: Mapping[str, str], tables: Table) -> None:
        rows = {name: tables["facts"][name] for name in texts}
        self._game = game
        self._entries = [_Entry.read(name, texts[name], row) for name, row in rows.items()]
        self._plain = frozenset(words_in(tables["plain"]))
        self._plain_stems = frozenset(_stems(tables["plain"]))
        self._synonyms = _synonyms(tables["synonyms"])
        self._spread = Counter(stem for entry in self._entries for stem in entry.keywords)
        written = (
            *(" ".join((*row["asks"], row.get("words", ""))) for row in rows.values()),
            *texts.values(),
            *tables["synonyms"].values(),
        )
        self._spellings = sorted(set(words_in(" ".join(written))))
        self._known = frozenset(map(_stem, self._spellings))
        self._texts = _FullText("keywords, text", "ascii")
        insert = "INSERT INTO texts (rowid, keywords, text) VALUES (?, ?, ?)"
        self._texts.run(
            *(
                (insert, (number, " ".join(entry.keywords), " ".join(entry.text)))
                for number, entry in enumerate(self._entries)
            )
        )

    def knows(self, word: str) -> bool:
        return self._known.issuperset(_stems(word))

    def search(self, question: str) -> list[Found]:
        return [match for _, match in self._ranked(self._read(question))]

    def near(self, question: str) -> list[Found]:
        """Finds the facts that speak of half of the question. A general one must of two words."""
        terms = [
            replace(term, weight=_OF_A_STRANGE_WORD)
            if term.weight and self._known.isdisjoint(term.senses)
            else term
            for term in self._read(question)
        ]
        telling = len({term.typed for term in terms if term.weight})
        return [
            match
            for entry, match in self._ranked(terms)
            if match.score >= _NEAR and telling - len(match.unused) > entry.general
        ]

    def _read(self, question: str) -> list[_Term]:
        words = words_in(question)
        return list(self._terms(words)) if len(words) <= MOST_WORDS else []

    def _ranked(self, terms: list[_Term]) -> list[tuple[_Entry, Found]]:
        senses = frozenset[str]().union(*(term.senses for term in terms))
        ranked = []
        for entry in self._by_relevance(senses):
            if ways := entry.asked_in(senses):
                match = entry.match(terms)
                # A particular fact beats a general one that speaks of nearly as much.
                rarity = 0 if entry.general else max(sum(map(self._rarity, way)) for way in ways)
                rank = (match.score >= ENOUGH, match.score + rarity * _FOR_RARITY)
                ranked.append((rank, (entry, match)))
        return [found for _, found in sorted(ranked, key=itemgetter(0), reverse=True)]

    def _by_relevance(self, senses: frozenset[str]) -> list[_Entry]:
        # Only stems of the facts' own keywords reach the query, so nothing typed is syntax.
        query = " OR ".join(f'"{stem}"' for stem in sorted(senses & self._spread.keys()))
        ranked = "SELECT rowid FROM texts WHERE texts MATCH ? ORDER BY bm25(texts, 3, 1), rowid"
        rows = self._texts.run((ranked, (query,))) if query else []
        return [self._entries[number] for (number,) in rows]

    def _rarity(self, senses: frozenset[str]) -> float:
        """Weighs a word by how few facts have it. One that no fact has weighs the most."""
        if senses <= self._plain_stems:
            return _OF_A_PLAIN_WORD
        return math.log(1 + len(self._entries) / (1 + max(self._spread[s] for s in senses)))

    def _terms(self, words: list[str]) -> Iterator[_Term]:
        while words:
            length, term = self._first_term(words)
            yield term
            words = words[length:]

    def _first_term(self, words: list[str]) -> tuple[int, _Term]:
        """Reads the longest synonym or item's name that the words open with, or else one word."""
        word = words[0]
        if word[0] in "+-":
            return 1, self._term(word, _stems("enchant plus" if "+" in word else "enchant minus"))
        for length in range(min(len(words), _LONGEST_NAME), 0, -1):
            typed = " ".join(words[:length])
            stems = _stems(typed)
            meant = self._synonyms.get(stems, set())
            may_be_a_name = not {word, words[length - 1]} & self._plain and typed not in _NO_NAMES
            if may_be_a_name and (thing := thing_named(self._game, typed)):
                # A war hammer is not the hammer, and Fire Brand is not fire.
                own = stems if meant or length == 1 else ()
                return length, self._term(typed, {*own, *meant}, _classes(self._game, thing))
            if meant:
                return length, self._term(typed, {*stems, *meant})
        is_known = word in self._plain or _stem(word) in self._known
        return 1, self._term(word, {_stem(word), *(() if is_known else self._misspelt(word))})

    def _term(self, typed: str, senses: Iterable[str], classes: str = "") -> _Term:
        said = frozenset(senses)
        every = said | set(_stems(classes))
        meant = self._synonyms.get(_stems(typed), said)
        is_plain = typed in self._plain or typed.isdigit() or meant <= self._plain_stems
        return _Term(typed, said, every, 0 if is_plain and not classes else self._rarity(every))

    def _misspelt(self, word: str) -> set[str]:
        """Returns the senses of the known word that is one slip away, if any."""
        # A slip that keeps the first letter of a long word is seldom another word.
        options = [known for known in self._spellings if known[0] == word[0]]
        near = process.extractOne(word, options, scorer=OSA.distance, score_cutoff=1)
        if near is None or len(word) < _SHORTEST_TYPO:
            return set()
        return {_stem(near[0]), *self._synonyms.get(_stems(near[0]), ())}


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
        "item": isinstance(thing, Kind) and (kind.is_gear or bool(game.cookbook.using(kind))),
        "artifact": isinstance(thing, Artifact),
        "forgedartifact": isinstance(thing, Artifact) and thing in game.cookbook.results,
        "twohanded": kind.two_handed,
        "ammo": kind.missile and kind.category is Category.WEAPON,
        "drow": kind.name.startswith("dark elven"),
        "racialgear": kind.name.startswith(("dwarvish", "elven", "orcish", "dark elven")),
        "barding": kind.barding,
        "launcher": kind.is_launcher,
        "burnable": (thing.material if isinstance(thing, Artifact) else kind.usual_material).burns,
        str(kind.category): isinstance(thing, Kind),
    }
    return " ".join((name, _NAMED, *(word for word, holds in classes.items() if holds)))
