"""A boss's coming and going."""

import json
from datetime import timedelta

import pytest

from bot.console.json_lines import json_line
from bot.console.session import Session
from tests.store.contents import contents
from tests.support.chat import Chat


@pytest.mark.storage
async def test_it_comes_escapes_and_is_followed_until_the_realm_falls_idle(ann, channel, settings):
    assert not contents(settings.database_url)["jobs"]
    await ann.does("boss attack")
    assert await channel.listen() == (
        "Kroo the Kobold King comes for a week, and is weak to mithril and fire. "
        "Anyone may !boss attack."
    )
    assert await channel.after(days=6, hours=11) == ""
    escape, arrival = (await channel.after(hours=1)).splitlines()
    assert escape.startswith("Kroo the Kobold King escapes, with")
    assert arrival.startswith("Lord Surtur comes")
    assert (await channel.after(days=7)).startswith("Lord Surtur leaves unchallenged.")
    tables = contents(settings.database_url)
    assert not tables["jobs"]
    assert not tables["boss_attackers"]
    assert await channel.after(days=70) == ""
    assert "hits Vlad the Impaler" in await ann.does("boss attack")
    assert (await channel.listen()).startswith("Vlad the Impaler comes")


async def test_a_command_does_a_late_jobs_work_once(ann, channel, clock, stored):
    await ann.does("boss attack")
    await channel.listen()
    clock.now += timedelta(days=30)
    assert "hits Lord Surtur" in await ann.does("boss attack")
    assert len((await channel.listen()).splitlines()) == 2
    assert (await stored()).number == 2


async def test_a_boss_met_on_a_clock_set_years_ahead_does_not_stay_for_years(ann, clock, stored):
    await ann.does("boss")
    clock.now -= timedelta(days=1000)
    await ann.does("boss attack")
    assert (await stored()).ends - clock.now < timedelta(days=7)


async def test_realms_have_their_own_and_keep_their_own_time(game, ann, stored):
    await Session(game, "admin", "!").answer("config timezone Asia/Tokyo")
    await ann.does("boss attack", "boss attack")
    assert "more come in 3 hours" in await ann.is_refused("boss attack")
    await Chat(game, "ann", "discord:1").does("boss")
    assert (await stored("discord:1")).wounds == 0


async def test_the_terminal_sees_the_fight_and_runs_the_job(game, clock):
    session = Session(game, "ann", "!", clock)

    async def say(line):
        return json.loads(json_line(await session.answer(line), "!"))

    (fought,) = (await say("boss attack"))["events"]
    assert fought.items() >= {"kind": "fought", "foe": "Kroo the Kobold King", "won": False}.items()
    text = (await say(f"/wait {365 * 86400}"))["text"]
    for news in ("King escapes", "Surtur comes", "Surtur leaves"):
        assert text.count(news) == 1
