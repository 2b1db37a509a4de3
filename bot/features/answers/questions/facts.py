"""Short facts about the real games' forges, and the topics that gather them.

`data/questions/words.toml` describes a fact's fields.
"""

import threading
from collections.abc import Iterable
from dataclasses import dataclass, replace
from functools import cache

from bot.features.answers.questions.fact_search import ENOUGH, FactIndex, words_in
from bot.gamedata.files import DataFiles
from bot.gamedata.loader import load_variant, real_game
from bot.rules.model.catalogue import Artifact
from bot.rules.model.variant import Variant
from bot.text.vocabulary import thing_key

_SHARING_A_TEXT = ("evilhack", "hackem")
_LOADING = threading.Lock()
"""Keeps workers from building the same index at once."""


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
    found = _loaded(variant).search(question)
    return [Match(_facts(variant.key)[name], score, unused) for name, score, unused in found]


def nearest_facts(variant: Variant, question: str) -> list[Match]:
    """Ranks the facts that fall short of an answer, but are worth offering."""
    found = _loaded(variant).near(question)
    return [Match(_facts(variant.key)[name], score, unused) for name, score, unused in found]


def is_a_keyword(variant: Variant, word: str) -> bool:
    return _loaded(variant).knows(word)


def is_plain(text: str) -> bool:
    """Tells whether the text is all small talk and grammar, which narrow no question."""
    return _plain().issuperset(words_in(text))


def topic_names(variant: Variant) -> tuple[str, ...]:
    return tuple(dict.fromkeys(topic.name for topic in _topics(variant.key).values()))


def topic_named(variant: Variant, text: str) -> Fact | None:
    """Returns the topic of exactly that name, as one fact that is made of a few."""
    return _topics(variant.key).get(thing_key(text.removeprefix("a ")))


def all_facts(variant: Variant) -> Iterable[Fact]:
    return _facts(variant.key).values()


def _loaded(variant: Variant) -> FactIndex:
    with _LOADING:
        return _index(variant.key)


@cache
def _plain() -> frozenset[str]:
    return frozenset(_files().tables["plain"].split())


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
    }
    counts = {"artifact_count": len(forged), "result_count": len(results)}
    return {name: ", ".join(each) for name, each in lists.items()} | {
        name: str(count) for name, count in counts.items()
    }


@cache
def _topics(key: str) -> dict[str, Fact]:
    facts = _facts(key)
    topics: dict[str, Fact] = {}
    for name, row in _files().tables["contents"].items():
        if parts := [facts[part] for part in row["facts"] if part in facts]:
            topic = replace(parts[0], name=name, text=" ".join(part.text for part in parts))
            topics |= dict.fromkeys(map(thing_key, (name, *row["names"])), topic)
    return topics


@cache
def _index(key: str) -> FactIndex:
    texts = {name: fact.text for name, fact in _facts(key).items()}
    return FactIndex(real_game(load_variant(key)), texts, _files().tables)
