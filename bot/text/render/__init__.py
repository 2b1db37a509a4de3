"""Puts items, effects, monsters and places into words."""
