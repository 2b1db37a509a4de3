"""A short run of the random player, and proof that it sees each kind of fault."""

import pytest

from bot.messages.buttons import Suggestion
from bot.registry import REGISTRY
from bot.text.bad_input import BadInput
from tools.random_play.run import started


async def test_a_short_run_finds_nothing(settings):
    async with started(settings.database_url, "short") as run:
        await run.play(600)
        await run.look_for_dead_ends()
    assert run.findings == []
    assert {name for name, _ in run.outcomes} >= {command.name for command in REGISTRY.commands}
    assert run.joint_forgings
    assert run.lava_lines


def crash(*_, **__):
    raise KeyError


def refuse(*_, **__):
    raise BadInput("No.")


def lose_a_spear(turn, **_):
    turn.pack = turn.pack.take("f")


def give_and_keep(turn, letter, count):
    return turn.pack[letter].times(count)


@pytest.mark.parametrize(
    ("target", "fault", "line", "finding"),
    [
        ("rules.character.equipment.wield", crash, "wield d", "A command failed"),
        ("rules.character.equipment.wield", lose_a_spear, "wield d", "1 spear left a pack"),
        ("rules.inventory.giving.part_with", give_and_keep, "give bob f", "made {'spear': 1}"),
    ],
)
async def test_a_planted_fault_is_found(settings, monkeypatch, target, fault, line, finding):
    async with started(settings.database_url, "planted") as run:
        ann, bob, *_ = run.players
        await run.says(bob, "inv")
        monkeypatch.setattr(f"bot.{target}", fault)
        await run.says(ann, line)
    (found,) = run.findings
    assert finding in found


@pytest.mark.parametrize(
    ("item", "line"), [("Sting", "drop h"), ("Glamdring", "quaff"), ("+3 dagger", "make axe")]
)
async def test_a_fine_thing_that_goes_unasked_is_found(settings, monkeypatch, item, line):
    async with started(settings.database_url, "planted") as run:
        ann, *_ = run.players
        await run.says(ann, "drop dagger")
        await run.says(ann, f"mod grant ann {item} confirm")
        monkeypatch.setattr("bot.framework.context.Context.goes_ahead", True)
        await run.says(ann, line)
    (found,) = run.findings
    assert found.startswith(f"{item} left a pack unasked")


async def test_a_hero_who_cannot_explore_is_found(settings, monkeypatch):
    monkeypatch.setattr("bot.rules.dungeon.exploring._spend_torch", refuse)
    async with started(settings.database_url, "stuck") as run:
        del run.players[1:]
        await run.look_for_dead_ends()
    assert run.findings[0].startswith("a dead end")


async def test_hints_that_go_round_are_found_and_listed(settings, monkeypatch):
    monkeypatch.setattr("bot.play.forge.next_.advice_for", lambda _: (Suggestion("", "next"),))
    monkeypatch.setattr("tools.random_play.run.MOST_HINTS", 3)
    async with started(settings.database_url, "stuck") as run:
        del run.players[1:]
        await run.look_for_dead_ends()
    assert run.findings[0].startswith("the hints never end: next; next; next\n")
