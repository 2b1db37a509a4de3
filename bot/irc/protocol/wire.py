"""The limits of a protocol line: its characters, and its length in bytes."""

import re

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


def plain(text: str) -> str:
    """The text without formatting, CTCP markers or anything else that a client would obey."""
    if text.isprintable():
        return text
    return _NOT_TEXT.sub(lambda found: " " if found[0] in "\t\r\n" else "", text)


def size(text: str) -> int:
    return len(text.encode())


def clip(text: str, room: int) -> str:
    """As many whole characters from the start as fit in `room` bytes."""
    return text.encode()[:room].decode(errors="ignore")


def encode_line(line: str) -> bytes:
    """Exactly one protocol line, whatever `line` holds."""
    return clip(_LINE_ENDING.sub(" ", line), LINE_BYTES).encode() + b"\r\n"


def room_for_text(own_nick: str, target: str) -> int:
    """How many bytes of a PRIVMSG to `target` are sure to reach its readers."""
    source = max(size(own_nick), _FORCED_NICK_BYTES) + _USER_BYTES + _HOST_BYTES
    return LINE_BYTES - source - size(f":!@ PRIVMSG {target} :")
