"""The `forgebot` command. Each subcommand imports what it needs, to keep start-up short."""

import asyncio
import atexit
import gc
import json
import logging
import sys
from datetime import UTC, datetime
from io import TextIOWrapper
from pathlib import Path
from typing import TYPE_CHECKING, Annotated, cast

import typer

from bot.errors import SetupError
from bot.ops.logs import set_up_logging
from bot.ops.signals import exit_on_signal, interrupt_on_signal

if TYPE_CHECKING:
    from bot.settings import Settings

log = logging.getLogger(__name__)

DEFAULT_NAME = "Smith"
FAULT_STATUS = 70
"""EX_SOFTWARE. A supervisor may restart after this, and should not after a SetupError's 1."""

# Rich's layout of the help shows a flag as if it took a value.
app = typer.Typer(add_completion=False, pretty_exceptions_enable=False, rich_markup_mode=None)


def main() -> None:
    # Starting makes many objects and little garbage, and exiting frees them all without a search.
    gc.set_threshold(10_000)
    atexit.register(gc.freeze)
    cast("TextIOWrapper", sys.stdout).reconfigure(errors="replace")
    set_up_logging()
    try:
        app()
    except SetupError as error:
        sys.exit(str(error))
    except Exception:
        log.exception("Forgebot hit a fault")
        sys.exit(FAULT_STATUS)


def _settings() -> "Settings":
    from bot.settings import load_settings

    settings = load_settings()
    set_up_logging(settings.log_level, settings.secrets)
    return settings


def _serve(settings: "Settings", linger: int = 0) -> None:
    from bot import startup

    asyncio.run(startup.serve(settings, linger=linger))


def _play(
    settings: "Settings", name: str, now: datetime | None, *, as_json: bool, paste: str = ""
) -> None:
    from bot import startup

    asyncio.run(startup.play(settings, name, now, as_json=as_json, paste=paste))


def _moment(text: str) -> datetime:
    try:
        moment = datetime.fromisoformat(text)
    except ValueError:
        raise typer.BadParameter("write a time such as 2030-01-31T18:00:00Z") from None
    return moment if moment.tzinfo else moment.replace(tzinfo=UTC)


def _name(text: str) -> str:
    """Checks a name. It is no parser, as Typer would blame the name for its every ValueError."""
    from bot.console.session import NAME

    if not (NAME.fullmatch(text) and text.isprintable()):
        raise typer.BadParameter("a name is one word of at most 32 characters")
    return text


def _screen_in(file: Path) -> str:
    from bot.registry import REGISTRY
    from bot.text.bad_input import BadInput
    from bot.text.parse.screen_rows import MAX_FILE, text_of_file

    with file.open("rb") as opened:
        data = opened.read(MAX_FILE + 1)
    try:
        text = text_of_file(data)
        if REGISTRY.read_paste and not REGISTRY.read_paste(text):
            raise SetupError(f"{file} holds no item; it needs lines such as: a - 3 daggers.")
    except BadInput as error:
        raise SetupError(f"{file}: {error}") from None
    return text


def _print_version(wanted: bool) -> None:
    if wanted:
        from importlib.metadata import version

        typer.echo(f"forgebot {version('forgebot')}")
        raise typer.Exit


@app.callback(invoke_without_command=True)
def choose(
    context: typer.Context,
    _version: Annotated[
        bool, typer.Option("--version", callback=_print_version, help="Print the version.")
    ] = False,
) -> None:
    """The forges of NetHack's variants. Alone: run if a platform is set up, or else play."""
    if context.invoked_subcommand:
        return
    with exit_on_signal():
        from bot.settings import HOW_TO_CONNECT

        settings = _settings()
        if settings.has_platform:
            _serve(settings)
            return
    typer.echo(f"To connect Discord or IRC, {HOW_TO_CONNECT}.\n", err=True)
    _play(settings, DEFAULT_NAME, None, as_json=False)


@app.command()
def run(
    linger: Annotated[
        int,
        typer.Option(
            min=0,
            metavar="SECONDS",
            help="Once no platform is left, wait before exiting, to slow a supervisor's restarts.",
        ),
    ] = 0,
) -> None:
    """Serve Discord and IRC until interrupted. Either is enough."""
    with exit_on_signal():
        _serve(_settings(), linger)


@app.command()
def play(
    as_json: Annotated[bool, typer.Option("--json", help="Answer each line in JSON.")] = False,
    name: Annotated[
        str, typer.Option("--as", callback=_name, metavar="NAME", help="Who is playing.")
    ] = DEFAULT_NAME,
    now: Annotated[
        datetime | None,
        typer.Option(parser=_moment, metavar="ISO", help="Freeze the clock; /wait moves it."),
    ] = None,
    paste: Annotated[
        Path | None,
        typer.Option(
            exists=True,
            dir_okay=False,
            metavar="FILE",
            help="Start with this screen capture or dumplog as the pasted pack.",
        ),
    ] = None,
) -> None:
    """Play in the terminal, or one command a line from a pipe."""
    _play(_settings(), name, now, as_json=as_json, paste=_screen_in(paste) if paste else "")


@app.command()
def env_example() -> None:
    """Print a template for .env that explains every setting."""
    from importlib.resources import files

    typer.echo(files("bot").joinpath("env.example").read_text(encoding="utf-8"), nl=False)


@app.command()
def doctor() -> None:
    """Check the settings, database and connections. Prints the Discord invite link too."""
    from bot.ops.doctor import FAIL, examine

    findings = asyncio.run(examine())
    typer.echo("\n".join(map(str, findings)))
    if any(finding.verdict == FAIL for finding in findings):
        sys.exit(1)


@app.command()
def backup(file: Path) -> None:
    """Copy the database to a file. The bot may be running."""
    from bot.store.admin.backup import back_up

    with interrupt_on_signal():  # So that no draft is left behind.
        saved = back_up(_settings().database_url, file)
    typer.echo(f"Backed up to {file} (players: {saved.players}, actions: {saved.actions}).")


@app.command()
def restore(file: Path) -> None:
    """Fill an empty database, SQLite or PostgreSQL, from a backup."""
    from bot.store.admin import backup

    loaded = backup.restore(_settings().database_url, file)
    typer.echo(f"Restored {file} (players: {loaded.players}, actions: {loaded.actions}).")


@app.command()
def stats() -> None:
    """Print the numbers of players and of stored actions, as JSON."""
    from bot.store.admin.inspection import read_stats

    typer.echo(json.dumps(read_stats(_settings().database_url)._asdict()))


@app.command()
def export(
    number: Annotated[
        int | None, typer.Argument(min=1, max=999_999, help="By default, the last.")
    ] = None,
    server: Annotated[
        int | None, typer.Option(metavar="ID", help="A Discord server with a game of its own.")
    ] = None,
) -> None:
    """Print a finished game night, as JSON for `verify`."""
    from bot import startup
    from bot.messages.request import HOME_REALM, server_realm

    realm = server_realm(server) if server else HOME_REALM
    exported = asyncio.run(startup.export_night(_settings(), realm, number))
    if exported is None:
        advice = "" if server else " For a Discord server's own game, add --server ID."
        sys.exit(f"No such game night has ended here.{advice}")
    typer.echo(exported)


@app.command()
def verify(file: Annotated[Path, typer.Argument(exists=True, dir_okay=False)]) -> None:
    """Deal and score an exported game night again from its seed. It needs no database."""
    from bot.registry import REGISTRY
    from bot.text.bad_input import BadInput

    if REGISTRY.exports is None:
        sys.exit("This Forgebot has no game night.")
    try:
        typer.echo(REGISTRY.exports.verify(str(file), file.read_text(encoding="utf-8-sig")))
    except UnicodeDecodeError:
        sys.exit(f"{file} is not UTF-8; save it as UTF-8.")
    except BadInput as error:
        sys.exit(str(error))
