import asyncio
import os
import sqlite3
import time
from contextlib import closing
from pathlib import Path

import pytest

from bot.errors import SetupError
from bot.game import Game
from bot.store.admin import engines, sqlite_files
from bot.store.admin.backup import back_up, restore
from bot.store.admin.open import open_database
from tests.store.contents import released_file
from tests.support.chat import Chat

WEEK = 7 * 86400


@pytest.fixture(autouse=True)
def _usual_umask():
    before = os.umask(0o022)
    yield
    os.umask(before)


def modes():
    return {file.name: file.stat().st_mode & 0o777 for file in Path().iterdir()}


def copy_aged(seconds, name="game.db.format-0002"):
    copy = released_file("0.1.0", Path(name))
    os.utime(copy, (time.time() - seconds,) * 2)
    return copy


async def test_a_new_database_and_all_that_comes_of_it_are_private(ann, settings):
    await ann.does("dip a")
    back_up(settings.database_url, Path("backup"))
    restore("sqlite:///restored.db", Path("backup"))
    names = ("game.db", "game.db-wal", "game.db-shm", "backup", "restored.db")
    assert modes() == dict.fromkeys(names, 0o600)


def test_an_existing_database_becomes_private_with_its_log_and_copies(settings):
    copy_aged(0)
    with closing(sqlite3.connect(released_file("0.3.0", Path("game.db")))) as earlier:
        earlier.executescript("PRAGMA journal_mode=WAL; UPDATE world SET secret = 'new'")
        assert list(modes().values()) == [0o644] * 4
        open_database(settings.database_url, None)
        assert list(modes().values()) == [0o600] * 5


def test_another_programs_file_keeps_its_mode(settings):
    with closing(sqlite3.connect("game.db")) as other:
        other.execute("CREATE TABLE players (name)")
    with pytest.raises(SetupError):
        open_database(settings.database_url, None)
    assert modes() == {"game.db": 0o644}


@pytest.mark.parametrize(("age", "is_kept"), [(WEEK - 60, True), (WEEK + 1, False)])
async def test_an_upgrades_copy_is_kept_for_a_week(settings, clock, age, is_kept):
    copy = copy_aged(age)
    async with Game.open(settings, clock=clock):
        assert copy.exists() == is_kept


async def test_a_copy_expires_while_the_bot_runs(settings):
    open_database(settings.database_url, None)
    copy = copy_aged(WEEK - 0.3)
    async with Game.open(settings), asyncio.timeout(30):
        while copy.exists():  # noqa: ASYNC110 - a file has no event to wait for
            await asyncio.sleep(0.05)


async def test_a_copy_from_the_future_starts_its_week_now(settings):
    copy = copy_aged(-100 * WEEK)
    async with Game.open(settings):
        assert copy.stat().st_mtime <= time.time()


async def test_only_the_bots_own_unused_copies_expire(settings):
    played_on = copy_aged(0)
    open_database(f"sqlite:///{played_on}", None)
    os.utime(played_on, (0, 0))
    others = [copy_aged(2 * WEEK, name) for name in ("game.db.format-0002.mine", "b.format-0002")]
    async with Game.open(settings):
        assert all(file.exists() for file in (played_on, *others))


async def test_the_log_stays_short_and_nobody_can_write_during_a_checkpoint(settings, monkeypatch):
    connect, could_write = sqlite3.connect, []

    def try_to_write(statement):
        if "wal_checkpoint" in statement:
            with closing(connect("game.db", timeout=0)) as rival:
                try:
                    could_write.append(bool(rival.execute("BEGIN IMMEDIATE")))
                except sqlite3.OperationalError:
                    could_write.append(False)

    def watched(*args, **kwargs):
        connection = connect(*args, **kwargs)
        connection.set_trace_callback(try_to_write)
        return connection

    monkeypatch.setattr(sqlite3, "connect", watched)
    for module in (engines, sqlite_files):
        monkeypatch.setattr(module, "LONGEST_LOG", 200_000)
    async with Game.open(settings) as one, Game.open(settings) as other:
        for number in range(30):
            await Chat((one, other)[number % 2], f"p{number}").does("forge b c")
        assert Path("game.db-wal").stat().st_size < 400_000
    assert len(could_write) > 3
    assert not any(could_write)


def test_sqlite_makes_no_checkpoint_of_its_own(settings):
    url = open_database(settings.database_url, None)
    with engines.engine_for(url) as engine, engine.connect() as connection:
        assert connection.exec_driver_sql("PRAGMA wal_autocheckpoint").scalar() == 0
