"""Cuts a question into phrases, and gives each one every meaning that it can have.

The longest phrase wins, so the `mithril` of `mithril plate mail` is no material by itself. Which
of a phrase's meanings counts is left to the kind of query.
"""

import re
from collections.abc import Iterator, Mapping, Sequence
from contextlib import suppress
from dataclasses import dataclass, field
from functools import cache, cached_property, lru_cache
from typing import Any, NamedTuple

from rapidfuzz import process
from rapidfuzz.distance import OSA

from bot.features.answers.almanac import filters, replies
from bot.features.answers.almanac.entries import Almanac
from bot.features.answers.almanac.loading import almanacs_from
from bot.features.answers.almanac.materials import material_named
from bot.features.answers.almanac.monster_names import monsters_named, monsters_near
from bot.features.answers.character import (
    ALIGNMENTS,
    Character,
    race_named,
    role_named,
    take_character,
)
from bot.features.answers.gear.use import skills_of
from bot.features.answers.questions.facts import is_a_keyword, is_plain
from bot.gamedata.files import DataFiles
from bot.gamedata.loader import real_games
from bot.rules.core.outcomes import Refusal
from bot.rules.inventory.description import Description
from bot.rules.model.house_rules import Skill
from bot.rules.model.monsters import Monster
from bot.rules.model.variant import Variant
from bot.text.grammar import plural
from bot.text.parse.adjectives import read_adjective
from bot.text.parse.item import read_item
from bot.text.vocabulary import nearest_thing, thing_key, thing_named

Meanings = dict[str, Any]
"""The value of each meaning, such as a `Named` for `item`. A plain cue's value is True."""

ADJECTIVES = ("material", "quality", "enchantment", "beatitude", "rust", "corrosion")
"""The traits that may be said apart from their item, as in `a katana in mithril`."""

SUBJECTS = ("item", "monster", *ADJECTIVES, "hammer", "power", "sort", "character")
"""The meanings that say what a question is about, rather than what it asks."""

MOST_STRAYS = 6
"""A question with more unknown words is not searched for slips, which is slow."""

_PAUSE = re.compile(r"(\?)|([;!]|(?<!\bvs)\.+(?=\s|$))|,|\.{2,}|\s-+\s|\N{EM DASH}")
_MARKS = (",", ";", "?")
_FINAL_S = re.compile(r"(?<=[cs]h)es\b|(?<=\w{3})s\b")
_SHORT_FOR_MAIL = re.compile(r"(?:\b(?:plate|splint|banded)| chain)$")
_TIGHT_PLUS = re.compile(r"(?<=[a-z])\+(?=[a-z])", re.IGNORECASE)
_LONGEST_ITEM, _LONGEST_NAME, _LONGEST_PERSON = 10, 5, 2  # words
_SHORTEST_SLIP, _SHORTEST_DOUBLE_SLIP = 5, 9  # letters
_LONG_WORD = 7  # letters
_FORMS_OF_PEOPLE = ("ven", "ish", "tess", "woman", "ling")
_SINGULARS = {"ves": "f", "men": "man", "sses": "ss", "ss": "ss", "s": ""}
_PLURAL = re.compile(f"(?:{'|'.join(_SINGULARS)})$")
_ATTRIBUTE = "xl|xlvl|level|lvl|luck|str|strength|dex|dexterity"
_ATTRIBUTES = (
    re.compile(rf"(?P<name>{_ATTRIBUTE})(?: of| is)? ?(?P<value>[+-]?[0-9][0-9/*]*)"),
    re.compile(rf"(?P<value>[+-]?[0-9][0-9/*]*) (?P<name>{_ATTRIBUTE})"),
    re.compile(r"(?P<value>basic|skilled|expert) (?:at |in )?(?P<name>smithing)"),
    re.compile(r"(?P<name>[a-z]+)[=:](?P<value>\S+)"),
)
_IMMUNITY = re.compile(r"^(?:(?:immune to|immunity to|resistance to|resist) (\w+)|(\w+) immunity)$")
_RESISTANT = re.compile(r"(fire|cold|shock|poison|acid|drain)[ -](?:resistant|immune)")
_SKILLS = {skill.name.lower(): skill for skill in Skill}


class Named(NamedTuple):
    """An item that a question names."""

    text: str
    """Its description, as the commands read it."""
    said: Description

    def with_adjectives(self, variant: Variant, adjectives: Mapping[str, str]) -> "Named":
        """Puts the adjectives before the name, in place of any of the same trait."""
        front, name, rest = self.text.rpartition(self.said.name)
        traits = ((word, read_adjective(variant, [word], 0)[1]) for word in front.split())
        kept = (word for word, said in traits if adjectives.keys().isdisjoint(said))
        text = " ".join((*kept, *adjectives.values(), name + rest))
        return Named(text, read_item(variant, text)) if adjectives else self


@dataclass(frozen=True, slots=True)
class Phrase:
    text: str
    meanings: Meanings = field(default_factory=dict)
    taken_as: str = ""
    """The name that it was guessed to be, if it is a slip or only part of one."""
    is_a_keyword: bool = False
    """Some fact has the word, though it means nothing to a query."""

    def means(self, *meanings: str) -> bool:
        return any(meaning in self.meanings for meaning in meanings)


def mark(text: str = ",") -> Phrase:
    return Phrase(text, {"filler": True, "pause": True})


def words_of(text: str) -> list[str]:
    """Splits the text into words, spelt out, with one of `_MARKS` for each pause between them."""
    marked = _PAUSE.sub(lambda m: " ? " if m[1] else " ; " if m[2] else " , ", text)
    words = (word.strip('.:"') for word in _TIGHT_PLUS.sub(" + ", marked).split())
    spelt = " ".join(_spelt_out().get(word.casefold(), word) for word in words)
    return spelt.strip(" ,;?").split()


def cue_meanings(text: str) -> Meanings:
    key = text.casefold().replace("'", "")
    cues = _cues()
    return dict(cues.get(key) or cues.get(_FINAL_S.sub("", key)) or {})


@dataclass(frozen=True)
class Lexicon:
    """All that words can mean in one game."""

    variant: Variant
    lettered: Mapping[str, str] = field(default_factory=dict)
    """The description that each letter of the asker's pack stands for."""

    @cached_property
    def almanac(self) -> Almanac:
        return almanacs_from(self.variant)[0]

    @cached_property
    def _skills(self) -> set[str]:
        return skills_of(self.almanac.variant)

    def phrases(self, words: Sequence[str]) -> Iterator[Phrase]:
        start = strays = 0
        while start < len(words):
            window = words[start : start + _LONGEST_ITEM]
            phrase = self._longest(window, guesses=strays < MOST_STRAYS)
            strays += bool(phrase.taken_as) or not phrase.meanings
            start += len(phrase.text.split())
            yield phrase

    def _longest(self, words: Sequence[str], *, guesses: bool) -> Phrase:
        spans = [" ".join(words[:length]) for length in range(len(words), 0, -1)]
        spans = [span for span in spans if not any(each in span for each in _MARKS)]
        if not spans:
            return mark(words[0])
        exact = next((Phrase(s, found) for s in spans if (found := self._meanings(s))), None)
        # A slip is looked for only where it would take in a word that means nothing.
        longer = (span for span in spans[-_LONGEST_NAME:] if not exact or span > exact.text)
        guessed = (self._guess(span) for span in longer if guesses and self._may_be_a_slip(span))
        new = (each for each in guessed if each and not (exact and _is_same_item(each, exact)))
        return next(new, exact or self._plain(words[0]))

    def _plain(self, word: str) -> Phrase:
        """Reads a word that is no cue and names nothing."""
        if word.isdigit():
            return Phrase(word, {"number": word})
        if is_plain(word):
            return Phrase(word, {"filler": True})
        return Phrase(word, is_a_keyword=is_a_keyword(self.variant, word))

    def _meanings(self, typed: str) -> Meanings:
        text, meanings = typed.casefold(), cue_meanings(typed)
        if typed in self.lettered:
            return meanings | self._item(self.lettered[typed], is_printed=True)
        is_everyday = "filler" in meanings or (text in _everyday() and typed.islower())
        if _has_plain_edge(text):
            return meanings | _attribute(text)
        if not is_everyday:
            meanings |= self._item(text)
        if text.count(" ") < _LONGEST_NAME:
            meanings |= self._word_of_the_game(text)
        if text.count(" ") < _LONGEST_PERSON and not is_everyday:
            meanings |= _person(text, exactly=bool(meanings))
        return meanings | _attribute(text)

    def _item(self, text: str, *, is_printed: bool = False) -> Meanings:
        with suppress(Refusal):
            said = read_item(self.variant, text)
            if said.is_recognised and (is_printed or not _is_misread(text, said)):
                return {"item": Named(text, said)}
        return self._item(f"{text} mail") if _SHORT_FOR_MAIL.search(text) else {}

    def _word_of_the_game(self, text: str) -> Meanings:
        almanac, words = self.almanac, text.split()
        length, traits = read_adjective(self.variant, words, 0)
        is_sort = not filters.unknown_filters(almanac, text)
        found = {
            "monster": monsters_named(almanac.variant, text) or _resistant(text),
            "power": replies.gift_named(almanac, _IMMUNITY.sub(r"\1\2 resistance", text)),
            "skill": next(iter(self._skills & {text, text.removesuffix("s")}), None),
            "property": text if text in almanac.game.properties else None,
            "sort": text if is_sort and filters.is_one_filter(almanac, text) else None,
            **{name: text for name in ADJECTIVES if name in traits and length == len(words)},
        }
        if is_sort and words[1:] and self._item(text):
            found["sort"] = text  # `mithril helmet` is one item, and also two filters.
        if not material_named(almanac, text):
            found["material"] = None
        return {meaning: value for meaning, value in found.items() if value}

    def _may_be_a_slip(self, span: str) -> bool:
        words = span.casefold().split()
        strays = (self._plain(word) for word in words if not self._meanings(word))
        # A word that the facts know can only be a slip as part of a longer name.
        has_unknown = any(
            each.text.isalpha() and not each.meanings and (words[1:] or not each.is_a_keyword)
            for each in strays
        )
        if not has_unknown or _has_plain_edge(span) or words[-1] in _everyday():
            return False
        return not any(thing_named(game, span) for game in real_games(first=self.variant))

    def _guess(self, span: str) -> Phrase | None:
        text = span.casefold()
        said = self._described(text)
        if " " not in text and (cue := _near(text, _cues())):
            return Phrase(span, cue_meanings(cue), cue)
        if name := self._name_like(said.name):
            item = self._item(text.replace(said.name, name.casefold()))
            thing = item["item"].said.thing if item else None
            return Phrase(span, item, thing.name) if thing else None
        monsters = monsters_near(self.almanac.variant, text, rivals=())
        if len({each.name for each in monsters}) == 1 and monsters[0].name[0].lower() == text[0]:
            return Phrase(span, {"monster": monsters}, monsters[0].name)
        return None

    def _described(self, text: str) -> Description:
        with suppress(Refusal):
            return read_item(self.variant, text)
        return Description(text)

    def _name_like(self, name: str) -> str | None:
        """Finds the one thing that this is short for, as `mattock` is, or a slip."""
        whole = _by_ending(self.variant).get(name, [])
        if len(whole) == 1:
            return whole[0]
        thing = None if whole else nearest_thing(self.variant, name)
        singular = thing_key(name).removesuffix("s")
        is_near = thing and _near(singular, [thing_key(thing.name).removesuffix("s")])
        return thing.name if thing and is_near else None


def _is_same_item(*pair: Phrase) -> bool:
    things = [each.meanings["item"].said.thing for each in pair if each.means("item")]
    return len(things) == len(pair) and things[0] is things[1]


def _is_misread(text: str, said: Description) -> bool:
    """Finds `mithril armor`, `cook a corpse` and `sword and fire`, which are no one item."""
    is_a_class = said.name in ("armor", "armour") and not text.endswith(f"leather {said.name}")
    is_a_clause = " a " in text and not said.form
    is_two = " and " in text and " of " not in text.partition(" and ")[0]
    return is_a_class or is_a_clause or is_two


def _has_plain_edge(text: str) -> bool:
    """Tells whether several words start or end as no name does."""
    first, *rest = text.split()
    is_counted = first.casefold() in ("one", "very")
    edges = [] if not rest else [rest[-1]] if is_counted else [first, rest[-1]]
    return any("filler" in cue_meanings(word) for word in edges)


def _near(word: str, options: Sequence[str] | Mapping[str, object]) -> str | None:
    """Finds what the word is a slip for. One that keeps its first letter is seldom a word too."""
    slips = (len(word) >= _SHORTEST_SLIP) + (len(word) >= _SHORTEST_DOUBLE_SLIP)
    alike = [each for each in options if each[:1] == word[:1] and len(each) >= _SHORTEST_SLIP]
    near = process.extractOne(word, alike, scorer=OSA.distance, score_cutoff=slips)
    return near[0] if near else None


@lru_cache(maxsize=4096)
def _person(text: str, *, exactly: bool) -> Meanings:
    """Reads a role, a race, an alignment or a skill. `exactly` forbids abbreviations and slips."""
    singular = _PLURAL.sub(lambda ending: _SINGULARS[ending[0]], text)

    def is_meant(name: str | None) -> bool:
        key = (name or "").casefold()
        is_a_form = singular.endswith(_FORMS_OF_PEOPLE) and key[:1] == text[0] and " " not in text
        is_near = key.startswith(singular) or (len(text) >= _LONG_WORD and _near(singular, [key]))
        return key == singular or is_a_form or bool(is_near and not exactly and " " not in text)

    people, _, calling = text.rpartition(" ")
    if people and (role := _person(calling, exactly=True).get("role")):
        who = _person(people, exactly=True).get("character")
        if who and who.race:
            return {"character": Character(role, who.race), "role": role}
    if text in ALIGNMENTS:
        return {"character": Character(alignment=text)}
    if text in _SKILLS:
        return {"character": Character(skill=_SKILLS[text]), "level": _SKILLS[text]}
    if is_meant(role := role_named(singular)):
        return {"character": Character(role=role), "role": role}
    race = race_named(singular)
    return {"character": Character(race=race)} if is_meant(race) or text == "dark elf" else {}


def _attribute(text: str) -> Meanings:
    """Reads `luck 6`, `18/50 str` or `xl=9`. One that is out of range is refused."""
    said = next(filter(None, (form.fullmatch(text) for form in _ATTRIBUTES)), None)
    character = said and take_character(f"{said['name']}={said['value']}")[0]
    return {"character": character} if character else {}


def _resistant(text: str) -> list[Monster]:
    said = _RESISTANT.fullmatch(text)
    return [Monster(f"a small {said[1]}-resistant monster", resists=(said[1],))] if said else []


@cache
def _by_ending(variant: Variant) -> dict[str, list[str]]:
    """Indexes names by their last words. The `power` of `gauntlets of power` is too plain."""
    names: dict[str, list[str]] = {}
    for name in (each for each in variant.things if " of " not in each):
        for words in {name.casefold(), plural(name).casefold()}:
            while words := words.partition(" ")[2]:
                names.setdefault(words, []).append(name)
    return names


@cache
def _cues() -> dict[str, Meanings]:
    cues: dict[str, Meanings] = {}
    for meaning, row in DataFiles("questions").tables["cues"].items():
        for value, phrases in row.items() if isinstance(row, dict) else [(True, row)]:
            for phrase in phrases.split(", "):
                cues.setdefault(phrase, {})[meaning] = value
    return cues


@cache
def _spelt_out() -> dict[str, str]:
    rows = DataFiles("questions").tables["spellings"].items()
    return {typed: word for word, spellings in rows for typed in spellings.split(", ")}


@cache
def _everyday() -> frozenset[str]:
    return frozenset(DataFiles("questions").tables["everyday"]["words"].split(", "))
