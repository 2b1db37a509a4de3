import subprocess
import sys
import tomllib
from pathlib import Path
from unittest.mock import Mock

import pytest
from typer.testing import CliRunner

from bot import cli
from bot.errors import SetupError


@pytest.fixture
def forgebot(monkeypatch):
    monkeypatch.setattr(cli, "set_up_logging", Mock())

    def invoke(*arguments, database):
        settings = {"FORGEBOT_DATABASE_URL": database}
        return CliRunner().invoke(cli.app, arguments, env=settings, catch_exceptions=False)

    return invoke


async def test_a_backup_is_restored_into_another_database(forgebot, ann):
    await ann.does("forge b c")
    assert "actions: 1" in forgebot("backup", "saved", database="sqlite:///game.db").stdout
    assert "actions: 1" in forgebot("restore", "saved", database="sqlite:///new.db").stdout


@pytest.mark.parametrize(("database", "status"), [("sqlite:///game.db", 0), ("nonsense", 1)])
def test_the_doctors_status_says_whether_a_check_failed(forgebot, database, status):
    assert forgebot("doctor", database=database).exit_code == status


@pytest.mark.parametrize(
    ("module", "unwanted"),
    [("cli", {"pydantic", "sqlalchemy"}), ("startup", {"aiohttp", "irc", "prometheus_client"})],
)
def test_nothing_is_imported_before_it_is_wanted(module, unwanted):
    script = f"import sys, bot.{module}; print(*sys.modules)"
    imported = subprocess.check_output([sys.executable, "-c", script], text=True, timeout=60)
    assert not unwanted & set(imported.split())


def test_the_version_is_the_projects_whatever_the_settings(monkeypatch):
    monkeypatch.setenv("FORGEBOT_VARIANT", "wrong")
    project = tomllib.loads((Path(__file__).parents[2] / "pyproject.toml").read_text())["project"]
    done = CliRunner().invoke(cli.app, ["--version"])
    assert (done.exit_code, done.output) == (0, f"forgebot {project['version']}\n")


@pytest.mark.parametrize(
    ("error", "status"),
    [(SetupError("recipes.toml, row 3"), "recipes.toml, row 3"), (ValueError(), cli.FAULT_STATUS)],
)
def test_an_error_at_import_is_not_blamed_on_an_option(error, status, monkeypatch):
    monkeypatch.delitem(sys.modules, "bot.console.session", raising=False)
    monkeypatch.setattr(cli, "set_up_logging", Mock())
    monkeypatch.setattr(sys, "argv", ["forgebot", "play", "--as", "ann"])

    def find_spec(name, *_):
        if name == "bot.console.session":
            raise error

    monkeypatch.setattr(sys, "meta_path", [Mock(find_spec=find_spec), *sys.meta_path])
    with pytest.raises(SystemExit) as caught:
        cli.main()
    assert caught.value.code == status
