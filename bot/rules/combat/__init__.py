"""Blows and the damage that they do."""
