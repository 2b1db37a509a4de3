"""What a caller is told when the database lets it down."""

from sqlalchemy.exc import DBAPIError, OperationalError

from bot.errors import ForgebotError

_READ_ONLY = "25006"


class StorageUnavailable(ForgebotError):
    """The database is locked, full or away, or too much work is waiting. Nothing was changed."""


class CommitInDoubt(StorageUnavailable):
    """The server went away between the commit and its answer, so the change may have been made."""


def is_disconnection(error: Exception) -> bool:
    return isinstance(error, DBAPIError) and error.connection_invalidated


def is_outage(error: Exception) -> bool:
    """Whether the database is at fault, and not the statement."""
    is_read_only = (
        isinstance(error, DBAPIError) and getattr(error.orig, "sqlstate", "") == _READ_ONLY
    )
    return isinstance(error, OperationalError) or is_disconnection(error) or is_read_only


def is_worth_reconnecting(error: DBAPIError) -> bool:
    """Whether the server only restarted. One that gave no answer has used up everyone's time."""
    return is_disconnection(error) and not isinstance(error.orig, TimeoutError)
