"""Cuts the text of an affixing into its two items."""

import re

from bot.commands.resolve.held_pair import Pair, splits, splits_at_a_space
from bot.rules.model.variant import Variant

_LINK = re.compile(r"\b(?:to|onto|into|(?<!weapon )in|on)\b(?![^(]*\))", re.IGNORECASE)


def gem_readings(variant: Variant, text: str) -> list[Pair]:
    """`ruby + katana`, `ruby to katana` or `ruby katana`."""
    return [*splits(text), *splits(text, _LINK)] or splits_at_a_space(variant, text)
