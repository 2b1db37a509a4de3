"""The limits of a protocol line: its characters, their case, and its length in bytes."""

import re
from functools import lru_cache
from string import ascii_lowercase, ascii_uppercase

LINE_BYTES = 512 - len("\r\n")

# A server cuts a line after putting `:nick!user@host ` before it. Services can change all three
# while a reply waits, so the budget allows for the longest that networks commonly permit.
_FORCED_NICK_BYTES = 16
_USER_BYTES = 12
_HOST_BYTES = 64

_COLOUR = r"\x03(?:[0-9]{1,2}(?:,[0-9]{1,2})?)?|\x04(?:[0-9a-fA-F]{6}(?:,[0-9a-fA-F]{6})?)?"
_CONTROL = r"[\x00-\x1f\x7f-\x9f]"
_BIDI_OR_SURROGATE = r"[\u202a-\u202e\u2066-\u2069\ud800-\udfff]"
_NOT_TEXT = re.compile(f"{_COLOUR}|{_CONTROL}|{_BIDI_OR_SURROGATE}")
_LINE_ENDING = re.compile(r"[\r\n\0]")

ASCII = str.maketrans(ascii_uppercase, ascii_lowercase)
_STRICT_RFC1459 = ASCII | str.maketrans("[]\\", "{}|")
_CASEMAPPINGS = {
    "rfc1459": _STRICT_RFC1459 | str.maketrans("^", "~"),
    "rfc1459-strict": _STRICT_RFC1459,
    "strict-rfc1459": _STRICT_RFC1459,
}


def plain(text: str) -> str:
    """Removes formatting, CTCP markers and anything else that a client would obey."""
    if text.isprintable():
        return text
    return _NOT_TEXT.sub(lambda found: " " if found[0] in "\t\r\n" else "", text)


def size(text: str) -> int:
    return len(text.encode())


def clip(text: str, room: int) -> str:
    """Keeps as many whole characters as fit in `room` bytes."""
    return text.encode()[:room].decode(errors="ignore")


def encode_line(line: str) -> bytes:
    """Encodes exactly one protocol line, whatever `line` holds."""
    return clip(_LINE_ENDING.sub(" ", line), LINE_BYTES).encode() + b"\r\n"


def room_for_text(own_nick: str, target: str) -> int:
    """How many bytes of a PRIVMSG to `target` are sure to reach its readers."""
    source = max(size(own_nick), _FORCED_NICK_BYTES) + _USER_BYTES + _HOST_BYTES
    return LINE_BYTES - source - size(f":!@ PRIVMSG {target} :")


@lru_cache(maxsize=512)
def folded(name: str, casemapping: str) -> str:
    """Folds a name by a server's CASEMAPPING. It is cached, as the same few names keep coming."""
    return name.translate(_CASEMAPPINGS.get(casemapping, ASCII))
