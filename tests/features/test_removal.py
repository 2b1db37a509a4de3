"""Deleting a feature's folder and its place in FEATURES leaves a bot that starts and plays."""

import json
import os
import re
import shutil
import subprocess
import sys
from pathlib import Path

import pytest

from tests.store.contents import contents

ROOT = Path(__file__).parents[2]
NAMES = sorted(path.parent.name for path in ROOT.glob("bot/features/*/feature.py"))

# It imports every module that is left, Discord's and IRC's among them, and then plays.
# So short a run needs no garbage collector, which would slow the imports.
PROGRAM = """
import gc, importlib, pathlib, runpy
gc.disable()
for path in (*pathlib.Path("bot").rglob("*.py"), *pathlib.Path("cogs").glob("*.py")):
    if "migrations" not in path.parts and not path.stem.startswith("__"):
        assert importlib.import_module(".".join(path.with_suffix("").parts)).__file__ == str(
            path.resolve()
        )
runpy.run_module("bot")
"""


def play(root, database, *lines):
    settings = {"FORGEBOT_DATABASE_URL": f"sqlite:///{database}", "FORGEBOT_SEED": "removal"}
    run = subprocess.run(
        [sys.executable, "-c", PROGRAM, "play", "--json", "--now", "2027-01-04T10:00"],
        input="\n".join(lines),
        cwd=root,
        env={"PATH": os.environ["PATH"], **settings},
        capture_output=True,
        text=True,
        check=False,
    )
    assert (run.returncode, run.stderr) == (0, "")
    return [json.loads(line) for line in run.stdout.splitlines()]


def copy_of_the_bot(root, source=ROOT):
    for package in ("bot", "cogs", "data"):
        shutil.copytree(source / package, root / package)
    return root


@pytest.fixture(scope="module")
def played(tmp_path_factory):
    """A database in which the whole bot has left every feature's rows about Smith."""
    root = copy_of_the_bot(tmp_path_factory.mktemp("whole"))
    lines = ("inv", "<bob> inv", "<bob> duel Smith", "boss attack", "duel accept", "duel bob")
    lines += ("mod inspect Smith", "night start", "join")
    assert all(reply["ok"] for reply in play(root, root / "game.db", *lines))
    return root / "game.db"


@pytest.mark.parametrize("name", NAMES)
def test_the_bot_plays_and_forgets_without_the_feature(name, played, tmp_path):
    root = copy_of_the_bot(tmp_path, played.parent)  # That copy has its bytecode by now.
    shutil.rmtree(root / "bot/features" / name)
    registry = root / "bot/registry.py"
    mentions = rf"from bot\.features\.{name}\..*\n|\b{name.upper()}\b(, )?"
    registry.write_text(re.sub(mentions, "", registry.read_text()))
    database = shutil.copy(played, root)

    lines = ("make long sword", "next", "recipe katana", "forgehelp", "<bob> dip my e", "mydata")
    replies = play(root, database, *lines, "forgetme confirm")

    assert [reply["text"] for reply in replies if not reply["ok"]] == []
    assert replies[-1]["text"].startswith("It is all deleted.")
    left = contents(f"sqlite:///{database}")
    assert [player["name"] for player in left["players"]] == ["bob"]
    owners = {row.get("player_id") for rows in left.values() for row in rows}
    assert owners == {None, left["players"][0]["id"]}
    assert "smith" not in repr(left).casefold().replace("blacksmith", "")
