"""What using an item does."""

from enum import StrEnum, auto


class Effect(StrEnum):
    """What using an item does."""

    HEALING = auto()
    MEAL = auto()
    POLYMORPH = auto()
    BLESSING = auto()
    CURSING = auto()
    ENCHANT_WEAPON = auto()
    ENCHANT_ARMOR = auto()
    CHARGING = auto()
    LIGHT = auto()
    DARKNESS = auto()
    REMOVE_CURSE = auto()
    PUNISHMENT = auto()
    EARTHQUAKE = auto()
    WISHING = auto()
    RESISTANCE = auto()
    CONSECRATION = auto()
