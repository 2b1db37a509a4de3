"""Words for the rules' events and refusals."""

# Importing a topic registers its wording.
from bot.text.wording import (  # noqa: F401
    brands,
    dungeon,
    equipment,
    forging,
    gifts,
    harm,
    lava,
    night,
    striking,
    supplies,
    wishing,
)
from bot.text.wording.dispatch import Voice, explain, tell

__all__ = ["Voice", "explain", "tell"]
