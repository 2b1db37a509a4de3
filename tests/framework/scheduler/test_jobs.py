"""The rules for every kind of job. A stand-in takes the place of one kind."""

import asyncio
from datetime import timedelta

import pytest

from bot.console.session import Session
from bot.framework.scheduler import running
from bot.framework.scheduler.spec import JobSpec
from bot.game import Game
from bot.messages.request import Place, Platform
from bot.store.jobs import Job, JobKind
from tests.features.night.evening import Evening
from tests.store.contents import contents

HOUR = timedelta(hours=1)
CHIME = Job("home", JobKind.NIGHT_EXPIRY)


def chime(tx, job, now):
    tx.outbox.post_notice(job.realm, f"Chime at {now:%H:%M}.", now)


def hourly(_tx, _job, now):
    return now.replace(minute=0, second=0) + HOUR


@pytest.fixture
def in_an_hour(game, clock, evening, monkeypatch):
    async def schedule(run=chime, job=CHIME, **spec):
        monkeypatch.setitem(game._jobs.specs, job.kind, JobSpec(run, **spec))
        await evening.feed.offer_venue("#forge")
        await game._writer.run(lambda tx: tx.jobs.schedule(job, clock.now + HOUR))

    return schedule


def test_every_kind_has_its_spec(game):
    assert game._jobs.specs.keys() == set(JobKind)


async def test_a_job_whose_feature_is_absent_is_left_alone(game, evening, in_an_hour, monkeypatch):
    await in_an_hour()
    with monkeypatch.context() as absence:
        absence.delitem(game._jobs.specs, CHIME.kind)
        assert await evening.after(hours=2) == ""
    assert await evening.listen() == "Chime at 14:00."


async def test_after_downtime_a_recurring_job_runs_once(evening, in_an_hour):
    await in_an_hour(again=hourly)
    assert await evening.after(minutes=59) == ""
    assert await evening.after(hours=5) == "Chime at 17:59."
    assert await evening.listen() == ""
    assert await evening.after(minutes=1) == "Chime at 18:00."


@pytest.mark.storage
async def test_two_processes_run_a_job_once(evening, in_an_hour, settings, clock):
    await in_an_hour(again=hourly)
    async with Game.open(settings, clock=clock) as other:
        other._jobs.specs = evening.feed._jobs.specs
        for _ in range(5):
            clock.now += HOUR
            await asyncio.gather(evening.feed.news(), Evening(other, clock).feed.news())
    assert (await evening.listen()).splitlines() == [f"Chime at {h}:00." for h in range(13, 18)]


def crash(tx, job, now):
    chime(tx, job, now)
    raise ZeroDivisionError


def spin(tx, job, now):
    chime(tx, job, now)
    tx.jobs.schedule(job, now)


@pytest.mark.parametrize("faulty", [crash, spin])
async def test_a_faulty_job_is_undone_holds_up_no_other_and_is_given_up(
    evening, in_an_hour, settings, monkeypatch, faulty
):
    faults = []
    monkeypatch.setattr(running.log, "exception", lambda *logged: faults.append(logged))
    await in_an_hour(faulty)
    await in_an_hour(job=Job("home", JobKind.NIGHT_CLOCK))
    assert await evening.after(hours=1) == "Chime at 13:00."
    assert (await evening.listen(), len(faults)) == ("", 1)
    assert [await evening.after(minutes=5) for _ in range(5)] == [""] * 5
    assert (len(faults), contents(settings.database_url)["jobs"]) == (3, [])


async def test_wait_stops_at_each_job_of_its_own_realm(game, clock, in_an_hour):
    terminal, runs = Place(Platform.CONSOLE, "terminal"), []

    def noted_chime(tx, job, now):
        runs.append(job.realm)
        tx.announcements.set_venue(job.realm, terminal)
        chime(tx, job, now)

    for job in (CHIME, CHIME._replace(realm="discord:1")):
        await in_an_hour(noted_chime, job, again=hourly)
    exchange = await Session(game, "ann", "!", clock).answer("/wait 36600")
    assert [told.summary for told in exchange.after] == [f"Chime at {h}:00." for h in range(13, 23)]
    assert runs == ["home"] * 10
    assert exchange.reply.summary == "It is now 2030-01-01T22:10:00+00:00."


async def test_wait_plays_no_round_unseen_and_leaves_a_night_in_chat_alone(game, clock, evening):
    session = Session(game, "ann", "!", clock)
    await session.answer("night start 2")
    assert "Round 2 of 2, 2 min" in (await session.answer("/wait 900000")).plain_text("!")
    assert "has 2 minutes left" in (await session.answer("night")).plain_text("!")
    await session.answer("night stop")
    await evening.orders("start 1")
    assert (await session.answer("/wait 900000")).after == ()
    assert "Round 1 of 1 is closing" in await evening.host.does("night")


@pytest.mark.storage
async def test_a_night_whose_deal_cannot_be_sent_ends_and_leaves_nothing_to_poll(
    game, clock, evening, settings
):
    lost = Evening(game, clock, Place(Platform.DISCORD, "42"), realm="discord:1")
    await lost.host.does("night start")
    await evening.after(hours=23)
    assert "still running" in await lost.host.is_refused("night start")
    await evening.after(hours=1)
    assert "Game night 1 was the last" in await lost.host.does("night")
    await evening.after(days=1)
    stored = contents(settings.database_url)
    assert (stored["jobs"], stored["outbox"], await lost.feed.boards()) == ([], [], [])
