"""One transcript on the console, on a real IRC server and in a simulated Discord."""

import asyncio
import re
import signal
import sys
from contextlib import asynccontextmanager
from subprocess import PIPE

import pytest

from bot import startup
from bot.errors import SetupError
from bot.game import Game
from tests.discord.loopback import loopback_discord
from tests.discord.simulation import simulated_discord
from tests.irc.client import irc_client
from tests.irc.running import irc_settings, running_bot
from tests.irc.scripted import scripted_server
from tests.support.program import LONGEST_RUN, PROGRAM, environment, installed_forgebot, play_json

# Each step: the typed line, the slash command's options, and words that the answer must hold.
BEFORE_RESTART = [
    ("forge", {}, "finds a forge in Goblin Town"),
    ("forge b c", {"first": "b", "second": "c"}, "forges h) a long sword. Cookbook 1/108."),
    ("forge katana", {"first": "katana"}, "forges i) an iron katana. Cookbook 2/108."),
    ("forge e z", {"first": "e", "second": "z"}, "The pack has no item z"),
    ("recipe tsurgi", {"item": "tsurgi"}, "katana + two-handed sword"),
]
AFTER_RESTART = [
    ("inv", {}, "i) iron katana"),
    ("cookbook", {}, "2/108 forged"),
    ("dip katana", {"item": "katana"}, "dips i) an iron katana."),
    ("quaff", {}, "An heir takes up the pack"),
    ("rules dnethack", {"variant": "dnethack"}, "rules of dNetHack"),
    ("wish Fire Brand", {"item": "Fire Brand"}, "h) Fire Brand"),
    ("dip h", {"item": "h"}, "It could be: spear"),
    ("reshape h into axe", {"item": "h", "into": "axe"}, "Fire Brand into an axe"),
    ("strike", {}, "with Fire Brand (axe) for"),
]
SITTINGS = (BEFORE_RESTART, AFTER_RESTART)


def test_on_the_console():
    for steps in SITTINGS:
        answers = play_json("\n".join(line for line, _, _ in steps), program=installed_forgebot)
        for (_, _, words), answer in zip(steps, answers, strict=True):
            assert words in answer["text"]


async def test_in_discord(settings):
    async with Game.open(settings) as game, simulated_discord(game, settings) as discord:
        ann = discord.join("ann")
        for steps in SITTINGS:
            async with Game.open(settings) as restarted:
                await discord.restart(restarted)
                for line, options, words in steps:
                    shown = await ann.run(line.split()[0], **options)
                    assert re.sub(r"\b[a-z]\) ", "", words) in shown.replace("\n", " ")


@asynccontextmanager
async def program_in_channel(settings):
    """Follow the program's log, as on a busy machine its start outlasts a client's patience."""
    bot = await asyncio.create_subprocess_exec(PROGRAM, env=settings, stderr=PIPE)
    log = b""
    try:
        async with asyncio.timeout(LONGEST_RUN):
            while b"Joined #forge" not in log:
                assert not bot.stderr.at_eof()
                log += await bot.stderr.readline()
            yield
            bot.terminate()
            assert await bot.wait() == 0
    finally:
        if bot.returncode is None:
            bot.kill()  # Or it would keep the nick from the tests that follow.
        sys.stderr.write((log + (await bot.communicate())[1]).decode())


async def test_on_irc_with_the_program_that_operators_run(irc_servers):
    settings = environment(
        irc_host="127.0.0.1",
        irc_port=irc_servers.tls_port,
        irc_ca_file=irc_servers.ca_file,
        irc_channels="forge",
        irc_line_interval=0,
    )
    async with irc_client(irc_servers.plain_port, "surfer") as client:
        await client.register_account()
        for steps in SITTINGS:
            async with program_in_channel(settings):
                for line, _, words in steps:
                    assert words in await client.ask(f"!{line}")
            await client.expect(r"^:Forgebot!\S+ QUIT")
        await client.quit()


@pytest.fixture
def with_token(settings):
    handlers = {number: signal.getsignal(number) for number in (signal.SIGINT, signal.SIGTERM)}
    yield type(settings)(**settings.model_dump() | {"discord_token": "token"})
    for number, handler in handlers.items():
        signal.signal(number, handler)


@pytest.mark.parametrize("discord_lets_in", [True, False])
async def test_run_serves_irc_beside_discord_and_without_it(with_token, discord_lets_in, caplog):
    # The group ends the bot, even on a failure, while discord.py still points at the stub.
    async with (
        loopback_discord() as discord,
        scripted_server() as server,
        asyncio.TaskGroup() as group,
    ):
        discord.login_faults = [] if discord_lets_in else [401]
        serving = group.create_task(startup.serve(irc_settings(with_token, server.port)))
        link = await server.accept_into_channel()
        async with asyncio.timeout(10):
            while not (discord.connected.is_set() or "Discord has stopped" in caplog.text):  # noqa: ASYNC110
                await asyncio.sleep(0.01)
        link.say("ann", "!forge b c")
        assert "long sword" in await link.reply()
        assert discord.connected.is_set() == discord_lets_in
        signal.raise_signal(signal.SIGTERM)
        await asyncio.wait_for(serving, 10)


async def test_run_ends_with_an_error_when_no_platform_is_left(with_token, caplog):
    async with loopback_discord() as discord:
        discord.login_faults = [401]
        with pytest.raises(SetupError, match="No platform is left"):
            await startup.serve(with_token)
    assert "FORGEBOT_DISCORD_TOKEN" in caplog.text


async def test_a_linked_hero_forges_on_irc_and_is_seen_in_discord(game, settings, irc_servers):
    async with (
        irc_client(irc_servers.plain_port, "linker") as client,
        running_bot(game, irc_settings(settings, irc_servers.plain_port)),
        simulated_discord(game, settings) as discord,
    ):
        await client.register_account()
        await client.wait_for_bot()
        ann = discord.join("ann")
        invitation = await ann.slash("link")
        assert invitation.private
        code = re.search(r"link ([A-Z2-7]{8})", invitation.text)[1]
        assert "The code is good" in await client.ask_privately(f"link {code}")
        assert "Linked with linker" in await ann.run("link", code="confirm")
        await client.ask("!forge b c")
        assert "long sword (wielded)" in await ann.run("inv")
        await client.quit()
