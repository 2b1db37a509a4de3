from datetime import timedelta

from tests.support.chat import Chat
from tests.support.granting import grant


async def followed(chat, line):
    """The commands given by a player who takes each first hint."""
    lines = [line]
    await chat.does(line)
    while chat.reply.suggestions and len(lines) < 20:
        lines.append(chat.reply.suggestions[0].command)
        await chat.does(lines[-1])
    return lines


async def test_it_ranks_what_is_in_reach_and_what_nearly_is(ann):
    await ann.does("forge b c", "forge d h", "drop g")
    text = await ann.does("next")
    assert text.startswith("ann has forged 2 of 108, at depth 1. A skeleton bars depth 4, and")
    assert "(!scout).\nIn reach:\n  axe\nNearly:\n" in text
    assert "  glaive lacks a short sword\n" in text
    assert text.endswith("New in reach: axe. !make all")


async def test_it_names_a_friend_who_can_spare_the_missing_piece(ann, game):
    await ann.does("forge b c", "forge d h", "drop e f g")
    bob = Chat(game, "bob")
    await bob.does("forge b c")
    assert "axe lacks a dagger and a spear\n" in await ann.does("next")
    await grant(bob, "mace", *(f"+{plus} rusty dagger" for plus in range(3)), "corroded dagger")
    assert "a spear, and bob can spare the dagger" in await ann.does("next")


async def test_the_hints_end_when_the_work_is_done(ann, clock):
    assert len(await followed(ann, "next")) < 15
    assert (await followed(ann, "next"), ann.hero.torches) == (["next"], 0)
    assert "That is all for now; the next torch comes in 60 minutes." in ann.text
    clock.now += timedelta(hours=12)
    assert (await followed(ann, "next")).count("explore all") == 1


async def test_two_artifacts_are_hinted_with_what_they_cost(ann):
    await ann.does("forge b c", "forge d h", "make all")
    await grant(ann, "Sting", "Orcrist")
    assert (await ann.does("next")).endswith(
        "Orcrist and Sting would become Glamdring: !make Glamdring confirm"
    )
