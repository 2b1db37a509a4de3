"""Reads the folders of `data/`, and names the file and line of a row that is wrong."""

import tomllib
from collections.abc import Iterator
from contextlib import contextmanager
from importlib import resources
from importlib.resources.abc import Traversable
from typing import Any

from cattrs import BaseValidationError, transform_error

from bot.errors import SetupError

Table = dict[str, Any]

ROOT: Traversable = resources.files("data")


class DataFiles:
    """A folder's files as one table, merged over those of the folder that it `extends`."""

    def __init__(self, folder: str) -> None:
        self._texts: dict[str, str] = {}
        self.tables = self._read(folder)

    @contextmanager
    def blaming(self, row: str) -> Iterator[None]:
        """Turns a fault in loading a row, given by its name or its text, into a SetupError."""
        try:
            yield
        except BaseValidationError as error:
            cause = "; ".join(transform_error(error, path=row, format_exception=_cause_of))
            raise SetupError(f"{self._place_of(row)}: {cause}.") from error
        except (KeyError, TypeError, ValueError) as error:
            raise SetupError(f"{self._place_of(row)}: {_cause_of(error)}, in {row!r}.") from error

    def _read(self, folder: str) -> Table:
        own: Table = {}
        for file in sorted(ROOT.joinpath(folder).iterdir(), key=lambda file: file.name):
            if file.name.endswith(".toml"):
                own = _merged(own, self._parse(f"data/{folder}/{file.name}", file))
        return _merged(self._read(own["extends"]), own) if "extends" in own else own

    def _parse(self, name: str, file: Traversable) -> Table:
        text = self._texts[name] = file.read_text(encoding="utf-8")
        try:
            return tomllib.loads(text)
        except tomllib.TOMLDecodeError as error:
            raise SetupError(f"{name}: {error}.") from error

    def _place_of(self, row: str) -> str:
        """Finds the line that opens the row, looking in the folder's own files first."""
        openings = (f"{row} =", f'"{row}"', f"[{row}]")
        for name, text in self._texts.items():
            for number, line in enumerate(text.splitlines(), start=1):
                if line.lstrip().startswith(openings) or line.endswith((f".{row}]", f'."{row}"]')):
                    return f"{name}, line {number}"
        return "data/"


def _merged(base: Table, extra: Table) -> Table:
    """Tables are merged key by key. Any other value, a list too, replaces the one before it."""
    nested = {k: _merged(base[k], v) for k, v in extra.items() if isinstance(base.get(k), dict)}
    return base | extra | nested


def _cause_of(error: BaseException, _expected: type | None = None) -> str:
    return f"{error} is missing, or names no row" if isinstance(error, KeyError) else str(error)
