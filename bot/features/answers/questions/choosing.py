"""Chooses between a computed answer, a fact and a miss, and owns up to what was left out."""

from dataclasses import replace
from functools import partial

from bot.features.answers.paste.letters import Letters
from bot.features.answers.questions.facts import Fact, Match, best_facts, topic_named
from bot.features.answers.questions.games import Game
from bot.features.answers.questions.kinds import FOR_ANYONE, best_query
from bot.features.answers.questions.query import Answer, Query
from bot.features.answers.questions.question import Question
from bot.framework.context import Context
from bot.framework.declaration import amended
from bot.messages.buttons import Suggestion
from bot.messages.reply import Reply
from bot.messages.request import split_command
from bot.rules.model.variant import Variant
from bot.text.bad_input import echo
from bot.text.parse.item import read_item

Reading = Query | Match

_TAKING_A_GAME = frozenset(("ask", "canforge", "item", "odds", "plan", "recipe", "uses"))


def reading_of(question: Question, letters: Letters, game: Game) -> Reading | None:
    """Returns whichever leaves fewer words unused, if either fits well enough."""
    variant = question.lexicon.variant
    if topic := topic_in(variant, question.text):
        return Match(topic, 1, ())
    query = best_query(question, letters, game)
    if query and not (query.unused or query.yields):
        return query
    fact = next((match for match in best_facts(variant, question.text) if match.answers), None)
    if query and fact:
        return fact if len(fact.unused) <= len(query.unused) else query
    if query or fact:
        return query or fact
    # `what is rust` asks for the whole topic.
    topic = topic_in(variant, " ".join(p.text for p in question.phrases if not p.means("filler")))
    return Match(topic, 1, ()) if topic and not question.wants_yes_or_no else None


def topic_in(variant: Variant, text: str) -> Fact | None:
    """Finds the topic that the text is the name of, unless that is an item's too."""
    said = read_item(variant, text) if topic_named(variant, text.split(" ")[-1]) else None
    # A wish for `blessed +2 gdsm` brings up the topic too, but `mithril hammer` is a list.
    name = said.name if said and said.enchantment is not None else text
    topic = topic_named(variant, name)
    return topic if topic and not read_item(variant, text).is_recognised else None


def answer_to(context: Context, reading: Reading, game: Game) -> Answer:
    if isinstance(reading, Match):
        return _owning_up(fact_reply(reading.fact, game), reading.unused)
    return amended(reading.kind.answer(context, reading), partial(_finished, context, reading))


def fact_reply(fact: Fact, game: Game) -> Reply:
    word, rest = split_command(fact.next_command)
    # A hint that names no game would be answered for the speaker's own.
    if word in _TAKING_A_GAME and not rest.startswith("dnethack"):
        rest = " ".join(filter(None, (*game, rest)))
    further = Suggestion("More:", f"{word} {rest}".rstrip())
    return Reply(f"In {fact.game}: {fact.text}", suggestions=(further,) if word else ())


def _finished(context: Context, query: Query, reply: Reply) -> Reply:
    for phrase in query.question.phrases:
        if phrase.taken_as and phrase not in query.unused:
            reply = reply.followed_by(f"That takes {echo(phrase.text)} as {phrase.taken_as}.")
    if (command := query.command) and not context.request.is_by_touch:  # A tap would repeat it.
        reply = replace(reply, suggestions=(Suggestion("Or ask:", command), *reply.suggestions))
    unused = list(query.unused)
    if query.kind.answer in FOR_ANYONE and query["character"]:
        unused += [phrase for phrase in query.question.phrases if phrase.means("character")]
    return _owning_up(reply, tuple(phrase.text for phrase in unused))


def _owning_up(reply: Reply, unused: tuple[str, ...]) -> Reply:
    return reply.followed_by(f"That leaves out {echo(', '.join(unused))}.") if unused else reply
