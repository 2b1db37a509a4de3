"""A cache for a function of a value that never changes, but cannot be hashed."""

from collections.abc import Callable
from functools import lru_cache
from typing import Generic, TypeVar

Value = TypeVar("Value")
Result = TypeVar("Result")


class _Same(Generic[Value]):
    """A key for this very object. It holds the object, so that no other can take its id."""

    def __init__(self, value: Value) -> None:
        self.value = value

    def __hash__(self) -> int:
        return id(self.value)

    def __eq__(self, other: object) -> bool:
        return isinstance(other, _Same) and other.value is self.value


def cached_by_identity(function: Callable[[Value], Result], size: int) -> Callable[[Value], Result]:
    """Remembers the results for the last `size` objects. An equal copy is another object."""
    remembering = lru_cache(size)(lambda same: function(same.value))
    return lambda value: remembering(_Same(value))
