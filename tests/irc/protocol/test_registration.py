"""Connecting and logging in, against a scripted server."""

import asyncio
import logging
from base64 import b64decode, b64encode

import pytest
from pydantic import SecretStr

from bot.errors import SetupError
from tests.irc.peer import PATIENCE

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


async def test_a_refused_password_is_not_tried_again_even_if_it_once_worked(server, start_bot):
    bot = await start_bot(**LOGIN)
    link = await server.accept()
    await log_in(link)
    link.hang_up()
    link = await server.accept()
    await take_credentials(link)
    link.send(":server 904 * :Failed")
    await stops_with(bot, "FORGEBOT_IRC_SASL_PASSWORD")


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
