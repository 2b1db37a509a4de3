"""`dataclasses.replace` for a hero or a reply, whose dozens of fields every command copies.

It is not for a class with slots, cached properties or `__post_init__`. Type checkers see the
original, and so still check the fields. It is several times faster.
"""

from typing import TYPE_CHECKING, TypeVar

__all__ = ["copy_with"]

T = TypeVar("T")

if TYPE_CHECKING:
    from dataclasses import replace as copy_with
else:

    def copy_with(original: T, /, **changes: object) -> T:
        copy = object.__new__(type(original))
        object.__setattr__(copy, "__dict__", vars(original) | changes)
        return copy
