"""The states of a hero that the forge's rules test."""

from enum import StrEnum, auto


class Condition(StrEnum):
    FIRE_RESISTANCE = "fire-resistance"
    STUNNED = auto()
    CONFUSED = auto()
    BLIND = auto()
    HALLUCINATING = auto()
    SLIMED = auto()
    FLYING = auto()
    UNCHANGING = auto()
    AMULET = auto()
