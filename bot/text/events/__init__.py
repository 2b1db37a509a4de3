"""Words for the rules' events and refusals. A feature registers the words for its own."""

from bot.text.events import (  # noqa: F401 - importing a topic registers its wording
    affixing,
    dip_quaff,
    dnethack,
    dungeon,
    effects,
    equipment,
    fights,
    forging,
    gifts,
    harm,
    honours,
    making,
    smithy,
    spells,
    wishing,
)
from bot.text.events.registry import Voice, explain, tell

__all__ = ["Voice", "explain", "tell"]
