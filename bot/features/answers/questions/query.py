"""A typed query: a kind of question, and the values that a question's phrases give it."""

from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass, replace
from functools import reduce
from typing import Any

from bot.features.answers.almanac import search
from bot.features.answers.almanac.entries import Almanac, ItemEntry, as_described
from bot.features.answers.almanac.materials import material_named
from bot.features.answers.almanac.search import Match
from bot.features.answers.character import Character
from bot.features.answers.paste.letters import Letters
from bot.features.answers.questions.games import Game
from bot.features.answers.questions.phrases import ADJECTIVES, SUBJECTS, Named, Phrase, cue_meanings
from bot.features.answers.questions.question import Question
from bot.framework.declaration import CommitStep
from bot.messages.reply import Reply
from bot.rules.core.outcomes import Refusal
from bot.rules.model.catalogue import Material
from bot.rules.model.variant import Variant
from bot.text.bad_input import no_entry
from bot.text.grammar import capitalised
from bot.text.parse.appearances import ambiguous_look
from bot.text.parse.item import read_item
from bot.text.render.item_names import item_name

_ALWAYS_ALLOWED = ("filler", "further", "with", "character", "number")
_VAGUE = ("about", "result", "get", "gives", "deal", "use")
"""These add little to a question that has a cue of its own."""
_INDIVISIBLE = ("figure", "hammer", "uses")
_COMPARATIVE = ("figure", "order")
_USED_FOR_EACH_STRAY = 2


@dataclass(frozen=True, slots=True)
class Kind:
    answer: Callable[["Query"], Reply | CommitStep]
    needs: str
    """Meanings, each of which takes a phrase of its own. `a|b` is either."""
    allows: str = ""
    """The other meanings that the answer takes into account."""
    command: str = ""
    """The command that tells as much or more. `{item}` lists the names with that meaning."""
    when: Callable[["Query"], object] = lambda _: True
    is_strict: bool = False
    """It has no cue of its own, so any word that it cannot use may be the real question."""
    yields: bool = False
    """A fact that fits as well is the better answer."""
    is_smithing: bool = False
    """It is only for a game with a smithy, whose rules Forgebot has in full."""


@dataclass(frozen=True, slots=True)
class Query:
    kind: Kind
    question: Question
    letters: Letters
    game: Game
    values: Mapping[str, Sequence[Any]]
    """The values of the phrases that were taken for each meaning, in the question's order."""
    unused: tuple[Phrase, ...]

    @property
    def variant(self) -> Variant:
        return self.question.lexicon.variant

    @property
    def almanac(self) -> Almanac:
        return self.question.lexicon.almanac

    @property
    def character(self) -> Character:
        pasted = self.letters.character(self.variant)
        return reduce(lambda earlier, later: later.over(earlier), self["character"], pasted)

    @property
    def materials(self) -> list[Material]:
        return list(filter(None, (material_named(self.almanac, each) for each in self["material"])))

    def __getitem__(self, meaning: str) -> Sequence[Any]:
        return self.values.get(meaning, ())

    def named(self, meaning: str = "item") -> list[Named]:
        """Returns the items as the paste has them, with the adjectives that were said apart."""
        adjectives = {} if meaning == "part" else {n: self[n][-1] for n in ADJECTIVES if self[n]}
        return [
            each.with_adjectives(self.variant, adjectives)
            for each in map(self._as_pasted, self[meaning])
        ]

    def matches(self, meaning: str = "item") -> list[Match]:
        return [self._match(each) for each in self.named(meaning)]

    def entries(self, meaning: str = "item") -> list[ItemEntry]:
        matches = self.matches(meaning)
        if unclear := next((match for match in matches if match.entries[1:]), None):
            raise ambiguous_look(unclear.label, (entry.name for entry in unclear.entries))
        return [as_described(m.entries[0], m.said)[0].worn_by(self.character) for m in matches]

    @property
    def command(self) -> str:
        """The kind's command, in the game's own words and none of the asker's."""
        if not self.kind.command:
            return ""
        names = {
            meaning: [_own_name(self.variant, each) for each in self.named(meaning)]
            for meaning in ("item", "part", "target", "forged")
        }
        names["monster"] = [forms[0].name for forms in (*self["monster"], *self["foe"])]
        names |= {meaning: list(self[meaning]) for meaning in ("material", "property", "power")}
        words = {meaning: " or ".join(each) for meaning, each in names.items()}
        words["rivals"] = " vs ".join(names["item"])
        word, _, rest = self.kind.command.format_map(words).partition(" ")
        return " ".join(filter(None, (word, *self.game, rest)))

    def verdict(self, sentence: str, holds: bool | None = None) -> str:
        """Ends a sentence with the game's name, and opens it with yes or no if that was asked."""
        told = f"{sentence} in {self.almanac.variant.title}."
        if holds is None or not self.wants_a_verdict:
            return capitalised(told)
        return f"{'Yes' if holds else 'No'}: {told}"

    @property
    def wants_a_verdict(self) -> bool:
        """Tells whether a yes or no was asked for, and nothing left out could overturn it."""
        is_narrowed = self.unused or any(each.meanings for each in self.question.aside)
        return self.question.wants_yes_or_no and not is_narrowed

    @property
    def is_near(self) -> bool:
        """Tells whether it uses most of the question, and all that the question is about."""
        is_narrowed = any(each.means("decisive", *SUBJECTS) for each in self.unused)
        if self._has_a_second_material or is_narrowed:
            return False
        return not self.unused or (self._used > len(self.unused) and not self.kind.is_strict)

    @property
    def is_sound(self) -> bool:
        """Tells whether what it leaves unused is likely to be no more than chatter."""
        question, unused = self.question, self.unused
        is_narrowed = any(p.meanings or question.before(p).means("preposition") for p in unused)
        is_mostly_used = self._used >= _USED_FOR_EACH_STRAY * len(unused)
        return not unused or (is_mostly_used and not (is_narrowed or question.wants_yes_or_no))

    @property
    def _used(self) -> int:
        return sum(not each.means("filler") for each in self.question.phrases) - len(self.unused)

    @property
    def _has_a_second_material(self) -> bool:
        """Finds the `iron` of `mithril mail or iron`, which must not just replace the mithril."""
        own = {each.said.material for each in self["item"]} - {None}
        is_another = own and self.materials and len(own | set(self.materials)) > 1
        return "material" not in self.kind.needs and bool(is_another)

    @property
    def yields(self) -> bool:
        """Tells whether a fact that fits as well is better, as where tables are partial."""
        is_a_name = self.kind.is_strict and not self["character"]
        is_sure = self.almanac.game.complete or self.kind.is_smithing
        return self.kind.yields or not (is_a_name or is_sure) or self._has_an_impossible_item

    @property
    def _has_an_impossible_item(self) -> bool:
        """Finds the rusty silver saber of a question that is really about mending."""
        try:
            for said in (each.said for each in self["item"]):
                if said.thing and (said.rust or said.corrosion):
                    said.build(self.variant, said.thing)
        except Refusal:
            return True
        return False

    def _match(self, named: Named) -> Match:
        if match := search.find(self.almanac, named.text):
            return match
        raise no_entry(f"{self.almanac.variant.title} {named.text}")

    def _as_pasted(self, named: Named) -> Named:
        phrase = next(p for p in self.question.phrases if p.meanings.get("item") is named)
        place = [each is phrase for each in self.question.phrases].index(True)
        if not place or self.question.phrases[place - 1].text.casefold() != "my":
            return named
        text = self.letters.text(self.variant, f"my {named.text}").removeprefix("my ")
        return Named(text, read_item(self.variant, text))


def fit(kind: Kind, question: Question, letters: Letters, game: Game) -> Query | None:
    """Reads the question as that kind of query, if it has all that the kind needs."""
    if kind.is_smithing and not question.lexicon.variant.smithing:
        return None
    taken: dict[int, str] = {}
    for need in kind.needs.split():
        free = (
            (place, meaning)
            for meaning in need.split("|")
            for place, phrase in enumerate(question.phrases)
            if place not in taken and phrase.means(meaning)
        )
        if (found := next(free, None)) is None:
            return None
        taken[found[0]] = found[1]
    allowed = [*kind.allows.split(), *_ALWAYS_ALLOWED, *(() if kind.is_strict else _VAGUE)]
    values: dict[str, list[Any]] = {}
    unused = []
    for place, phrase in enumerate(question.phrases):
        meaning = taken.get(place) or next(filter(phrase.means, allowed), "")
        if not meaning:
            is_harmless = not kind.is_strict and _is_allowed_in_parts(phrase, allowed)
            unused += [] if is_harmless else [phrase]
        elif meaning in ADJECTIVES and meaning in values and place not in taken:
            unused.append(phrase)  # An item has only one material.
        else:
            # `heaviest` is a figure and an order at once.
            both = _COMPARATIVE if all(map(phrase.means, _COMPARATIVE)) else ()
            for each in dict.fromkeys((meaning, *both)):
                values.setdefault(each, []).append(phrase.meanings[each])
    query = Query(kind, question, letters, game, values, tuple(unused))
    return query if kind.when(query) else None


def _is_allowed_in_parts(phrase: Phrase, allowed: Sequence[str]) -> bool:
    """Lets `how good` pass as `how` and `good`, where the whole has a meaning of no use."""
    parts = [cue_meanings(word) for word in phrase.text.split()]
    is_a_cue = phrase.meanings == cue_meanings(phrase.text) and not phrase.means(*_INDIVISIBLE)
    return is_a_cue and all(not part.keys().isdisjoint(allowed) for part in parts)


def having(query: Query, meaning: str, *values: object) -> Query:
    """Returns the query with only these values for the meaning."""
    return replace(query, values={**query.values, meaning: values})


def _own_name(variant: Variant, named: Named) -> str:
    said = named.said
    return item_name(said.build(variant, said.thing)) if said.thing else said.candidates[0]
