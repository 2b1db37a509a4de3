"""The `forgebot` program, run on a database in the test's own folder."""

import json
import multiprocessing
import os
import subprocess
import sys
from pathlib import Path
from tempfile import TemporaryDirectory

from bot import cli

PROGRAM = Path(sys.executable).with_name("forgebot")
LONGEST_RUN = 120
"""Seconds. On a busy machine the start alone can outlast the wait for one line."""
FORKS = multiprocessing.get_context("forkserver")
FORKS.set_forkserver_preload([f"{__package__}.preload"])


def environment(**settings):
    settings = {"database_url": "sqlite:///game.db", "seed": "test", **settings}
    variables = {f"FORGEBOT_{name.upper()}": str(value) for name, value in settings.items()}
    # Where bytecode is turned off, each of the many starts would compile the whole bot again.
    return os.environ | variables | {"PYTHONDONTWRITEBYTECODE": ""}


def installed_forgebot(*arguments, stdin=b"", **settings):
    return subprocess.run(
        [PROGRAM, *arguments],
        input=stdin,
        capture_output=True,
        env=environment(**settings),
        timeout=60,
        check=False,
    )


def forgebot(*arguments, stdin=b"", **settings):
    """Forks a process that has its imports done, which are nearly all of a short run's time."""
    with TemporaryDirectory() as folder:
        streams = given, *written = [Path(folder, name) for name in ("in", "out", "err")]
        given.write_bytes(stdin)
        process = FORKS.Process(target=_main, args=[arguments, environment(**settings), streams])
        process.start()
        process.join(60)
        process.kill()
        process.join()
        return subprocess.CompletedProcess(
            arguments, process.exitcode, *map(Path.read_bytes, written)
        )


def _main(arguments, variables, streams):
    for number, stream in enumerate(streams):
        os.dup2(os.open(stream, os.O_RDWR | os.O_CREAT), number)
    sys.stdin = os.fdopen(0, closefd=False)  # multiprocessing has put it aside.
    os.environ.clear()
    os.environ.update(variables)
    sys.argv = [PROGRAM.name, *map(str, arguments)]
    cli.main()


def play_json(script, *arguments, program=forgebot, **settings):
    stdin = script if isinstance(script, bytes) else script.encode()
    done = program("play", "--json", *arguments, stdin=stdin, **settings)
    assert (done.returncode, done.stderr) == (0, b"")
    return [json.loads(line) for line in done.stdout.splitlines()]
