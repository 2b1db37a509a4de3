"""An event loop whose clock jumps over every wait, so that half an hour passes in a moment."""

import asyncio
import selectors
from functools import wraps
from unittest.mock import patch

from bot.store.writer import Writer


class _Selector(selectors.DefaultSelector):
    """Time stands still while a socket has data or another thread has work in hand."""

    now = 0.0
    jobs_in_threads = 0

    def select(self, timeout=None):
        if timeout is None or (timeout and self.jobs_in_threads):
            return super().select(None)
        ready = super().select(0)
        if not ready:
            self.now += timeout
        return ready


class VirtualLoop(asyncio.SelectorEventLoop):
    def __init__(self):
        self._clock = _Selector()
        super().__init__(self._clock)

    def time(self):
        return self._clock.now

    def run_in_executor(self, executor, func, *args):
        return self.stand_still_for(super().run_in_executor(executor, func, *args))

    async def shutdown_default_executor(self, *_timeout):
        # From Python 3.12 this has a time limit, and the clock would jump straight to it.
        await super().shutdown_default_executor()

    def stand_still_for(self, future):
        self._clock.jobs_in_threads += 1
        future.add_done_callback(self._job_done)
        return future

    def _job_done(self, _):
        self._clock.jobs_in_threads -= 1


def _in_no_time(method):
    async def held(writer, *job, **how):
        loop = asyncio.get_running_loop()
        return await loop.stand_still_for(loop.create_task(method(writer, *job, **how)))

    return held


def in_virtual_time(test):
    """Run an async test on a VirtualLoop. It can use no async fixture."""

    @wraps(test)
    def run(*args, **kwargs):
        with (
            patch.multiple(Writer, run=_in_no_time(Writer.run), peek=_in_no_time(Writer.peek)),
            asyncio.Runner(loop_factory=VirtualLoop) as runner,
        ):
            runner.run(test(*args, **kwargs))

    return run
