import asyncio
import os
import signal
import threading
from contextlib import asynccontextmanager
from subprocess import PIPE
from unittest.mock import AsyncMock, Mock

import pytest

from bot import cli, startup
from bot.game import Game
from bot.ops.signals import exit_on_signal, run_until_signalled
from bot.startup import PlatformFault
from tests.ops.running import PATIENCE, database_locked, running, until
from tests.support.program import LONGEST_RUN, PROGRAM, environment


@asynccontextmanager
async def program(irc, *arguments):
    """The real program, on IRC alone: in another process, nothing would point it at the stub."""
    settings = environment(irc_host="127.0.0.1", irc_port=irc.port, irc_tls=0, irc_channels="forge")
    bot = await asyncio.create_subprocess_exec(PROGRAM, *arguments, env=settings, stderr=PIPE)
    try:
        async with asyncio.timeout(LONGEST_RUN):
            yield bot
    finally:
        if bot.returncode is None:
            bot.kill()
        await bot.communicate()


async def test_commands_already_taken_are_answered_on_both_platforms(
    both, irc, discord, monkeypatch
):
    taken, handle = [], Game.handle
    monkeypatch.setattr(Game, "handle", lambda *call: taken.append(call) or handle(*call))
    async with running(both) as bot:
        link = await irc.accept_into_channel()
        await discord.connected.wait()
        with database_locked():
            link.say("bob", "!forge b c")
            await discord.slash("forge", first="b", second="c")
            await discord.say("!forge e f")
            await until(lambda: len(taken) == 3)
            signal.raise_signal(signal.SIGTERM)
            assert await discord.close_code == 1000
            link.say("bob", "!forge e f")
        assert "long sword" in await link.reply()
        await link.expect("^QUIT")
        await bot
    assert (len(taken), discord.replies.qsize()) == (3, 2)


@pytest.mark.usefixtures("game")
async def test_a_signal_while_the_database_is_opened_connects_to_nothing(both, irc, discord):
    with database_locked():
        async with running(both) as bot:
            await asyncio.sleep(0.05)
            signal.raise_signal(signal.SIGINT)
            await bot
    assert (discord.logins, irc.links) == (0, [])


@pytest.mark.parametrize("arguments", [(), ("run",)])
async def test_a_signal_before_the_settings_are_read_is_a_clean_exit(irc, arguments):
    os.mkfifo(".env")  # It holds the program at the very start, until its other end is closed.
    async with program(irc, *arguments) as bot:
        with await asyncio.to_thread(open, ".env", "w"):
            bot.terminate()
        # Closed first: if the signal comes just before the read, Python handles it only after.
        assert (await bot.stderr.read(), await bot.wait()) == (b"", 0)


async def test_a_closed_terminal_is_a_clean_stop_though_it_hangs_up_twice(irc, request):
    earlier = signal.signal(signal.SIGHUP, signal.SIG_DFL)  # The tests may run under nohup.
    request.addfinalizer(lambda: signal.signal(signal.SIGHUP, earlier))
    async with program(irc, "run") as bot:
        link = await irc.accept_into_channel(LONGEST_RUN)
        with database_locked():
            link.say("ann", "!forge b c")
            await link.catch_up()
            for _ in range(2):
                bot.send_signal(signal.SIGHUP)
                await asyncio.sleep(0.05)
        assert "long sword" in await link.reply()
        await link.expect("^QUIT")
        assert await bot.wait() == 0


async def test_a_signal_that_lands_on_another_thread_wakes_an_idle_bot():
    def land_here():
        signal.pthread_kill(threading.get_ident(), signal.SIGTERM)

    async def idle():
        threading.Timer(0.05, land_here).start()
        await asyncio.Event().wait()

    async with asyncio.timeout(PATIENCE) as patience:
        await run_until_signalled(idle())
    assert not patience.expired()


def test_under_nohup_a_hangup_stays_ignored(request):
    earlier = signal.signal(signal.SIGHUP, signal.SIG_IGN)
    request.addfinalizer(lambda: signal.signal(signal.SIGHUP, earlier))
    with exit_on_signal():
        assert signal.getsignal(signal.SIGHUP) is signal.SIG_IGN


async def test_a_second_signal_does_not_wait(irc):
    async with program(irc, "run") as bot:
        link = await irc.accept_into_channel(LONGEST_RUN)
        with database_locked():
            link.say("ann", "!forge b c")
            await link.catch_up()
            bot.send_signal(signal.SIGINT)
            bot.send_signal(signal.SIGTERM)
            assert await asyncio.wait_for(bot.wait(), 3) > 128


async def test_a_platforms_fault_is_not_blamed_on_the_settings(both, monkeypatch):
    monkeypatch.setattr("bot.irc.service.serve", AsyncMock(side_effect=KeyError))
    with pytest.raises(PlatformFault):
        await startup.serve(both.model_copy(update={"discord_token": None}))


def test_a_fault_has_a_status_of_its_own(monkeypatch):
    monkeypatch.setattr(cli, "set_up_logging", Mock())
    monkeypatch.setattr(cli, "app", Mock(side_effect=PlatformFault))
    with pytest.raises(SystemExit, match="70"):
        cli.main()
