"""Answers a question: finds its game, joins it to the last if it follows on, and remembers it."""

from collections.abc import Callable, Iterator
from contextlib import suppress
from dataclasses import replace
from functools import partial
from typing import NamedTuple

from bot.features.answers.paste.letters import Letters
from bot.features.answers.questions import follow_ups
from bot.features.answers.questions.choosing import Reading, answer_to, reading_of
from bot.features.answers.questions.facts import Match
from bot.features.answers.questions.games import (
    Game,
    take_variant_anywhere,
    take_version_anywhere,
)
from bot.features.answers.questions.phrases import MOST_STRAYS, Lexicon, words_of
from bot.features.answers.questions.query import Answer, Query
from bot.features.answers.questions.question import MOST_WORDS, Question
from bot.framework.arguments import chosen
from bot.framework.context import Context
from bot.framework.declaration import BackgroundStep, Handler, amended
from bot.framework.dispatch import or_refusal
from bot.gamedata.loader import real_games
from bot.messages.reply import Reply
from bot.messages.request import LastQuestion
from bot.play.resolve.held_item import is_letter
from bot.play.resolve.ruleset import VARIANT, VERSION, asked_ruleset
from bot.rules.core.outcomes import Refusal
from bot.text.bad_input import no_entry
from bot.text.commands import as_command

_LONGEST_KEPT = 400  # characters


class _Asked(NamedTuple):
    question: Question
    game: Game
    reading: Reading | None
    preface: str = ""


def answer_question(context: Context, text: str, game: Game) -> Answer | None:
    asked = _understand(context, text, game)
    return _answer(context, asked) if asked and asked.reading else None


def answer_or_miss(context: Context, text: str, game: Game) -> Answer:
    if asked := _understand(context, text, game):
        return _answer(context, asked)
    raise no_entry(text, f"ask in at most {MOST_WORDS} words")


def remembering(lead: str) -> Callable[[Handler], Handler]:
    """Wraps a look-up, so that it can be followed up as the question `lead ITEM` can."""

    def decorate(run: Handler) -> Handler:
        def answer(context: Context, item: str, **values: str) -> Answer:
            game = Game(values.get("variant", ""), values.get("version", ""))
            last = _last(f"{lead} {item} {values.get('character', '')}", game)
            return amended(run(context, item=item, **values), partial(replace, question=last))

        return answer

    return decorate


def _understand(context: Context, text: str, game: Game) -> _Asked | None:
    game, text = _take_game(text, game)
    if len(words_of(text)) > MOST_WORDS:
        return None
    alone = _read(context, text, game)
    if (last := context.request.last_question) and (joined := _follow_up(context, last, alone)):
        return joined
    return alone if alone.reading else next(_in_other_games(context, alone), alone)


def _take_game(text: str, given: Game) -> tuple[Game, str]:
    variant, text = take_variant_anywhere(text)
    version, rest = take_version_anywhere(text)
    variant = given.variant or (variant and chosen(VARIANT, variant))
    return Game(variant, given.version or (version and chosen(VERSION, version))), rest


def _read(context: Context, text: str, game: Game) -> _Asked:
    letters, words = Letters.of(context, *game), words_of(text)
    lettered = {}
    for place, word in enumerate(words):
        is_a_word = word in ("a", "i", "I", "A", "u") and "+" not in words[place + 1 : place + 2]
        with suppress(Refusal):
            if is_letter(word) and not is_a_word:
                lettered[word] = letters.text(letters.lettered, word)
    question = Question.read(Lexicon(letters.game_for(lettered), lettered), text)
    return _Asked(question, game, reading_of(question, letters, game))


def _follow_up(context: Context, last: LastQuestion, asked: _Asked) -> _Asked | None:
    question = asked.question
    is_incomplete = follow_ups.is_incomplete(question)
    if is_incomplete and not (any(asked.game) or follow_ups.changes_something(question)):
        return None
    if not (is_incomplete or follow_ups.may_refer_back(question)):
        return None
    game = asked.game if any(asked.game) else Game(last.variant, last.version)
    earlier = Question.read(Lexicon(asked_ruleset(context, last.variant, last.version)), last.text)
    question = _read(context, question.text, game).question
    joined = _read(context, follow_ups.completed(earlier, question), game)
    if is_incomplete:
        return joined if joined.reading else next(_in_other_games(context, joined), joined)
    is_whole = isinstance(joined.reading, Query) and not joined.reading.unused
    refers_back = question.has("pronoun", "further") or not asked.reading
    return joined if is_whole and refers_back else None


def _in_other_games(context: Context, asked: _Asked) -> Iterator[_Asked]:
    """Yields the readings in other games, if the question has a word that its own lacks."""
    question = asked.question
    home = question.lexicon.variant
    unknown = {phrase.text for phrase in question.phrases if not phrase.meanings}
    for variant in real_games(first=home)[1:] if 0 < len(unknown) <= MOST_STRAYS else ():
        there = _read(context, question.text, Game(variant.key))
        names = [
            phrase.meanings["item"].said.thing.name
            for phrase in there.question.phrases
            if phrase.means("item") and phrase.meanings["item"].said.thing and not phrase.taken_as
            if not unknown.isdisjoint(phrase.text.split())
        ]
        if names and isinstance(there.reading, Query) and not there.reading.unused:
            # The game may well have what a partial table lacks, with other figures.
            if question.lexicon.almanac.game.complete:
                yield there._replace(preface=f"{home.title} has no {names[0]}.")
        elif isinstance(there.reading, Match) and not (there.reading.unused or any(asked.game)):
            yield there._replace(preface=f"Forgebot has no such entry for {home.title}.")


def _answer(context: Context, asked: _Asked) -> Answer:
    """Even a refusal is remembered, so that the question can be put again to another game."""
    last, voice = _last(asked.question.text, asked.game), context.voice
    answer = or_refusal(partial(_answer_or_raise, context, asked), voice)
    if not isinstance(answer, Reply):
        answer = partial(or_refusal, answer, voice)
    return amended(answer, lambda reply: replace(_prefaced(reply, asked), question=last))


def _prefaced(reply: Reply, asked: _Asked) -> Reply:
    return reply.prefaced(asked.preface) if asked.preface else reply


def _answer_or_raise(context: Context, asked: _Asked) -> Reply | BackgroundStep:
    question, game, reading, _ = asked
    if reading:
        return answer_to(context, reading, game)
    things = (each.meanings["item"].said.thing for each in question.phrases if each.means("item"))
    advice = f"{as_command('ask')} alone lists its topics"
    if thing := next(filter(None, things), None):
        advice = f"see {as_command(' '.join(filter(None, ('item', *game, thing.name))))}"
    title = question.lexicon.variant.title if game.variant else ""
    raise no_entry(f"{title} {question.text}".strip(), advice)


def _last(text: str, game: Game) -> LastQuestion | None:
    words = words_of(text)
    is_short = len(words) <= MOST_WORDS and len(text) <= _LONGEST_KEPT
    return LastQuestion(" ".join(words), *game) if is_short else None
