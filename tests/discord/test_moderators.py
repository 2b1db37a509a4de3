"""Who counts as a moderator in Discord, and what their pickers do."""

from dataclasses import replace

from discord import Member, Permissions
from simcord import interactions

from bot.discord.permissions import PERMISSIONS
from bot.framework.permissions import MODERATOR
from bot.registry import REGISTRY
from tests.discord.simulation import HOME_GUILD

OTHER_GUILD = 2002
NAMES = [command.name for command in REGISTRY.commands if MODERATOR in command.rights]


def with_role(discord, name, guild_id=HOME_GUILD, **granted):
    role = discord.channel(guild_id).guild.create_role(name, permissions=Permissions(**granted))
    return discord.join(name, guild_id, roles=[role]), role


async def test_a_moderator_confines_the_game_with_a_picker(start, watched):
    async with start() as discord:
        admin, _ = with_role(discord, "admin", manage_guild=True)
        general = admin.channel.guild.create_text_channel("general")
        assert "#forge" in await admin.run("config", setting="channels", channel=admin.channel)
        await discord.restart(watched)
        ann = discord.join("ann")
        assert not (await ann.slash("explore")).private
        elsewhere = replace(ann, channel=general)
        assert (await elsewhere.slash("explore")).private
        assert (await elsewhere.slash("recipe", item="katana")).private


async def test_a_picked_role_moderates_and_a_member_does_not(start):
    async with start(discord_message_commands=True) as discord:
        admin, _ = with_role(discord, "admin", manage_guild=True)
        deputy, role = with_role(discord, "deputy")
        await admin.run("config", setting="moderators", role=role)
        for name in NAMES:
            assert "takes a moderator" not in (await deputy.say(f"!{name}")).text
            assert "takes a moderator" in (await discord.join("ann").say(f"!{name}")).text
            assert "takes a moderator" in (await admin.in_private().say(f"!{name}")).text


async def test_another_servers_admin_changes_only_that_servers_game(start):
    async with start() as discord:
        stranger, _ = with_role(discord, "stranger", OTHER_GUILD, manage_guild=True)
        admin, _ = with_role(discord, "admin", manage_guild=True)
        await stranger.run("config", setting="variant", value="hackem")
        assert "hackem" in await stranger.run("config", setting="variant")
        assert "evilhack" in await admin.run("config", setting="variant")


async def test_an_admin_who_brings_the_bot_along_moderates_nothing(start, monkeypatch):
    base_payload = interactions.base_payload

    def by_user_install(backend, **fields):
        record, payload = base_payload(backend, **fields)
        payload["authorizing_integration_owners"] = {"1": str(fields["user_id"])}
        return record, payload

    monkeypatch.setattr(interactions, "base_payload", by_user_install)
    async with start() as discord:
        stranger, _ = with_role(discord, "stranger", OTHER_GUILD, manage_guild=True)
        assert "takes a moderator" in await stranger.run("config", setting="variant")
        assert "takes a moderator" in await stranger.run("mod list")


async def test_a_picked_member_is_hidden_and_banned(start, watched):
    async with start() as discord:
        admin, _ = with_role(discord, "admin", manage_guild=True)
        rude = discord.join("rude")
        await rude.run("inv")
        assert (await admin.slash("mod hide", user=rude.member)).private
        assert "rude" not in await rude.run("dip", item="a")
        await admin.run("mod ban", user=rude.member, terms="2 days")
        await discord.restart(watched)
        assert "You are banned" in (await rude.slash("explore")).text
        assert "You are banned" in (await rude.in_private().slash("explore")).text


async def test_each_pick_adds_to_a_list(start):
    async with start() as discord:
        admin = discord.moderator()
        games = admin.channel.guild.create_text_channel("games")
        await admin.run("config", setting="channels", channel=admin.channel)
        both = await admin.run("config", setting="channels", channel=games)
        assert "now #forge and #games." in both
        left = await admin.run("config", setting="channels", value="remove", channel=games)
        assert "now #forge." in left


async def test_a_forum_is_for_play_but_not_for_announcements(start):
    async with start() as discord:
        admin = discord.moderator()
        forum = admin.channel.guild.create_forum_channel("ideas")
        assert "#ideas is a forum" in await admin.run("config", setting="announce", channel=forum)
        assert "now #ideas" in await admin.run("config", setting="channels", channel=forum)


async def test_a_role_that_the_bot_cannot_mention_is_no_ping(start, monkeypatch):
    monkeypatch.setattr(Member, "guild_permissions", PERMISSIONS)  # simcord grants the bot more.
    async with start() as discord:
        admin = discord.moderator()
        guild = admin.channel.guild
        quiet, loud = guild.create_role("Quiet"), guild.create_role("Loud", mentionable=True)
        refusal = await admin.run("config", setting="ping", role=quiet)
        assert "cannot mention @Quiet; under Server Settings, Roles" in refusal
        assert "now @Loud." in await admin.run("config", setting="ping", role=loud)
