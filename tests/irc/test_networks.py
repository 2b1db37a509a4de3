"""One database that is pointed at one IRC network after another."""

from contextlib import asynccontextmanager
from dataclasses import replace

import pytest

from bot.messages.origin import Networks
from bot.messages.request import Identity
from tests.irc.client import BOT, CHANNEL
from tests.irc.running import HASTY, irc_settings, running_bot
from tests.ops.running import until
from tests.support.chat import Chat


@pytest.fixture
def network(server, game, settings):
    @asynccontextmanager
    async def connect(name, **changes):
        own = irc_settings(settings, server.port, irc_relays=("bridge",), **changes)
        async with running_bot(game, own, replace(HASTY, hang_up=0)):
            link = await server.accept()
            await link.offer()
            await link.welcome()
            link.send(f":server 005 {BOT} NETWORK={name} :are supported")
            await link.admit()
            link.send(f":op!u@h MODE {CHANNEL} +o opal")
            yield link

    return connect


async def ask(link, nick, text, account=""):
    link.say(nick, text, tags=account and f"account={account}")
    return (await link.expect(rf"^PRIVMSG {CHANNEL} :\w+: (.*)"))[1]


def account(game, key):
    chat = Chat(game)
    chat.identity = Identity(key, "ann")
    return chat


@pytest.mark.parametrize(
    ("nick", "lead", "login"), [("ann", "", "ann"), ("ann", "", ""), ("b", "<ann> ", "bridge")]
)
async def test_a_namesake_elsewhere_has_a_hero_of_their_own(network, nick, lead, login):
    async with network("Libera.Chat") as link:
        await ask(link, nick, f"{lead}!forge b c", login)
    for name, has_it in (("OFTC", False), ("libera.chat", True)):
        async with network(name) as link:
            assert ("h)" in await ask(link, nick, f"{lead}!inv", login)) == has_it


async def test_what_was_stored_without_a_network_belongs_to_the_first(network, game):
    await account(game, "irc:ann").does("forge b c")
    async with network("Libera.Chat") as link:
        assert "h)" in await ask(link, "ann", "!inv", "ann")


async def test_bans_and_named_moderators_keep_to_their_network(network):
    async def standing(link):
        is_banned = "banned" in await ask(link, "bob", "!inv", "bob")
        return is_banned, "takes a moderator" not in await ask(link, "dep", "!config", "dep")

    async with network("Libera.Chat") as link:
        await ask(link, "bob", "!inv", "bob")
        await ask(link, "opal", "!mod ban bob")
        await ask(link, "opal", "!config moderators dep")
    async with network("OFTC") as link:
        assert await standing(link) == (False, False)
        assert "dep and dep@\u200boftc" in await ask(link, "opal", "!config moderators add dep")
        assert await standing(link) == (False, True)
    async with network("Libera.Chat") as link:
        assert await standing(link) == (True, True)


@pytest.mark.storage
async def test_the_operator_can_keep_a_renamed_network(network):
    async with network("OldNet") as link:
        await ask(link, "ann", "!forge b c", "ann")
    async with network("NewNet", irc_network="OldNet") as link:
        assert "h)" in await ask(link, "ann", "!inv", "ann")


@pytest.mark.parametrize(("name", "setting"), [("Libera.Chat", None), ("", "127.0.0.1")])
async def test_another_server_of_the_network_changes_nothing(network, name, setting):
    async with network(name) as link:
        await ask(link, "ann", "!forge b c", "ann")
        await ask(link, "bob", "!inv")
        await ask(link, "opal", "!mod ban bob")
    async with network(name, irc_host="localhost", irc_network=setting) as link:
        assert "h)" in await ask(link, "ann", "!inv", "ann")
        assert "banned" in await ask(link, "bob", "!inv")


@pytest.mark.parametrize(
    "visits",
    [
        [("libera", "a", ""), ("libera", "b", ""), ("oftc", "b", "@oftc"), ("libera", "c", "")],
        [("", "a", ""), ("", "b", "@b"), ("oftc", "b", "@oftc"), ("", "a", "")],
        [("", "a", ""), ("libera", "a", ""), ("libera", "b", ""), ("", "b", ""), ("", "c", "@c")],
        [("", "a", ""), ("a", "b", ""), ("", "b", "")],
    ],
)
def test_a_network_is_known_by_its_name_or_else_by_its_host(visits):
    known = Networks()
    for name, host, suffix in visits:
        known = known.entering(name, host)
        assert known.suffix == suffix


async def test_the_network_is_noted_in_spite_of_an_outage(server, start_bot, echo):
    echo.networks = Networks("libera", "elsewhere")
    echo.night.outages += ["irc_networks", "save_irc_networks"]
    await start_bot()
    await ask(await server.accept_into_channel(), "ann", "!dip a", "ann")
    assert echo.requests[0].identity.key == "irc:ann@127.0.0.1"
    await until(lambda: echo.networks.suffix == "@127.0.0.1")


async def test_a_discord_account_carries_a_hero_to_the_next_network(game):
    async def code_from(chat):
        return (await chat.does("link")).split("send link ")[1][:8]

    keys = ("irc:ann", "discord:42", "irc:ann@oftc", "irc:bob@oftc")
    old, discord, new, second = (account(game, key) for key in keys)
    await old.does("forge b c")
    assert "one account on each" in (await new.send(f"link {await code_from(old)}")).summary
    for irc in (old, new):
        await irc.does(f"link {await code_from(discord)}")
        await discord.does("link confirm")
    assert "h)" in await new.does("inv")
    assert "one account on each" in await second.is_refused(f"link {await code_from(discord)}")
