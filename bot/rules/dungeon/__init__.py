"""Exploring, and what is found: levels, loot, supplies, altars and water."""
