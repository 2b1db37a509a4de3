"""PostgreSQL URLs mean what they do to libpq, and their passwords are never shown."""

from pathlib import Path
from urllib.parse import quote

import pytest

from bot.errors import SetupError
from bot.game import Game
from bot.store.admin.backup import back_up, restore
from bot.store.admin.engines import place_of, read_url
from bot.store.admin.inspection import inspect_database, snapshot
from tests.store.contents import released_file
from tests.support.chat import Chat
from tests.support.daemons import HOST, free_ports
from tests.support.postgres import PASSWORD


@pytest.fixture
def at(postgres):
    """Gives the URL of a new database, with the hosts and options written another way."""
    schema = postgres.new_database().partition("?")[2]
    names = {"port": postgres.port, "socket": quote(str(postgres.folder), safe="")}
    names |= free_ports("closed") | {"host": HOST}
    return lambda hosts, options="": (
        f"postgresql://smith:{PASSWORD}@{hosts}/postgres?{schema}{options}".format(**names)
    )


@pytest.mark.parametrize("hosts", ["{host}:{closed},{host}:{port}", "{socket}:{port}"])
async def test_every_command_reaches_the_server(at, hosts, settings):
    url = at(hosts)
    restored = restore(url, released_file("0.1.0", Path("old.backup")))
    async with Game.open(settings.model_copy(update={"database_url": url})) as game:
        await Chat(game, "newcomer").does("forge b c")
    assert back_up(url, Path("new.backup")).players == restored.players + 1
    assert f"players: {restored.players + 1}" in inspect_database(url)


@pytest.mark.parametrize(
    ("hosts", "options"),
    [("", "&host={socket}&port={port}"), ("", "&host={socket}%2Fnone,{host}&port={port}")],
)
def test_options_go_to_libpq(at, hosts, options):
    with snapshot(read_url(at(hosts, options + "&application_name=a+b%20c"))) as connection:
        assert connection.exec_driver_sql("SHOW application_name").scalar() == "a+b c"


def test_an_option_overrides_the_bots_own(at):
    with snapshot(read_url(at("{host}:{port}", "&connect_timeout=9"))) as connection:
        used = connection.connection.driver_connection.info.get_parameters()
    assert (used["connect_timeout"], used["keepalives_idle"]) == ("9", "5")


def test_each_hosts_failure_is_named(at):
    with pytest.raises(SetupError, match=r'role "nobody" does not exist; host.*refused'):
        inspect_database(at("{host}:{port},{host}:{closed}", "&user=nobody"))


def test_a_standby_among_the_hosts_names_the_option(at):
    url = at("{host}:{port}", "%20-cdefault_transaction_read_only%3Don")
    with pytest.raises(SetupError, match="target_session_attrs=read-write"):
        inspect_database(url)


def test_hosts_and_ports_that_do_not_pair_up_say_so(at):
    with pytest.raises(SetupError, match="one for each"):
        inspect_database(at("", "&host={host},{host}&port={port},{port},{port}"))


@pytest.mark.parametrize(
    ("url", "place"),
    [
        ("postgres://u:hunter2@h1:1,h2:2/db", '"host=h1,h2 port=1,2 dbname=db user=u"'),
        ("PostgreSQL+psycopg://u:a?b#hunter2@[::1]/db", '"host=::1 dbname=db user=u"'),
        ("postgresql://%2Frun%2Fpg/a%40b?password=a@hunter2", '"host=/run/pg dbname=a@b"'),
        ("postgresql://me%40corp@h?sslpassword=hunter2", '"host=h user=me@corp"'),
        ("postgresql://", "libpq's default database"),
    ],
)
def test_the_place_is_shown_without_secrets(url, place):
    assert place_of(read_url(url)) == place


def test_an_escaped_password_arrives_whole():
    password = "a@b/c%d e'f\\g"
    assert read_url(f"postgresql://u:{quote(password, safe='')}@h/db").password == password


@pytest.mark.parametrize(
    ("rest", "cause"),
    [
        ("u:a@hunter2@h/db", "an @ after the host"),
        ("u:1/hunter2%40@h/db", "an @ after the host"),
        ("h:1?password=a@hunter2", "an @ in an option"),
        ("h?password=hunter2@a", "an @ in an option"),
        ("u:hunter2/db", "a port is not a number"),
        ("u:hunter2%zz@h/db", "invalid percent-encoded token;"),
        ("u:hunter2%ff@h/db", "not UTF-8"),
        ("u:hunter2@[::1/db", "end of string"),
        ("h/db?password=a&hunter2", "missing key/value separator;"),
        ("h/db?password=a&hunter2=b", "invalid URI query parameter;"),
    ],
)
def test_a_wrong_url_names_the_cause_and_no_password(rest, cause):
    with pytest.raises(SetupError, match=f"DATABASE_URL is wrong: .*{cause}") as caught:
        read_url(f"postgresql://{rest}")
    assert "hunter2" not in str(caught.value)
