"""Reads `.env` with python-dotenv's parser, and adds that a channel's `#` starts no comment.

No message quotes the file, since any part of a line may be a secret.
"""

import os
import re
from collections.abc import Callable, Collection
from io import StringIO
from pathlib import Path

from dotenv.parser import Binding, parse_stream
from dotenv.variables import Variable, parse_variables

from bot.errors import SetupError

ENV_PREFIX = "FORGEBOT_"

_MAY_HOLD_SECRETS = ("_TOKEN", "_PASSWORD", "_SEED", "_URL", "_CHANNELS")
# Also after `set `, `$env:` or a quote, but not in a value or in any kind of comment.
_SETTING_NAME = re.compile(rf"(?im)^[^#;/=\n]*?\b({ENV_PREFIX}\w*)")
# Typographic quotes, or a second setting on the line.
_MISTYPED_VALUE = re.compile(rf"[\u2018-\u201f«»].*[\u2018-\u201f«»\"']|[^#]*{ENV_PREFIX}\w+=")
_CHANNEL, _KEY = r"[#&]#*[^\s,#][^\s,]*", r"\s+[^\s,#&][^\s,]*"
# Only after a comma may the last channel have a key: `#a #our channel` ends in a comment.
_CHANNEL_LIST = re.compile(
    rf"(?!['\"])(?P<list>([^\s,]+,\s*|{_CHANNEL}({_KEY})?\s+)*?"
    rf"({_CHANNEL}|([^\s,]+,\s*|^){_CHANNEL}{_KEY}),?)(\s+#+(\s.*)?)?"
)


def read_env_file(
    path: Path, overridden: Collection[str], warn: Callable[[str], None]
) -> dict[str, str]:
    """Returns each name that has a value and is not overridden, in upper case."""
    bindings = list(parse_stream(StringIO(_text_of(path))))
    in_force = {binding.key.upper(): binding for binding in bindings if binding.key}
    variables, values = dict(os.environ), {}
    for binding in bindings:
        name = (binding.key or "").upper()
        # Other programs may share the file, so only a line that names a setting must be readable.
        named = {found.upper() for found in _SETTING_NAME.findall(binding.original.string)}
        named.difference_update(overridden)
        if named and (named != {name} or _MISTYPED_VALUE.match(_written(binding))):
            raise SetupError(
                f"{_where(binding)} cannot be read; "
                "write NAME=value on a line of its own, with any quotes straight and in pairs."
            )
        if binding.key and name not in overridden and binding is in_force[name]:
            value = _setting(binding, variables, warn) if named else binding.value
            values[name] = value or ""
        if binding.key:
            variables[binding.key] = _expanded(binding.value or "", variables)
    return {name: value for name, value in values.items() if value}


def _setting(binding: Binding, variables: dict[str, str], warn: Callable[[str], None]) -> str:
    """Returns a setting's value, and speaks up if a comment or a `${...}` may have cut it short."""
    name, value, written = str(binding.key).upper(), binding.value or "", _written(binding)
    if name == f"{ENV_PREFIX}IRC_CHANNELS" and (channels := _CHANNEL_LIST.fullmatch(written)):
        value = channels["list"]
    comment = "".join(written.split("#")[value.count("#") + 1 :])
    if comment[:1].strip() and name.endswith(_MAY_HOLD_SECRETS):
        advice = "to keep the rest, quote the value"
        warn(f"{_where(binding)} ends at a # that starts a comment; {advice}.")

    used = (atom for atom in parse_variables(value) if isinstance(atom, Variable))
    is_defined = all(atom.name in variables or atom.default is not None for atom in used)
    if not is_defined and written.startswith("'"):
        return value
    # A variable that is the whole value may be left out.
    if (expanded := _expanded(value, variables)) and not is_defined:
        raise SetupError(
            f"{_where(binding)} uses a ${{...}} that is not defined; "
            "to mean it literally, use single quotes."
        )
    return expanded


def _expanded(value: str, variables: dict[str, str]) -> str:
    return "".join(atom.resolve(variables) for atom in parse_variables(value))


def _written(binding: Binding) -> str:
    """Returns what follows the `=`, with any quotes and comment."""
    return binding.original.string.partition("=")[2].strip()


def _where(binding: Binding) -> str:
    text, line = binding.original
    blank_lines = text.removesuffix(text.lstrip()).count("\n")
    return f"The setting on line {line + blank_lines} of .env"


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
