"""The adapter's timeouts and intervals."""

from dataclasses import dataclass

from bot.scheduler.feed import POLL_SECONDS


@dataclass(frozen=True, slots=True)
class Timings:
    """All in seconds."""

    registration: float = 60
    """From the name lookup to the server's welcome."""
    introduction: float = 0.5
    """After the welcome, for the server to name its software, which decides how to join."""
    silence: float = 60
    """A server that has been quiet this long is pinged, and has as long again to answer."""
    retry: float = 30
    """Between attempts to regain the nick and to get back into channels."""
    poll: float = POLL_SECONDS
    """Between requests for game night's news."""
    first_backoff: float = 2
    longest_backoff: float = 300
    stable: float = 120
    """A connection that lasts this long resets the backoff."""
    flush: float = 2.5
    """At shutdown, for the replies still owed."""
    hang_up: float = 1
    """After QUIT, for the server to close the connection."""
