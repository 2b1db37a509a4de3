import ast
import re
from pathlib import Path

import pytest

import bot
from bot.commands.framework.arguments import bind
from bot.commands.framework.declaration import Shape
from bot.commands.framework.spelling import spell, speller
from bot.commands.registry import COMMANDS, find_command
from bot.messages.origin import Origin
from bot.messages.request import Request
from bot.questions.topics import all_topics
from tests.support.chat import CHANNEL, Chat

ROOT = Path(bot.__file__).parent
# These two have no slash commands.
SOURCES = [p for p in ROOT.rglob("*.py") if p.relative_to(ROOT).parts[0] not in ("irc", "console")]


def submitted(text):
    """The command and options that Discord's client sends. It would drop any other text."""
    word, _, rest = text.removeprefix("/").partition(" ")
    command = find_command(word)
    assert command, text
    names = "|".join(argument.name for argument in command.arguments)
    dropped, *parts = re.split(rf"(?:^| )({names}):", rest)
    assert not dropped, text
    options = dict(zip(parts[::2], parts[1::2], strict=True))
    for argument in command.arguments:
        if argument.name in options and (argument.choices or argument.shape is Shape.FLAG):
            assert options[argument.name] in (argument.choices or ["True"]), text
    return command, options


def hints_in(path):
    """The lines that are written out in a call of `spell` or `Suggestion`."""
    for node in ast.walk(ast.parse(path.read_text())):
        if isinstance(node, ast.Call) and re.search(
            r"(^|\.)(spell|spell_in_private|Suggestion)$", ast.unparse(node.func)
        ):
            yield from (a.value for a in node.args[-1:] if isinstance(a, ast.Constant))


@pytest.mark.parametrize(
    ("line", "slash_command"),
    [
        ("quaff", "/quaff"),
        ("dip e confirm", "/dip item:e confirm:True"),
        ("forge b c", "/forge first:b second:c"),
        ("forge long sword", "/forge first:long sword"),
        ("recipe hackem pistol", "/recipe variant:hackem item:pistol"),
        ("night stop", "/night action:stop"),
        ("night start 3 2", "/night action:start rounds:3 minutes:2"),
        ("enter (a+b)+c dip 2", "/enter entry:(a+b)+c dips:2"),
        ("reshape ITEM into FORM", "/reshape item:ITEM into:FORM"),
        ("set strength", "/set setting:strength"),
        ("dip ITEM [TIMES] [confirm]", "/dip item:ITEM [times:TIMES] [confirm:True]"),
    ],
)
def test_only_a_slash_command_names_its_options(line, slash_command):
    assert spell(line, "/") == slash_command
    assert spell(line, "!") == f"!{line}"


@pytest.mark.parametrize("command", COMMANDS, ids=lambda command: command.name)
async def test_the_last_example_works_as_the_help_shows_it(ann, command):
    for line in command.setup:
        name, _, words = line.removeprefix("<").rpartition("> ")
        await Chat(ann.game, name or "ann").does(words)
    shown = await ann.send(f"forgehelp {command.name}", prefix="/")
    examples = [submitted(entry)[1] for entry in shown.sections[-1].entries]
    for options in examples:
        bind(command, options, speller("/"))
    request = Request(ann.identity, command.name, examples[-1], private=True, prefix="/")
    reply = await ann.game.handle(
        request._replace(place=CHANNEL, may_host=True, origin=Origin("irc", manages=True))
    )
    assert reply.ok, reply.summary


def test_every_hint_in_the_source_keeps_all_its_words():
    hints = {line for path in SOURCES for line in hints_in(path)}
    hints |= {line for topic in all_topics() for line in topic.next_commands.values()}
    assert len(hints) > 50
    for line in hints:
        _, options = submitted(spell(line, "/"))
        kept = {*options, *" ".join(options.values()).split()}
        links = {"into", "on", "to", "from", "+"}
        assert {w for w in line.split()[1:] if "=" not in w} - links <= kept, line


def test_no_command_is_written_after_a_bare_prefix():
    bare = re.compile(r"prefix\}[a-z{]|prefix \+ [\"f]")
    offenders = {path.name for path in SOURCES if bare.search(path.read_text())}
    assert offenders <= {"reply.py"}, "use context.spell or voice.spell"


def test_a_text_option_may_hold_all_that_a_typed_line_does():
    for command in COMMANDS:
        if command.by_shape[Shape.TEXT] and not command.by_shape[Shape.WORD]:
            text = command.by_shape[Shape.TEXT][0].name
            for example in command.examples:
                line = example.partition(" ")[2]
                assert bind(command, {text: line}, str) == bind(command, line, str), example


async def test_a_variant_in_the_text_must_agree_with_its_own_option(ann):
    options = {"variant": "evilhack", "item": "hackem pistol"}
    reply = await ann.game.handle(Request(ann.identity, "recipe", options))
    assert reply.summary.startswith("That gives two variants")
