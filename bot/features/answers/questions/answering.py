"""Answers a question: finds its game, joins it to the last if it follows on, and remembers it."""

from collections.abc import Callable, Iterator
from contextlib import suppress
from dataclasses import replace
from functools import partial
from typing import NamedTuple

from bot.features.answers.paste.letters import Letters
from bot.features.answers.questions import follow_ups
from bot.features.answers.questions.choosing import Reading, answer_to, guess_at, reading_of
from bot.features.answers.questions.clauses import halves
from bot.features.answers.questions.fact_search import ENOUGH, MOST_WORDS
from bot.features.answers.questions.facts import Match
from bot.features.answers.questions.games import (
    Game,
    take_variant_anywhere,
    take_version_anywhere,
)
from bot.features.answers.questions.phrases import MOST_STRAYS, Lexicon, words_of
from bot.features.answers.questions.query import Query
from bot.features.answers.questions.question import Question
from bot.framework.arguments import chosen
from bot.framework.context import Context
from bot.framework.declaration import BackgroundStep, CommitStep, Handler, amended
from bot.framework.dispatch import or_refusal
from bot.gamedata.loader import real_games
from bot.messages.reply import Reply
from bot.messages.request import LastQuestion
from bot.play.resolve.held_item import is_letter
from bot.play.resolve.ruleset import VARIANT, VERSION
from bot.rules.core.outcomes import Refusal
from bot.text.bad_input import no_entry
from bot.text.commands import as_command
from bot.text.events import Voice

_LONGEST_KEPT = 400  # characters
_ONE_LETTER_WORDS = frozenset("aiIAu")


class _Asked(NamedTuple):
    question: Question
    letters: Letters
    game: Game
    reading: Reading | None
    preface: str = ""


class _Earlier(NamedTuple):
    text: str
    letters: Letters
    game: Game


def answer_question(
    context: Context, typed: str, game: Game, or_else: Refusal | None = None
) -> BackgroundStep:
    """Reads the question on a worker. `or_else` is for a line that may be no question at all."""
    game, text = _take_game(typed, game)
    if len(words_of(text)) > MOST_WORDS:
        raise or_else or no_entry(typed, f"ask in at most {MOST_WORDS} words")
    letters, voice, earlier = Letters.of(context, *game), context.voice, None
    if last := context.request.last_question:
        its_game = Game(last.variant, last.version)
        earlier = _Earlier(last.text, Letters.of(context, *its_game), its_game)

    def step() -> Reply | CommitStep:
        asked = _understand(text, letters, game, earlier)
        if or_else and not asked.reading:
            raise or_else
        return _in_two(asked, voice) or _reply(asked, text, voice)

    return step


def _reply(asked: _Asked, typed: str, voice: Voice) -> Reply | CommitStep:
    # Even a refusal is remembered, so that the question can be put again to another game.
    answer = partial(or_refusal, partial(_answer, asked, typed, voice), voice)
    return _now(amended(answer, partial(_noted, asked)))


def _in_two(asked: _Asked, voice: Voice) -> Reply | CommitStep | None:
    """Answers both halves of a question, if each is understood and the second needs no pack."""
    if _is_whole(asked.reading, Query) or not (texts := halves(asked.question)):
        return None
    first = _read(texts[0], asked.letters, asked.game)
    topics = [each.text for each in first.question.phrases if each.means("topic")]
    second = _understand(texts[1], asked.letters, asked.game, _Earlier(texts[0], *asked[1:3]))
    if topics and not _is_whole(second.reading, Query):  # `does it keep +3` is of the upgrading.
        second = _read(" ".join((texts[1], *topics)), asked.letters, asked.game)
    if not all(_is_whole(each.reading, Query, Match) for each in (first, second)):
        return None
    more = _reply(second, texts[1], voice)
    if not (isinstance(more, Reply) and more.ok):
        return None

    def joined(reply: Reply) -> Reply:
        if more.summary == reply.summary:
            return reply
        told = more.summary.removeprefix(f"In {asked.question.lexicon.variant.title}: ")
        return replace(reply.followed_by(told), blocks=reply.blocks + more.sections)

    return _now(amended(partial(_reply, first, texts[0], voice), joined))


def remembering(lead: str) -> Callable[[Handler], Handler]:
    """Wraps a look-up, so that it can be followed up as the question `lead ITEM` can."""

    def decorate(run: Handler) -> Handler:
        def answer(context: Context, item: str, **values: str) -> Reply | BackgroundStep:
            game = Game(values.get("variant", ""), values.get("version", ""))
            last = _last(f"{lead} {item} {values.get('character', '')}", game)
            return amended(run(context, item=item, **values), partial(replace, question=last))

        return answer

    return decorate


def _understand(text: str, letters: Letters, game: Game, earlier: _Earlier | None) -> _Asked:
    asked = _read(text, letters, game)
    if earlier and (joined := _follow_up(earlier, asked, text)):
        asked = joined
    return asked if asked.reading else next(_in_other_games(asked), asked)


def _take_game(text: str, given: Game) -> tuple[Game, str]:
    variant, text = take_variant_anywhere(text)
    version, rest = take_version_anywhere(text)
    variant = given.variant or (variant and chosen(VARIANT, variant))
    return Game(variant, given.version or (version and chosen(VERSION, version))), rest


def _read(text: str, letters: Letters, game: Game) -> _Asked:
    words, lettered = words_of(text), {}
    for place, word in enumerate(words):
        is_a_word = word in _ONE_LETTER_WORDS and "+" not in words[place + 1 : place + 2]
        with suppress(Refusal):
            if is_letter(word) and not is_a_word:
                lettered[word] = letters.text(letters.lettered, word)
    question = Question.read(Lexicon(letters.game_for(lettered), lettered), text)
    return _Asked(question, letters, game, reading_of(question, letters, game))


def _follow_up(earlier: _Earlier, asked: _Asked, typed: str) -> _Asked | None:
    """Reads the question in the light of the last one, if it follows on from that."""
    question, goes_on = asked.question, follow_ups.goes_on(asked.question)
    setting = (asked.letters, asked.game) if any(asked.game) else (earlier.letters, earlier.game)
    here = asked if setting[1] == asked.game else _read(question.text, *setting)
    last = Question.read(Lexicon(earlier.letters.described), earlier.text)
    is_a_change = any(asked.game) or follow_ups.changes_something(here.question)
    if is_a_change and follow_ups.is_incomplete(here.question):
        return _read(follow_ups.changed(last, here.question), *setting)
    if typed.endswith("?") and follow_ups.swaps_the_item(last, here.question):
        swapped = _read(follow_ups.changed(last, here.question), *setting)
        if _is_whole(swapped.reading, Query):
            return swapped
    if follow_ups.may_refer_back(here.question):
        joined = _read(follow_ups.completed(last, here.question), *setting)
        refers_back = question.has("pronoun") or goes_on or not asked.reading
        if refers_back and _is_whole(joined.reading, Query):
            return joined
    if not (here.reading if goes_on else asked.reading):
        readings = (_read(text, *setting) for text in follow_ups.on_the_topic(last, here.question))
        if found := next((each for each in readings if _is_whole(each.reading, Match)), None):
            return found
    return here if goes_on else None


def _is_whole(reading: Reading | None, *sorts: type[Query | Match]) -> bool:
    if reading is None or reading.question.aside:
        return False
    return isinstance(reading.found, sorts) and not reading.found.unused


def _in_other_games(asked: _Asked) -> Iterator[_Asked]:
    """Yields the readings in other games, if the question has a word that its own lacks."""
    question = asked.question
    home = question.lexicon.variant
    unknown = [phrase for phrase in question.phrases if phrase.meanings.keys() <= {"form"}]
    for variant in real_games(first=home)[1:] if 0 < len(unknown) <= MOST_STRAYS else ():
        letters = replace(asked.letters, described=variant, lettered=variant, hero=None)
        there = _read(question.text, letters, Game(variant.key))
        names = [
            phrase.meanings["item"].said.thing.name
            for phrase in there.question.phrases
            if phrase.means("item") and phrase.meanings["item"].said.thing and not phrase.taken_as
            if any(each.text in phrase.text.split() for each in unknown)
        ]
        fact = there.reading and there.reading.found
        is_spoken_of = isinstance(fact, Match) and fact.score > ENOUGH and not any(asked.game)
        if names and _is_whole(there.reading, Query):
            # The game may well have what a partial table lacks, with other figures.
            if question.lexicon.almanac.game.complete:
                yield there._replace(preface=f"{home.title} has no {names[0]}.")
        elif is_spoken_of and _is_whole(there.reading, Match):
            yield there._replace(preface=f"Forgebot has no such entry for {home.title}.")


def _answer(asked: _Asked, typed: str, voice: Voice) -> Reply | CommitStep:
    question, letters, game, reading, _ = asked
    if reading := reading or guess_at(question, letters, game):
        return _now(answer_to(reading, game, voice))
    things = (each.meanings["item"].said.thing for each in question.phrases if each.means("item"))
    advice = f"{as_command('ask')} alone lists its topics"
    if thing := next(filter(None, things), None):
        advice = f"see {as_command(' '.join(filter(None, ('item', *game, thing.name))))}"
    title = question.lexicon.variant.title if game.variant else ""
    raise no_entry(typed or question.text, advice, title)


def _now(answer: Reply | BackgroundStep) -> Reply | CommitStep:
    return answer if isinstance(answer, Reply) else answer()


def _noted(asked: _Asked, reply: Reply) -> Reply:
    reply = reply.prefaced(asked.preface) if asked.preface else reply
    if not asked.reading and asked.question.has("pronoun") and not asked.question.has("item"):
        return reply  # The next question's `it` is still the last one's.
    question = asked.reading.question if asked.reading else asked.question
    return replace(reply, question=_last(question.text, asked.game))


def _last(text: str, game: Game) -> LastQuestion | None:
    words = words_of(text)
    is_short = len(words) <= MOST_WORDS and len(text) <= _LONGEST_KEPT
    return LastQuestion(" ".join(words), *game) if is_short else None
