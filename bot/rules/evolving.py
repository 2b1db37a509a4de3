"""`dataclasses.replace`, some ten times as fast for a wide dataclass, which every command copies.

It is for those without slots, cached properties or `__post_init__`. Type checkers see the
original, and so still check the fields.
"""

from typing import TYPE_CHECKING, TypeVar

__all__ = ["evolve"]

T = TypeVar("T")

if TYPE_CHECKING:
    from dataclasses import replace as evolve
else:

    def evolve(original: T, /, **changes: object) -> T:
        copy = object.__new__(type(original))
        vars(copy).update(vars(original), **changes)
        return copy
