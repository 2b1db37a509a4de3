"""Completes a follow-up, such as `and in mithril?`, from the question before it."""

from collections.abc import Sequence
from itertools import takewhile

from bot.features.answers.questions.phrases import ADJECTIVES, SUBJECTS, Phrase
from bot.features.answers.questions.question import Question
from bot.text.vocabulary import thing_named

_REPLACED = tuple(meaning for meaning in SUBJECTS if meaning != "character")
"""A follow-up's phrase takes the place of the earlier one that has the first of these meanings."""
_TOPICS = ("item", "sort", "hammer", "quality", "affix", "dip", "upgrade", "monster")
_MOST_TOPICS = 4
_JOINTS = ("filler", "further", "preposition", "from", "creature")


def changes_something(question: Question) -> bool:
    return question.has(*SUBJECTS)


def is_incomplete(question: Question) -> bool:
    """Tells whether it only changes something, as `vs a balrog` does, and asks nothing itself."""
    phrases = question.phrases
    if _asks(phrases) or (question.wants_yes_or_no and question.has("pronoun")):
        return False
    subjects = [phrase for phrase in phrases if phrase.means(*SUBJECTS)]
    is_joined_on = bool(phrases) and phrases[0].means("further", "preposition")
    is_whole = question.has("versus") and question.has("item") and not _opens_with_versus(phrases)
    return not is_whole and (is_joined_on or all(each.means("character") for each in subjects))


def swaps_the_item(last: Question, question: Question) -> bool:
    """Finds a bare `sapphire` after a question about one other item."""
    is_bare = question.has("item") and len(question.phrases) == 1
    return is_bare and sum(each.means("item") for each in last.phrases) == 1


def may_refer_back(question: Question) -> bool:
    """Tells whether it may be about the last question's item, as `how heavy is it` is."""
    if not all(phrase.meanings for phrase in question.phrases):
        return False
    if question.has("item"):
        return question.has("pronoun") and question.has("compare", "versus")
    is_bare = not question.has("monster", "sort", "power", "material", "property")
    is_a_fragment = goes_on(question) or question.has("figure", "trait")
    return question.has("pronoun") or (is_bare and is_a_fragment)


def goes_on(question: Question) -> bool:
    """Tells whether it opens as `ok and` does, and so is about the same game as the last."""
    opening = takewhile(lambda each: each.means("filler", "further"), question.phrases)
    words = takewhile(lambda each: not each.means("opener"), opening)
    return any(each.means("further") for each in words)


def completed(last: Question, question: Question) -> str:
    """Returns the question with the last one's subject in place of its `it`."""
    subjects = [phrase for phrase in last.phrases if phrase.means("item", *ADJECTIVES)]
    people = [phrase for phrase in last.phrases if phrase.means("character")]
    return f"{_text(people)} , {_with_subject(question, _text(subjects, ' , '))}".strip(" ,")


def on_the_topic(last: Question, question: Question) -> list[str]:
    """Returns the question with each word of the last that `if it fails` may be referring to."""
    asks_something = not all(each.means("filler") for each in question.phrases)
    refers_back = question.has("pronoun", "one") and not _brings_its_own_subject(question)
    if not (asks_something and (refers_back or goes_on(question))):
        return []
    topics = [each.text for each in last.phrases if each.is_a_keyword or each.means(*_TOPICS)]
    topics += ["forge"] * (last.has("make") and not last.has("item"))
    return [f"{question.text} {topic}" for topic in topics[:_MOST_TOPICS]]


def _brings_its_own_subject(question: Question) -> bool:
    """Finds the `it` of `my hammer is empty, is it useless`, which an earlier clause explains."""
    before = list(takewhile(lambda each: not each.means("pronoun", "one"), question.phrases))
    pause = max((place for place, each in enumerate(before) if each.means("pause")), default=0)
    return any(each.means("item", "sort", "hammer") for each in before[:pause])


def changed(last: Question, question: Question) -> str:
    """Puts each of the follow-up's subjects in the place of its like, or else at the end."""
    slots = [_slot(phrase) for phrase in question.phrases]
    # A foe turns a question of how to make a thing into one of how it fights.
    phrases = [old for old in last.phrases if not (old.means("make") and "monster" in slots)]
    is_a_rival = _opens_with_versus(question.phrases)
    for phrase, slot in zip(question.phrases, slots, strict=True):
        places = [place for place, old in enumerate(phrases) if slot and _slot(old) == slot]
        items = [place for place, old in enumerate(phrases) if old.means("item")]
        if slot and slots.count(slot) > 1:
            phrases = [old for old in phrases if _slot(old) != slot or old in question.phrases]
            phrases.append(phrase)
        elif places and not (slot == "item" and is_a_rival and len(places) == 1):
            phrases[places[-1]] = phrase
        elif slot in ADJECTIVES and len(items) == 1:
            named = phrases[items[0]].meanings["item"]
            named = named.with_adjectives(last.lexicon.variant, {slot: phrase.text})
            phrases[items[0]] = Phrase(named.text, {"item": named})
        elif slot == "sort" and len(items) == 1 and (kin := _kin(last, phrase, phrases[items[0]])):
            phrases[items[0]] = kin
        elif phrase.means(*SUBJECTS):
            joint = question.before(phrase)
            phrases += [joint if joint.means("preposition") else Phrase(","), phrase]
    return _text(phrases)


def _kin(last: Question, sort: Phrase, item: Phrase) -> Phrase | None:
    """Finds the elven dagger that `the elven one` is, after a question about daggers."""
    name = f"{sort.text} {item.meanings['item'].said.name}"
    return Phrase(name) if thing_named(last.lexicon.variant, name) else None


def _with_subject(question: Question, subject: str) -> str:
    words = [phrase.text for phrase in question.phrases]
    pronouns = [place for place, each in enumerate(question.phrases) if each.means("pronoun")]
    place = pronouns[0] if pronouns else len(words)
    return " ".join([*words[:place], subject, *words[place + 1 :]])


def _slot(phrase: Phrase) -> str:
    return next(filter(phrase.means, _REPLACED), "")


def _asks(phrases: Sequence[Phrase]) -> bool:
    return any(not phrase.means(*SUBJECTS, *_JOINTS) for phrase in phrases)


def _opens_with_versus(phrases: Sequence[Phrase]) -> bool:
    first = next((each for each in phrases if each.means("versus", *SUBJECTS)), None)
    return first is not None and first.means("versus")


def _text(phrases: Sequence[Phrase], joint: str = " ") -> str:
    return joint.join(phrase.text for phrase in phrases)
