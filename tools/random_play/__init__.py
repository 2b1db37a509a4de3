"""Seeded random play over every command, which looks for faults, lost items and dead ends."""
