import ipaddress
import os
import socket
from datetime import UTC, datetime
from itertools import count

import hypothesis
import pytest

from bot.console.session import FrozenClock
from bot.game import Game
from bot.settings import ENV_PREFIX, Settings
from tests.irc.servers import irc_servers  # noqa: F401 - a fixture
from tests.support.chat import Chat
from tests.support.postgres import postgres  # noqa: F401 - a fixture

hypothesis.settings.register_profile("seeded", derandomize=True, deadline=None, database=None)
hypothesis.settings.load_profile("seeded")


def pytest_generate_tests(metafunc):
    if (
        metafunc.definition.get_closest_marker("storage")
        and "new_database" in metafunc.fixturenames
    ):
        metafunc.parametrize("new_database", ["sqlite", "postgres"], indirect=True)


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
def new_database(request, tmp_path):
    """Gives URLs of empty databases, of the kind that is under test unless another is named."""
    numbers = count(1)

    def make(kind=None):
        if (kind or getattr(request, "param", "sqlite")) == "postgres":
            return request.getfixturevalue("postgres").new_database()
        number = next(numbers)
        return f"sqlite:///{tmp_path}/game{'' if number == 1 else number}.db"

    return make


@pytest.fixture
def settings(new_database):
    return Settings(database_url=new_database(), seed="test", commands_per_minute=0)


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
