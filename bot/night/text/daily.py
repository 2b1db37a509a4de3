"""The daily hand in words: its post, the verdict on a try, and the line to share."""

from collections.abc import Iterator
from dataclasses import replace
from datetime import date, datetime, timedelta

from bot.messages.reply import Reply, Section, Tone
from bot.night.progress import standings
from bot.night.text.round_opening import Spellers, brief, span
from bot.night.text.round_results import PODIUM, places, solution
from bot.rules.night.daily import THE_BEST, TRIES, DailyRecord
from bot.store.night.nights import Night, NightKind
from bot.store.records import Player
from bot.store.transaction import Transaction
from bot.text.grammar import counted

_SQUARES = {THE_BEST: "🟩", 80: "🟨", 0: "⬛"}
"""By the least share of the best that earns each."""


def todays_hand(
    tx: Transaction, daily: Night, spellers: Spellers, now: datetime, player: Player | None = None
) -> Reply:
    """For a player it has their own standing too. Without one it is the day's post."""
    left = span(daily.schedule.time_left(now))
    heading = f"Today's hand has {left} left, and allows {TRIES} tries."
    reply = brief(heading, daily.variant, tx.entries(daily).round(1), spellers)
    last = tx.nights.latest(daily.realm, NightKind.DAILY, before=daily.number)
    record = tx.daily_records.of(player).on(daily.number) if player else None
    has_news = record and (record.tries or record.live_streak)
    own = (Section("Yours", (_progress(record),)),) if record and has_news else ()
    sections = (*own, *reply.sections, *(_results(tx, last, player) if last else ()))
    return replace(reply, sections=sections, title="The daily hand", tone=Tone.OCCASION)


def verdict(record: DailyRecord, work: str, *, is_kept: bool) -> str:
    share = record.share_of(work)
    if share == THE_BEST:
        return f"That is the best! {_progress(record)}"
    stands = "" if is_kept else ", so your better one stands"
    return f"That is {share}% of the best{stands}. {_progress(record)}"


def no_tries_left(record: DailyRecord, time_left: timedelta) -> str:
    cause = "You have found the best" if record.is_solved else f"All {TRIES} tries are used"
    return f"{cause}; the next hand comes in {span(time_left)}. {_progress(record)}"


def _progress(record: DailyRecord) -> str:
    if record.tries and not record.tries_left:
        return f"To share: {_line_to_share(record)}"
    at_stake = f", to keep a streak of {record.streak}" * bool(record.live_streak)
    return f"{counted(record.tries_left, 'try')} left{at_stake}."


def _line_to_share(record: DailyRecord) -> str:
    """It gives away nothing of the hand."""
    squares = "".join(
        next(square for least, square in _SQUARES.items() if each.share >= least)
        for each in record.tries
    )
    opening = f"Forgebot daily {date.fromordinal(record.day)}"
    if not record.is_solved:
        return f"{opening} X/{TRIES} {squares}"
    longest = f" (longest {record.longest_streak})" * (record.longest_streak > record.streak)
    return f"{opening} {len(record.tries)}/{TRIES} {squares} streak {record.streak}{longest}"


def _results(tx: Transaction, last: Night, player: Player | None) -> Iterator[Section]:
    table = tx.entries(last)
    dealt, results = table.round(1), standings(tx, last, 1)
    seat = table.seat_of(player) if player else None
    own = (
        f"You placed {place} of {len(results)}, with {result.points}."
        for place, result in enumerate(results, start=1)
        if seat and result.seat == seat.number
    )
    solvers = sum(entry.worth == dealt.best.worth for entry in table.entries(1, 1))
    found = (f"{solvers} of {len(results)} found it.",) * bool(results)
    yield Section(f"On {date.fromordinal(last.number)}", (solution(dealt), *found, *own))
    if results:
        yield Section("Top", places(results[:PODIUM], table.names()))
