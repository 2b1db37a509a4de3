"""Each way of logging in, against InspIRCd with Atheme, ngIRCd and ZNC."""

import asyncio

import pytest
from pydantic import SecretStr

from bot.irc.protocol.login import LoginRefused
from bot.irc.service import try_login
from bot.messages.reply import Reply
from tests.irc.certificates import certificate, fingerprint
from tests.irc.client import irc_client, irc_clients
from tests.irc.peer import PATIENCE
from tests.irc.running import irc_settings, running_bot
from tests.irc.servers import PASSWORD, znc_before
from tests.irc.test_real_servers import over_tls
from tests.ops.running import until


async def test_a_certificate_logs_in_once_its_account_knows_it(irc_servers, settings, tmp_path):
    own = certificate(tmp_path / "bot.pem")
    settings = over_tls(settings, irc_servers, irc_cert_file=own)
    with pytest.raises(LoginRefused, match=r"FORGEBOT_IRC_CERT_FILE.*CERT ADD"):
        await try_login(settings, PATIENCE)
    async with irc_client(irc_servers.plain_port, "certified") as owner:
        await owner.register_account()
        owner.send(f"PRIVMSG NickServ :CERT ADD {fingerprint(own)}")
        await owner.expect("Added fingerprint")
    sasl = (await try_login(settings, PATIENCE)).welcome.sasl
    assert (sasl.mechanism, sasl.account) == ("EXTERNAL", "certified")


async def test_a_restart_at_the_login_limit_waits_for_a_place(irc_servers, game, settings, caplog):
    login = {"irc_sasl_user": "limited", "irc_sasl_password": SecretStr("correct-horse")}
    settings = irc_settings(settings, irc_servers.plain_port, **login)
    nicks = ("limited", "ghost1", "ghost2", "ghost3", "ghost4")
    async with irc_clients(settings.irc_port, *nicks) as (owner, *ghosts):
        await owner.register_account("correct-horse")
        async with running_bot(game, settings):
            await owner.wait_for_bot()
            await owner.ask("!recipe katana")
        for ghost in ghosts:
            ghost.send("PRIVMSG NickServ :IDENTIFY limited correct-horse")
            await ghost.expect(r"^\S+ 900 ")
        async with running_bot(game, settings):
            await until(lambda: "limit of simultaneous logins" in caplog.text)
            await ghosts[0].log_out()
            await owner.expect(r"^:Forgebot!\S+ JOIN ")


async def test_a_server_password(irc_servers, settings):
    def visit(password):
        own = irc_settings(settings, irc_servers.locked_port, irc_password=password)
        return try_login(own, PATIENCE)

    missing, wrong, right = await asyncio.gather(
        visit(None), visit(SecretStr("open")), visit(SecretStr(PASSWORD)), return_exceptions=True
    )
    assert "set FORGEBOT_IRC_PASSWORD" in str(missing)
    assert "refused FORGEBOT_IRC_PASSWORD" in str(wrong)
    assert right.welcome.nick.startswith("Forgebot")


async def test_through_znc_the_network_is_the_same_and_no_command_runs_twice(
    irc_servers, echo, settings
):
    async with irc_client(irc_servers.plain_port, "bounced") as ann:
        async with running_bot(echo, irc_settings(settings, irc_servers.plain_port)):
            await ann.wait_for_bot()
            await ann.ask("!dip direct")
        await ann.expect(r"^:Forgebot!\S+ QUIT ")

        with znc_before(irc_servers.plain_port) as port:
            for password in (None, SecretStr("smith/forge:wrong")):
                with pytest.raises(LoginRefused, match="USER/NETWORK:PASSWORD"):
                    await try_login(irc_settings(settings, port, irc_password=password), PATIENCE)
            await ann.wait_for_bot()
            for network, is_lone in (("forge", False), ("misspelt", True)):
                own = irc_settings(settings, port, irc_password=login_to(network))
                assert (await try_login(own, PATIENCE)).welcome.is_from_lone_bouncer == is_lone
            ann.say("!dip missed")
            ann.send("PRIVMSG Forgebot :dip missed in private", "PRIVMSG Forgebot :\x01PING 1\x01")
            await ann.expect(r"^:Forgebot!\S+ NOTICE ")  # ZNC answers this, so it has the others.

            login = login_to("forge")
            for word in ("first", "second"):
                async with running_bot(echo, irc_settings(settings, port, irc_password=login)):
                    await ann.expect(r"^:Forgebot!\S+ PRIVMSG #forge :" + announced(echo, word))
                    assert await ann.ask(f"!dip {word}") == word
        await ann.expect(r"^:Forgebot!\S+ QUIT ")

    assert [request.arguments for request in echo.requests] == ["direct", "first", "second"]
    assert len({request.identity.key for request in echo.requests}) == 1


def login_to(network):
    return SecretStr(f"smith/{network}:{PASSWORD}")


def announced(echo, word):
    """Have the bot speak first, as nobody sees it attach to a bouncer."""
    echo.night.announce(Reply(f"attached {word}"))
    return f".*attached {word}"


async def test_through_znc_a_refused_line_is_sent_again_plain(irc_servers, game, settings):
    """ZNC echoes a line before its server has seen it."""
    login = {"irc_password": login_to("forge"), "irc_line_interval": 0.01}
    async with irc_client(irc_servers.plain_port, "colourless") as op:
        op.send("JOIN #bounced", "MODE #bounced +c")
        await op.expect(r" MODE #bounced :?\+c")
        with znc_before(irc_servers.plain_port) as port:
            await op.wait_for_bot()
            own = irc_settings(settings, port, irc_channels=("#bounced",), **login)
            async with running_bot(game, own):
                await op.expect(r"^:Forgebot!\S+ JOIN :?#bounced")
                op.send("PRIVMSG #bounced :!forge b c")
                await op.expect(r"PRIVMSG #bounced :colourless: forges h\) a long sword")
        await op.expect(r"^:Forgebot!\S+ QUIT ")
