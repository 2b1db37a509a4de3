"""The figures for Prometheus. Every label comes from a fixed set, and none from a player."""

from collections.abc import Mapping
from functools import partial

from prometheus_client import CollectorRegistry, Counter, Gauge, Histogram, ProcessCollector

from bot.game import Game
from bot.runtime.platform_status import PlatformStatus

# From a commit on a fast disk to twice the wait for a lock. Discord gives up at 3.
_LATENCY_BUCKETS = (0.001, 0.0025, 0.005, 0.01, 0.025, 0.05, 0.1, 0.25, 0.5, 1, 3, 10)


def measure(game: Game, platforms: Mapping[str, PlatformStatus]) -> CollectorRegistry:
    """Become the game's observer, and return the registry that the figures go to."""
    registry = CollectorRegistry()
    ProcessCollector(registry=registry)
    commands = Counter(
        "forgebot_commands", "Commands answered.", ["command", "outcome"], registry=registry
    )
    latency = Histogram(
        "forgebot_command_seconds",
        "From a command's arrival at the game to its stored result.",
        buckets=_LATENCY_BUCKETS,
        registry=registry,
    )
    backlog = Gauge("forgebot_storage_backlog", "Jobs waiting for storage.", registry=registry)
    backlog.set_function(lambda: game.backlog)
    up = Gauge("forgebot_platform_up", "1 while connected.", ["platform"], registry=registry)
    for name, status in platforms.items():
        up.labels(name.lower()).set_function(partial(_is_up, status))

    def observe(command: str, outcome: str, seconds: float) -> None:
        commands.labels(command, outcome).inc()
        latency.observe(seconds)

    game.observer = observe
    return registry


def _is_up(status: PlatformStatus) -> bool:
    return status.state == "up"
