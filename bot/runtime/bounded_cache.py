"""A cache of bounded size."""

from collections import OrderedDict
from collections.abc import Callable, Iterable
from typing import Generic, TypeVar

Key = TypeVar("Key")
Value = TypeVar("Value")


class BoundedCache(Generic[Key, Value]):
    """The `capacity` values stored last. Older ones are forgotten."""

    def __init__(self, capacity: int) -> None:
        self._capacity = capacity
        self._values: OrderedDict[Key, Value] = OrderedDict()

    def put(self, key: Key, value: Value) -> None:
        self._values[key] = value
        self._values.move_to_end(key)
        if len(self._values) > self._capacity:
            self._values.popitem(last=False)

    def clear(self) -> None:
        self._values.clear()

    def drop_oldest_while(self, is_stale: Callable[[Value], bool]) -> None:
        while self._values and is_stale(next(iter(self._values.values()))):
            self._values.popitem(last=False)

    def drop_keys(self, is_stale: Callable[[Key], bool]) -> None:
        for key in list(filter(is_stale, self._values)):
            del self._values[key]

    def take(self, key: Key) -> Value | None:
        return self._values.pop(key, None)

    def values(self) -> Iterable[Value]:
        return self._values.values()

    def get(self, key: Key) -> Value | None:
        return self._values.get(key)
