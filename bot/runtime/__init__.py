"""Small tools for a long-running process, which know nothing of the game."""
