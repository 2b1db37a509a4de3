"""The real game, played by real clients through InspIRCd and ngIRCd."""

import asyncio
import re
from contextlib import AsyncExitStack

import pytest
from pydantic import SecretStr

from bot.errors import SetupError
from bot.game import Game
from bot.irc.service import serve
from tests.irc.client import CHANNEL, irc_client, irc_clients
from tests.irc.peer import PATIENCE
from tests.irc.running import irc_settings, running_bot
from tests.support.stats import stats


def over_tls(settings, servers, **changes):
    tls = {"irc_tls": True, "irc_ca_file": servers.ca_file}
    return irc_settings(settings, servers.tls_port, **tls | changes)


async def whole_answer(client, command):
    lines = [await client.ask(command)]
    while "(!more)" in lines[-1] and len(lines) < 50:
        lines.append(await client.ask("!more"))
    return " ".join(lines)


async def test_the_five_commands_over_tls_and_sasl(irc_servers, settings):
    port = irc_servers.plain_port
    login = {"irc_sasl_user": "smithy", "irc_sasl_password": SecretStr("anvil-and-tongs")}
    settings = over_tls(settings, irc_servers, **login)
    async with irc_client(port, "smithy") as operator, irc_client(port, "annika") as ann:
        await operator.register_account("anvil-and-tongs")
        await ann.register_account()

        async with Game.open(settings) as game, running_bot(game, settings):
            await ann.wait_for_bot()
            assert "long sword" in await ann.ask("!forge b c")
            assert "katana" in await ann.ask("!forge d h")
            assert "long sword" in await ann.ask("Forgebot: recipe katana")
            assert "2/108" in await whole_answer(ann, "!cookbook")

            ann.send("WHOIS Forgebot")
            await ann.expect(" 318 ")
            assert " 330 annika Forgebot smithy :is logged in as" in "\n".join(ann.heard)
            assert " 335 annika Forgebot :is a bot" in "\n".join(ann.heard)
        await ann.expect(r"^:Forgebot!\S+ QUIT .*The forge cools")

        async with Game.open(settings) as game, running_bot(game, settings):
            await ann.wait_for_bot()
            assert "katana" in await whole_answer(ann, "!inv")
            assert (await ann.ask("!dip e")).startswith("dips e) a dagger")
            assert (await ann.ask("!quaff")).startswith("drinks from the forge")
            assert (await stats(game)).actions == 4
            assert "recipe" in await ann.ask_privately("help")

            assert "katana" in await whole_answer(ann, "!inv")
            await ann.log_out()
            assert "katana" not in await whole_answer(ann, "!inv")


async def test_a_wrong_password_stops_the_bot(irc_servers, game, settings):
    login = {"irc_sasl_user": "nobody", "irc_sasl_password": SecretStr("wrong")}
    with pytest.raises(SetupError, match="refused the login"):
        await asyncio.wait_for(serve(game, over_tls(settings, irc_servers, **login)), PATIENCE)


async def test_an_untrusted_certificate_stops_the_bot(irc_servers, game, settings):
    with pytest.raises(SetupError, match="not trusted"):
        await asyncio.wait_for(
            serve(game, over_tls(settings, irc_servers, irc_ca_file=None)), PATIENCE
        )


async def test_fifty_players_at_once_do_not_get_the_bot_disconnected(irc_servers, game, settings):
    settings = irc_settings(settings, irc_servers.strict_port, irc_line_interval=2.0)
    async with running_bot(game, settings), AsyncExitStack() as stack:
        players = await asyncio.gather(
            *(
                stack.enter_async_context(irc_client(irc_servers.plain_port, f"crowd{number}"))
                for number in range(50)
            )
        )
        watcher = players[0]
        await watcher.wait_for_bot()
        for player in players:
            player.say("!recipe katana")
        unanswered = {player.nick for player in players}
        while unanswered:
            line = await watcher.expect(r"^:Forgebot!\S+ (QUIT|PRIVMSG) (.*)")
            assert line[1] == "PRIVMSG"
            unanswered -= set(re.findall(r"(crowd\d+): [^|]*long sword", line[2]))


async def test_a_relay_is_trusted_once_it_has_logged_in(irc_servers, game, settings):
    port = irc_servers.plain_port
    settings = irc_settings(settings, port, irc_relays=("ferry",))
    async with running_bot(game, settings), irc_client(port, "ferry") as ferry:
        await ferry.wait_for_bot()
        ferry.say("<mallory> !forge b c")
        await ferry.register_account()
        ferry.say("[discord] <\x0304a\u200blice\x03> !forge b c")
        reply = await ferry.expect(r"^:Forgebot!\S+ PRIVMSG #forge :(.*)")
        assert reply[1].startswith("alice: forges \x02h)\x02 a long sword")


async def test_guests_play_on_a_network_without_accounts(irc_servers, game, settings):
    port = irc_servers.ngircd_port
    async with running_bot(game, irc_settings(settings, port)), irc_client(port, "gus") as gus:
        await gus.wait_for_bot()
        await gus.ask("!forge b c")
        await gus.quit()
        async with irc_client(port, "Gus") as gus_again:
            assert "katana" in await gus_again.ask("!forge d h")
            weapons = await whole_answer(gus_again, "!cookbook weapons")
            assert "(!more)" in weapons
            assert "tsurugi" in weapons


@pytest.mark.parametrize("port", ["plain_port", "ngircd_port"])
async def test_only_a_channel_operator_may_host(irc_servers, echo, settings, port):
    port = getattr(irc_servers, port)

    async def may_host(client):
        await client.ask("!night")
        await client.ask_privately("night")
        in_channel, in_private = echo.requests[-2:]
        assert in_channel.may_host == in_private.may_host
        return in_channel.may_host

    async with (
        irc_clients(port, "founder", "deputy") as (founder, deputy),
        running_bot(echo, irc_settings(settings, port)),
    ):
        await deputy.wait_for_bot()
        assert (await may_host(founder), await may_host(deputy)) == (True, False)

        founder.send(f"MODE {CHANNEL} +lvo-o 99 founder deputy founder")
        await deputy.expect(" MODE ")
        await deputy.rename("chief")
        assert (await may_host(founder), await may_host(deputy)) == (False, True)

        await deputy.quit()
        await founder.rename("chief")
        assert not await may_host(founder)


async def test_an_accounts_entry_survives_a_nick_change_and_a_split(
    irc_servers, game, settings, deals
):
    port = irc_servers.plain_port
    async with (
        irc_clients(port, "emcee", "nomad", "stranger") as (host, player, returned),
        running_bot(game, irc_settings(settings, port)),
    ):
        await host.wait_for_bot()
        await player.register_account("correct-horse")
        assert "operator" in await player.ask("!night start")
        host.say("!night start 1 5")
        await player.expect("Round 1 of 1.*Hand:")
        await player.rename("rover")
        player.say(f"!enter {deals[1].best.work}")
        await player.expect(r"^:Forgebot!\S+ PRIVMSG rover :Entered")
        await player.quit()

        await returned.rename("nomad")
        assert "no entry" in await returned.ask_privately("enter")
        returned.send("PRIVMSG NickServ :IDENTIFY correct-horse")
        await returned.expect(r"^\S+ 900 ")
        assert f"{deals[1].best.work} makes" in await returned.ask_privately("enter")
        host.say("!night next")
        await returned.expect(r"Standings: 1\. rover 100")


@pytest.mark.parametrize("port", ["plain_port", "ngircd_port"])
async def test_the_server_vouches_for_a_reader_outside_the_channel(
    irc_servers, settings, port, monkeypatch
):
    monkeypatch.setattr("bot.irc.protocol.nick_tracking.TRUSTED_FOR", -1)
    settings = irc_settings(settings, getattr(irc_servers, port))
    async with (
        irc_client(settings.irc_port, "loner") as loner,
        Game.open(settings) as game,
        running_bot(game, settings),
    ):
        await loner.wait_for_bot()
        loner.send(f"PART {CHANNEL}")
        await loner.expect(" PART ")
        assert "Nothing is stored" in await loner.ask_privately("mydata")
