"""The guardians of the way down: fighting one, the chance of winning, and what would raise it."""
