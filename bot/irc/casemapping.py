"""Which nicks and channel names count as the same."""

from string import ascii_lowercase, ascii_uppercase

ASCII = str.maketrans(ascii_uppercase, ascii_lowercase)
STRICT_RFC1459 = ASCII | str.maketrans("[]\\", "{}|")
RFC1459 = STRICT_RFC1459 | str.maketrans("^", "~")


def folding_table(casemapping: str) -> dict[int, int]:
    """The `str.translate` table for a server's CASEMAPPING token."""
    match casemapping:
        case "rfc1459":
            return RFC1459
        case "rfc1459-strict" | "strict-rfc1459":
            return STRICT_RFC1459
        case _:
            return ASCII
