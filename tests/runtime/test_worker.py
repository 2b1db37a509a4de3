import asyncio
import sys
from functools import partial
from threading import Event

import pytest

from bot.runtime.worker import SWITCH_INTERVAL, Worker


def held_up(started, released):
    started.set()
    released.wait(10)


async def test_threads_switch_more_often_during_slow_work():
    assert await Worker().run(sys.getswitchinterval) == pytest.approx(SWITCH_INTERVAL, rel=0.01)


async def test_overlapping_jobs_leave_the_usual_switch_interval():
    usual, jobs = sys.getswitchinterval(), {}
    for worker in (Worker(), Worker()):
        started, released = Event(), Event()
        jobs[released] = asyncio.create_task(worker.run(partial(held_up, started, released)))
        await asyncio.to_thread(started.wait, 10)
    for released, outcome in jobs.items():
        released.set()
        await outcome
    assert sys.getswitchinterval() == usual
