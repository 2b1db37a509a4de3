"""The installed `forgebot` program, run on a database in the test's own folder."""

import json
import os
import subprocess
import sys
from pathlib import Path

PROGRAM = Path(sys.executable).with_name("forgebot")


def environment(**settings):
    settings = {"database_url": "sqlite:///game.db", "seed": "test", **settings}
    variables = {f"FORGEBOT_{name.upper()}": str(value) for name, value in settings.items()}
    # Where bytecode is turned off, each of the many starts would compile the whole bot again.
    return os.environ | variables | {"PYTHONDONTWRITEBYTECODE": ""}


def forgebot(*arguments, stdin=b"", **settings):
    return subprocess.run(
        [PROGRAM, *arguments],
        input=stdin,
        capture_output=True,
        env=environment(**settings),
        timeout=60,
        check=False,
    )


def play_json(script, *arguments, **settings):
    stdin = script if isinstance(script, bytes) else script.encode()
    done = forgebot("play", "--json", *arguments, stdin=stdin, **settings)
    assert (done.returncode, done.stderr) == (0, b"")
    return [json.loads(line) for line in done.stdout.splitlines()]
