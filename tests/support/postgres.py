"""A PostgreSQL server of the tests' own, on loopback."""

import os
import shutil
import subprocess
import tempfile
from contextlib import contextmanager
from functools import cached_property
from itertools import count
from pathlib import Path

import psycopg
import pytest

from tests.support.daemons import HOST, free_ports, hand_over, owner
from tests.support.databases import make_tables

PASSWORD = "hunter2"
_USED_TABLES = """
    SELECT string_agg(oid::regclass::text, ', ') FROM pg_class
    WHERE relnamespace = current_schema()::regnamespace AND relkind = 'r'
    AND relname != 'alembic_version' AND pg_relation_size(oid) > 0
"""


def _programs():
    """Debian keeps them off the PATH."""
    debians = sorted(map(str, Path("/usr/lib/postgresql").glob("*/bin")), reverse=True)
    initdb = shutil.which("initdb", path=os.pathsep.join([*debians, *os.get_exec_path()]))
    return Path(initdb).parent if initdb else None


class Postgres:
    def __init__(self, folder, *, durable):
        self.folder = folder
        self.port = free_ports("port")["port"]
        self._numbers = count(1)
        hand_over(folder)
        self._run(
            "initdb",
            "--no-sync",
            "--auth=trust",
            "--username=smith",
            "--encoding=UTF8",
            "--locale=C",
        )
        with (folder / "data/postgresql.conf").open("a") as config:
            config.write(f"listen_addresses='{HOST}'\nport={self.port}\n")
            config.write(f"unix_socket_directories='{folder}'\n")
            config.write(f"fsync={'on' if durable else 'off'}\n")

    def start(self):
        self._run("pg_ctl", "start", "--wait", "--log", self.folder / "log")

    def crash(self):
        self._run("pg_ctl", "stop", "--wait", "--mode=immediate")

    def url(self, database="postgres"):
        return f"postgresql://smith:{PASSWORD}@{HOST}:{self.port}/{database}"

    def new_database(self):
        """A schema that is all that its URL can see. A whole database is megabytes to make."""
        name = f"game{next(self._numbers)}"
        with psycopg.connect(self.url(), autocommit=True) as connection:
            connection.execute(f"CREATE SCHEMA {name}")
        return f"{self.url()}?options=-csearch_path%3D{name}"

    def emptied_database(self):
        """The same schema each time, as emptying its tables is far quicker than making them."""
        with psycopg.connect(self._reused) as connection:
            connection.execute("SET lock_timeout = '10s'")  # An earlier test has left a lock.
            if used := connection.execute(_USED_TABLES).fetchone()[0]:
                connection.execute(f"TRUNCATE {used} RESTART IDENTITY CASCADE")
        return self._reused

    @cached_property
    def _reused(self):
        make_tables(url := self.new_database())
        return url

    def _run(self, program, *arguments):
        command = [_programs() / program, *arguments, "--pgdata", self.folder / "data"]
        subprocess.run(command, cwd=self.folder, check=True, capture_output=True, **owner())


@contextmanager
def running_postgres(*, durable=False):
    # Not pytest's folder, which the server could not enter once it gives up root.
    with tempfile.TemporaryDirectory() as folder:
        server = Postgres(Path(folder), durable=durable)
        server.start()
        try:
            yield server
        finally:
            server.crash()


@pytest.fixture(scope="session")
def postgres():
    if _programs() is None:
        pytest.skip("needs PostgreSQL; `make servers` installs it")
    with running_postgres() as server:
        yield server
