"""The `ask` command, which also takes the questions that players put in place of a command."""

from dataclasses import replace

from bot.commands.framework.arguments import bind, chosen
from bot.commands.framework.context import Context
from bot.commands.framework.declaration import (
    Argument,
    BackgroundStep,
    Group,
    Offers,
    amended,
    command,
)
from bot.commands.reference.canforge import canforge
from bot.commands.reference.item import item
from bot.commands.reference.odds import odds
from bot.commands.reference.plan import plan
from bot.commands.reference.recipe import recipe
from bot.commands.reference.uses import uses
from bot.commands.resolve.ruleset import VARIANT, VERSION, asked_ruleset
from bot.gamedata.loader import real_games
from bot.messages.reply import Reply, Section, Suggestion
from bot.messages.request import split_command
from bot.questions.reading import as_asked, is_a_question, read_name, read_question
from bot.questions.topics import Topic, all_topics
from bot.rules.model.variant import Variant
from bot.text.no_entry import no_entry, wiki_search
from bot.text.parse.variant_names import take_variant_anywhere, take_version_anywhere

Answer = Reply | BackgroundStep

_ANSWERING = {each.name: each for each in (canforge, item, odds, plan, recipe, uses)}


@command(
    "ask",
    Group.REFERENCE,
    VARIANT,
    VERSION,
    Argument(
        "question",
        "A question about forging, or a topic; alone, list the topics",
        offers=Offers.QUESTIONS,
    ),
    does="Ask about the real games' forges and items in your own words.",
    examples=("ask", "ask how do I get exceptional", "ask what can I make with a long sword"),
    sees_paste=True,
)
def ask(context: Context, question: str = "", variant: str = "", version: str = "") -> Answer:
    if not question:
        asked = asked_ruleset(context, variant, version)
        names = tuple(topic.name for topic in all_topics() if asked.key in topic.texts)
        sample = "what can I make with a long sword" if asked.cookbook.results else names[0]
        example = Suggestion("Such as:", " ".join(filter(None, ("ask", variant, version, sample))))
        return Reply(
            "Ask in your own words, or name a topic.", (Section("Topics", names),), (example,)
        )
    if answer := answer_question(context, question, variant, version):
        return answer
    raise no_entry(question, f"{context.spell('ask')} alone lists its topics")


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
    answer = _ANSWERING[word].run(context, **bind(_ANSWERING[word], line, context.spell))
    lesson = Suggestion("That was", f"{word} {line}".rstrip())
    return amended(answer, lambda reply: replace(reply, suggestions=(lesson, *reply.suggestions)))


def answer_instead(
    context: Context, text: str, variant: str = "", version: str = ""
) -> Answer | None:
    """For a command that takes a name, if it was given a topic or a question."""
    ruleset = asked_ruleset(context, variant, version)
    named = read_name(ruleset, text)
    if isinstance(named, Topic) and ruleset.key in named.texts:
        return _topic(ruleset, named, text, variant, version)
    if named is None and is_a_question(text):
        return answer_question(context, text, variant, version)
    return None


def _own_first(ruleset: Variant, question: str) -> list[Variant]:
    """A bare name may be another game's. The command then says so."""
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
