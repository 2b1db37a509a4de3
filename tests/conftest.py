import gc
import ipaddress
import os
import shutil
import socket
from datetime import UTC, datetime
from functools import cache
from itertools import count

import hypothesis
import pytest
from sqlalchemy import Engine, event

from bot.console.session import FrozenClock
from bot.features.night.rounds.forge import dealing
from bot.game import Game
from bot.settings import ENV_PREFIX, Settings
from tests.irc.servers import irc_servers  # noqa: F401 - a fixture
from tests.support.chat import Chat
from tests.support.databases import CompiledStatements, make_tables, skip_flushes
from tests.support.postgres import postgres  # noqa: F401 - a fixture

hypothesis.settings.register_profile("seeded", derandomize=True, deadline=None, database=None)
hypothesis.settings.load_profile("seeded")
event.listen(Engine, "engine_connect", CompiledStatements().share_with)
event.listen(Engine, "engine_connect", skip_flushes)
gc.set_threshold(50_000)  # Python's 700 has the collector look through the same objects too often.


def pytest_collection_finish():
    gc.freeze()  # The modules and the tests last for the whole run.


def pytest_generate_tests(metafunc):
    if metafunc.definition.get_closest_marker("storage") and "backend" in metafunc.fixturenames:
        metafunc.parametrize("backend", ["sqlite", "postgres"])


def pytest_sessionfinish(session):
    reporter = session.config.pluginmanager.get_plugin("terminalreporter")
    if os.environ.get("CI") and reporter.stats.get("skipped"):
        reporter.write_line("A skipped test fails the run when CI is set.", red=True)
        session.exitstatus = pytest.ExitCode.TESTS_FAILED


def _is_loopback(host):
    try:
        return ipaddress.ip_address(host).is_loopback
    except ValueError:
        return host in ("localhost", None)


@pytest.fixture(autouse=True)
def _loopback_only(monkeypatch):
    connect, getaddrinfo = socket.socket.connect, socket.getaddrinfo

    def guarded_connect(self, address):
        if self.family != socket.AF_UNIX and not _is_loopback(address[0]):
            pytest.fail(f"a test tried to connect to {address[0]}")
        return connect(self, address)

    def guarded_getaddrinfo(host, *args, **kwargs):
        if not _is_loopback(host):
            pytest.fail(f"a test tried to look up {host}")
        return getaddrinfo(host, *args, **kwargs)

    monkeypatch.setattr(socket.socket, "connect", guarded_connect)
    monkeypatch.setattr(socket, "getaddrinfo", guarded_getaddrinfo)


@pytest.fixture(autouse=True)
def _none_of_the_developers_settings(monkeypatch, tmp_path):
    for name in [name for name in os.environ if name.upper().startswith(ENV_PREFIX)]:
        monkeypatch.delenv(name)
    monkeypatch.chdir(tmp_path)


@pytest.fixture
def backend():
    """A test that is marked `storage` gets each in turn."""
    return "sqlite"


@pytest.fixture
def new_database(request, backend, tmp_path):
    """Gives URLs of databases without tables, of the kind under test unless another is named."""
    numbers = count(1)

    def make(kind=backend):
        if kind == "postgres":
            return request.getfixturevalue("postgres").new_database()
        number = next(numbers)
        return f"sqlite:///{tmp_path}/game{'' if number == 1 else number}.db"

    return make


@pytest.fixture(scope="session")
def sqlite_template(tmp_path_factory):
    file = tmp_path_factory.mktemp("template") / "game.db"
    make_tables(f"sqlite:///{file}")
    return file


@pytest.fixture
def database_url(request, backend, new_database, sqlite_template):
    """Its tables are ready, and empty. To see them made, override this with `new_database()`."""
    if backend == "postgres":
        return request.getfixturevalue("postgres").emptied_database()
    url = new_database()
    shutil.copy(sqlite_template, url.removeprefix("sqlite:///"))
    return url


_deal_once = cache(dealing._deal)


@pytest.fixture
def remembered_hands(monkeypatch):
    """Most nights have the same few seeds. The tests of dealing itself do without this."""
    monkeypatch.setattr(dealing, "_deal", _deal_once)


@pytest.fixture
def settings(database_url, remembered_hands):  # noqa: ARG001
    return Settings(database_url=database_url, seed="test", commands_per_minute=0)


@pytest.fixture
def clock():
    return FrozenClock(datetime(2030, 1, 1, 12, tzinfo=UTC))


@pytest.fixture
async def game(settings, clock):
    async with Game.open(settings, clock=clock) as opened:
        yield opened


@pytest.fixture
def ann(game):
    return Chat(game)


@pytest.fixture
async def sandbox(ann):
    await ann.does("sandbox on")
    return ann
