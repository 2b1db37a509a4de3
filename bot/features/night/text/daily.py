"""The daily hand in words: its post, the verdict on a try, and the line to share."""

import re
from datetime import date, datetime, timedelta

from bot.features.night.rounds.forge.dealing import Deal
from bot.features.night.rounds.forge.text import hand_in_icons, hand_section, poorest_work
from bot.features.night.rounds.kind import PODIUM
from bot.features.night.scores import THE_BEST, TRIES, DailyRecord
from bot.features.night.store.dailies import DailyResults
from bot.features.night.store.entries import NightEntries
from bot.features.night.store.nights import Night, NightKind, Nights
from bot.features.night.store.records import DailyRecords
from bot.features.night.text.announcements import Surface, span
from bot.messages.blocks import Block, Section
from bot.messages.buttons import Suggestion
from bot.messages.reply import Reply, Tone
from bot.store.records import Player
from bot.store.transaction import Transaction
from bot.text.commands import as_private_command
from bot.text.grammar import counted
from bot.text.render.item_names import an_item

_SQUARES = {THE_BEST: "🟩", 80: "🟨", 0: "⬛"}
"""By the least share of the best that earns each."""
SHARE = Suggestion("To post that line alone:", "daily share", label="Share", for_anyone=True)
_PLAY = Suggestion("To play:", "daily", label="Today's puzzle")
_RECIPES = Suggestion("For its recipes:", "hand", label="Recipes")


def todays_hand(
    tx: Transaction,
    daily: Night,
    surface: Surface,
    now: datetime,
    player: Player | None = None,
    *,
    is_a_post: bool = False,
) -> Reply:
    """Words the day's post or, for a player, the hand with their own standing."""
    dealt = NightEntries(tx, daily).round(1)
    left = span(daily.schedule.time_left(now))
    heading = f"Today's hand has {left} left, and allows {TRIES} tries."
    told = daily.round_kind.tell(dealt, heading, has_buttons=surface.has_buttons, with_help=False)
    record = DailyRecords(tx).on(daily.number, player)
    last = Nights(tx).latest(daily.realm, NightKind.DAILY, before=daily.number)
    is_done = not record.tries_left
    sections: list[Block] = [
        hand_in_icons(dealt.hand) if surface.has_buttons else hand_section(dealt)
    ]
    if not (is_done or is_a_post or surface.has_buttons):
        sections.append(_how(daily, dealt))
    if is_done:
        sections.append(to_share(record))
    elif record.tries or record.live_streak:
        sections.append(Section("Yours", (_progress(record),)))
    if last:
        is_yesterdays = last.number == daily.number - 1
        title = "Yesterday" if is_yesterdays else f"On {date.fromordinal(last.number)}"
        sections.append(Section(title, _results(tx, last, player, surface)))
    # A hand's own buttons lead to the anvil and the recipes.
    typed = () if surface.has_buttons else (_PLAY,) if is_a_post else (_RECIPES,)
    hints = (SHARE,) if is_done else typed
    return Reply(
        told.summary, tuple(sections), hints, "The daily hand", Tone.OCCASION, events=told.events
    )


def _how(daily: Night, dealt: Deal) -> Section:
    # The innermost pair of the poorest entry is a forging that gives nothing away.
    first, second = re.findall(r"(\w)\+(\w)", poorest_work(daily.variant, dealt))[0]
    step, done = (as_private_command(f"forge {words}") for words in (f"{first} {second}", "done"))
    return Section("How", (f"Forge two at a time, as in {step}; {done} spends a try.",))


def to_share(record: DailyRecord) -> Section:
    return Section("To share", (line_to_share(record),))


def verdict(record: DailyRecord, work: str, *, is_kept: bool) -> str:
    share = record.share_of(work)
    if share == THE_BEST:
        return "That is the best!"
    stands = "" if is_kept else ", so your better one stands"
    return f"That is {share}% of the best{stands}. {_progress(record)}"


def no_tries_left(record: DailyRecord, time_left: timedelta) -> str:
    cause = "You have found the best" if record.is_solved else f"All {TRIES} tries are used"
    return f"{cause}; the next hand comes in {span(time_left)}. To share: {line_to_share(record)}"


def _progress(record: DailyRecord) -> str:
    if not record.tries_left:
        return "No tries left."
    at_stake = f", to keep a streak of {record.streak}" * bool(record.live_streak)
    return f"{counted(record.tries_left, 'try')} left{at_stake}."


def line_to_share(record: DailyRecord) -> str:
    """Words a finished day, in a line that gives away nothing of the hand."""
    squares = "".join(
        next(square for least, square in _SQUARES.items() if each.share >= least)
        for each in record.tries
    )
    opening = f"Forgebot daily {date.fromordinal(record.day)}"
    if not record.is_solved:
        return f"{opening} X/{TRIES} {squares}"
    longest = f" (longest {record.longest_streak})" * (record.longest_streak > record.streak)
    return f"{opening} {len(record.tries)}/{TRIES} {squares} streak {record.streak}{longest}"


def _results(
    tx: Transaction, last: Night, player: Player | None, surface: Surface
) -> tuple[str, ...]:
    best, results = NightEntries(tx, last).round(1).best, DailyResults(tx, last)
    solved, tried = results.count(best.worth)
    letters = "" if surface.has_buttons else f"{best.work}, "
    lines = [f"The best was {letters}{an_item(best.item)}."]
    if tried:
        leaders = (
            f"{name} {THE_BEST * worth // best.worth}%" for name, worth in results.leaders(PODIUM)
        )
        lines.append(f"{solved} of {tried} found it. Top: {', '.join(leaders)}.")
    if own := player and results.place_of(player):
        share = THE_BEST * own.worth // best.worth
        lines.append(f"You placed {own.place} of {tried}, with {share}%.")
    return tuple(lines)
