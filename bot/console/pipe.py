"""Plays the lines of standard input, and answers each on standard output."""

import sys
from collections.abc import Callable

from bot.console.session import Session
from bot.reply import Reply


async def play_from_pipe(session: Session, render: Callable[[Reply, str, str], str]) -> None:
    # Reading blocks the event loop, which has nothing else to do between lines.
    with open(sys.stdin.fileno(), encoding="utf-8-sig", errors="replace", closefd=False) as lines:  # noqa: ASYNC230
        for line in lines:
            if line.strip():
                speaker, reply = await session.answer(line)
                print(render(reply, speaker, session.prefix), flush=True)  # noqa: T201
