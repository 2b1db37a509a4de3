"""The hints to try the daily hand and to come to game night, once a visit's work is done."""

from collections.abc import Iterator

from bot.features.night.commands.current import running_night
from bot.features.night.daily import day_number
from bot.features.night.store.records import DailyRecords
from bot.features.night.store.weekly import Weekly
from bot.features.night.text.weekly import time_to_go
from bot.framework.context import Context
from bot.messages.buttons import Suggestion


def hints(context: Context) -> tuple[Suggestion, ...]:
    if running_night(context):  # The daily hand waits until it ends.
        return (Suggestion("Game night is on:", "night", label="See game night"),)
    return tuple(_to_come(context))


def _to_come(context: Context) -> Iterator[Suggestion]:
    today = day_number(context.tx, context.request.realm, context.now)
    if DailyRecords(context.tx).of(context.player).day != today:
        yield Suggestion("Today's puzzle:", "daily", label="Today's puzzle")
    if weekly := Weekly(context.tx, context.request.realm).night():
        yield Suggestion(
            f"Game night is in {time_to_go(weekly.when, context.now)}:",
            "night",
            label="See game night",
        )
