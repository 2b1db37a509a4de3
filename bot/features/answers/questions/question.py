"""A question as phrases, with the meanings that they owe to their neighbours."""

import re
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, replace
from functools import cached_property
from typing import Self

from bot.features.answers.almanac import cards
from bot.features.answers.almanac.monster_names import monsters_containing
from bot.features.answers.questions.phrases import Lexicon, Phrase, cue_meanings, mark, words_of

_ARTICLES = frozenset(
    ("a", "an", "the", "my", "some", "this", "these", "those", "that", "normal", "regular", "plain")
)
_BEFORE_A_FOE = frozenset(("to", "on", "for", "at"))
_BEFORE_A_PERSON = frozenset(("im", "am", "as", "for", "playing"))
_NOT_YES_OR_NO = frozenset(("know", "tell", "or", "what", "how", "which", "who"))
_STEM = 5  # letters


@dataclass(frozen=True)
class Question:
    lexicon: Lexicon
    said: tuple[Phrase, ...]
    """The phrases, with the meanings that each has by itself."""
    aside: tuple[Phrase, ...] = ()
    """What was left out of a longer question to make this one."""

    @classmethod
    def read(cls, lexicon: Lexicon, text: str) -> Self:
        phrases = lexicon.phrases(words_of(text))
        return cls(lexicon, tuple(mark() if each.means("chatter") else each for each in phrases))

    @cached_property
    def phrases(self) -> tuple[Phrase, ...]:
        phrases = self.said
        for refine in (_foes_and_people, _parts_and_targets, _remarks):
            phrases = tuple(refine(self.lexicon, phrases))
        return phrases

    @property
    def text(self) -> str:
        return re.sub(" (?=[,;?])", "", " ".join(phrase.text for phrase in self.phrases))

    @property
    def in_full(self) -> str:
        """The text, with the whole name of each item that was cut short or misspelt."""
        return " ".join(
            each.meanings["item"].text if each.means("item") else each.text for each in self.phrases
        )

    def has(self, *meanings: str) -> bool:
        return any(phrase.means(*meanings) for phrase in self.phrases)

    @property
    def wants_yes_or_no(self) -> bool:
        """Tells whether its first word of asking is such as `can`, and it offers no choice."""
        words = [word.casefold() for word in self.text.split()]
        openers = [cue for word in words if "opener" in (cue := cue_meanings(word))]
        is_a_request = not _NOT_YES_OR_NO.isdisjoint(words)
        return bool(openers) and "yes_or_no" in openers[0] and not is_a_request

    def before(self, phrase: Phrase) -> Phrase:
        return _before(self.phrases, [each is phrase for each in self.phrases].index(True))


def is_a_question(text: str) -> bool:
    """Tells whether the text opens as a question does, small talk apart."""
    words = words_of(text[:100])
    for word in words[:-1]:
        meanings = cue_meanings(word)
        if "opener" in meanings or not (word in ",;?" or "filler" in meanings):
            return "opener" in meanings
    return False


def _before(phrases: Sequence[Phrase], place: int) -> Phrase:
    earlier = (each for each in reversed(phrases[:place]) if each.text.casefold() not in _ARTICLES)
    return next(earlier, Phrase(""))


def _changed(phrase: Phrase, *dropped: str, **added: object) -> Phrase:
    kept = {name: value for name, value in phrase.meanings.items() if name not in dropped}
    return replace(phrase, meanings=kept | added)


def _foes_and_people(lexicon: Lexicon, phrases: Sequence[Phrase]) -> Iterator[Phrase]:
    """Tells the `foe` of `vs a dwarf` from the characters of `as a dwarf` and `elven monk`."""
    foe_follows = "to" if any(each.meanings.get("figure") == "damage" for each in phrases) else None
    for place, phrase in enumerate(phrases):
        before, after = _before(phrases, place), next(iter(phrases[place + 1 :]), Phrase(""))
        word, is_a_person = before.text.casefold().replace("'", ""), phrase.means("character")
        is_opposed = (
            before.means("versus", "kill", "figure")
            or after.means("versus")
            or word in _BEFORE_A_FOE
        )
        if is_a_person and (word in _BEFORE_A_PERSON or after.means("role")):
            yield _changed(phrase, "monster", "sort")
        elif phrase.means("monster") and is_opposed:
            yield _changed(phrase, "character", "role", foe=phrase.meanings["monster"])
        elif not phrase.meanings and (before.means("versus", "kill") or word == foe_follows):
            kin = monsters_containing(lexicon.almanac.variant, phrase.text)
            yield _changed(phrase, foe=kin, monster=kin) if kin else phrase
        else:
            is_of_items = phrase.means("sort") and not phrase.means("monster")
            yield _changed(phrase, "character") if is_of_items else phrase


def _parts_and_targets(lexicon: Lexicon, phrases: Sequence[Phrase]) -> Iterator[Phrase]:
    """Marks each item as a `part` to forge with, or else a `target` to be made."""
    in_a_list = False
    for place, phrase in enumerate(phrases):
        before, after = _before(phrases, place), phrases[place + 1 :]
        goes_on = any(each.means("into") for each in after) or (after and after[0].means("become"))
        if phrase.text in ("in", "for") and all(each.means("pause") for each in after[:1]):
            phrase = _changed(phrase, uses=True)  # As in `what is it for`.
        if phrase.text in ("how", "from", "out of") and before.means("item") and not after:
            phrase = _changed(phrase, "filler", recipe=True)
        if phrase.means("ingots") and before.means("count"):
            phrase = _changed(phrase, "item")
        if phrase.means("sort") and not phrase.means("item", "material", "tool", "make"):
            is_used = before.means("with", "from", "uses") or goes_on
            names = ("class", "class_of_part") if is_used else ("class",)
            phrase = _changed(phrase, **dict.fromkeys(names, phrase.meanings["sort"]))
        if not phrase.means("item"):
            in_a_list &= phrase.means("filler", "combine")
            in_a_list &= not (phrase.means("opener", "preposition") or phrase.text in ";?")
            yield phrase
            continue
        named = phrase.meanings["item"]
        said = named.said
        in_a_list = in_a_list or before.means("with", "from") or before.text == "use"
        # Nobody sets out to make what is cursed or rusty.
        is_spoilt = said.rust or said.corrosion or said.beatitude == "cursed"
        if in_a_list or goes_on:
            phrase = _changed(phrase, part=named)
        elif not (is_spoilt or said.form):
            is_forged = said.thing in lexicon.variant.cookbook.results
            phrase = _changed(phrase, target=named, **{"forged": named} if is_forged else {})
        yield _changed(phrase, pair=named) if said.count == 2 else phrase


def _remarks(lexicon: Lexicon, phrases: Sequence[Phrase]) -> Iterator[Phrase]:
    """Gives a word the meaning `remark` if the almanac uses it of the one item that is named."""
    things = [each.meanings["item"].said.thing for each in phrases if each.means("item")]
    entry = lexicon.almanac.entries.get(things[0].name) if len(things) == 1 and things[0] else None
    sentences = list(cards.remarks(entry)) if entry else []
    for phrase in phrases:
        stem = f" {phrase.text.casefold().removesuffix('s')[:_STEM]}"
        is_telling = not phrase.meanings and len(stem) > 4
        found = [each for each in sentences if is_telling and stem in f" {each.casefold()}"]
        yield _changed(phrase, remark=found) if found else phrase
