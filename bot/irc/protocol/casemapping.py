"""IRC's case folding of nicks and channel names."""

from functools import lru_cache
from string import ascii_lowercase, ascii_uppercase

ASCII = str.maketrans(ascii_uppercase, ascii_lowercase)
STRICT_RFC1459 = ASCII | str.maketrans("[]\\", "{}|")
RFC1459 = STRICT_RFC1459 | str.maketrans("^", "~")


@lru_cache(maxsize=512)
def folded(name: str, casemapping: str) -> str:
    """By a server's CASEMAPPING token. Every message has the same few names folded."""
    return name.translate(_table_for(casemapping))


def _table_for(casemapping: str) -> dict[int, int]:
    match casemapping:
        case "rfc1459":
            return RFC1459
        case "rfc1459-strict" | "strict-rfc1459":
            return STRICT_RFC1459
        case _:
            return ASCII
