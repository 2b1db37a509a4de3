"""Fifty players on a real IRC server and a simulated Discord, through a kill and a restart."""

import asyncio
import json
from contextlib import AsyncExitStack, asynccontextmanager
from pathlib import Path

from bot.features.night.store.entries import NightEntries
from bot.features.night.store.nights import Nights
from bot.game import Game
from tests.discord.simulation import simulated_discord
from tests.features.night.evening import answers_to
from tests.irc.client import BOT, CHANNEL, irc_clients
from tests.support.program import PROGRAM, environment, installed_forgebot

EACH_SIDE = 25


@asynccontextmanager
async def irc_bot(servers):
    settings = environment(
        irc_host="127.0.0.1",
        irc_port=servers.plain_port,
        irc_tls="false",
        irc_channels=CHANNEL,
        irc_line_interval=0,
    )
    bot = await asyncio.create_subprocess_exec(PROGRAM, "run", env=settings)
    try:
        yield
    finally:
        bot.kill()
        await bot.wait()


async def posted(discord, words):
    for _ in range(600):
        if found := [post for post in await discord.announce() if words in post.text]:
            return found[0]
        await asyncio.sleep(0.05)
    raise AssertionError(f"Discord was never told {words!r}")


async def open_round(game):
    """The test's peek at the hand, without reading it from the words."""
    night = await game._writer.run(lambda tx: Nights(tx).running("home"))
    return await game._writer.run(lambda tx: NightEntries(tx, night).round(night.schedule.round))


async def play_a_night(servers, settings, rounds, seconds, *, patient):
    """A `patient` host stops the clock while people enter, as a busy machine needs."""
    async with AsyncExitStack() as stack, AsyncExitStack() as bots:
        nicks = [f"smith{number}" for number in range(EACH_SIDE)]
        clients = await stack.enter_async_context(irc_clients(servers.plain_port, *nicks))
        await asyncio.gather(*(client.register_account() for client in clients))
        game = await bots.enter_async_context(Game.open(settings))
        await bots.enter_async_context(irc_bot(servers))
        discord = await stack.enter_async_context(simulated_discord(game, settings))
        host = discord.join("host", host=True)
        users = [discord.join(f"user{number}") for number in range(EACH_SIDE)]
        await clients[0].wait_for_bot()
        await clients[0].ask("!night")
        await discord.announce()

        await host.run("night start", rounds=str(rounds), minutes=f"{seconds}s")
        acknowledged = set()
        for number in range(1, rounds + 1):
            await posted(discord, f"Round {number} of {rounds}: ")
            if patient:
                await host.run("night pause")
            for client in clients:
                await client.expect(rf"^:{BOT}!\S+ PRIVMSG {CHANNEL} :Round {number} of {rounds}, ")
            answers = answers_to(await open_round(game))
            entries = [(answers[n % len(answers)].work, n % 7) for n in range(2 * EACH_SIDE)]

            for client, (work, dips) in zip(clients, entries[::2], strict=True):
                assert "Entered" in await client.ask_privately(f"enter {work} dip {dips}")
                acknowledged.add((number, client.nick, work, dips))
            if number == 2:
                await bots.aclose()
                await clients[0].expect(rf"^:{BOT}!\S+ QUIT")
                game = await bots.enter_async_context(Game.open(settings))
                await bots.enter_async_context(irc_bot(servers))
                await discord.restart(game)
                await clients[0].expect(rf"PRIVMSG {CHANNEL} :Round 2 of {rounds}, ")
                await discord.announce()
            for user, (work, dips) in zip(users, entries[1::2], strict=True):
                assert "Entered" in await user.run("enter", entry=work, dips=str(dips))
                acknowledged.add((number, user.user.name, work, dips))
            assert "stands" in await clients[1].ask_privately("enter a+a")
            if patient:
                await host.run("night next")

        podium = await posted(discord, "wins, in a field of 50")
        on_irc = await clients[0].expect(r"fingerprint ([0-9a-f]+)")
        assert on_irc[1] in await host.run("night proof")
        assert podium.messages[0].attachments
        await asyncio.gather(*(client.quit() for client in clients))
    return acknowledged, on_irc[1]


def check_export(acknowledged, fingerprint):
    exported = installed_forgebot("export").stdout
    Path("night.json").write_bytes(exported)
    verified = installed_forgebot("verify", "night.json")
    assert (verified.returncode, verified.stdout.split()[-1].decode()) == (0, fingerprint)
    night = json.loads(exported)["night"]
    names = {standing["seat"]: standing["name"] for standing in night["standings"]}
    assert acknowledged == {
        (number, names[entry["seat"]], entry["work"], entry["stays"])
        for number, played in enumerate(night["rounds"], start=1)
        for entry in played["entries"]
    }


async def test_a_whole_night(irc_servers, settings):
    acknowledged, fingerprint = await play_a_night(irc_servers, settings, 2, 4, patient=True)
    assert len(acknowledged) == 100
    check_export(acknowledged, fingerprint)
