"""Connecting and logging in, against a scripted server."""

import asyncio
import logging
from base64 import b64decode, b64encode

import pytest
from pydantic import SecretStr

from bot.errors import SetupError
from bot.irc.protocol.message import Message
from bot.irc.protocol.registration import Registration
from bot.irc.service import serve
from tests.irc.peer import PATIENCE
from tests.irc.running import irc_settings
from tests.ops.running import until

LOGIN = {"irc_sasl_user": "smith", "irc_sasl_password": SecretStr("hunter2")}


async def take_credentials(link):
    await link.offer("sasl=EXTERNAL,PLAIN")
    await link.acknowledge()
    await link.expect("^AUTHENTICATE PLAIN")
    link.send("AUTHENTICATE +")
    return (await link.expect("^AUTHENTICATE (.*)"))[1]


async def log_in(link):
    await take_credentials(link)
    link.send(":server 903 * :Success")
    await link.welcome()
    await link.admit()


async def stops_with(bot, complaint):
    with pytest.raises(SetupError, match=complaint):
        await asyncio.wait_for(bot, PATIENCE)


async def test_capabilities_are_read_from_every_line_of_the_offer(server, start_bot):
    await start_bot()
    link = await server.accept()
    link.send(":server CAP * LS * :account-tag away-notify", "PING :cookie")
    await link.offer("message-tags sasl")
    await link.acknowledge()
    await link.welcome()
    assert link.heard[0] == "CAP LS 302"
    assert link.heard[3:] == ["PONG :cookie", "CAP REQ :account-tag message-tags", "CAP END"]


async def test_a_server_that_has_never_heard_of_capabilities_will_do(server, start_bot):
    await start_bot()
    link = await server.accept()
    link.send(":server 421 * CAP :Unknown command", ":server 001 Forgebot :Welcome")
    await link.admit()


async def test_credentials_that_fill_a_chunk_are_followed_by_an_empty_one(server, start_bot):
    password = "p" * 293
    await start_bot(irc_sasl_user="smith", irc_sasl_password=SecretStr(password))
    link = await server.accept()
    assert b64decode(await take_credentials(link)).decode() == f"\0smith\0{password}"
    await link.expect(r"^AUTHENTICATE \+$")


@pytest.mark.parametrize(
    "answer",
    [":server CAP * LS :batch", ":server CAP * LS :sasl=EXTERNAL", ":server 001 Forgebot :Hi"],
)
async def test_the_bot_never_carries_on_without_its_login(server, start_bot, answer):
    bot = await start_bot(**LOGIN)
    (await server.accept()).send(answer)
    await stops_with(bot, "does not offer SASL PLAIN")


async def test_services_that_vanish_in_a_split_are_waited_for(server, start_bot):
    await start_bot(**LOGIN)
    link = await server.accept()
    await log_in(link)
    link.hang_up()
    await (await server.accept()).offer("account-tag")
    await log_in(await server.accept())


async def refuse_login(server):
    link = await server.accept()
    await take_credentials(link)
    link.send(":server 904 * :Failed")


async def test_a_password_that_has_never_worked_is_tried_once(server, start_bot):
    bot = await start_bot(**LOGIN)
    await refuse_login(server)
    await stops_with(bot, "FORGEBOT_IRC_SASL_PASSWORD")


async def test_a_login_that_has_worked_is_retried_slowly(server, echo, settings, monkeypatch):
    longest_pauses = []
    monkeypatch.setattr("random.uniform", lambda _, most: longest_pauses.append(most) or 0)
    bot = asyncio.create_task(serve(echo, irc_settings(settings, server.port, **LOGIN)))
    link = await server.accept()
    await log_in(link)
    link.hang_up()
    for _ in range(7):
        await refuse_login(server)
    (await server.accept()).hang_up()
    await server.accept()
    bot.cancel()
    await asyncio.wait([bot])
    assert longest_pauses == [2, 120, 240, 480, 960, 1920, 3600, 3600, 300]


async def test_a_restart_remembers_only_the_settings_that_worked(server, start_bot, echo):
    async def stop(bot):
        bot.cancel()
        await asyncio.wait([bot])

    bot = await start_bot(**LOGIN)
    await log_in(await server.accept())
    await until(lambda: echo.networks.login)
    await stop(bot)

    bot = await start_bot(**LOGIN)
    await refuse_login(server)
    await log_in(await server.accept())
    await stop(bot)

    bot = await start_bot(**LOGIN | {"irc_sasl_password": SecretStr("mistyped")})
    await refuse_login(server)
    await stops_with(bot, "FORGEBOT_IRC_SASL_PASSWORD")


async def test_a_server_password_goes_ahead_of_the_names(server, start_bot):
    await start_bot(irc_password=SecretStr(":open sesame"), irc_username="smith/libera")
    link = await server.accept()
    await link.expect("^USER smith/libera ")
    assert link.heard[:3] == ["CAP LS 302", "PASS ::open sesame", "NICK Forgebot"]


@pytest.mark.parametrize(
    ("offer", "sent"),
    [
        ("", ["CAP END"]),
        ("sasl=PLAIN", ["CAP END"]),
        ("sasl", ["CAP REQ :sasl", "AUTHENTICATE EXTERNAL", "CAP END"]),
    ],
)
def test_without_sasl_external_a_certificate_stands_alone(settings, offer, sent):
    lines = []
    with_certificate = settings.model_copy(update={"irc_cert_file": "bot.pem"})
    registration = Registration(with_certificate, lines.append)
    for command, *params in (
        ("cap", "*", "LS", offer),
        ("cap", "*", "ACK", "sasl"),
        ("saslmechs", "*", "PLAIN", "are available"),
        ("saslfail", "*", "Failed"),
        ("welcome", "Forgebot", "Welcome"),
    ):
        registration.handle(Message(command, tuple(params)))
    assert lines == sent
    assert registration.welcome.sasl.mechanism is None


async def test_an_illegal_nick_stops_the_bot(server, start_bot):
    bot = await start_bot()
    (await server.accept()).send(":server 432 * Forgebot :Erroneous nickname")
    await stops_with(bot, "FORGEBOT_IRC_NICK")


async def test_a_ca_file_without_certificates_stops_the_bot(start_bot, tmp_path):
    ca_file = tmp_path / "ca.pem"
    ca_file.write_text("not a certificate")
    await stops_with(await start_bot(irc_tls=True, irc_ca_file=ca_file), "FORGEBOT_IRC_CA_FILE")


async def test_logs_hold_neither_the_password_nor_chat(server, start_bot, caplog):
    caplog.set_level(logging.DEBUG)
    await start_bot(**LOGIN)
    link = await server.accept()
    await log_in(link)
    link.say("ann", "!recipe confidential")
    await link.reply()
    assert "Joined #forge" in caplog.text
    for secret in ("hunter2", b64encode(b"\0smith\0hunter2").decode(), "confidential"):
        assert secret not in caplog.text
