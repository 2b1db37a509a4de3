"""Refusals by the real InspIRCd, which echoes only for a paced bot, and by ngIRCd."""

import asyncio
from contextlib import asynccontextmanager

import pytest

from tests.irc.client import BOLD, BOT, irc_client
from tests.irc.peer import PATIENCE
from tests.irc.running import irc_settings, running_bot

WITH_ECHOES, WITHOUT_ECHOES = 0.01, 0


@asynccontextmanager
async def operator_of(channel, game, settings, port, line_interval):
    """A client that has made a channel of its own, once the bot has joined it."""
    settings = irc_settings(
        settings, port, irc_channels=(channel,), irc_line_interval=line_interval
    )
    async with irc_client(port, channel[1:]) as operator:
        operator.send(f"JOIN {channel}")
        await operator.expect(" 366 ")
        async with running_bot(game, settings):
            await operator.expect(rf"^:{BOT}!\S+ JOIN ")
            yield operator


async def next_line(client):
    return (await client.expect(rf"^:{BOT}!\S+ PRIVMSG \S+ :(.*)"))[1]


async def logged(caplog, words):
    for _ in range(PATIENCE * 100):
        if words in caplog.text:
            return
        await asyncio.sleep(0.01)
    pytest.fail(f"The bot never logged {words!r}")


@pytest.mark.parametrize("line_interval", [WITH_ECHOES, WITHOUT_ECHOES])
async def test_play_and_a_night_where_formatting_is_blocked(
    irc_servers, game, settings, line_interval
):
    channel = f"#plain{bool(line_interval)}"
    async with operator_of(channel, game, settings, irc_servers.plain_port, line_interval) as op:
        op.send(f"PRIVMSG {channel} :!forge b c")
        assert BOLD in await next_line(op)
        op.send(f"MODE {channel} +c", f"PRIVMSG {channel} :!night start 1 5")
        await op.expect(r"Hand: a\) ")
        op.send(f"PRIVMSG {channel} :!recipe katana")
        await op.expect(f"{op.nick}: .*long sword")


async def test_a_filter_moderation_and_a_deaf_user_on_inspircd(irc_servers, echo, settings, caplog):
    async with operator_of("#strict", echo, settings, irc_servers.plain_port, WITH_ECHOES) as op:
        op.send("MODE #strict +g strict:?rude", "PRIVMSG #strict :!dip rude")
        await logged(caplog, "banned phrase")
        op.send("PRIVMSG #strict :!dip polite")
        assert await next_line(op) == "strict: polite"
        await logged(caplog, "Dropped a line")

        for mode, words in (("m", "+m"), (f"b {BOT}!*@*", "whilst banned")):
            op.send(f"MODE #strict +{mode}", "PRIVMSG #strict :!dip patient")
            await logged(caplog, words)
            op.send(f"MODE #strict -{mode}")
            assert await next_line(op) == "strict: patient"

        op.send("MODE strict +g", f"PRIVMSG {BOT} :dip secret")
        await logged(caplog, "+g")
        op.send(f"ACCEPT {BOT}", f"PRIVMSG {BOT} :more")
        assert await next_line(op) == "secret"


async def test_moderation_and_a_deaf_user_on_ngircd(irc_servers, echo, settings, caplog):
    async with operator_of("#quiet", echo, settings, irc_servers.ngircd_port, WITHOUT_ECHOES) as op:
        op.send("MODE #quiet +m", "PRIVMSG #quiet :!dip patient")
        await logged(caplog, "Cannot send to channel")
        op.send("MODE #quiet -m")
        assert await next_line(op) == "quiet: patient"

        op.send("MODE quiet +b", f"PRIVMSG {BOT} :dip secret")
        await logged(caplog, "The server says of quiet")
        op.send("MODE quiet -b", f"PRIVMSG {BOT} :more")
        assert await next_line(op) == "secret"
