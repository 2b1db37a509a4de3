"""The hand's recipes and letters in Discord."""

import re

from tests.discord.night.test_night import begin


async def test_a_deal_keeps_its_recipes_behind_a_button(start):
    async with start() as discord:
        hal, ann = discord.join("hal", host=True), discord.join("ann")
        deal = await begin(discord, hal)
        recipes = await ann.click(deal, "Recipes")
        assert " = " not in deal.text
        assert " = " in recipes.text
        assert not re.search(r"\b[b-h]\b", recipes.text)
        assert recipes.private
        assert "Forge" in recipes.buttons


async def test_slash_commands_tell_the_hand_from_the_pack(start):
    async with start() as discord:
        hal = discord.join("hal", host=True)
        await begin(discord, hal)
        assert "In round 1's hand, a is" in await hal.run("uses", item="a")
        assert (await hal.slash("forge", first="b", second="c")).private
        assert "long sword" in await hal.run("forge", first="my b c")
