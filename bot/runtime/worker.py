"""Runs slow answers away from the writer and the event loop."""

import asyncio
import sys
from collections.abc import Callable
from concurrent.futures import ThreadPoolExecutor
from typing import TypeVar

T = TypeVar("T")

# A command changes threads several times, and at Python's usual 5 ms waits twice as long
# behind slow plans. tools/bench/plan.py measures that wait.
SWITCH_INTERVAL = 0.0002
# Read once: it is the whole process's, so at any later time another worker may have changed it.
_USUAL_INTERVAL = sys.getswitchinterval()


class Worker:
    """One answer at a time, so that a crowd of planners leaves the writer its turn."""

    def __init__(self) -> None:
        self._thread = ThreadPoolExecutor(max_workers=1, thread_name_prefix="worker")

    async def run(self, work: Callable[[], T]) -> T:
        return await asyncio.get_running_loop().run_in_executor(self._thread, _giving_way, work)


def _giving_way(work: Callable[[], T]) -> T:
    sys.setswitchinterval(SWITCH_INTERVAL)
    try:
        return work()
    finally:
        sys.setswitchinterval(_USUAL_INTERVAL)
