"""Reads `.env` with python-dotenv, and looks after what that would lose.

That is a channel after a space, a `${...}` that names no variable, and a line that it cannot read.
No message quotes the file, since any part of a line may be a secret.
"""

import os
import re
from collections.abc import Collection
from io import StringIO
from pathlib import Path

from dotenv import dotenv_values

from bot.errors import SetupError

ENV_PREFIX = "FORGEBOT_"

_ASSIGNMENT = re.compile(r"(?m)^\s*(?:export\s+)?'?(?P<name>[^\s=#']+)'?\s*=[ \t]*(?P<value>.*)")
# Also after `set `, `$env:` or a quote, but not in a value or in any kind of comment.
_MENTION = re.compile(rf"[^#;/=]*?\b({ENV_PREFIX}\w*)", re.IGNORECASE)
_CURLY_QUOTED = re.compile(r"[^=]*=\s*[\u2018-\u201f«»].*[\u2018-\u201f«»\"']")
_TWO_SETTINGS = re.compile(rf"[^=]*=[^#]*{ENV_PREFIX}\w+=")
_VARIABLE = re.compile(r"\$\{([^}:]*)\}")
_COMMENT = re.compile(r"\s+#+\s.*")
_CHANNEL = r"[#&][^\s,]+"
_KEY = r"\s+[^\s,#&][^\s,]*"
# Only after a comma may the last channel have a key: `#a #our channel` ends in a comment.
_CHANNEL_LIST = re.compile(
    rf"(?!['\"])([^\s,]+,\s*|{_CHANNEL}({_KEY})?\s+)*"
    rf"({_CHANNEL}|([^\s,]+,\s*|^){_CHANNEL}{_KEY}),?"
)


def read_env_file(path: Path, overridden: Collection[str]) -> dict[str, str]:
    """Each name that has a value and is not overridden, in upper case."""
    text = _text_of(path)
    parsed = _parsed(text)
    _check_lines(text, {name.upper() for name in parsed}, overridden)
    raw = _parsed(text, interpolate=False) if "${" in text else parsed
    values = {name: value for name, value in parsed.items() if name.upper() not in overridden}
    for name, line in {line["name"]: line for line in _ASSIGNMENT.finditer(text)}.items():
        if name in values and name.upper().startswith(ENV_PREFIX):
            values[name] = _whole_list(line) or _whole_value(line, raw[name] or "", values[name])
    return {name.upper(): value for name, value in values.items() if value}


def _parsed(text: str, *, interpolate: bool = True) -> dict[str, str | None]:
    return dotenv_values(stream=StringIO(text), interpolate=interpolate)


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


def _check_lines(text: str, parsed: Collection[str], overridden: Collection[str]) -> None:
    """Other programs may share the file, so only a line that names a setting must be readable."""
    for number, line in enumerate(text.split("\n"), 1):
        mention = _MENTION.match(line)
        if not mention or (name := mention[1].upper()) in overridden:
            continue
        if name not in parsed or _CURLY_QUOTED.match(line) or _TWO_SETTINGS.match(line):
            raise SetupError(
                f"The setting on line {number} of .env cannot be read; "
                "write NAME=value on a line of its own, with any quotes straight and in pairs."
            )


def _whole_list(line: re.Match[str]) -> str | None:
    """Read a list of channels again in quotes: one after a space was taken for a comment."""
    channels = _COMMENT.sub("", line[0].partition("=")[2]).strip()
    if line["name"].upper() != f"{ENV_PREFIX}IRC_CHANNELS" or not _CHANNEL_LIST.fullmatch(channels):
        return None
    escaped = re.sub(r'["\\]', r"\\\g<0>", channels)
    return _parsed(f'{line.string[: line.start()]}\nlist="{escaped}"').get("list")


def _whole_value(line: re.Match[str], raw: str, expanded: str | None) -> str | None:
    """A `${...}` that is not defined was dropped, which would cut a password short."""
    above = line.string[: line.start("name")]
    defined = {*os.environ, *(earlier["name"] for earlier in _ASSIGNMENT.finditer(above))}
    if defined.issuperset(_VARIABLE.findall(raw)):
        return expanded
    if line["value"].startswith("'"):
        return raw
    if not expanded:  # A variable that may be left out.
        return None
    number = above.count("\n") + 1
    raise SetupError(
        f"The setting on line {number} of .env uses a ${{...}} that is not defined; "
        "to mean it literally, use single quotes."
    )
