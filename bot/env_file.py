"""Reads `.env` with python-dotenv's parser, and speaks up where a line may be misunderstood.

What cannot be right is an error. What may be meant as it is read, such as a name given twice, is
read that way with a warning. No message quotes the file, since any part of a line may be a secret.
"""

import os
import re
from collections.abc import Callable, Collection, Iterator, Mapping
from dataclasses import dataclass
from difflib import get_close_matches
from io import StringIO
from pathlib import Path

from dotenv.parser import parse_stream
from dotenv.variables import Variable, parse_variables

from bot.errors import SetupError

ENV_PREFIX = "FORGEBOT_"

_CHANNELS = f"{ENV_PREFIX}IRC_CHANNELS"
_MAY_HOLD_A_HASH = {_CHANNELS} | {
    ENV_PREFIX + name for name in ("IRC_SASL_PASSWORD", "PREFIX", "SEED")
}

# After `set `, `$env:` or a quote, for example, but not in a value or in any kind of comment.
_MENTION = re.compile(rf"^[^#;/=\n]*?\b({ENV_PREFIX}.*)", re.IGNORECASE | re.MULTILINE)
_ASSIGNMENT = re.compile(rf"{ENV_PREFIX}\w+\s*=", re.IGNORECASE)
_CURLY_QUOTED = re.compile(r"[\u2018-\u201f«»].*[\u2018-\u201f«»\"']")
_PLAIN_COMMENT = re.compile(r"\s+#+\s.*")
_CHANNEL_LIST = re.compile(r"([^\s,]+,\s*|[#&][^\s,]+\s+)*[#&][^\s,]+,?")
# A list that may go on below; a comment or a channel after commas; the same after quotes.
_DOUBTFUL_CHANNELS = re.compile(r"#.*,$|^[^'\"]*,\s*#[^\s,]+\s+#|['\"]\s+#")


class _Unusable(Exception):
    """Its message follows the setting's name and line."""


@dataclass(frozen=True, slots=True)
class _Line:
    number: int
    text: str
    key: str
    value: str | None
    """None if the line assigns nothing."""

    @property
    def name(self) -> str:
        return self.key.upper()

    @property
    def place(self) -> str:
        return f"line {self.number} of .env"

    @property
    def written(self) -> str:
        """The value as typed, with its quotes and any comment that could be a part of it."""
        return _PLAIN_COMMENT.sub("", self.text.partition("=")[2]).strip()

    @property
    def is_quoted(self) -> bool:
        return self.written.startswith(("'", '"'))


def read_env_file(
    path: Path, names: Collection[str], overridden: Collection[str], warn: Callable[[str], None]
) -> dict[str, str]:
    """Each prefixed name that has a value. `names` are the settings that exist."""
    lines = list(_lines(_text_of(path)))
    variables = dict(os.environ)
    values: dict[str, str] = {}
    complaints = []
    for line in lines:
        if line.value is None or not re.fullmatch(rf"{ENV_PREFIX}\w+", line.name):
            complaints += _lost_settings(line, names, warn)
        elif line.name not in overridden:
            try:
                value = _value_of(line, variables)
            except _Unusable as reason:
                complaints.append(f"{_named_in(line.name, names)} on {line.place} {reason}.")
                continue
            for doubt in _doubts(line, value, values.get(line.name), variables):
                warn(f"{_named_in(line.name, names)} on {line.place} {doubt}.")
            values[line.name] = value
        if line.value is not None:
            variables[line.key] = _expanded(line.value, variables)
    if complaints:
        raise SetupError("\n".join(complaints))

    values = {name: value for name, value in values.items() if value}
    for line in _without_prefix(lines, {*names} - {*values, *overridden}):
        warn(f"{line.name} on {line.place} is ignored; the setting is {ENV_PREFIX}{line.name}.")
    return values


def _text_of(path: Path) -> str:
    not_utf8 = SetupError(f"{path.resolve()} is not UTF-8; save it as UTF-8.")
    try:
        text = path.read_text(encoding="utf-8-sig")
    except (FileNotFoundError, IsADirectoryError):  # Some call their virtual environment `.env`.
        return ""
    except UnicodeDecodeError:
        raise not_utf8 from None
    except OSError as error:
        raise SetupError(f"{path.resolve()} cannot be read ({error.strerror}).") from None
    if "\0" in text:  # PowerShell's `>>` appends UTF-16, whose ASCII letters pass for UTF-8.
        raise not_utf8
    return text


def _lines(text: str) -> Iterator[_Line]:
    for key, value, (original, first_line), unparsed in parse_stream(StringIO(text)):
        if key or unparsed:
            blank_lines = original.count("\n") - original.lstrip().count("\n")
            yield _Line(first_line + blank_lines, original.strip(), key or "", value)


def _lost_settings(line: _Line, names: Collection[str], warn: Callable[[str], None]) -> list[str]:
    """A line that sets nothing of ours may be another program's, unless it names a setting."""
    if line.name in names and line.text == line.key:
        warn(f"{line.name} on {line.place} has no value, and is ignored.")
        return []
    mentions = _MENTION.findall(line.text)
    if not mentions and (near := get_close_matches(line.name, names, n=1, cutoff=0.9)):
        warn(f"Line {line.number} of .env is ignored; did you mean {near[0]}?")
    elif line.value is None and not mentions:
        warn(f"Line {line.number} of .env is not NAME=value, and is ignored.")
    return [
        f"{_named_in(mention.upper(), names)} cannot be read at {line.place}; "
        "write NAME=value on one line, with any quotes in pairs."
        for mention in mentions
    ]


def _named_in(text: str, names: Collection[str]) -> str:
    """The setting that the text starts with. Where the `=` is missing, its value runs on."""
    return max(filter(text.startswith, names), key=len, default=f"A {ENV_PREFIX} setting")


def _value_of(line: _Line, variables: Mapping[str, str]) -> str:
    value = line.value or ""
    if _ASSIGNMENT.search(value):
        raise _Unusable("runs into another setting; close its quotes, and give each its own line")
    if _CURLY_QUOTED.match(line.written):
        raise _Unusable("has typographic quotes; use straight ones, or none")
    if any(not character.isprintable() and character not in line.text for character in value):
        raise _Unusable("has a backslash that double quotes make an escape; use single quotes")
    if line.name == _CHANNELS and not line.is_quoted and _CHANNEL_LIST.fullmatch(line.written):
        value = line.written  # The parser takes every channel after a space for a comment.
    if not _uses_undefined(value, variables):
        return _expanded(value, variables)
    if line.written.startswith("'"):
        return value
    if not _expanded(value, variables):  # A variable that may be left out.
        return ""
    raise _Unusable("uses a ${...} that is not defined; to mean it literally, use single quotes")


def _doubts(
    line: _Line, value: str, earlier: str | None, variables: Mapping[str, str]
) -> Iterator[str]:
    used = {variable.name for variable in _variables_in(line.value or "")}
    if earlier and earlier != value and line.key not in used:
        yield "replaces the value on an earlier line; keep only one"
    if not value and _uses_undefined(line.value or "", variables):
        yield "is a ${...} that is not defined, and counts as not set"
    if line.name == _CHANNELS and _DOUBTFUL_CHANNELS.search(line.written):
        yield "may not be read as meant; put the whole list in one pair of quotes, on one line"
    if line.is_quoted and "\\\\" in line.written:
        yield "has two backslashes, which in quotes stand for one; without quotes, both stay"
    if value != value.strip():
        yield "starts or ends with a space, which is dropped"
    if line.written.startswith("'") and used and value != line.value:
        yield "has a ${...} that is filled in; if that is meant, use double quotes"
    is_cut = not line.is_quoted and value != _expanded(line.written, variables)
    if line.name in _MAY_HOLD_A_HASH and is_cut:
        yield "ends at a # that starts a comment; quote the value, or put a space after the #"


def _without_prefix(lines: list[_Line], unset: Collection[str]) -> Iterator[_Line]:
    used = {variable.name for line in lines for variable in _variables_in(line.value or "")}
    for line in lines:
        if line.value and ENV_PREFIX + line.name in unset and line.key not in used:
            yield line


def _uses_undefined(value: str, variables: Mapping[str, str]) -> bool:
    return any(v.name not in variables and v.default is None for v in _variables_in(value))


def _variables_in(value: str) -> list[Variable]:
    return [atom for atom in parse_variables(value) if isinstance(atom, Variable)]


def _expanded(value: str, variables: Mapping[str, str]) -> str:
    return "".join(atom.resolve(variables) for atom in parse_variables(value))
