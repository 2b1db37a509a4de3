"""The round of two acts: the anvil in private, then shared beats at the lava."""
