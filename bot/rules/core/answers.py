"""The figures behind an answer to a real player, for scripts that would not parse its words."""

from dataclasses import dataclass


class Answer:
    """Unlike an event, it tells of nothing that happened to a hero."""


@dataclass(frozen=True, slots=True)
class StockTaken(Answer):
    makes: tuple[str, ...]
    unread: int
