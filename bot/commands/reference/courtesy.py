"""Keeps `canforge` and `plan` from solving the open hand, and from nothing else."""

from collections import Counter
from collections.abc import Callable, Iterable

from bot.commands.framework.context import Context
from bot.commands.night.current import open_hand
from bot.commands.night.hand import name_of
from bot.commands.resolve.stock import Stock
from bot.rules.model.items import Item
from bot.text.bad_input import BadInput


def courtesy_check(context: Context) -> Callable[[Stock], None]:
    """Refuses a stock that holds the whole open hand. It can be called away from the writer."""
    hand, spell = open_hand(context), context.spell

    def check(stock: Stock) -> None:
        if hand and _tally(hand[1].hand.values()) <= _tally(line.item for line in stock.lines):
            raise BadInput(
                f"That holds {name_of(hand[0])}, which is for the players to solve. This is a "
                f"courtesy, not a guard: any other list works. {spell('hand')} has its recipes."
            )

    return check


def _tally(items: Iterable[Item]) -> Counter[tuple[str, str]]:
    """By name, as a list is read by another ruleset than the night's."""
    tally: Counter[tuple[str, str]] = Counter()
    for item in items:
        tally[item.thing.name, item.material.name] += item.quantity
    return tally
