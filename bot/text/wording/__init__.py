"""Words for the rules' events and refusals. Importing a topic registers its wording."""

from bot.text.wording import equipment, forging, harm, lava, wishing
from bot.text.wording.dispatch import Voice, explain, tell

__all__ = ["Voice", "equipment", "explain", "forging", "harm", "lava", "tell", "wishing"]
