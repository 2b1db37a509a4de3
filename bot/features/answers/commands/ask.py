"""The `ask` command, which also takes the questions that players put in place of a command."""

from dataclasses import replace
from itertools import islice

from bot.features.answers.almanac.loading import almanac_for
from bot.features.answers.almanac.monster_names import monsters_named
from bot.features.answers.almanac.replies import gift_named
from bot.features.answers.questions.answering import answer_question
from bot.features.answers.questions.choosing import fact_reply, topic_in
from bot.features.answers.questions.facts import topic_named, topic_names
from bot.features.answers.questions.games import Game
from bot.features.answers.questions.phrases import cue_meanings
from bot.features.answers.questions.question import is_a_question
from bot.framework.arguments import MAX_INPUT
from bot.framework.context import Context
from bot.framework.declaration import Argument, BackgroundStep, Group, PartialInput, command
from bot.framework.signposts import signpost_for
from bot.gamedata.loader import real_games
from bot.messages.blocks import Section
from bot.messages.buttons import Suggestion
from bot.messages.reply import Reply
from bot.play import completers
from bot.play.meta.glossary import explained, subject_of, word_asked_about
from bot.play.resolve.ruleset import VARIANT, VERSION, asked_ruleset
from bot.rules.model.variant import Variant
from bot.text.grammar import joined
from bot.text.parse.cleanup import tidy
from bot.text.vocabulary import thing_named

Answer = Reply | BackgroundStep

_ANY_GAME = Game()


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
    if not question and not _is_asked_again(context):
        asked = asked_ruleset(context, variant, version)
        names = topic_names(asked)
        sample = "what can I make with a long sword" if asked.cookbook.results else names[0]
        example = Suggestion("Such as:", joined("ask", variant, version, sample))
        return Reply(
            "Ask in your own words, or name a topic.", (Section("Topics", names),), (example,)
        )
    return _answer_or_refuse(context, question, Game(variant, version))


def _is_asked_again(context: Context) -> bool:
    """Tells `ask in hackem?`, of which binding leaves only the game, from `ask hackem`."""
    given = context.request.arguments
    typed = given if isinstance(given, str) else given.get("question", "")
    is_a_question = typed.endswith("?") or "preposition" in cue_meanings(typed.partition(" ")[0])
    return is_a_question and context.request.last_question is not None


def _answer_or_refuse(context: Context, question: str, game: Game = _ANY_GAME) -> Answer:
    if any(game):
        return answer_question(context, question, game)
    return signpost_for(question) or _about_either_game(context, question)


def _about_either_game(context: Context, question: str) -> Answer:
    """Answers for the real game, unless the question is about a word of Forgebot's own."""
    word = word_asked_about(context.variant, question)
    ruleset = asked_ruleset(context, "", "")
    subject = subject_of(question)
    wants_a_power = " get " in question and gift_named(almanac_for(ruleset), subject)
    if word is None or wants_a_power or (word.is_real and _is_of_the_real_game(ruleset, subject)):
        return answer_question(context, question, _ANY_GAME)
    entry = explained(context, word)
    namesakes = (
        Suggestion(f"The {thing.name} of {game.title}:", f"item {game.key} {thing.name}")
        for game in real_games(first=ruleset)
        if (thing := thing_named(game, word.name))
    )
    entry = entry.prefaced("In Forgebot's own game:")
    return replace(entry, suggestions=tuple(islice(namesakes, 1)))


def _is_of_the_real_game(ruleset: Variant, name: str) -> bool:
    """Tells whether a topic, an item or a monster fits, without taking `depth` for `death`."""
    return bool(
        topic_named(ruleset, name) or thing_named(ruleset, name) or monsters_named(ruleset, name)
    )


def answer_line(context: Context) -> Answer | None:
    """Answers a line that starts with no command's name, unless it is a slip for one."""
    request = context.request
    line = tidy(request.line[:MAX_INPUT])
    if is_a_question(line) or word_asked_about(context.variant, line):
        return _answer_or_refuse(context, line)
    # Every word of two letters is a slip away from some command, and so is `and`.
    is_a_word = len(request.command) <= 2 or "further" in cue_meanings(request.command)
    if not is_a_word and context.registry.nearest(request.command):
        return None
    refusal = context.registry.no_such_command(request.command)
    return answer_question(context, line, _ANY_GAME, or_else=refusal)


def answer_instead(
    context: Context, text: str, variant: str = "", version: str = ""
) -> Answer | None:
    """Answers a topic or a question that was given to a command in place of a name."""
    game, ruleset = Game(variant, version), asked_ruleset(context, variant, version)
    if topic := topic_in(ruleset, text):
        return fact_reply(topic, game)
    is_asked = is_a_question(text) and not thing_named(ruleset, text)  # As `can of grease` is not.
    return answer_question(context, text, game) if is_asked else None
