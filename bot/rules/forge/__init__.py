"""Forging, dipping and quaffing."""
