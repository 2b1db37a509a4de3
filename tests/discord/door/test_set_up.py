"""The moderators' private screen."""

import pytest
from discord import Member

from bot.discord.permissions import PERMISSIONS
from bot.features.moderation.feature import MODERATION
from bot.framework.registry import Registry
from bot.play.feature import PLAY


def parts_of(part):
    yield part
    for child in (*part.get("components", ()), *filter(None, [part.get("accessory")])):
        yield from parts_of(child)


def parts(message):
    tops = [each if isinstance(each, dict) else each.to_dict() for each in message.components]
    return list(parts_of({"components": tops}))


def text_of(message):
    texts = (part.get("content") or part.get("label", "") for part in parts(message))
    return "\n".join(texts).replace("\\", "")


class Screen:
    def __init__(self, player, message):
        self.player, self.message = player, message

    @classmethod
    async def of(cls, player):
        answer = await player.slash("config")
        assert answer.private
        return cls(player, answer.messages[0])

    @property
    def text(self):
        return text_of(self.message)

    def control(self, name):
        ids = ((part.get("custom_id", ""), part) for part in parts(self.message))
        return next(part for custom_id, part in ids if custom_id.startswith(f"setup:{name}"))

    def picked(self, name):
        return [int(value["id"]) for value in self.control(name).get("default_values", ())]

    async def pick(self, name, *values):
        result = await self.player.member.select(self.message, values, custom_id=f"setup:{name}")
        self.message = result.response

    async def press(self, name):
        custom_id = self.control(name)["custom_id"]
        return await self.player.member.click(self.message, custom_id=custom_id)

    async def box(self, name):
        (label,) = (await self.press(name)).modal["components"]
        return label["component"].get("value", "")

    async def type(self, name, text):
        result = await self.player.member.submit_modal(await self.press(name), {name: text})
        self.message = result.response


async def test_everything_is_set_on_one_screen_and_shown_again(start, watched):
    async with start() as discord:
        opal = discord.moderator()
        forge, guild = opal.channel, opal.channel.guild
        games, crew = guild.create_text_channel("games"), guild.create_role("Crew")
        picks = {"channels": [forge, games], "announce": [games]}
        picks |= {name: [crew] for name in ("moderators", "hosts", "ping")}
        screen = await Screen.of(opal)
        for name, values in picks.items():
            await screen.pick(name, *values)
        await discord.restart(watched)
        await screen.pick("variant", "hackem")
        await screen.type("timezone", "berlin")
        await screen.type("weekly", "fri 8pm")
        assert "Fridays at 20:00 Europe/Berlin, in #games" in screen.text

        screen = await Screen.of(opal)
        for name, values in picks.items():
            assert screen.picked(name) == [each.id for each in values]
        assert [o["value"] for o in screen.control("variant")["options"] if o["default"]] == [
            "hackem"
        ]
        assert await screen.box("timezone") == "Europe/Berlin"
        assert (await screen.box("weekly")).startswith("Friday 20:00, 5 rounds of 2 min, ")
        assert "channels: #forge and #games" in await opal.run("mod log")


async def test_a_choice_can_be_emptied_and_made_again(start):
    async with start() as discord:
        opal = discord.moderator()
        screen = await Screen.of(opal)
        for values in ([opal.channel], [], [opal.channel]):
            await screen.pick("channels", *values)
            assert screen.picked("channels") == [each.id for each in values]
            assert "Saved." in screen.text
        await screen.type("weekly", "fri 8pm")
        await screen.type("weekly", "")
        assert "No game night is scheduled" in await opal.run("night schedule")


async def test_a_bad_value_is_kept_beside_its_cause_and_the_rest_stands(start, monkeypatch):
    monkeypatch.setattr(Member, "guild_permissions", PERMISSIONS)
    async with start() as discord:
        opal = discord.moderator()
        guild = opal.channel.guild
        roles = guild.create_role("Loud", mentionable=True), guild.create_role("Quiet")
        screen = await Screen.of(opal)
        await screen.pick("channels", opal.channel)
        await screen.pick("ping", *roles)
        assert "Not saved.** The bot cannot mention @Quiet" in screen.text
        assert screen.picked("ping") == [role.id for role in roles]
        await screen.type("timezone", "Europe/Berlinn")
        assert "try Europe/Berlin" in screen.text
        assert await screen.box("timezone") == "Europe/Berlinn"
        await screen.type("weekly", longest := "@everyone: **8pm** ".ljust(85, "#"))
        assert "names no weekday" in screen.text
        assert r"\@everyone: \*\*8pm" in "".join(
            p.get("content", "") for p in parts(screen.message)
        )
        assert await screen.box("weekly") == longest
        assert (screen.picked("channels"), screen.picked("ping")) == ([opal.channel.id], [])


@pytest.mark.parametrize(
    ("typed", "shown"),
    [
        ("mon 9am 1 round of 90 seconds hackem", "Monday 09:00, 1 round of 90 s, hackem"),
        (
            "wed 00:30 America/Argentina/Buenos_Aires 10 rounds of 60 minutes",
            "Wednesday 00:30 America/Argentina/Buenos_Aires, 10 rounds of 60 min, evilhack",
        ),
    ],
)
async def test_the_weekly_box_saves_unchanged(start, typed, shown):
    async with start() as discord:
        screen = await Screen.of(discord.moderator())
        for text in (typed, shown):
            await screen.type("weekly", text)
            assert "Saved." in screen.text
            assert await screen.box("weekly") == shown


async def test_a_moderator_posts_the_welcome_and_only_moderators_get_past_it(start):
    async with start() as discord:
        opal, ann = discord.moderator(), discord.join("ann")
        screen = await Screen.of(opal)
        discord.env.inject_error("POST", "/channels/*/messages", status=403, code=50013)
        (refusal,) = (await screen.press("welcome")).followups
        assert "give it View Channel and Send Messages" in text_of(refusal)
        await screen.press("welcome")
        (door,) = discord.posts()
        for player, words in ((opal, "Time zone"), (ann, "takes a moderator")):
            answer = await player.click(door, "Set up")
            assert answer.private
            assert words in text_of(answer.messages[0])


async def test_an_open_screen_does_nothing_for_one_who_has_lost_the_right(start):
    async with start() as discord:
        opal, role = discord.moderator(), discord.channel().guild.create_role("Deputy")
        deputy = discord.join("deputy", roles=[role])
        await opal.run("config", setting="moderators", role=role)
        await (await Screen.of(opal)).press("welcome")
        (door,) = discord.posts()
        screen = Screen(deputy, (await deputy.click(door, "Set up")).messages[0])
        await opal.run("config", setting="moderators", value="none")
        picking = deputy.member.select(screen.message, [role], custom_id="setup:moderators")
        for result in (await picking, await screen.press("welcome")):
            (refusal,) = result.followups
            assert refusal.flags.ephemeral
            assert "takes a moderator" in text_of(refusal)
        assert len(discord.posts()) == 1


async def test_without_game_night_the_screen_has_no_weekly_night(start, monkeypatch):
    monkeypatch.setattr("bot.game.REGISTRY", Registry((PLAY, MODERATION)))
    async with start() as discord:
        screen = await Screen.of(discord.moderator())
    assert "Time zone" in screen.text
    assert "Weekly" not in screen.text
