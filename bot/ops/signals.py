"""SIGINT, SIGTERM and SIGHUP. The first asks the bot to stop, and a second ends it on the spot."""

import asyncio
import os
import signal
import socket
from collections.abc import Callable, Coroutine, Iterator
from contextlib import AbstractContextManager, contextmanager
from types import FrameType

_HANGUP = getattr(signal, "SIGHUP", None)  # Windows has none.
_KILLED_BY_SIGNAL = 128  # Plus the signal's number, as a shell reports it.


def exit_on_signal() -> AbstractContextManager[None]:
    """Exits at once, while nothing is open. An import would sometimes swallow a SystemExit."""
    return _handled_by(lambda _number, _frame: os._exit(0))


def interrupt_on_signal() -> AbstractContextManager[None]:
    """Makes every signal act as Ctrl-C does, for a task that cleans up after itself."""
    return _handled_by(signal.default_int_handler)


async def run_until_signalled(work: Coroutine[None, None, None]) -> None:
    """Cancels the work at the first signal, and lets it wind down."""
    waking = asyncio.create_task(_wake_at_each_signal())
    task = asyncio.create_task(work)
    signalled = False

    def stop(number: int, _frame: FrameType | None) -> None:
        nonlocal signalled
        if signalled and number == _HANGUP:
            return  # When a terminal closes, both the shell and the kernel send one.
        if signalled:
            # Not the default handler, which process 1 in a container does not have.
            os._exit(_KILLED_BY_SIGNAL + number)
        signalled = True
        task.get_loop().call_soon_threadsafe(task.cancel)

    with _handled_by(stop):
        try:
            await task
        except asyncio.CancelledError:
            if not signalled:
                raise
        finally:
            waking.cancel()


async def _wake_at_each_signal() -> None:
    """A signal that lands on another thread is handled only when the main one next wakes."""
    receiver, sender = socket.socketpair()
    with receiver, sender:
        receiver.setblocking(False)
        sender.setblocking(False)
        earlier = signal.set_wakeup_fd(sender.fileno())
        try:
            while await asyncio.get_running_loop().sock_recv(receiver, 1):
                pass
        finally:
            signal.set_wakeup_fd(earlier)


@contextmanager
def _handled_by(handler: Callable[[int, FrameType | None], None]) -> Iterator[None]:
    numbers = [signal.SIGINT, signal.SIGTERM]
    if _HANGUP and signal.getsignal(_HANGUP) is not signal.SIG_IGN:  # As `nohup` leaves it.
        numbers.append(_HANGUP)
    earlier = {number: signal.signal(number, handler) for number in numbers}
    try:
        yield
    finally:
        for number, earlier_handler in earlier.items():
            signal.signal(number, earlier_handler)
