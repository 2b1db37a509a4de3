import asyncio
from pathlib import Path
from unittest.mock import Mock

import pytest
from discord import ApplicationFlags

from bot.errors import SetupError
from bot.messages.origin import Networks
from bot.ops.doctor import examine
from tests.discord.loopback import APPLICATION_ID
from tests.irc.certificates import certificate
from tests.irc.protocol.test_registration import take_credentials

LOGIN = {"irc_sasl_user": "smith", "irc_sasl_password": "hunter2"}


async def doctor(**settings):
    settings = {"database_url": "sqlite:///game.db", **settings}
    lines = (f"FORGEBOT_{name.upper()}={value}\n" for name, value in settings.items())
    Path(".env").write_text("".join(lines))
    report = [str(finding) for finding in await examine()]
    assert "hunter2" not in str(report)
    return report


def failures(report):
    return [line for line in report if line.startswith("FAIL")]


def on_irc(port, **settings):
    local = {"irc_host": "127.0.0.1", "irc_port": port, "irc_tls": False, "irc_channels": "forge"}
    return asyncio.create_task(doctor(**local | settings))


async def test_with_nothing_set_up_it_passes_and_creates_nothing(tmp_path):
    report = await doctor()
    assert not failures(report)
    assert "FORGEBOT_DISCORD_TOKEN" in report[-1]
    assert not (tmp_path / "game.db").exists()


async def test_each_wrong_setting_has_a_line():
    first, second = failures(await doctor(variant="hunter2", irc_port="hunter2"))
    assert "FORGEBOT_VARIANT" in first
    assert "FORGEBOT_IRC_PORT" in second


async def test_a_doubtful_setting_is_a_note():
    report = await doctor(prefix="!\nFORGBOT_SEED=hunter2")
    assert report[0].startswith("note  settings  A name in .env is ignored")


async def test_a_wrong_row_of_game_data_fails(monkeypatch):
    monkeypatch.setattr("bot.ops.doctor.all_variants", Mock(side_effect=SetupError("line 8")))
    assert failures(await doctor()) == ["FAIL  data      line 8"]


async def test_a_bad_database_does_not_stop_the_other_checks(discord):
    report = await doctor(database_url="sqlite:///.env", discord_token="hunter2")
    (failure,) = failures(report)
    assert "FORGEBOT_DATABASE_URL" in failure
    assert discord.logins == 1


async def test_on_irc_it_logs_in_under_another_nick_and_joins_nothing(irc):
    checking = on_irc(irc.port, **LOGIN)
    link = await irc.accept()
    await take_credentials(link)
    link.send(":server 903 * :Success")
    await link.welcome("Forgebot9")
    await link.expect("^QUIT")
    assert "ok    IRC       Logged in as smith." in await checking
    assert [line for line in link.heard if line.startswith(("NICK", "JOIN"))] == ["NICK Forgebot9"]


async def test_on_solanum_it_asks_for_voice_and_a_contact_and_shows_no_key(irc):
    checking = on_irc(irc.port, irc_channels="#smithy hunter2")
    link = await irc.accept()
    await link.offer()
    await link.welcome("Forgebot9", "solanum-1.0-dev")
    await link.expect("^QUIT")
    key, voice, contact = (await checking)[-3:]
    assert key.endswith("Has a key for #smithy.")
    assert voice.endswith("/msg ChanServ FLAGS #smithy ACCOUNT +V")
    assert "FORGEBOT_IRC_CONTACT" in contact


@pytest.mark.parametrize(
    ("answer", "words"),
    [(":server 904 * :No", "FORGEBOT_IRC_SASL_PASSWORD"), ("ERROR :No hunter2", "No [withheld]")],
)
async def test_a_refused_irc_login(irc, answer, words):
    checking = on_irc(irc.port, **LOGIN)
    link = await irc.accept()
    await take_credentials(link)
    link.send(answer)
    (failure,) = failures(await checking)
    assert words in failure


@pytest.mark.parametrize(
    ("answer", "words"),
    [
        (":server 464 * :hunter2 is wrong", "refused FORGEBOT_IRC_PASSWORD"),
        ("ERROR :Closing link: [Access denied by configuration]", "refused FORGEBOT_IRC_PASSWORD"),
        ("ERROR :No hunter2", "No [withheld]"),
        ("ERROR :Closing Link: host (SASL access only)", "set FORGEBOT_IRC_SASL_USER"),
        (":irc.znc.in 001 Forgebot9 :Welcome to ZNC", "ZNC is on no network"),
    ],
)
async def test_a_refused_server_password(irc, answer, words):
    checking = on_irc(irc.port, irc_password="smith/libera:hunter2")
    (await irc.accept()).send(answer, "ERROR :Bye")
    (failure,) = failures(await checking)
    assert words in failure


@pytest.mark.parametrize("answers", [[":server 904 * :Failed"], []])
async def test_a_login_that_ends_before_the_password_is_blamed_on_services(
    irc, answers, monkeypatch
):
    monkeypatch.setattr("bot.ops.doctor.TIMEOUT_SECONDS", 1)
    checking = on_irc(irc.port, **LOGIN)
    link = await irc.accept()
    await link.offer("sasl")
    await link.acknowledge()
    await link.expect("^AUTHENTICATE PLAIN")
    link.send(*answers)
    (failure,) = failures(await checking)
    assert "services" in failure
    assert "FORGEBOT_" not in failure


@pytest.mark.parametrize(("late", "is_noted"), [("away-notify", True), ("account-tag", False)])
async def test_it_says_what_players_lose_without_account_tags(irc, late, is_noted):
    checking = on_irc(irc.port)
    link = await irc.accept()
    await link.offer()
    await link.welcome("Forgebot9")
    link.send(f":server CAP Forgebot9 NEW :{late}")
    await link.expect("^QUIT")
    assert ("Guests cannot give items or be ranked" in (await checking)[-1]) == is_noted


@pytest.mark.storage
@pytest.mark.parametrize(
    ("name", "setting", "is_noted"),
    [("OFTC", "", True), ("Libera.Chat", "", False), ("Renamed", "Libera.Chat", False)],
)
async def test_it_says_if_the_game_began_on_another_network(
    irc, game, settings, name, setting, is_noted
):
    await game.save_irc_networks(Networks("libera.chat", "elsewhere"))
    checking = on_irc(irc.port, irc_network=setting, database_url=settings.database_url)
    link = await irc.accept()
    await link.offer()
    await link.welcome("Forgebot9")
    link.send(f":server 005 Forgebot9 NETWORK={name} :are supported")
    await link.expect("^QUIT")
    assert ("The game began on libera.chat" in "".join(await checking)) == is_noted


async def test_a_certificate_alone_is_not_called_a_login(irc, tmp_path, monkeypatch):
    monkeypatch.setattr("bot.irc.service.tls_context", lambda _: None)
    checking = on_irc(irc.port, irc_tls=True, irc_cert_file=certificate(tmp_path / "bot.pem"))
    link = await irc.accept()
    await link.offer()
    await link.welcome("Forgebot9")
    await link.expect("^QUIT")
    report = "\n".join(await checking)
    assert "only shown the certificate" in report
    assert "Logged in" not in report


@pytest.mark.parametrize(("length", "failed"), [(504, 0), (505, 1)])
async def test_a_server_password_must_fit_its_line(length, failed):
    assert len(failures(await doctor(irc_password="hunter2".ljust(length, "!")))) == failed


async def test_a_certificate_without_tls_is_a_wrong_setting(tmp_path):
    own = certificate(tmp_path / "bot.pem")
    (failure,) = failures(await doctor(irc_tls=False, irc_cert_file=own))
    assert "FORGEBOT_IRC_CERT_FILE works only with FORGEBOT_IRC_TLS" in failure


async def test_an_irc_server_that_is_silent_or_absent(irc, free_port, monkeypatch):
    monkeypatch.setattr("bot.ops.doctor.TIMEOUT_SECONDS", 0.05)
    (silent,) = failures(await on_irc(irc.port))
    (absent,) = failures(await on_irc(free_port))
    assert "timed out" in silent
    assert "FORGEBOT_IRC_PORT" in absent


async def test_tls_is_verified(irc_servers):
    (untrusted,) = failures(await on_irc(irc_servers.tls_port, irc_tls=True))
    assert "FORGEBOT_IRC_CA_FILE" in untrusted
    report = await on_irc(irc_servers.tls_port, irc_tls=True, irc_ca_file=irc_servers.ca_file)
    assert report[-1].endswith("with verified TLS.")


async def test_discord_is_checked_without_the_gateway_or_a_sync(discord):
    discord.guilds = {1: "The Forge"}
    discord.application["flags"] = ApplicationFlags(gateway_message_content_limited=True).value
    report = await doctor(
        discord_token="hunter2", discord_home_guilds=1, discord_message_commands=True
    )
    assert not failures(report)
    assert "The Forge" in report[-2]
    assert f"client_id={APPLICATION_ID}&scope=bot" in report[-1]
    assert (discord.identities, discord.uploads) == ([], 0)


async def test_each_thing_amiss_in_the_portal_has_a_line(discord):
    discord.application["interactions_endpoint_url"] = "https://elsewhere.invalid"
    discord.application["integration_types_config"] = {"0": {}}
    report = await doctor(
        discord_token="hunter2", discord_home_guilds=2, discord_message_commands=True
    )
    endpoint, install, guild = failures(report)
    (intent,) = (line for line in report if line.startswith("note") and "carries on" in line)
    assert "Interactions Endpoint URL" in endpoint
    assert "User Install is off" in install
    assert "Message Content Intent" in intent
    assert "not in server 2" in guild


@pytest.mark.parametrize(("status", "words"), [(401, "FORGEBOT_DISCORD_TOKEN"), (503, "HTTP 503")])
async def test_a_refused_discord_login(discord, status, words):
    discord.login_faults = [status]
    (failure,) = failures(await doctor(discord_token="hunter2"))
    assert words in failure


async def test_discord_out_of_reach(free_port, monkeypatch):
    monkeypatch.setattr("discord.http.Route.BASE", f"http://127.0.0.1:{free_port}")
    (failure,) = failures(await doctor(discord_token="hunter2"))
    assert "unreachable" in failure
