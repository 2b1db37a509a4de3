"""Puts items, places, plans and odds into words."""
