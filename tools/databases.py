"""Throw-away databases, for a tool that can run on either kind."""

import tempfile
from contextlib import contextmanager
from itertools import count

from tests.support.postgres import running_postgres


@contextmanager
def empty_databases(*, postgres):
    """Gives a function that returns the URL of a new one."""
    if postgres:
        with running_postgres() as server:
            yield server.new_database
    else:
        with tempfile.TemporaryDirectory() as folder:
            numbers = count()
            yield lambda: f"sqlite:///{folder}/{next(numbers)}.db"
