"""Reads a question as a command line or a topic. `data/questions/patterns.toml` has the order."""

import re
from collections.abc import Iterator
from contextlib import suppress
from dataclasses import dataclass
from functools import cache

from bot.features.answers.almanac.monster_names import monsters_named
from bot.features.answers.questions.topics import Topic, topic_mentioned, topic_named
from bot.gamedata.files import DataFiles
from bot.rules.core.outcomes import Refusal
from bot.rules.model.catalogue import Kind, Thing
from bot.rules.model.items import Item
from bot.rules.model.variant import Variant
from bot.text.parse.cleanup import name_key
from bot.text.parse.item import read_item
from bot.text.parse.variant_names import OTHER_VARIANTS, SHORT_NAMES, VARIANT_NAME
from bot.text.vocabulary import thing_named

MOST_WORDS = 40
"""A longer question fits no pattern, and some patterns would be slow to find that out."""

_LONGEST_NAME = 5  # words
_OPENS_A_QUESTION = re.compile(
    r"(?:what|whats|which|how|where|why|when|is|are|can|does|do|should) "
)
_CHAT = re.compile(
    r"^(?:(?:hey|hi|so|ok|okay|um|btw|please|anyone know|does anyone know|do you know),? )+"
    r"|,? (?:please|pls|thanks|thx|again)$|(?<=\w)'(?=s\b)(?<=what')"
)
_IN_A_QUESTION = re.compile(
    rf"\b(?:(?:in|for|on) )?(?P<name>{VARIANT_NAME})\b(?:'s|[,:])?", re.IGNORECASE
)
_OTHER_IN_A_QUESTION = re.compile(
    rf"(?:\b(?:in|for|on|does|do) |^)(?P<name>{OTHER_VARIANTS.pattern})\b", re.IGNORECASE
)
_VERSION_IN_A_QUESTION = re.compile(
    r"(?:\b(?:in|for|on) )?(?:version )?(?<![\w.])(?P<name>v?[0-9]\.[0-9]+\.[0-9]+)\b",
    re.IGNORECASE,
)
_ARTICLE = re.compile(r"^(?:an?|the|my|some) (?=\S\S)")
# Names of things that a question is likelier to use as plain words.
_PLAIN_WORDS = frozenset(("armor", "armour", "pick", "key", "hook", "stone", "god", "wow", "ss"))


@dataclass(frozen=True, slots=True)
class _Pattern:
    asks: re.Pattern[str]
    command: str
    loose: bool


def as_asked(text: str) -> str:
    """Strips case, closing punctuation and small talk."""
    return _CHAT.sub("", text.casefold().rstrip(" ?!.")).replace("?", "")


def is_a_question(text: str) -> bool:
    return _OPENS_A_QUESTION.match(as_asked(text)) is not None


def take_variant_anywhere(question: str) -> tuple[str, str]:
    """Returns the variant that a question mentions, if any, and the question without it."""
    name, rest = _take(_IN_A_QUESTION, question)
    if not name:
        return _take(_OTHER_IN_A_QUESTION, question)
    return SHORT_NAMES.get(name_key(name), name_key(name)), rest


def take_version_anywhere(question: str) -> tuple[str, str]:
    return _take(_VERSION_IN_A_QUESTION, question)


def _take(pattern: re.Pattern[str], question: str) -> tuple[str, str]:
    mention = pattern.search(question)
    if mention is None:
        return "", question
    rest = f"{question[: mention.start()]} {question[mention.end() :]}"
    return mention["name"], " ".join(rest.split())


def read_name(variant: Variant, text: str) -> str | Topic | None:
    """Reads text that is no more than the name of an item or a topic."""
    # `hammer` and `dsm` are topics where they name no item, and `forge` is no misspelt item.
    if _names_an_item(variant, text):
        return f"item {text}"
    # A wish for `blessed +2 gdsm` brings up the topic too, but `mithril hammer` is a list.
    said = read_item(variant, text)
    return topic_named(text) or (topic_named(said.name) if said.enchantment is not None else None)


def read_question(variant: Variant, text: str) -> str | Topic | None:
    question = as_asked(text)
    if len(question.split()) > MOST_WORDS:
        return None
    if named := read_name(variant, question):
        return named
    fitting = [(row, found) for row in _patterns() if (found := _parts(row, question)) is not None]
    for row, parts in fitting:
        if "a" in parts and isinstance(topic := read_name(variant, _bare(parts["a"])), Topic):
            return topic
        if row.loose or _all_name_items(variant, parts) or _is_of_a_monster(variant, row, parts):
            return _command(variant, row, parts)
    thing = next(_things_in(variant, question), None)
    if topic := topic_mentioned(question):
        return topic
    if fitting:
        return _command(variant, *fitting[0])
    return f"item {thing.name}" if thing else None


def _parts(row: _Pattern, question: str) -> dict[str, str] | None:
    match = row.asks.fullmatch(question)
    if match is None:
        return None
    # For odds, `my mattock` is the one in the asker's paste, as rusty as it is there.
    keeps_my = row.command.startswith("odds ")
    return {
        name: text if keeps_my and text.startswith("my ") else _bare(text)
        for name, text in match.groupdict("").items()
    }


def _bare(name: str) -> str:
    return _ARTICLE.sub("", name)


def _all_name_items(variant: Variant, parts: dict[str, str]) -> bool:
    """Tells whether the parts name items. A list need only hold one.

    A foe or a gift alone is left to the command, after topics.
    """
    singles = (_names_an_item(variant, parts[name]) for name in ("a", "b") if name in parts)
    has_list = "list" not in parts or any(_things_in(variant, parts["list"]))
    return all(singles) and has_list and parts.keys() not in ({"foe"}, {"gift"})


def _is_of_a_monster(variant: Variant, row: _Pattern, parts: dict[str, str]) -> bool:
    # Without this, a rust monster would bring up the topic of rust.
    name = parts.get("a", parts.get("foe", ""))
    return (
        row.command.startswith("item ") and len(parts) == 1 and any(monsters_named(variant, name))
    )


def _names_an_item(variant: Variant, text: str) -> bool:
    with suppress(Refusal):
        return read_item(variant, text).is_recognised
    return True


def _things_in(variant: Variant, text: str) -> Iterator[Thing]:
    """Yields the things that the text names, the longest names first."""
    words = text.replace(",", " ").split()
    for length in range(_LONGEST_NAME, 0, -1):
        for start in range(len(words) - length + 1):
            name = " ".join(words[start : start + length])
            if name not in _PLAIN_WORDS and (thing := thing_named(variant, name)):
                yield thing


def _command(variant: Variant, row: _Pattern, parts: dict[str, str]) -> str:
    if "{ingredient}" not in row.command:
        return row.command.format(**parts)
    ingredient = _best_ingredient(variant, read_item(variant, parts["a"]).thing)
    if ingredient is None:
        return f"recipe {parts['a']}"
    return row.command.format(**parts, ingredient=ingredient.name)


def _best_ingredient(variant: Variant, thing: Thing | None) -> Thing | None:
    """Returns the mightiest ingredient, which a player would weigh the thing against."""
    recipes = variant.cookbook.making(thing) if thing else []
    parts = [part.thing for recipe in recipes for part in (recipe.first, recipe.second)]
    return max(parts, key=lambda part: _might(Item.plain(part).kind), default=None)


def _might(kind: Kind) -> float:
    return float(sum(dice.mean for dice in kind.damage or ())) + kind.armor


@cache
def _patterns() -> list[_Pattern]:
    tables = DataFiles("questions").tables
    words = re.compile(r"\{([A-Z_]+)\}")
    return [
        _Pattern(
            re.compile(words.sub(lambda word: tables["words"][word[1]], row["asks"])),
            row["command"],
            row.get("loose", False),
        )
        for row in tables["patterns"]
    ]
