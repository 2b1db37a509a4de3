"""A SQLite database's files: who may read them, its write-ahead log, and its copies."""

import asyncio
import logging
import os
import sqlite3
import time
from collections.abc import Iterator
from contextlib import closing, contextmanager, suppress
from datetime import timedelta
from glob import escape
from pathlib import Path
from tempfile import TemporaryDirectory

log = logging.getLogger(__name__)

LONGEST_LOG = 4_000_000
"""In bytes. SQLite cuts the file back to this whenever it starts the log afresh."""
COPIES_KEPT_FOR = timedelta(days=7)

_OWNER_ONLY = 0o600
_OTHERS = 0o077
_WAL_MARK = slice(18, 20), b"\x02\x02"
"""Where a file's header says that it is in WAL mode, and how."""


def create_private(path: Path) -> None:
    """Makes the file if there is none. SQLite gives its `-wal` and `-shm` the same mode."""
    path.parent.mkdir(parents=True, exist_ok=True)
    with suppress(FileExistsError):
        path.resolve().touch(_OWNER_ONLY, exist_ok=False)


def make_private(path: Path) -> None:
    """Closes an existing database and its copies to other users, as they hold the seed."""
    real = path.resolve()
    for file in (real, Path(f"{real}-wal"), Path(f"{real}-shm"), *_upgrade_copies(path)):
        try:
            if (mode := file.stat().st_mode) & _OTHERS:
                file.chmod(mode & _OWNER_ONLY)
        except FileNotFoundError:
            continue
        except OSError as error:
            log.warning(
                "Other users can read %s, and only its owner can stop that: %s",
                file,
                error.strerror,
            )


def has_long_log(path: Path) -> bool:
    try:
        return Path(f"{path}-wal").stat().st_size > LONGEST_LOG
    except FileNotFoundError:
        return False


def checkpoint(path: Path) -> None:
    """Moves the log into the database. The caller must hold the write lock on another connection.

    Before SQLite 3.51.3, a checkpoint can lose commits if another process starts the log afresh
    just as it begins (sqlite.org/wal.html#walresetbug). Under the write lock none can. A FULL
    checkpoint would not do, as it goes on without that lock if it cannot get it.
    """
    # A failure, such as a full disk, loses nothing, and the next transaction tries again.
    with suppress(sqlite3.Error), closing(sqlite3.connect(path)) as database:
        database.execute("PRAGMA synchronous=FULL")
        database.execute("PRAGMA wal_checkpoint(PASSIVE)")


def upgrade_copy(path: Path, old_format: str) -> Path:
    return path.with_name(f"{path.name}.format-{old_format}")


def _upgrade_copies(path: Path) -> list[Path]:
    return list(path.parent.glob(upgrade_copy(Path(escape(path.name)), "[0-9]" * 4).name))


@contextmanager
def expiring_copies(path: Path | None) -> Iterator[None]:
    """Deletes each copy that an upgrade made when its time is up, as `forgetme` cannot reach it."""
    timers, now = [], time.time()
    for copy in _upgrade_copies(path) if path else ():
        with suppress(OSError):  # Another process was quicker.
            if copy.stat().st_mtime > now:  # A wrong clock must not keep it for years.
                os.utime(copy)
            left = copy.stat().st_mtime + COPIES_KEPT_FOR.total_seconds() - now
            if left > 0:
                timers.append(asyncio.get_running_loop().call_later(left, _delete_copy, copy))
            else:
                _delete_copy(copy)
    try:
        yield
    finally:
        for timer in timers:
            timer.cancel()


def _delete_copy(copy: Path) -> None:
    """Deletes the copy, unless a bot has opened it: somebody then plays on it."""
    where, mark = _WAL_MARK
    try:
        with copy.open("rb") as file:
            is_played_on = file.read(where.stop)[where] == mark
        if not is_played_on:
            copy.unlink()
            log.info("Deleted %s, the copy from before an upgrade.", copy)
    except FileNotFoundError:
        pass
    except OSError as error:
        log.warning("%s has expired, and cannot be deleted: %s", copy, error.strerror)


@contextmanager
def replacing(path: Path) -> Iterator[Path]:
    """Yields a private draft, which takes the file's place only if it is finished."""
    with TemporaryDirectory(dir=path.parent, prefix=f".{path.name}.") as folder:
        draft = Path(folder, path.name)
        draft.touch(_OWNER_ONLY)
        yield draft
        with draft.open("rb+") as finished:
            os.fsync(finished.fileno())
        draft.replace(path)


def copy_sqlite(source: Path, target: Path) -> None:
    """Copies the source as it is at one moment. Its writers do not wait."""
    with closing(sqlite3.connect(source)) as original, closing(sqlite3.connect(target)) as copy:
        original.backup(copy)
    make_standalone(target)


def make_standalone(path: Path) -> None:
    """Takes the database out of WAL mode, so that it needs no file beside it."""
    with closing(sqlite3.connect(path)) as database:
        database.execute("PRAGMA journal_mode=DELETE")
