"""Chooses between a computed answer, a fact and a miss, and owns up to what was left out."""

from collections.abc import Iterator
from dataclasses import replace
from functools import partial
from typing import NamedTuple

from bot.features.answers.paste.letters import Letters
from bot.features.answers.questions.clauses import by_clause, narrowings
from bot.features.answers.questions.facts import (
    Fact,
    Match,
    best_facts,
    is_plain,
    nearest_facts,
    topic_named,
)
from bot.features.answers.questions.games import Game
from bot.features.answers.questions.kinds import FOR_ANYONE, queries_for
from bot.features.answers.questions.phrases import cue_meanings
from bot.features.answers.questions.query import Query
from bot.features.answers.questions.question import Question
from bot.framework.declaration import BackgroundStep, amended
from bot.messages.buttons import Suggestion
from bot.messages.reply import Reply
from bot.messages.request import split_command
from bot.rules.model.variant import Variant
from bot.text.bad_input import echo
from bot.text.events import Voice
from bot.text.parse.item import read_item

_TAKING_A_GAME = frozenset(("ask", "canforge", "item", "odds", "plan", "recipe", "uses"))


class Reading(NamedTuple):
    found: Query | Match
    question: Question
    """As much of the question as was read."""
    is_a_guess: bool = False

    @property
    def left_out(self) -> list[str]:
        """The asker's words that the answer takes no account of."""
        found, aside = self.found, [each.text for each in self.question.aside]
        if isinstance(found, Match):
            # Facts are about forging, which therefore goes without saying.
            return [*(word for word in aside if not is_plain(word)), *found.unused]
        people = (each for each in self.question.phrases if each.means("character"))
        ignored = people if _ignores_the_asker(found) else ()
        return aside + [each.text for each in (*found.unused, *ignored)]

    @property
    def is_off_topic(self) -> bool:
        """Finds a fact that leaves out a word such as `upgrade`, or more words than it uses."""
        if not isinstance(self.found, Match):
            return False
        left_out, phrases = self.left_out, (*self.question.phrases, *self.question.aside)
        known = [each for each in phrases if each.meanings and not each.means("filler")]
        lost = sum(each.text in left_out for each in known)
        is_mostly_lost = lost > 0 and len(left_out) > len(known) - lost
        return is_mostly_lost or any("topic" in cue_meanings(word) for word in left_out)


def reading_of(question: Question, letters: Letters, game: Game) -> Reading | None:
    """Reads as much of the question as makes a query or asks for a fact."""
    for each in narrowings(question):
        found = _query_or_fact(each, letters, game) or _fact_of_forging(question, each)
        if found and not (reading := Reading(found, each)).is_off_topic:
            return reading
    return None


def guess_at(question: Question, letters: Letters, game: Game) -> Reading | None:
    """Offers what comes nearest to a question that has no reading."""
    return next((each for each in _guesses(question, letters, game) if not each.is_off_topic), None)


def _guesses(question: Question, letters: Letters, game: Game) -> Iterator[Reading]:
    for each in narrowings(question):
        facts = nearest_facts(question.lexicon.variant, each.in_full)
        near: list[Query | Match] = [*facts[:1], *queries_for(each, letters, game)]
        for found in sorted(near, key=lambda found: len(found.unused)):
            yield Reading(found, each, is_a_guess=True)
    for each in by_clause(question):
        if each.aside and (facts := nearest_facts(question.lexicon.variant, each.in_full)):
            yield Reading(facts[0], each, is_a_guess=True)


def _query_or_fact(question: Question, letters: Letters, game: Game) -> Query | Match | None:
    """Returns whichever leaves fewer words unused, if either fits well enough."""
    variant = question.lexicon.variant
    if topic := topic_in(variant, question.text):
        return Match(topic, 1, ())
    query = next((each for each in queries_for(question, letters, game) if each.is_sound), None)
    if query and not (query.unused or query.yields or _ignores_the_asker(query)):
        return query
    fact = _fact(question)
    if query and fact:
        return fact if len(fact.unused) <= len(query.unused) else query
    if query or fact:
        return query or fact
    # `what is rust` asks for the whole topic.
    topic = topic_in(variant, " ".join(p.text for p in question.phrases if not p.means("filler")))
    return Match(topic, 1, ()) if topic and not question.wants_yes_or_no else None


def _ignores_the_asker(query: Query) -> bool:
    return query.kind.answer in FOR_ANYONE and bool(query["character"])


def _fact_of_forging(whole: Question, question: Question) -> Match | None:
    """Supplies the `forge` that `what if one of the parts is cursed` takes for granted."""
    is_implied = whole.has("make", "parts") or sum(p.means("item") for p in whole.phrases) > 1
    if not is_implied or (is_plain(question.text) and whole.has("item")):
        return None
    return _fact(question, "forge")


def _fact(question: Question, implied: str = "") -> Match | None:
    texts = (f"{text} {implied}" for text in dict.fromkeys((question.text, question.in_full)))
    matches = (match for text in texts for match in best_facts(question.lexicon.variant, text))
    return next((match for match in matches if match.answers), None)


def topic_in(variant: Variant, text: str) -> Fact | None:
    """Finds the topic that the text is the name of, unless that is an item's too."""
    said = read_item(variant, text) if topic_named(variant, text.split(" ")[-1]) else None
    # A wish for `blessed +2 gdsm` brings up the topic too, but `mithril hammer` is a list.
    name = said.name if said and said.enchantment is not None else text
    topic = topic_named(variant, name)
    return topic if topic and not read_item(variant, text).is_recognised else None


def answer_to(reading: Reading, game: Game, voice: Voice) -> Reply | BackgroundStep:
    found = reading.found
    if isinstance(found, Query):
        return amended(partial(found.kind.answer, found), partial(_finished, found, reading, voice))
    lead = "The nearest entry is for" if reading.is_a_guess else "In"
    return _owning_up(fact_reply(found.fact, game, lead), reading)


def fact_reply(fact: Fact, game: Game, lead: str = "In") -> Reply:
    word, rest = split_command(fact.next_command)
    # A hint that names no game would be answered for the speaker's own.
    if word in _TAKING_A_GAME and not rest.startswith("dnethack"):
        rest = " ".join(filter(None, (*game, rest)))
    further = Suggestion("More:", f"{word} {rest}".rstrip())
    return Reply(f"{lead} {fact.game}: {fact.text}", suggestions=(further,) if word else ())


def _finished(query: Query, reading: Reading, voice: Voice, reply: Reply) -> Reply:
    if not reply.ok:
        return reply
    for phrase in query.question.phrases:
        if phrase.taken_as and phrase.means("item", "monster") and phrase not in query.unused:
            reply = reply.followed_by(f"That takes {echo(phrase.text)} as {phrase.taken_as}.")
    if (command := query.command) and not voice.by_touch:  # A tap would repeat it.
        reply = replace(reply, suggestions=(Suggestion("Or ask:", command), *reply.suggestions))
    return _owning_up(reply, reading)


def _owning_up(reply: Reply, reading: Reading) -> Reply:
    words = ", ".join(dict.fromkeys(reading.left_out))
    if words and reading.is_a_guess and isinstance(reading.found, Query):
        return reply.prefaced(f"This leaves out {echo(words)}.")
    return reply.followed_by(f"That leaves out {echo(words)}.") if words else reply
