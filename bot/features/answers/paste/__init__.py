"""Reads what a player copied from a real game's screen or dumplog."""
