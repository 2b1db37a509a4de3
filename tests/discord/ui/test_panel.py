"""A visit is played in one message."""

import pytest

from bot.discord.ui.custom_id import CustomId
from bot.messages.request import PackGuard
from tests.discord.simulation import Answer


async def test_a_visit_stays_in_one_message_across_a_restart(start, game):
    async with start() as discord:
        ann, bob = discord.join("ann"), discord.join("bob")
        panel = await ann.slash("dip", item="e")
        await discord.restart(game)
        assert (await bob.click(panel, "Pack")).private
        for label in ("Pack", "Hero", "Forge", "Forge a long sword"):
            panel = await ann.click(panel, label)
        (message,) = ann.channel.history(viewer=ann.member)
    assert "ann forges" in panel.text
    assert Answer([message]).small_print[0].endswith("depth 1 · 10 torches")


async def test_each_standing_screen_leads_to_the_dungeon_while_there_are_torches(start):
    async with start() as discord:
        ann = discord.join("ann")
        panel = await ann.slash("forge", first="b", second="c")
        for label in ("Advice", "Forge", "Cookbook", "Hero", "Pack"):
            panel = await ann.click(panel, label)
            assert [each[:7] for each in panel.buttons].count("Explore") == 1
        panel = await ann.click(await ann.click(panel, "Explore"), "Pack")
    assert "0 torches" in panel.small_print[0]
    assert "Explore" not in panel.buttons


@pytest.mark.usefixtures("slow")
async def test_the_same_button_works_again_once_the_panel_is_redrawn(start, watched):
    async with start() as discord:
        ann = discord.join("ann")
        await ann.run("sandbox", action="on")
        panel = await ann.slash("strike")
        for _ in range(2):
            panel = await ann.click(panel, "Strike again")
        assert len(ann.channel.history()) == 2
    assert [reply.ok for reply in watched.replies] == [True] * 4


async def test_a_double_click_applies_once(start, watched):
    async with start() as discord:
        ann = discord.join("ann")
        panel = await ann.slash("dip", item="e")
        # The second click arrives before the first has redrawn the panel.
        discord.env.inject_error("POST", "*/callback", status=404, code=10062)
        await ann.member.click(panel.messages[0], label="Dip again")
        second = await ann.click(panel, "Dip again")
        assert second.private
        assert "already" in second.text
    assert [reply.ok for reply in watched.replies] == [True, True, False]


def test_a_button_from_before_stamps_is_still_read():
    assert CustomId.decode("0a1b2c3d:dip e") == CustomId("dip", "e", PackGuard("0a1b2c3d"))


async def test_a_profile_is_chosen_with_the_user_picker(start):
    async with start() as discord:
        ann, bob = discord.join("ann"), discord.join("bob")
        await bob.run("forge", first="b", second="c")
        assert "Player bob#1 plays EvilHack" in await ann.run("hero", user=bob.member)
