"""What Discord is told about the commands. simcord would accept definitions that Discord won't."""

import re
from dataclasses import replace

import pytest
from discord import AppCommandOptionType

from bot.commands.framework.declaration import Argument, Command, Group, Shape
from bot.commands.registry import COMMANDS
from bot.messages.reply import Reply
from bot.startup import EXTENSIONS

NAME = re.compile(r"[-_a-z0-9]{1,32}")

TEMPER = Command(
    "temper",
    Group.FORGE,
    "Temper an item.",
    lambda _context: Reply("Done."),
    (
        Argument("liquid", "What to quench it in.", Shape.CHOICE, choices=("oil", "water")),
        Argument("item", "What to temper.", required=True),
        Argument("twice", "Do it again.", Shape.FLAG),
    ),
    aliases=("t",),
)


@pytest.fixture
def declare(monkeypatch):
    return lambda *commands: monkeypatch.setattr("bot.discord.cog.COMMANDS", commands)


def uploads(discord):
    return [request.json for request in discord.requests("PUT", "/commands")]


async def test_each_group_is_a_cog_with_its_commands_and_their_aliases(start):
    async with start() as discord:
        client = discord.env.bot
        for group, extension in zip(Group, EXTENSIONS, strict=True):
            before = {command.name for command in client.tree.get_commands()}
            await client.unload_extension(extension)
            assert before - {command.name for command in client.tree.get_commands()} == {
                name
                for command in COMMANDS
                if command.group is group
                for name in (command.name, *command.aliases)
            }
        assert not client.cogs


async def test_every_definition_is_within_discords_limits(start):
    async with start() as discord:
        (definitions,) = uploads(discord)
    assert len(COMMANDS) <= len(definitions) <= 100
    for command in definitions:
        options = command["options"]
        assert len(options) <= 25, command["name"]
        required = [option["required"] for option in options]
        assert required == sorted(required, reverse=True), command["name"]
        words = []
        for part in (command, *options):
            assert NAME.fullmatch(part["name"])
            assert 1 <= len(part["description"]) <= 100, part
            choices = part.get("choices", [])
            assert len(choices) <= 25, part
            words += [part["name"], part["description"]]
            words += [choice[field] for choice in choices for field in ("name", "value")]
        assert all(1 <= len(word) <= 100 for word in words), command["name"]
        assert len("".join(words)) <= 8000, command["name"]


async def test_arguments_become_typed_options(start, declare):
    declare(TEMPER)
    async with start() as discord:
        ((temper, _alias),) = uploads(discord)
    string, boolean = AppCommandOptionType.string.value, AppCommandOptionType.boolean.value
    assert temper["options"] == [
        {"name": "item", "description": "What to temper.", "type": string, "required": True},
        {
            "name": "liquid",
            "description": "What to quench it in.",
            "type": string,
            "required": False,
            "choices": [{"name": "oil", "value": "oil"}, {"name": "water", "value": "water"}],
        },
        {"name": "twice", "description": "Do it again.", "type": boolean, "required": False},
    ]


async def test_options_reach_the_game_as_text(start, declare, watched):
    declare(TEMPER)
    async with start() as discord:
        ann = discord.join("ann")
        await ann.run("temper", item="b")
        await ann.run("temper", item="b", liquid="oil", twice=True)
        await ann.run("t", item="b", twice=False)
    assert [(request.command, request.arguments) for request in watched.requests] == [
        ("temper", {"item": "b"}),
        ("temper", {"item": "b", "liquid": "oil", "twice": "true"}),
        ("temper", {"item": "b", "twice": "false"}),
    ]


async def test_unchanged_commands_are_not_sent_again(start, game):
    async with start() as discord:
        await discord.restart(game)
        assert len(uploads(discord)) == 1


@pytest.mark.parametrize(
    "changed",
    [
        replace(TEMPER, help="Harden an item."),
        replace(TEMPER, aliases=()),
        replace(TEMPER, arguments=(*TEMPER.arguments[:2], Argument("twice", "Do it again."))),
        replace(
            TEMPER,
            arguments=(replace(TEMPER.arguments[0], choices=("oil",)), *TEMPER.arguments[1:]),
        ),
    ],
    ids=["help", "alias", "option type", "choices"],
)
async def test_changed_commands_are_sent_again(start, declare, game, changed):
    declare(TEMPER)
    async with start() as discord:
        declare(changed)
        await discord.restart(game)
        assert len(uploads(discord)) == 2
