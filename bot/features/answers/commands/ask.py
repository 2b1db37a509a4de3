"""The `ask` command, which also takes the questions that players put in place of a command."""

import re
from dataclasses import replace
from functools import partial
from itertools import islice

from bot.features.answers.almanac.monster_names import monsters_named
from bot.features.answers.questions.reading import (
    as_asked,
    is_a_question,
    read_name,
    read_question,
    take_variant_anywhere,
    take_version_anywhere,
)
from bot.features.answers.questions.topics import Topic, topic_names
from bot.framework.arguments import MAX_INPUT, bind, chosen
from bot.framework.context import Context
from bot.framework.declaration import (
    Argument,
    BackgroundStep,
    Group,
    PartialInput,
    amended,
    command,
)
from bot.framework.signposts import signpost_for
from bot.gamedata.loader import real_games
from bot.messages.blocks import Section
from bot.messages.buttons import Suggestion
from bot.messages.reply import Reply
from bot.messages.request import split_command
from bot.play import completers
from bot.play.meta.glossary import explained, subject_of, word_asked_about
from bot.play.resolve.ruleset import VARIANT, VERSION, asked_ruleset
from bot.rules.model.variant import Variant
from bot.text.bad_input import as_for_channel, no_entry, wiki_search
from bot.text.commands import as_command
from bot.text.parse.cleanup import tidy
from bot.text.vocabulary import thing_named

Answer = Reply | BackgroundStep

_ANSWERING = frozenset(("canforge", "item", "odds", "plan", "recipe", "uses"))
_COMMAND_WORDS = frozenset(
    ("a", "an", "the", "vs", "from", "best", "by", "for", "dip", "quaff", "affix", *VARIANT.choices)
)


def _topics_and_things(form: PartialInput) -> list[str]:
    topics = form.context.registry.questions.topics(completers.real_game(form))
    return [*topics, *completers.real_things(form)]


@command(
    "ask",
    Group.REFERENCE,
    VARIANT,
    VERSION,
    Argument(
        "question",
        "A question about forging, or a topic; alone, list the topics",
        offers=_topics_and_things,
    ),
    does="Ask about the real games' forges and items in your own words.",
    examples=("ask", "ask how do I get exceptional", "ask what can I make with a long sword"),
    takes_paste_letters=True,
)
def ask(context: Context, question: str = "", variant: str = "", version: str = "") -> Answer:
    if not question:
        asked = asked_ruleset(context, variant, version)
        names = topic_names(asked)
        sample = "what can I make with a long sword" if asked.cookbook.results else names[0]
        example = Suggestion("Such as:", " ".join(filter(None, ("ask", variant, version, sample))))
        return Reply(
            "Ask in your own words, or name a topic.", (Section("Topics", names),), (example,)
        )
    return _answer_or_refuse(context, question, variant, version)


def _answer_or_refuse(
    context: Context, question: str, variant: str = "", version: str = ""
) -> Answer:
    if variant or version:
        answer = answer_question(context, question, variant, version)
    else:
        answer = signpost_for(question) or _about_either_game(context, question)
    if answer:
        return answer
    raise no_entry(question, f"{as_command('ask')} alone lists its topics")


def _about_either_game(context: Context, question: str) -> Answer | None:
    """Answers for the real game, unless the question is about a word of Forgebot's own."""
    word = word_asked_about(context.variant, question)
    ruleset = asked_ruleset(context, "", "")
    if word is None or (word.is_real and _has_a_real_answer(ruleset, question)):
        return answer_question(context, question)
    entry = explained(context, word)
    namesakes = (
        Suggestion(f"The {thing.name} of {game.title}:", f"item {game.key} {thing.name}")
        for game in real_games(first=ruleset)
        if (thing := thing_named(game, word.name))
    )
    entry = entry.prefaced("In Forgebot's own game:")
    return replace(entry, suggestions=tuple(islice(namesakes, 1)))


def _has_a_real_answer(ruleset: Variant, question: str) -> bool:
    """Tells whether a topic, an item or a monster fits, without taking `depth` for `death`."""
    reading, subject = read_question(ruleset, question), subject_of(question)
    if isinstance(reading, Topic):
        return ruleset.key in reading.texts
    return bool(read_name(ruleset, subject) or monsters_named(ruleset, subject))


def answer_question(
    context: Context, question: str, variant: str = "", version: str = ""
) -> Answer | None:
    named, question = take_variant_anywhere(question)
    numbered, question = take_version_anywhere(question)
    variant = variant or (named and chosen(VARIANT, named))
    version = version or (numbered and chosen(VERSION, numbered))
    ruleset = asked_ruleset(context, variant, version)
    readings = (read_question(game, question) for game in _own_first(ruleset, question))
    reading = next(filter(None, readings), None)
    if isinstance(reading, Topic):
        return _topic(ruleset, reading, question, variant, version)
    if reading is None:
        return None
    word, rest = split_command(reading)
    line = " ".join(filter(None, (variant, version, rest)))
    answering = context.registry[word]
    answer = answering.run(context, **bind(answering, line))
    lesson = Suggestion("That was", f"{word} {line}".rstrip())
    return amended(answer, partial(_with_lesson, lesson))


def _with_lesson(lesson: Suggestion, reply: Reply) -> Reply:
    """Adds the command that was run, unless it has words that may be the asker's own."""
    told = as_for_channel(f"{reply.title} {reply.plain_text('', '')} {reply.spread}").casefold()
    words = set(re.findall(r"[^\W\d]+", lesson.command.casefold())) - _COMMAND_WORDS
    if any(word.removesuffix("s") not in told for word in words - _ANSWERING):
        return reply
    return replace(reply, suggestions=(lesson, *reply.suggestions))


def answer_line(context: Context) -> Answer | None:
    """Answers a line that starts with no command's name, unless it is a slip for one."""
    request = context.request
    line = tidy(request.line[:MAX_INPUT])
    if is_a_question(line) or word_asked_about(context.variant, line):
        return _answer_or_refuse(context, line)
    # Every word of two letters is a slip away from some command.
    is_a_slip = len(request.command) > 2 and context.registry.nearest(request.command)
    return None if is_a_slip else answer_question(context, line)


def answer_instead(
    context: Context, text: str, variant: str = "", version: str = ""
) -> Answer | None:
    """Answers a topic or a question that was given to a command in place of a name."""
    ruleset = asked_ruleset(context, variant, version)
    named = read_name(ruleset, text)
    if isinstance(named, Topic) and ruleset.key in named.texts:
        return _topic(ruleset, named, text, variant, version)
    if named is None and is_a_question(text):
        return answer_question(context, text, variant, version)
    return None


def _own_first(ruleset: Variant, question: str) -> list[Variant]:
    """Returns the games to try. A bare name may be another game's, but a question is not."""
    return [ruleset] if is_a_question(question) else real_games(first=ruleset)


def _topic(ruleset: Variant, topic: Topic, question: str, variant: str, version: str) -> Reply:
    text = topic.texts.get(ruleset.key)
    if text is None:
        raise no_entry(f"{ruleset.title} {question}")
    answer = f"In {ruleset.title}: {text}"
    if not topic.covers(as_asked(question), ruleset.key):
        search = wiki_search(as_asked(question))
        answer = f'The nearest topic is "{topic.name}". {answer} If that misses, search {search}'
    word, rest = split_command(topic.next_commands.get(ruleset.key, ""))
    # A hint that names no game would be answered for the speaker's own.
    if word in _ANSWERING and not rest.startswith(ruleset.key):
        rest = " ".join(filter(None, (variant, version, rest)))
    further = Suggestion("More:", f"{word} {rest}".rstrip())
    return Reply(answer, suggestions=(further,) if word else ())
