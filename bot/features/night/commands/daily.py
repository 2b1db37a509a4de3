"""The `daily` command, and the tries that a day's hand allows."""

from dataclasses import replace
from functools import partial

from bot.features.night.commands.current import (
    note_opened,
    playable,
    running_night,
    surface_of,
    todays_daily,
)
from bot.features.night.daily import day_number, keep_posting, new_daily, store
from bot.features.night.progress import deal
from bot.features.night.rounds.forge.dealing import Deal
from bot.features.night.scores import DailyRecord
from bot.features.night.store.entries import NightEntries
from bot.features.night.store.nights import Night
from bot.features.night.store.records import DailyRecords
from bot.features.night.text.daily import line_to_share, no_tries_left, todays_hand
from bot.framework.bans import refuse_while_waiting
from bot.framework.context import Context
from bot.framework.declaration import Argument, BackgroundStep, Group, Shape, command
from bot.messages.reply import Reply
from bot.store.records import Player
from bot.text.bad_input import BadInput
from bot.text.commands import as_command


@command(
    "daily",
    Group.COMMUNITY,
    Argument("action", "To post your result, with no spoilers", Shape.CHOICE, choices=("share",)),
    slash="night daily",
    does="Show today's hand, which allows three tries by midnight, and how the last one went.",
    examples=("daily",),
    read_only=True,
    shows_a_hand=True,
)
def daily(context: Context, action: str = "") -> Reply | BackgroundStep:
    if action:
        return _share(context)
    if today := todays_daily(context):
        return _show(context, today)
    variant = playable(context.default_variant)
    today = new_daily(context.tx, context.request.realm, variant, context.now)
    return lambda: partial(_open, today, deal(today))


def spend_a_try(context: Context, today: Night, work: str, worth: int) -> DailyRecord:
    """Uses up a try. Repeating an entry costs none, as its answer may have been lost."""
    tx, player = context.tx, context.player
    # Or each fresh start would bring fresh tries.
    refuse_while_waiting(context, "an account, or any guest on its host, cannot try the daily hand")
    record = DailyRecords(tx).on(today.number, player)
    if record.share_of(work) is not None:
        return record
    if not record.tries_left:
        raise BadInput(no_tries_left(record, today.schedule.time_left(context.now)))
    record = record.having_tried(work, worth, NightEntries(tx, today).round(1).best.worth)
    DailyRecords(tx).save(player, record)
    keep_posting(tx, today)
    return record


def _share(context: Context) -> Reply:
    today = day_number(context.tx, context.request.realm, context.now)
    record = DailyRecords(context.tx).on(today, context.existing_player)
    if record.tries_left:
        raise BadInput(f"You have tries left at today's hand; {as_command('daily')} shows it.")
    return Reply(line_to_share(record))


def _open(today: Night, dealt: list[Deal], context: Context) -> Reply:
    with context.tx.upkeep():  # The hand is the day's, whoever happens to ask first.
        today = store(context.tx, today, dealt)
    return _show(context, today)


def _show(context: Context, today: Night) -> Reply:
    surface, player = surface_of(context), context.existing_player
    reply = todays_hand(context.tx, today, surface, context.now, player)
    if player:
        _note_as_seen(context, player, today)
    if running_night(context):
        return reply.followed_by("Entries go to the game night until that ends.")
    note_opened(context)
    return replace(reply, ticket=today.ticket)


def _note_as_seen(context: Context, player: Player, today: Night) -> None:
    """Moves the player's record on to today, which ends the day's hints to look at the hand."""
    records = DailyRecords(context.tx)
    if (record := records.of(player)).day < today.number:
        with context.tx.upkeep():
            records.save(player, record.on(today.number))
