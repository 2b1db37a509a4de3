import asyncio
import threading

import pytest

from bot.store import writer as writer_module
from bot.store.admin.engines import read_url
from bot.store.admin.inspection import read_stats
from bot.store.admin.open import open_database
from bot.store.batches import BatchRunner, QueuedWork
from bot.store.outages import StorageUnavailable
from bot.store.transaction import Transaction
from bot.store.writer import Writer

pytestmark = pytest.mark.storage


@pytest.fixture
async def writer(settings):
    opened = Writer(open_database(settings.database_url, None))
    yield opened
    await opened.close()


async def behind_a_slow_submission(writer, *submissions):
    """The results of submissions that all had to wait, and so form one batch."""
    started, release = threading.Event(), threading.Event()
    slow = asyncio.create_task(writer.run(lambda _: (started.set(), release.wait(5))))
    await asyncio.to_thread(started.wait, 5)
    waiting = asyncio.gather(
        *(writer.run(submission, "home") for submission in submissions), return_exceptions=True
    )
    await asyncio.sleep(0)
    release.set()
    await slow
    return await waiting


def count_one(tx):
    tx.mark_applied("home", None)
    return tx


async def test_waiting_submissions_share_a_transaction(writer):
    first, second = await behind_a_slow_submission(writer, count_one, count_one)
    assert first is second


async def test_one_failing_submission_spoils_no_other_and_leaves_nothing(writer, settings):
    def fail(tx):
        count_one(tx)
        raise ZeroDivisionError

    results = await behind_a_slow_submission(writer, count_one, fail, count_one)
    assert [type(result) for result in results] == [Transaction, ZeroDivisionError, Transaction]
    assert results[1].__context__ is None  # Or the log would show the fault twice.
    assert read_stats(settings.database_url).actions == 2


async def test_the_queue_is_bounded(writer, monkeypatch):
    monkeypatch.setattr(writer_module, "MAX_WAITING", 2)
    results = await behind_a_slow_submission(writer, count_one, count_one, count_one)
    assert [type(result) for result in results] == [Transaction, Transaction, StorageUnavailable]


async def test_nobody_waits_through_two_failed_attempts():
    def submission(**how):
        return QueuedWork(count_one, asyncio.get_running_loop().create_future(), "home", **how)

    runner = BatchRunner(read_url("sqlite:///no/such/folder/game.db"))
    first, early, late = submission(queued_at=-60), submission(queued_at=-60), submission()
    assert list(runner.run([first])) == [[first]]
    groups = runner.run([early, late])
    assert (next(groups), late.error) == ([early], None)
    assert list(groups) == [[late]]
    assert {type(each.error) for each in (first, early, late)} == {StorageUnavailable}
    runner.close()
