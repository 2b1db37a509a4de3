"""Plays the lines of standard input, and answers each on standard output."""

import sys
from collections.abc import Callable

from bot.console.exchange import Exchange
from bot.console.session import Session


async def play_from_pipe(session: Session, render: Callable[[Exchange, str], str]) -> None:
    # Reading blocks the event loop, which has nothing else to do between lines.
    with open(sys.stdin.fileno(), encoding="utf-8-sig", errors="replace", closefd=False) as lines:  # noqa: ASYNC230
        for line in lines:
            if line.strip():
                print(render(await session.answer(line), session.prefix), flush=True)  # noqa: T201
