"""Copying a SQLite file that may be in use, so that the copy is whole or absent."""

import os
import sqlite3
from collections.abc import Iterator
from contextlib import closing, contextmanager
from pathlib import Path
from tempfile import TemporaryDirectory


@contextmanager
def replacing(path: Path) -> Iterator[Path]:
    """A draft that takes the file's place only if it is finished. Only its owner can read it."""
    with TemporaryDirectory(dir=path.parent, prefix=f".{path.name}.") as folder:
        draft = Path(folder, path.name)
        draft.touch(mode=0o600)
        yield draft
        with draft.open("rb+") as finished:
            os.fsync(finished.fileno())
        draft.replace(path)


def copy_sqlite(source: Path, target: Path) -> None:
    """One moment of the source. Its writers do not wait."""
    with closing(sqlite3.connect(source)) as original, closing(sqlite3.connect(target)) as copy:
        original.backup(copy)
    make_standalone(target)


def make_standalone(path: Path) -> None:
    """Out of WAL mode, so that the file is all there is to it."""
    with closing(sqlite3.connect(path)) as database:
        database.execute("PRAGMA journal_mode=DELETE")
