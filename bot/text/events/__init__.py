"""Words for the rules' events and refusals."""

# Importing a topic registers its wording.
from bot.text.events import (
    affixing,  # noqa: F401
    boss,  # noqa: F401
    dip_quaff,  # noqa: F401
    dnethack,  # noqa: F401
    duels,  # noqa: F401
    dungeon,  # noqa: F401
    effects,  # noqa: F401
    equipment,  # noqa: F401
    fights,  # noqa: F401
    forging,  # noqa: F401
    gifts,  # noqa: F401
    harm,  # noqa: F401
    making,  # noqa: F401
    night,  # noqa: F401
    smelting,  # noqa: F401
    spells,  # noqa: F401
    striking,  # noqa: F401
    wishing,  # noqa: F401
)
from bot.text.events.registry import Voice, explain, tell

__all__ = ["Voice", "explain", "tell"]
