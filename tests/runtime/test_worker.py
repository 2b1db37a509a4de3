import asyncio
import sys
from functools import partial
from threading import Event

import pytest

from bot.runtime.worker import SWITCH_INTERVAL, Worker


def held_up(started, released):
    started.set()
    released.wait(10)


async def test_threads_switch_more_often_during_a_thought():
    assert await Worker().run(sys.getswitchinterval) == pytest.approx(SWITCH_INTERVAL, rel=0.01)


async def test_overlapping_thoughts_leave_the_usual_switch_interval():
    usual, thoughts = sys.getswitchinterval(), {}
    for worker in (Worker(), Worker()):
        started, released = Event(), Event()
        thoughts[released] = asyncio.create_task(worker.run(partial(held_up, started, released)))
        await asyncio.to_thread(started.wait, 10)
    for released, outcome in thoughts.items():
        released.set()
        await outcome
    assert sys.getswitchinterval() == usual
