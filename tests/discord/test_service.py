"""Logging in, over real HTTP and WebSocket connections to a stub."""

import asyncio
import logging
import socket
from contextlib import asynccontextmanager
from functools import partialmethod
from types import SimpleNamespace
from unittest.mock import AsyncMock

import discord
import pytest
from discord.backoff import ExponentialBackoff
from discord.ext import commands
from discord.http import Route
from pydantic import SecretStr

from bot.discord.client import ForgeClient
from bot.discord.service import serve
from bot.errors import SetupError
from bot.framework.scheduler.feed import Feed
from bot.messages.reply import Reply
from tests.discord.loopback import APPLICATION_ID, SEQUENCE, SESSION, loopback_discord

TOKEN = "not-a-real-token"
PATIENCE = 20


@pytest.fixture
async def stub():
    async with loopback_discord() as stub:
        yield stub


@pytest.fixture(autouse=True)
def waits(monkeypatch):
    """Skips each wait between attempts, and notes which backoff asked for it."""
    asked = []

    def delay(backoff):
        asked.append(backoff)
        assert len(asked) < 10, "the bot is logging in again and again"
        return 0

    monkeypatch.setattr(ExponentialBackoff, "delay", delay)
    # discord.py has two waits of its own: after a shard fails to connect, and between shards.
    impatient = SimpleNamespace(**vars(asyncio) | {"sleep": AsyncMock()})
    monkeypatch.setattr("discord.shard.asyncio", impatient)
    monkeypatch.setattr(ForgeClient, "before_identify_hook", AsyncMock())
    return asked


@pytest.fixture
def serving(game, settings, stub):  # noqa: ARG001 - discord.py must point at the stub first
    async def serving(**changes):
        changed = settings.model_copy(update={"discord_token": SecretStr(TOKEN), **changes})
        async with asyncio.timeout(PATIENCE):
            await serve(game, changed)

    return serving


@asynccontextmanager
async def connected(stub, service):
    async with asyncio.TaskGroup() as tasks:
        task = tasks.create_task(service)
        await stub.connected.wait()
        yield
        task.cancel()


async def test_a_missing_token_is_named(serving, stub):
    with pytest.raises(SetupError, match="FORGEBOT_DISCORD_TOKEN is not set"):
        await serving(discord_token=None)
    assert stub.logins == 0


async def test_a_bad_token_stops_the_bot_after_one_try(serving, stub):
    stub.login_faults = [401]
    with pytest.raises(SetupError, match="rejected FORGEBOT_DISCORD_TOKEN") as refusal:
        await serving()
    assert stub.logins == 1
    assert TOKEN not in str(refusal.value)


async def test_any_other_refused_login_stops_the_bot_too(serving, stub):
    stub.login_faults = [403]
    with pytest.raises(SetupError, match="403 Forbidden"):
        await serving()
    assert stub.logins == 1


@pytest.mark.parametrize(
    ("close_code", "complaint"),
    [(4004, "rejected FORGEBOT_DISCORD_TOKEN"), (4013, "4013")],
)
async def test_a_gateway_that_turns_the_bot_away_is_not_asked_again(
    serving, stub, close_code, complaint
):
    stub.gateway_faults = [close_code]
    with pytest.raises(SetupError, match=complaint):
        await serving(discord_message_commands=True)
    assert len(stub.identities) == 1


@pytest.mark.parametrize(
    ("message_commands", "intents"),
    [(False, {"guilds"}), (True, {"guilds", "guild_messages", "dm_messages", "message_content"})],
)
async def test_only_the_intents_in_use_are_asked_for(serving, stub, message_commands, intents):
    async with connected(stub, serving(discord_message_commands=message_commands)):
        (identity,) = stub.identities
    assert identity["intents"] == discord.Intents(**dict.fromkeys(intents, True)).value


async def test_cancelling_says_goodbye_to_the_gateway(serving, stub):
    async with connected(stub, serving()):
        assert not stub.close_code.done()
    assert await asyncio.wait_for(stub.close_code, PATIENCE) == 1000


async def test_an_outage_is_waited_out_with_one_growing_backoff(serving, stub, waits, caplog):
    caplog.set_level(logging.DEBUG)
    stub.login_faults = [503, 429]
    stub.gateway_faults = ["refuse", "hang up"]
    async with connected(stub, serving()):
        assert waits == [waits[0]] * 4
    assert caplog.text.count(f"client_id={APPLICATION_ID}&scope=bot+applications.commands") == 1
    assert caplog.text.count("scope=applications.commands&integration_type=1") == 1
    assert TOKEN not in caplog.text
    assert "WebSocket Event" not in caplog.text, "gateway events hold what people say"


async def test_a_dropped_session_is_resumed_without_a_new_login(serving, stub):
    async with connected(stub, serving()):
        await stub.drop()
        await stub.connected.wait()
    assert stub.resumptions == [{"token": TOKEN, "session_id": SESSION, "seq": SEQUENCE}]
    assert (stub.logins, len(stub.identities)) == (1, 1)


async def test_the_feed_arrives_once_the_client_is_ready(serving, stub, monkeypatch):
    arrived = asyncio.Event()
    monkeypatch.setattr(Feed, "arrive", AsyncMock(side_effect=arrived.set))
    monkeypatch.setattr("bot.discord.announcing.announcer.POLL_SECONDS", 0.01)
    # discord.py waits two seconds for servers before it is ready.
    hasty = partialmethod(commands.AutoShardedBot.__init__, guild_ready_timeout=0.01)
    monkeypatch.setattr(commands.AutoShardedBot, "__init__", hasty)
    async with connected(stub, serving()):
        await arrived.wait()
    Feed.arrive.assert_awaited_once()


async def test_a_rate_limited_request_is_sent_again_without_a_new_login(serving, stub):
    stub.rate_limited_uploads = 2
    async with connected(stub, serving()):
        assert (stub.logins, stub.uploads) == (1, 3)


async def test_the_bot_opens_as_many_shards_as_discord_advises(serving, stub):
    stub.shards = 2
    async with connected(stub, serving()):
        assert [identity["shard"] for identity in stub.identities] == [[0, 2], [1, 2]]


async def test_a_bot_that_has_outgrown_its_shards_starts_afresh(serving, stub):
    stub.gateway_faults = [4011]
    async with connected(stub, serving()):
        assert stub.logins == 2


@pytest.mark.parametrize(("shards", "uploads"), [((0, 1), 1), ((2, 4), 0)])
async def test_a_process_opens_only_its_shards_and_only_shard_zero_syncs(
    serving, stub, shards, uploads
):
    stub.shards = len(shards)
    async with connected(stub, serving(discord_shard_count=5, discord_shards=shards)):
        assert [identity["shard"] for identity in stub.identities] == [[n, 5] for n in shards]
    assert stub.uploads == uploads


@pytest.mark.parametrize("close_code", [4010, 4011])
async def test_a_fixed_shard_count_that_is_refused_is_not_tried_again(serving, stub, close_code):
    stub.gateway_faults = [close_code]
    with pytest.raises(SetupError, match="FORGEBOT_DISCORD_SHARD_COUNT"):
        await serving(discord_shard_count=1)
    assert stub.logins == 1


async def test_cancelling_stops_a_bot_that_is_resuming(serving, stub, monkeypatch):
    resuming = asyncio.Event()

    async def stall(*_, **__):
        resuming.set()
        await asyncio.Event().wait()

    service = asyncio.create_task(serving())
    await stub.connected.wait()
    monkeypatch.setattr("discord.gateway.DiscordWebSocket.from_client", stall)
    await stub.drop()
    await resuming.wait()
    service.cancel()
    await asyncio.wait([service], timeout=5)
    assert service.cancelled()


async def test_a_stalled_game_does_not_keep_the_bot_from_stopping(
    serving, stub, game, monkeypatch, caplog
):
    taken, released = asyncio.Event(), asyncio.Event()

    async def stall(_request):
        taken.set()
        await released.wait()
        return Reply("", quiet=True)

    monkeypatch.setattr(game, "handle", stall)
    monkeypatch.setattr("bot.discord.client.GRACE_SECONDS", 0.05)
    async with connected(stub, serving(discord_message_commands=True)):
        await stub.say("!inv")
        await taken.wait()
    released.set()
    assert "1 commands unanswered" in caplog.text


async def test_the_bot_may_start_before_the_network_does(serving, stub, monkeypatch, caplog):
    stub_url = Route.BASE

    def network_comes_up(_backoff):
        Route.BASE = stub_url
        return 0

    monkeypatch.setattr(ExponentialBackoff, "delay", network_comes_up)
    with socket.socket() as not_listening:
        not_listening.bind(("127.0.0.1", 0))
        Route.BASE = f"http://127.0.0.1:{not_listening.getsockname()[1]}"
        async with connected(stub, serving()):
            assert "Discord is unreachable" in caplog.text


async def test_the_bot_carries_on_without_the_message_content_intent(serving, stub, caplog):
    stub.gateway_faults = [4014]
    async with connected(stub, serving(discord_message_commands=True)):
        await stub.slash("recipe", item="katana")
        await stub.say("recipe katana")
        for _ in range(2):
            assert "long sword" in (await stub.replies.get()).lower()
    first, second = (each["intents"] for each in stub.identities)
    assert first - second == discord.Intents(message_content=True).value
    assert caplog.text.count("Message Content Intent") == 1


async def test_a_second_refusal_of_the_intents_stops_the_bot(serving, stub):
    stub.gateway_faults = [4014, 4014]
    with pytest.raises(SetupError, match="code 4014"):
        await serving(discord_message_commands=True)
    assert len(stub.identities) == 2


async def test_one_failed_resume_leaves_the_other_shards_alone(serving, stub):
    stub.shards = 2
    async with connected(stub, serving()):
        stub.gateway_faults = ["refuse"]
        await stub.drop()
        await stub.connected.wait()
    assert (stub.logins, len(stub.identities)) == (1, 3)


async def test_a_hang_up_after_a_failed_resume_is_waited_out(serving, stub):
    async with connected(stub, serving()):
        stub.gateway_faults = ["refuse", "hang up"]
        await stub.drop()
        await stub.connected.wait()
    assert stub.logins == 2


@pytest.mark.parametrize(("header", "seconds"), [("3600", 3600), ("soon", 0)])
async def test_a_login_waits_as_long_as_cloudflare_asks(
    serving, stub, monkeypatch, header, seconds
):
    sleep = AsyncMock()
    monkeypatch.setattr(
        "bot.discord.service.asyncio", SimpleNamespace(**vars(asyncio) | {"sleep": sleep})
    )
    stub.login_faults, stub.fault_headers = [429], {"Retry-After": header}
    async with connected(stub, serving()):
        sleep.assert_awaited_once_with(seconds)


async def test_the_bot_answers_and_stops_while_an_icon_is_uploading(serving, stub):
    stub.emoji, stub.emoji_faults = {}, ["hang"]
    async with connected(stub, serving()):
        await stub.emoji_uploads.get()
        await stub.slash("recipe", item="katana")
        assert "long sword + long sword" in await stub.replies.get()
    assert not stub.emoji
