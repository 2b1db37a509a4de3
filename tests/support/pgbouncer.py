"""A PgBouncer of the tests' own, on loopback, in front of their PostgreSQL."""

import os
import shutil
import socket
import tempfile
import time
from contextlib import contextmanager, suppress
from pathlib import Path

import pytest

from tests.support.daemons import HOST, daemon, free_ports, hand_over
from tests.support.postgres import PASSWORD


@contextmanager
def running_pgbouncer(postgres, database, **settings):
    """Yields a URL. By default all clients take turns on one session, so any leak shows."""
    program = shutil.which("pgbouncer", path=os.pathsep.join(["/usr/sbin", *os.get_exec_path()]))
    if program is None:
        pytest.skip("needs PgBouncer; `make servers` installs it")
    port = free_ports("port")["port"]
    settings = {
        "listen_addr": HOST,
        "listen_port": port,
        "unix_socket_dir": "",
        "auth_type": "md5",
        "auth_file": "users",
        "pool_mode": "transaction",
        "default_pool_size": 1,
        "query_wait_timeout": 20,
    } | settings
    lines = ["[databases]", f"{database} = host={HOST} port={postgres.port}", "[pgbouncer]"]
    lines += [f"{name} = {value}" for name, value in settings.items()]
    with tempfile.TemporaryDirectory() as name:
        folder = Path(name)
        (folder / "pgbouncer.ini").write_text("\n".join(lines) + "\n")
        (folder / "users").write_text(f'"smith" "{PASSWORD}"\n')
        hand_over(folder)
        with daemon(folder, program, "pgbouncer.ini"):
            _wait_for(port)
            yield f"postgresql://smith:{PASSWORD}@{HOST}:{port}/{database}"


def _wait_for(port):
    for _ in range(1000):
        with suppress(ConnectionRefusedError), socket.create_connection((HOST, port)):
            return
        time.sleep(0.01)
    pytest.fail("PgBouncer did not start")
