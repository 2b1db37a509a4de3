import subprocess
import sys
from unittest.mock import Mock

import pytest
from typer.testing import CliRunner

from bot import cli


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
