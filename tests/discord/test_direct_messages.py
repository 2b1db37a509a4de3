"""Which hero a direct message, and a button in one, acts on."""

from datetime import timedelta

from bot.framework.realms import pin_of
from tests.discord.simulation import Answer
from tests.discord.tapping import reach_an_ending

OTHER = 2002


async def test_inv_shows_the_servers_hero_and_names_the_server(start):
    async with start() as discord:
        ann = discord.join("ann", OTHER)
        await ann.run("forge", first="b", second="c")
        pack = await ann.in_private().slash("inv")
        assert "long sword (wielded)" in pack.text
        where = pack.small_print[-1]
        assert where == f"Playing in {discord.env.bot.get_guild(OTHER).name}"


async def test_a_button_keeps_to_its_hero_after_play_elsewhere(start, clock):
    async with start() as discord:
        ann, at_home = discord.join("ann", OTHER), discord.join("ann")
        await ann.run("inv")
        pack = await ann.in_private().slash("forge")
        clock.now += timedelta(minutes=1)
        await at_home.run("wield", item="b")
        await ann.in_private().click(pack, "Forge a long sword")
        assert "long sword (wielded)" in await ann.run("inv")
        assert "long sword (wielded)" not in await at_home.run("inv")


async def test_build_buttons_work_from_a_server_that_is_not_home(start, watched):
    async with start(discord_message_commands=True) as discord:
        ann = discord.join("ann", OTHER)
        direct = ann.in_private()
        await discord.join("bob", OTHER).run("daily")
        await discord.join("ann").run("daily")
        await ann.say("!build")
        draft = Answer(direct.channel.history()[-1:])
        await direct.click(draft, "Recipes")
        await direct.click(await reach_an_ending(direct, draft), "Spend a try on it")
    assert all(reply.ok for reply in watched.replies)
    assert {reply.pin for reply in watched.replies[3:]} == {pin_of(f"discord:{OTHER}")}


async def test_a_button_that_a_typed_command_sent_aside_keeps_to_its_server(start, watched):
    async with start(discord_message_commands=True) as discord:
        ann = discord.join("ann", OTHER)
        await ann.run("inv")
        await discord.join("ann").run("wield", item="b")
        await ann.say("!join")
        direct = ann.in_private()
        hand = await direct.click(Answer(direct.channel.history()[-1:]), "Today's puzzle")
        await ann.run("daily")
        assert hand.text
        assert watched.replies[-2].ticket == watched.replies[-1].ticket
