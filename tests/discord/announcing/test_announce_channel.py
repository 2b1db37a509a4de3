"""Only a moderator's choice sets the announce channel."""

from dataclasses import replace

from tests.store.contents import contents


def venues(settings):
    return [int(row["channel"]) for row in contents(settings.database_url)["venues"]]


def in_mods(player):
    return replace(player, channel=player.channel.guild.create_text_channel("mods"))


async def test_a_trial_night_sets_nothing(start, settings):
    async with start() as discord:
        host = in_mods(discord.join("host", host=True))
        for action in ("start", "here", "stop"):
            await host.run(f"night {action}")
        assert "only a moderator chooses" in await host.run("night here")
    assert venues(settings) == []


async def test_a_weekly_night_is_held_where_it_was_scheduled_until_a_moderator_chooses(
    start, settings, clock
):
    async with start() as discord:
        host = in_mods(discord.join("host", host=True))
        assert "in this channel:" in await host.run("night schedule", when="tuesday 12:20")
        assert len(await discord.announce(host.channel)) == 1
        assert venues(settings) == []

        await discord.moderator().run("night here")
        assert venues(settings) == [discord.channel().id]
        assert "in #forge:" in await host.run("night schedule", when="tuesday 12:20")
        await discord.announce()
        clock.now = clock.now.replace(minute=20)
        assert await discord.announce()
        assert await discord.announce(host.channel) == []
