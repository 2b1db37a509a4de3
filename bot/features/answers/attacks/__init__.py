"""A whole melee attack in a real game: the shared blow, and all that the game adds to it."""
