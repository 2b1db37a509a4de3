"""A weekly night with no host, from reminder to podium, on Solanum and in Discord at once."""

from datetime import timedelta

from bot.night.verification import faults, read_export
from tests.discord.simulation import simulated_discord
from tests.discord.tapping import START, tap_an_entry
from tests.irc.client import BOLD, BOT, CHANNEL
from tests.irc.conftest import answers  # noqa: F401 - a fixture
from tests.irc.running import HASTY, irc_settings, running_bot
from tests.irc.scripted import scripted_server
from tests.irc.solanum import SolanumLink


async def test_a_scheduled_night_runs_by_itself(game, settings, clock, answers):  # noqa: F811
    async def after(**time):
        """Returns Discord's new posts."""
        clock.now += timedelta(**time)
        return await discord.announce()

    async def irc_hears(words):
        return (await link.expect(f"^PRIVMSG {CHANNEL} :(.*{words}.*)"))[1].replace(BOLD, "")

    async with (
        scripted_server(SolanumLink) as server,
        running_bot(game, irc_settings(settings, server.port), HASTY),
        simulated_discord(game, settings) as discord,
    ):
        link = await server.accept_into_channel()
        link.seat("ann", "bob")
        link.give_voice()
        hal, tina, tom = discord.join("hal", host=True), discord.join("tina"), discord.join("tom")
        link.say("ann", "!night remind", tags="account=ann")
        await irc_hears("You will be reminded")
        scheduled = await hal.run("night", action="schedule", when="tue 8pm Berlin", rounds="3")
        assert "in Discord and IRC" in scheduled

        (reminder,) = await after(hours=6, minutes=30)
        assert "Game night is in 30 minutes" in reminder.text
        await link.expect("^NOTICE ann :Game night starts soon")

        opening, board = await after(minutes=30)
        await irc_hears("Say !join")
        link.say("ann", "!join", tags="account=ann")
        await link.expect("^PRIVMSG ann :You have joined")
        for player in (tina, tom):
            joined = await player.click(opening, "Join")
            assert (joined.private, "You have joined" in joined.text) == (True, True)
        await after()
        assert "3 joined" in discord.reread(board).text

        posts = await after(minutes=5)
        for number in (1, 2, 3):
            (deal,) = (post for post in posts if START in post.buttons)
            await irc_hears(f"Round {number} of 3, ")
            for nick in ("ann", "bob"):
                link.say(nick, f"enter {answers[number]}", BOT, f"account={nick}")
                await link.expect(f"^PRIVMSG {nick} :Entered for round {number}")
            assert "Entered" in (await tap_an_entry(tina, deal)).text
            assert "Entered" in (await tom.enter(deal, answers[number])).text
            posts = await after(minutes=6)
        outcome = "Game night 1 is over: ann wins, in a field of 4!"
        assert outcome in posts[-1].text
        assert "tina" in posts[-1].text
        assert outcome in await irc_hears("is over")
        assert link.refused == []
        assert "ann, Champion" in await tina.run("night", action="hall")
    assert not list(faults(read_export(await game.export_night("home", 1))))
