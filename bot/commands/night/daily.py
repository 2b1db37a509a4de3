"""The `daily` command, and the tries that a day's hand allows."""

from dataclasses import replace
from functools import partial

from bot.commands.framework.bans import moment
from bot.commands.framework.context import Context
from bot.commands.framework.declaration import BackgroundStep, Group, command
from bot.commands.night.current import playable, running_night, spellers_of, todays_daily
from bot.messages.reply import Reply
from bot.night.daily import deal, keep_posting, new_daily, store
from bot.night.text.daily import no_tries_left, todays_hand
from bot.rules.night.daily import DailyRecord
from bot.rules.night.forge_round.dealing import Round
from bot.store.night.nights import Night
from bot.text.bad_input import BadInput


@command(
    "daily",
    Group.COMMUNITY,
    does="Show today's hand, which allows three tries by midnight UTC, and how the last one went.",
    examples=("daily",),
    only_reads=True,
    shows_a_hand=True,
)
def daily(context: Context) -> Reply | BackgroundStep:
    if today := todays_daily(context):
        return _show(context, today)
    variant = playable(context.default_variant)
    today = new_daily(context.tx, context.request.realm, variant, context.now)
    return lambda: partial(_open, today, deal(today))


def spend_a_try(context: Context, today: Night, work: str, worth: int) -> DailyRecord:
    """What was tried before costs none, so that its dips can be changed."""
    tx, player = context.tx, context.player
    if ends := context.waits_until():  # Or each fresh start would bring fresh tries.
        raise BadInput(
            f"After {context.spell('forgetme')}, an account cannot try the daily hand until "
            f"{moment(context, ends)}."
        )
    record = tx.daily_records.of(player).on(today.number)
    if record.share_of(work) is not None:
        return record
    if not record.tries_left:
        raise BadInput(no_tries_left(record, today.schedule.time_left(context.now)))
    record = record.having_tried(work, worth, tx.entries(today).round(1).best.worth)
    tx.daily_records.save(player, record)
    keep_posting(tx, today)
    return record


def _open(today: Night, dealt: list[Round], context: Context) -> Reply:
    with context.tx.upkeep():  # The hand is the day's, whoever happens to ask first.
        today = store(context.tx, today, dealt)
    return _show(context, today)


def _show(context: Context, today: Night) -> Reply:
    spellers, player = spellers_of(context), context.existing_player
    reply = todays_hand(context.tx, today, spellers, context.now, player)
    if running_night(context):
        waits = "Entries go to the game night until that ends."
        return replace(reply, summary=f"{reply.summary} {waits}")
    return replace(reply, ticket=today.ticket)
