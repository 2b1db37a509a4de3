"""Chances, in words."""

from fractions import Fraction


def chance_text(chance: Fraction) -> str:
    """A percentage to a tenth, which never rounds to impossible or certain."""
    percent = round(float(chance) * 100, 1)
    if percent in (0, 100) and chance not in (0, 1):
        return "over 99.9%" if percent else "under 0.1%"
    return f"{percent:g}%"
