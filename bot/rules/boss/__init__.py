"""The weekly boss: its size and its week, and what one attack does to it."""
