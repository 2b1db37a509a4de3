"""The `daily` command: one game night hand for each UTC day."""

from collections.abc import Iterator
from datetime import UTC, date, datetime, time, timedelta
from functools import partial

from bot.commands.framework.context import Context
from bot.commands.framework.declaration import BackgroundStep, CommitStep, Group, command
from bot.commands.night.current import playable, running_night, spellers_of, todays_daily
from bot.gamedata.nights import load_workshop
from bot.messages.reply import Reply, Section
from bot.night.progress import standings
from bot.night.text.round_opening import brief, span
from bot.night.text.round_results import highlights, solution
from bot.rules.night.forge_round.dealing import Round, deal_night
from bot.rules.night.schedule import Schedule
from bot.store.night.nights import Night, NightKind

_DAY = timedelta(days=1)


@command(
    "daily",
    Group.COMMUNITY,
    does="Show today's hand, to enter by midnight UTC, and how the last one went.",
    examples=("daily",),
    only_reads=True,
    shows_a_hand=True,
)
def daily(context: Context) -> Reply | BackgroundStep:
    if today := todays_daily(context):
        return _show(context, today)
    realm, day = context.request.realm, _today(context)
    seed = context.digest(NightKind.DAILY, realm, day).hex()
    schedule = Schedule(1, _DAY, deadline=datetime.combine(day + _DAY, time(), UTC))
    variant = playable(context.default_variant)
    night = Night(realm, NightKind.DAILY, day.toordinal(), variant, seed, schedule)

    def deal() -> CommitStep:
        return partial(_open, night, deal_night(load_workshop(variant.ruleset), seed, 1))

    return deal


def _today(context: Context) -> date:
    return context.now.astimezone(UTC).date()


def _open(night: Night, dealt: list[Round], context: Context) -> Reply:
    with context.tx.upkeep():  # The hand is the day's, whoever happens to ask first.
        today = todays_daily(context) or context.tx.nights.add(night, dealt)
    return _show(context, today)


def _show(context: Context, today: Night) -> Reply:
    heading = f"Today's hand has {span(today.schedule.time_left(context.now))} left."
    if running_night(context):
        heading += " Entries go to the game night until that ends."
    reply = brief(heading, today.variant, context.tx.entries(today).round(1), spellers_of(context))
    last = context.tx.nights.latest(today.realm, NightKind.DAILY, before=today.number)
    revealed = _reveal(context, last) if last else ()
    return Reply(reply.summary, (*reply.sections, *revealed), events=reply.events)


def _reveal(context: Context, last: Night) -> Iterator[Section]:
    table = context.tx.entries(last)
    dealt, results = table.round(1), standings(context.tx, last, 1)
    player = context.tx.players.find_player(last.realm, context.request.identity.key)
    seat = table.seat_of(player) if player else None
    own = (
        f"You placed {place} of {len(results)}, with {result.points}."
        for place, result in enumerate(results, start=1)
        if seat and result.seat == seat.number
    )
    yield Section(f"On {date.fromordinal(last.number)}", (solution(dealt), *own))
    yield from highlights(last, dealt, table.entries(1, 1), table.names())
