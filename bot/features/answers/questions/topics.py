"""Topics: the short texts that answer what no table of items can."""

import re
from collections.abc import Mapping
from dataclasses import dataclass
from functools import cache

from bot.gamedata.files import DataFiles, Table
from bot.gamedata.loader import VARIANT_KEYS
from bot.rules.model.variant import Variant
from bot.text.vocabulary import thing_key

_SHARING_A_TEXT = ("evilhack", "hackem")
_STEM = re.compile(r"\b([a-z]{3,4})[a-z]*")


@dataclass(frozen=True, slots=True)
class Topic:
    name: str
    names: frozenset[str]
    keywords: re.Pattern[str]
    texts: Mapping[str, str]
    """The text for each variant's key."""
    next_commands: Mapping[str, str]

    def covers(self, question: str, variant: str) -> bool:
        """Tells whether the text speaks of all that is asked, as one keyword proves little."""
        if thing_key(question.removeprefix("a ")) in self.names:
            return True
        asked = _stems(self.keywords.sub(" ", question))
        return asked <= _stems(f"{self.name} {self.texts[variant]}") | _plain_stems()


@cache
def all_topics() -> tuple[Topic, ...]:
    files = DataFiles("questions")

    def topic(name: str, row: Table) -> Topic:
        with files.blaming(name):
            shared: dict[str, str] = {key: row["text"] for key in _SHARING_A_TEXT if "text" in row}
            return Topic(
                name,
                frozenset(map(thing_key, (name, *row["names"]))),
                re.compile(rf"\b(?:{row['keywords']})\b"),
                shared | {key: row[key] for key in VARIANT_KEYS if key in row},
                row.get("next", {}),
            )

    return tuple(topic(name, row) for name, row in files.tables["topics"].items())


def topic_names(variant: Variant) -> tuple[str, ...]:
    return tuple(topic.name for topic in all_topics() if variant.key in topic.texts)


def topic_named(text: str) -> Topic | None:
    key = thing_key(text.removeprefix("a "))
    return next((topic for topic in all_topics() if key in topic.names), None)


def topic_mentioned(question: str) -> Topic | None:
    """Returns the first topic that fits. The file runs from the particular to the general."""
    return next((topic for topic in all_topics() if topic.keywords.search(question)), None)


def _stems(text: str) -> set[str]:
    return {stem.removesuffix("s") for stem in _STEM.findall(text.casefold())}


@cache
def _plain_stems() -> set[str]:
    return _stems(DataFiles("questions").tables["words"]["PLAIN"])
