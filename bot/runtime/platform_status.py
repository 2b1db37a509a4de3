"""A platform adapter's status, for the health check and the metrics."""

from collections.abc import Callable
from typing import Literal

GRACE_SECONDS = 8.0
"""How long a stopping adapter goes on answering. `docker stop` kills after ten seconds."""


class PlatformStatus:
    def __init__(self) -> None:
        self.is_connected: Callable[[], bool] = lambda: False
        """The adapter points this at each new connection."""
        self.has_stopped = False

    @property
    def state(self) -> Literal["up", "connecting", "stopped"]:
        if self.has_stopped:
            return "stopped"
        return "up" if self.is_connected() else "connecting"
