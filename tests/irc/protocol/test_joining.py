"""Forwards, keys and the real name."""

import pytest
from pydantic import SecretStr

from tests.irc.client import BOT, CHANNEL
from tests.irc.running import irc_settings, running_bot
from tests.irc.scripted import scripted_server
from tests.irc.solanum import SolanumLink
from tests.irc.stage import DEFAULT_TIMINGS, Stage
from tests.irc.virtual_time import in_virtual_time


async def two_minutes(echo, settings, software="solanum-1.0", keys=(), forwards=(), **changes):
    """Every line that the bot sends, while someone asks it to play in #trap."""
    async with (
        scripted_server(SolanumLink) as server,
        running_bot(echo, irc_settings(settings, server.port, **changes), DEFAULT_TIMINGS) as bot,
    ):
        stage = Stage(server, bot)
        link = stage.link = await server.accept()
        link.keys, link.forwards = dict(keys), dict(forwards)
        await link.offer()
        await link.welcome(software=software)
        await stage.listen(5)
        link.say("ann", "!dip a", "#trap")
        link.send(f":op!u@h KICK #trap {BOT}")
        await stage.listen(120)
        return link.heard.copy()


@in_virtual_time
async def test_on_solanum_it_declines_forwards_before_it_joins(echo, settings):
    heard = await two_minutes(echo, settings, forwards={CHANNEL: "#trap"})
    assert heard.index(f"MODE {BOT} +Q") < heard.index(f"JOIN {CHANNEL}")
    assert "#trap" not in str(heard)


@in_virtual_time
async def test_forwarded_elsewhere_it_leaves_and_does_not_come_back(echo, settings, caplog):
    heard = await two_minutes(echo, settings, "other", forwards={CHANNEL: "#trap"})
    assert [line for line in heard if "#" in line] == [f"JOIN {CHANNEL}", "PART #trap"]
    assert not echo.requests
    assert f"The server says of {CHANNEL}: Forwarding" in caplog.text


@pytest.mark.parametrize(("key", "logged"), [("sesame", "Joined #forge"), ("barley", "bad key")])
@in_virtual_time
async def test_a_key_goes_to_the_server_alone(echo, settings, caplog, key, logged):
    caplog.set_level("DEBUG", "bot")
    keys = {CHANNEL: SecretStr(key)}
    heard = await two_minutes(echo, settings, keys={CHANNEL: "sesame"}, irc_channel_keys=keys)
    assert {line for line in heard if key in line} == {f"JOIN {CHANNEL} {key}"}
    assert logged in caplog.text
    assert key not in caplog.text


@in_virtual_time
async def test_the_real_name_says_who_runs_the_bot(echo, settings):
    heard = await two_minutes(echo, settings, irc_contact="ann")
    assert "USER forgebot 0 * :Bot run by ann; say !forgehelp" in heard
