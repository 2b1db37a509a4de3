"""Faults in the connection, against a scripted server."""

import asyncio
import socket

import pytest

from bot.irc import service
from bot.irc.incoming.multiline import Listener
from bot.irc.protocol.connection import LONGEST_INCOMING_LINE


@pytest.mark.parametrize(
    "fault",
    [
        lambda link: link.hang_up(),
        lambda link: link.send("ERROR :Closing link"),
        lambda link: link.send_bytes(b"x" * (LONGEST_INCOMING_LINE + 1)),
    ],
    ids=["reset", "error", "endless line"],
)
async def test_the_bot_comes_back(server, link, fault):
    fault(link)
    link = await server.accept_into_channel()
    link.say("ann", "!dip a")
    assert await link.reply() == "ann: a"


async def test_a_silent_server_is_pinged_and_then_left(server, start_bot):
    await start_bot(silence=0.15)
    link = await server.accept_into_channel()
    await link.expect("^PING ")
    link.send(":server PONG server :forgebot")
    await link.expect("^PING ")
    await server.accept()


async def test_a_server_that_never_welcomes_is_left(server, start_bot):
    await start_bot(registration=0.05)
    await server.accept()
    await server.accept()


async def test_failed_lookups_are_retried_ever_more_slowly(server, start_bot, monkeypatch):
    loop = asyncio.get_running_loop()
    connect, backoffs = loop.create_connection, []

    def fail_four_times(*args, **kwargs):
        if len(backoffs) < 4:
            raise socket.gaierror("Temporary failure in name resolution")
        return connect(*args, **kwargs)

    monkeypatch.setattr(loop, "create_connection", fail_four_times)
    monkeypatch.setattr(service.random, "uniform", lambda _, most: backoffs.append(most) or 0)
    await start_bot(first_backoff=2, longest_backoff=10)
    await server.accept_into_channel()
    assert backoffs == [2, 4, 8, 10]


async def test_a_reply_owed_when_the_connection_broke_is_sent_on_the_next(server, link, echo):
    link.say("ann", "!dip slow")
    await link.catch_up()
    link.hang_up()
    link = await server.accept()
    echo.go_on.set()
    await link.offer()
    await link.welcome()
    await link.admit()
    assert await link.reply() == "ann: slow"
    assert len(echo.requests) == 1


@pytest.mark.parametrize(
    "line",
    [
        b"",
        b"   ",
        b":bob!b@h QUIT",
        b"PING",
        b"NICK",
        b"@tags-only",
        b":bob!b@h PRIVMSG #forge",
        b":server 005 Forgebot PREFIX=broken :are supported",
        b":bob!b@h PRIVMSG #forge :caf\xe9",
        b":bob!b@h NOTICE #forge :!dip b",
        b":bob!b@h PRIVMSG #forge :hello \x01x\x01!dip b",
    ],
)
async def test_an_odd_line_does_nothing(link, line):
    link.send_bytes(line + b"\r\n")
    link.say("ann", "!dip a")
    assert await link.reply() == "ann: a"


async def test_a_fault_over_one_line_is_logged_and_the_next_is_answered(link, monkeypatch, caplog):
    with monkeypatch.context() as patch:
        patch.setattr(Listener, "hear", lambda *_: 1 / 0)
        link.say("ann", "!dip a")
        await link.catch_up()
    link.say("ann", "!dip b")
    assert await link.reply() == "ann: b"
    assert "ZeroDivisionError" in caplog.text


async def test_features_without_a_value_do_not_hide_the_others(link):
    link.send(":server 005 Forgebot WHOX CASEMAPPING BOT= BOT=B :are supported")
    assert (await link.expect("^MODE .*"))[0] == "MODE Forgebot +B"


@pytest.mark.parametrize("refusal", ["433", "437"])
async def test_a_nick_in_use_is_taken_back_when_its_holder_leaves(server, start_bot, refusal):
    await start_bot()
    link = await server.accept()
    link.send(f":server {refusal} * Forgebot :Not now")
    await link.expect("^NICK Forgebot1$")
    link.send(":server 001 Forgebot1 :Welcome")
    await link.expect("^NICK Forgebot$")
    link.send(f":server {refusal} Forgebot1 Forgebot :Not now")
    await link.admit("Forgebot1")
    link.say("ann", "Forgebot1: dip a")
    assert await link.reply() == "ann: a"

    link.send(":Forgebot!old@ghost.invalid QUIT")
    await link.expect("^NICK Forgebot$")
    link.send(":Forgebot1!forgebot@bot.invalid NICK Forgebot")
    link.say("ann", "Forgebot: dip b")
    assert await link.reply() == "ann: b"


async def test_the_channel_is_tried_again_after_a_refusal_and_after_a_kick(server, start_bot):
    await start_bot(retry=0.1)
    link = await server.accept()
    await link.offer()
    await link.welcome()
    await link.expect("^JOIN #forge")
    link.send(":server 437 Forgebot #forge :Temporarily unavailable")
    await link.admit()
    await link.catch_up()
    link.send(":op!op@op.invalid KICK #forge Forgebot :Out")
    await link.admit()


async def test_stopping_answers_what_was_accepted_and_nothing_else(server, start_bot, echo):
    bot = await start_bot(flush=10, hang_up=10)
    link = await server.accept_into_channel()
    link.say("ann", "!dip slow")
    await link.catch_up()
    bot.cancel()
    link.say("bob", "!dip late")
    await asyncio.sleep(0.05)
    echo.go_on.set()
    await link.expect("^QUIT ")
    await asyncio.wait([bot])
    assert bot.cancelled()
    assert link.heard[-2] == "PRIVMSG #forge :ann: slow"
    assert len(echo.requests) == 1


async def test_stopping_answers_an_entry_that_storage_still_has(server, start_bot, echo):
    bot = await start_bot(flush=10, hang_up=10)
    link = await server.accept_into_channel()
    link.say("ann", "enter slow", target="Forgebot")
    await link.catch_up()
    bot.cancel()
    await asyncio.sleep(0.05)
    echo.go_on.set()
    assert await link.reply("ann") == "slow"
    await link.expect("^QUIT ")
    await asyncio.wait([bot])


async def test_a_stalled_game_does_not_keep_the_bot_from_stopping(server, start_bot):
    bot = await start_bot(flush=0.01, hang_up=10)
    link = await server.accept_into_channel()
    link.say("ann", "!dip slow")
    await link.catch_up()
    bot.cancel()
    await link.expect("^QUIT ")
    await asyncio.wait([bot])
    assert bot.cancelled()
