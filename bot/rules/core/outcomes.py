"""Events and refusals, the two results of a rule. Each rule's module declares its own.

A subclass only lists its fields: it is made a dataclass as it is defined.
"""

from dataclasses import dataclass
from typing import dataclass_transform


@dataclass_transform(frozen_default=True)
class Event:
    """Something that happened."""

    def __init_subclass__(cls) -> None:
        dataclass(frozen=True)(cls)


@dataclass_transform()
class Refusal(Exception):
    """The reason why an action was not taken. Whatever it changed or rolled is thrown away."""

    def __init_subclass__(cls) -> None:
        dataclass(cls)
