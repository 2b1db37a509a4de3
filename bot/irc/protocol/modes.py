"""Parses channel modes, by the PREFIX and CHANMODES that the server announces."""

import re
from collections.abc import Iterable, Iterator
from typing import NamedTuple

_PREFIX = re.compile(r"\((\w*)\)(.*)")


class RankChange(NamedTuple):
    nick: str
    mode: str
    granted: bool


class ChannelModes:
    """Until told otherwise it follows RFC 2811."""

    def __init__(self) -> None:
        self._rank_by_sign = {"@": "o", "+": "v"}
        self.operator_ranks = frozenset("o")
        self._always_with_parameter = "beIk"
        self._set_with_parameter = "l"

    def adopt(self, features: Iterable[str]) -> None:
        for feature in features:
            match feature.split("=", 1):
                case ["PREFIX", value] if found := _PREFIX.fullmatch(value):
                    ranks, signs = found.groups()  # The highest comes first.
                    self._rank_by_sign = dict(zip(signs, ranks, strict=False))
                    self.operator_ranks = frozenset(ranks[: ranks.find("o") + 1])
                case ["CHANMODES", value]:
                    lists, always, when_set, *_ = [*value.split(","), "", ""]
                    self._always_with_parameter = lists + always
                    self._set_with_parameter = when_set

    def in_names(self, names: str) -> Iterator[tuple[str, set[str]]]:
        """Each nick and its ranks in a NAMES reply, such as `~@ann +bob cat`."""
        for name in names.split():
            nick = name.lstrip("".join(self._rank_by_sign))
            yield nick, {self._rank_by_sign[sign] for sign in name.removesuffix(nick)}

    def in_change(self, letters: str, parameters: Iterable[str]) -> Iterator[RankChange]:
        """The ranks in a MODE message, such as `+lo-o 20 ann bob`."""
        remaining, granted = iter(parameters), True
        for letter in letters:
            if letter in "+-":
                granted = letter == "+"
            elif self._takes_parameter(letter, granted=granted):
                parameter = next(remaining, None)
                if parameter and letter in self._rank_by_sign.values():
                    yield RankChange(parameter, letter, granted)

    def _takes_parameter(self, mode: str, *, granted: bool) -> bool:
        return (
            mode in self._rank_by_sign.values()
            or mode in self._always_with_parameter
            or (granted and mode in self._set_with_parameter)
        )
