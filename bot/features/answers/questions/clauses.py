"""Finds the shorter questions inside one that rambles."""

import re
from collections.abc import Iterator, Sequence
from itertools import combinations

from bot.features.answers.questions.phrases import SUBJECTS, Phrase, cue_meanings, mark
from bot.features.answers.questions.question import Question

Clause = list[Phrase]

_MOST_ASKING, _MOST_OTHERS = 3, 5
"""Only the last of so many clauses are tried, which bounds the work."""
_MOST_KEPT = 2  # clauses, besides the one that asks
_MOST_TRIED = 16
_LAST_AND = re.compile(r" and$")
_OF_A_KNOWN_WORD = 3
"""Leaving out a word of the game is as bad as leaving out this many others."""


def narrowings(question: Question) -> list[Question]:
    """Returns the question, and then ever less of it around a clause that asks something."""
    clauses = _clauses(question.said)
    asking = [
        clause
        for clause, after in zip(clauses, [*clauses[1:], [mark()]], strict=True)
        if _telling(clause) and (_asks(clause) or after[0].text == "?")
    ]
    shorter = {}
    for clause in reversed((asking or clauses)[-_MOST_ASKING:]):
        for kept in _around(clause, clauses):
            narrowed = _only(question, kept)
            # A clause that names no item is about all of the others, or none of them.
            if _items(clause) or not (_items(narrowed.aside) and _items(kept)):
                shorter[tuple(map(id, kept))] = narrowed
    useful = (each for each in shorter.values() if each.aside and _telling(each.said))
    return [question, *sorted(useful, key=_loss)[:_MOST_TRIED]]


def by_clause(question: Question) -> Iterator[Question]:
    """Yields each clause alone, for `my hammer is cursed, am I doomed`."""
    for clause in _clauses(question.said)[:_MOST_TRIED]:
        yield _only(question, clause)


def halves(question: Question) -> list[str]:
    """Splits `where is it and what does it cost` in two, or else returns nothing."""
    clauses = _clauses(question.said)
    asking = [place for place, each in enumerate(clauses) if _telling(each) and _asks(each)]
    parts = (clauses[: asking[1]], clauses[asking[1] :]) if len(asking) == 2 else ()
    return [_LAST_AND.sub("", " ".join(p.text for each in part for p in each)) for part in parts]


def _only(question: Question, kept: Clause) -> Question:
    ids = set(map(id, kept))  # Equal phrases may be in several clauses.
    aside = (each for each in _telling(question.said) if id(each) not in ids)
    return Question(question.lexicon, tuple(kept), tuple(aside))


def _clauses(phrases: Sequence[Phrase]) -> list[Clause]:
    clauses: list[Clause] = [[]]
    for place, phrase in enumerate(phrases):
        last = clauses[-1]
        is_free = not _asks(last) or last[-1].means("further")
        if last and (phrase.means("pause") or (is_free and _opens(phrases[place:]))):
            clauses.append([])
        clauses[-1].append(phrase)
    return clauses


def _asks(clause: Clause) -> bool:
    first = next((each for each in clause if not each.means("pause", "further")), None)
    is_led = first is not None and "opener" in cue_meanings(first.text.split()[0])
    return is_led or any(_opens(clause[place:]) for place in range(len(clause)))


def _opens(phrases: Sequence[Phrase]) -> bool:
    """Tells `how` and `can i` from the `is` of `my hammer is cursed`."""
    first, second, *_ = map(cue_meanings, [*" ".join(p.text for p in phrases[:2]).split(), ""])
    return "asking" in first or ("opener" in first and "doer" in second)


def _around(asking: Clause, clauses: list[Clause]) -> Iterator[Clause]:
    """Yields the clause with some of the others: all their known words, or only their subjects."""
    others = [each for each in clauses if each is not asking and _known(_telling(each))]
    last = others[-_MOST_OTHERS:]
    few = (some for count in range(_MOST_KEPT + 1) for some in combinations(last, count))
    for some in (others, *few):
        chosen = [each for each in clauses if any(each is one for one in (asking, *some))]
        yield [phrase for each in chosen for phrase in (each if each is asking else _known(each))]
        subjects = [p for each in some for p in each if p.means(*SUBJECTS, "with", "mine")]
        yield _in_place_of_a_pronoun(asking, subjects)


def _in_place_of_a_pronoun(clause: Clause, subjects: Clause) -> Clause:
    items = _items(subjects)
    place = next((n for n, each in enumerate(clause) if each.means("pronoun")), None)
    if place is None or len(items) != 1:
        return [*subjects, *clause]
    rest = (each for each in subjects if not each.means("item", "with"))
    return [*rest, *clause[:place], *items, *clause[place + 1 :]]


def _items(phrases: Sequence[Phrase]) -> Clause:
    return [each for each in phrases if each.means("item")]


def _known(clause: Clause) -> Clause:
    return [each for each in clause if each.meanings or each.is_a_keyword]


def _telling(phrases: Sequence[Phrase]) -> Clause:
    return [each for each in phrases if not each.means("filler", "number", "with")]


def _loss(question: Question) -> int:
    aside = list(question.aside)
    named = sum(each.means(*SUBJECTS) for each in aside)
    return len(aside) + _OF_A_KNOWN_WORD * (len(_known(aside)) + named)
