import asyncio
import socket
from unittest.mock import AsyncMock

import aiohttp
import pytest
from prometheus_client.parser import text_string_to_metric_families

from bot import startup
from bot.errors import SetupError
from bot.framework.scheduler.feed import StorageUnavailable
from bot.ops.monitoring import Health
from tests.ops.running import database_locked, running, until


@pytest.fixture
def watched(both, free_port):
    return both.model_copy(update={"http_port": free_port})


async def get(settings, path):
    async with aiohttp.request("GET", f"http://127.0.0.1:{settings.http_port}{path}") as response:
        return response.status, await (response.json() if path == "/healthz" else response.text())


async def status_once(settings, **states):
    """The status of /healthz, when the platforms have come to these states."""
    for _ in range(500):
        status, body = await get(settings, "/healthz")
        if body["platforms"] == states and body["database"] == "up":
            assert body["ok"] == (status == 200)
            return status
        await asyncio.sleep(0.01)
    raise AssertionError(body)


async def metrics(settings):
    _, text = await get(settings, "/metrics")
    return {
        (sample.name, *sample.labels.values()): sample.value
        for family in text_string_to_metric_families(text)
        for sample in family.samples
    }


async def test_commands_are_counted_and_a_reconnect_is_healthy(watched, irc):
    async with running(watched):
        link = await irc.accept_into_channel()
        assert await status_once(watched, discord="up", irc="up") == 200
        for line in ("forge b c", "forge y z", "zzyzx"):
            link.say("annika", line, target="Forgebot")
            await link.reply("annika")
        link.hang_up()
        assert await status_once(watched, discord="up", irc="connecting") == 200
        figures = await metrics(watched)
    assert {key[1:]: n for key, n in figures.items() if key[0] == "forgebot_commands_total"} == {
        ("forge", "ok"): 1,
        ("forge", "refused"): 1,
        ("unknown", "refused"): 1,
    }
    assert figures["forgebot_command_seconds_count",] == 3
    assert [figures["forgebot_platform_up", name] for name in ("discord", "irc")] == [1, 0]
    assert "annika" not in str(figures)


async def test_a_platform_that_has_stopped_is_unhealthy(watched, irc, discord):
    discord.login_faults = [401]
    async with running(watched):
        await irc.accept_into_channel()
        assert await status_once(watched, discord="stopped", irc="up") == 503


async def test_a_locked_database_is_reported_without_waiting_for_it(watched, irc, monkeypatch):
    monkeypatch.setattr("bot.ops.monitoring.TIMEOUT_SECONDS", 0.05)
    async with running(watched):
        await irc.accept_into_channel()
        with database_locked():
            async with asyncio.timeout(3):  # The lock is waited for for five.
                answers = [await get(watched, "/healthz") for _ in range(5)]
            assert (await metrics(watched))["forgebot_storage_backlog",] < len(answers)
        assert {(status, body["database"]) for status, body in answers} == {(503, "slow")}
        assert await status_once(watched, discord="up", irc="up") == 200


async def test_a_database_that_is_gone_is_unhealthy(game, monkeypatch):
    monkeypatch.setattr(game, "ping", AsyncMock(side_effect=StorageUnavailable("gone")))
    report = await Health(game, {}).report()
    assert report == {"ok": False, "database": "unavailable", "platforms": {}}


async def test_a_lingering_bot_says_why_and_does_not_log_in_again(watched, discord, caplog):
    discord.login_faults = [401]
    async with running(watched.model_copy(update={"irc_host": None}), linger=60):
        await until(lambda: "exiting in 60 seconds" in caplog.text)
        assert await status_once(watched, discord="stopped") == 503
    assert discord.logins == 1


async def test_a_port_in_use_is_one_line_before_any_login(watched, discord):
    with (
        socket.create_server(("127.0.0.1", watched.http_port)),
        pytest.raises(SetupError, match=r"^Cannot listen .* in use.*FORGEBOT_HTTP_PORT.*\Z"),
    ):
        await startup.serve(watched)
    assert discord.logins == 0
