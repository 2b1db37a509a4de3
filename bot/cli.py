"""The `forgebot` command."""

import asyncio
import json
import logging
import sys
from datetime import UTC, datetime
from io import TextIOWrapper
from pathlib import Path
from typing import Annotated, cast

import typer

from bot import startup
from bot.console.session import NAME
from bot.errors import SetupError
from bot.night.verification import NotAnExport, faults, read_export
from bot.request import HOME_REALM
from bot.settings import load_settings

DEFAULT_NAME = "Smith"

app = typer.Typer(add_completion=False, pretty_exceptions_enable=False)


def main() -> None:
    cast("TextIOWrapper", sys.stdout).reconfigure(errors="replace")
    logging.basicConfig(format="%(asctime)s %(levelname)s %(name)s: %(message)s")
    logging.getLogger("bot").setLevel(logging.INFO)
    try:
        app()
    except SetupError as error:
        sys.exit(str(error))


def _moment(text: str) -> datetime:
    try:
        moment = datetime.fromisoformat(text)
    except ValueError:
        raise typer.BadParameter("write a time such as 2030-01-31T18:00:00Z") from None
    return moment if moment.tzinfo else moment.replace(tzinfo=UTC)


def _name(text: str) -> str:
    if not (NAME.fullmatch(text) and text.isprintable()):
        raise typer.BadParameter("a name is one word of at most 32 characters")
    return text


@app.callback(invoke_without_command=True)
def choose(context: typer.Context) -> None:
    """The forges of NetHack's variants. Alone: run if a platform is set up, or else play."""
    if context.invoked_subcommand:
        return
    if startup.configured_platforms(load_settings()):
        run()
    else:
        typer.echo(f"To connect Discord or IRC, {startup.HOW_TO_CONNECT}.\n", err=True)
        play()


@app.command()
def run() -> None:
    """Serve Discord and IRC, as far as they are set up, until interrupted."""
    asyncio.run(startup.serve(load_settings()))


@app.command()
def play(
    as_json: Annotated[bool, typer.Option("--json", help="Answer each line in JSON.")] = False,
    name: Annotated[
        str, typer.Option("--as", parser=_name, metavar="NAME", help="Who is playing.")
    ] = DEFAULT_NAME,
    now: Annotated[
        datetime | None,
        typer.Option(parser=_moment, metavar="ISO", help="Freeze the clock; /wait moves it."),
    ] = None,
) -> None:
    """Play in the terminal, or one command a line from a pipe."""
    asyncio.run(startup.play(load_settings(), name, now, as_json=as_json))


@app.command()
def stats() -> None:
    """Print the numbers of players and of stored actions, as JSON."""
    typer.echo(json.dumps(asyncio.run(startup.stats(load_settings()))._asdict()))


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
    realm = f"discord:{server}" if server else HOME_REALM
    exported = asyncio.run(startup.export_night(load_settings(), realm, number))
    if exported is None:
        sys.exit("No such game night has ended here.")
    typer.echo(exported)


@app.command()
def verify(file: Annotated[Path, typer.Argument(exists=True, dir_okay=False)]) -> None:
    """Deal and score an exported game night again from its seed. It needs no database."""
    try:
        exported = read_export(file.read_text(encoding="utf-8-sig"))
    except UnicodeDecodeError:
        sys.exit(f"{file} is not UTF-8; save it as UTF-8.")
    except NotAnExport as error:
        sys.exit(f"{file} is not an exported game night ({error}).")
    if found := list(faults(exported)):
        sys.exit("\n".join([f"{file} does not verify.", *found]))
    typer.echo(
        "Every hand, roll and score follows from the seed and the entries.\n"
        "Compare these with what the channel was told:\n"
        f"  at the start, SHA-256  {exported.night.commitment}\n"
        f"  at the end, fingerprint  {exported.fingerprint}"
    )
