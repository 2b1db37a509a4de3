"""What Discord is told about the commands."""

from dataclasses import replace

import pytest
from discord import AppCommandOptionType, AppCommandType

from bot.discord.client import EXTENSIONS
from bot.framework.declaration import Argument, Command, Group, Shape
from bot.framework.formatting import slash_rows
from bot.framework.permissions import MODERATOR
from bot.messages.reply import Reply
from bot.registry import REGISTRY
from tests.discord.simulation import as_shown

SLASH_COMMAND = AppCommandType.chat_input.value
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
    return lambda command: monkeypatch.setitem(
        REGISTRY.slash_rows, "temper", *slash_rows([command]).values()
    )


def uploads(discord):
    return [request.json for request in discord.requests("PUT", "/commands")]


async def test_a_member_sees_sixteen_commands_which_the_cogs_take_away_again(start):
    async with start() as discord:
        ann, client = discord.join("ann"), discord.env.bot
        rows = ann.member.available_commands(ann.channel)
        assert set(rows) == {
            path for path, row in REGISTRY.slash_rows.items() if MODERATOR not in row.first.rights
        }
        assert len({row.split()[0] for row in rows}) <= 16
        assert len(rows) <= 46
        assert {"forge", "dip", "quaff", "recipe", "cookbook"} <= set(rows)
        for extension in EXTENSIONS:
            await client.unload_extension(extension)
        assert not client.tree.get_commands()


def test_a_command_is_in_the_group_whose_cog_has_what_it_needs():
    assert {c.group for c in REGISTRY.commands if c.takes_list} == {Group.REFERENCE}
    assert {c.group for c in REGISTRY.commands if MODERATOR in c.rights} == {Group.MODERATION}


async def test_arguments_become_typed_options(start, declare):
    declare(TEMPER)
    async with start() as discord:
        (temper,) = (each for each in uploads(discord)[0] if each["name"] == "temper")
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
        await ann.run("temper", item="b", twice=False)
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
        replace(TEMPER, slash="pack temper"),
        replace(TEMPER, arguments=(*TEMPER.arguments[:2], Argument("twice", "Do it again."))),
        replace(
            TEMPER,
            arguments=(replace(TEMPER.arguments[0], choices=("oil",)), *TEMPER.arguments[1:]),
        ),
    ],
    ids=["help", "path", "option type", "choices"],
)
async def test_changed_commands_are_sent_again(start, declare, game, changed):
    declare(TEMPER)
    async with start() as discord:
        declare(changed)
        await discord.restart(game)
        assert len(uploads(discord)) == 2


def test_commands_share_a_row_only_if_they_need_the_same_rights():
    for row in REGISTRY.slash_rows.values():
        assert len({(each.group, each.rights) for each in row.actions.values()}) == 1, row.path


async def test_a_shared_row_runs_the_chosen_action_and_refuses_anothers_option(start):
    async with start() as discord:
        hal = discord.join("hal", host=True)
        assert "takes a host" in await discord.join("ann").run("night host", action="start")
        assert (await hal.run("night host", action="stop", rounds="2")).startswith(
            "There is no place for rounds; write /night host action:stop."
        )
        assert "No game night is running" in await hal.run("night host", action="stop")


@pytest.mark.parametrize(
    ("old", "way_on"),
    [("inv", "/pack list"), ("hero", "/hero show"), ("gone", "/forgehelp topic:all")],
)
async def test_a_command_from_an_older_release_names_its_new_place(start, watched, old, way_on):
    async with start() as discord:
        client, ann = discord.env.bot, discord.join("ann")
        cached = {"name": old, "description": "As it was.", "type": SLASH_COMMAND}
        await client.http.bulk_upsert_global_commands(client.application_id, [cached])
        answer = (await ann.member.slash(ann.channel, old)).response
        assert len(discord.env.errors) == 1  # simcord notes it even when it is handled.
    assert f"use {way_on}." in as_shown(answer.content)
    assert answer.flags.ephemeral
    assert not watched.requests
