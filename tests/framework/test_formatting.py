import ast
import re
from pathlib import Path

import pytest

import bot
from bot.features.answers.questions.facts import all_facts
from bot.framework.arguments import bind, select
from bot.framework.declaration import Shape
from bot.gamedata.loader import all_variants
from bot.messages.origin import Origin
from bot.messages.request import Request
from bot.registry import REGISTRY
from bot.text.commands import split_at_commands
from tests.support.chat import CHANNEL, Chat

ROOT = Path(bot.__file__).parent
# These two have no slash commands.
SOURCES = [p for p in ROOT.rglob("*.py") if p.relative_to(ROOT).parts[0] not in ("irc", "console")]


def as_slash(line):
    return REGISTRY.format_command(line, "/")


def submitted(text):
    """The command and options that Discord's client sends. It would drop any other text."""
    path = max((p for p in REGISTRY.slash_rows if f"{text} ".startswith(f"/{p} ")), key=len)
    row, rest = REGISTRY.slash_rows[path], text[len(path) + 2 :]
    action = row.default
    if len(row.actions) > 1 and rest.startswith("action:"):
        action, _, rest = rest.removeprefix("action:").partition(" ")
    command = row.actions[action]
    chosen = {"action": action} if " " in command.name else {}
    names = "|".join(argument.name for argument in command.arguments)
    dropped, *parts = re.split(rf"(?:^| )({names}):", rest)
    assert not dropped, text
    options = dict(zip(parts[::2], parts[1::2], strict=True))
    for argument in command.arguments:
        if argument.name in options and (argument.choices or argument.shape is Shape.FLAG):
            assert options[argument.name] in (argument.choices or ["True"]), text
    return command, chosen | options


def hints_in(path):
    """The lines that are written out in a call of `as_command` or `Suggestion`."""
    for node in ast.walk(ast.parse(path.read_text())):
        if isinstance(node, ast.Call) and re.search(
            r"(^|\.)(as_command|as_private_command|Suggestion)$", ast.unparse(node.func)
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
        ("boss", "/boss"),
        ("boss hit", "/boss action:attack"),
        ("enter (a+b)+c dip 2", "/night hand action:enter entry:(a+b)+c dips:2"),
        ("reshape ITEM into FORM", "/pack reshape item:ITEM into:FORM"),
        ("set strength", "/hero set setting:strength"),
        ("i", "/pack list"),
        ("wield b", "/pack use action:wield item:b"),
        ("use b", "/pack use item:b"),
        ("explore 5", "/explore times:5"),
        ("goto 2", "/explore action:goto place:2"),
        ("duel bob", "/duel player:bob"),
        ("night start 3", "/night host action:start rounds:3"),
        ("dip [ITEM] [TIMES] [confirm]", "/dip [item:ITEM] [times:TIMES] [confirm:True]"),
    ],
)
def test_only_a_slash_command_names_its_options(line, slash_command):
    assert REGISTRY.format_command(line, "/") == slash_command
    assert REGISTRY.format_command(line, "!") == f"!{line}"


@pytest.mark.parametrize("command", REGISTRY.runnable, ids=lambda command: command.name)
async def test_the_last_example_works_as_the_help_shows_it(ann, command):
    for line in command.setup:
        name, _, words = line.removeprefix("<").rpartition("> ")
        chat = Chat(ann.game, name or "ann").hosting()
        await chat.speaking(origin=Origin("irc", manages=True)).does(words)
    shown = await ann.send(f"forgehelp {command.name}", prefix="/")
    examples = [
        submitted(as_slash(split_at_commands(entry)[1]))[1] for entry in shown.sections[-1].entries
    ]
    for options in examples:
        bind(*select(REGISTRY[command.name.split()[0]], options))
    request = Request(ann.identity, command.name.split()[0], examples[-1], private=True, prefix="/")
    reply = await ann.game.handle(
        request._replace(place=CHANNEL, may_host=True, origin=Origin("irc", manages=True))
    )
    assert reply.ok, reply.summary


def test_every_hint_in_the_source_keeps_all_its_words():
    hints = {line for path in SOURCES for line in hints_in(path)}
    hints |= {fact.next_command for game in all_variants() for fact in all_facts(game)} - {""}
    assert len(hints) > 50
    for line in hints:
        _, options = submitted(REGISTRY.format_command(line, "/"))
        kept = {*options, *" ".join(options.values()).split()}
        links = {"into", "on", "to", "from", "+"}
        assert {w for w in line.split()[1:] if "=" not in w} - links <= kept, line


def test_no_command_is_written_after_a_bare_prefix():
    bare = re.compile(r"prefix\}[a-z{]|prefix \+ [\"f]")
    offenders = {path.name for path in SOURCES if bare.search(path.read_text())}
    assert offenders <= {"buttons.py"}, "use as_command"


def test_a_text_option_may_hold_all_that_a_typed_line_does():
    for command in REGISTRY.runnable:
        if command.by_shape[Shape.TEXT] and not command.by_shape[Shape.WORD]:
            text = command.by_shape[Shape.TEXT][0].name
            for example in command.examples:
                word, _, rest = example.partition(" ")
                _, line = select(REGISTRY.find(word), rest)
                assert bind(command, {text: line}) == bind(command, line), example


async def test_a_variant_in_the_text_must_agree_with_its_own_option(ann):
    options = {"variant": "evilhack", "item": "hackem pistol"}
    reply = await ann.game.handle(Request(ann.identity, "recipe", options))
    assert reply.summary.startswith("That gives two variants")
