"""The wording of the weekly night: its time, its reminder and its entry in a calendar."""

from datetime import datetime, timedelta

from bot.gamedata.loader import load_variant
from bot.messages.announcement import CalendarEntry
from bot.messages.reply import Reply, Tone
from bot.messages.request import Speller
from bot.night.text.round_opening import span
from bot.rules.night.schedule import LOBBY_LENGTH, whole_length
from bot.rules.night.weekly import WEEKDAYS, WeeklyTime
from bot.store.night.weekly import WeeklyNight
from bot.text.grammar import counted, duration

TITLE = "Game night"


def every_week(when: WeeklyTime) -> str:
    return f"{WEEKDAYS[when.weekday]}s at {when.time:%H:%M} {when.zone.key}"


def terms(weekly: WeeklyNight) -> str:
    forge = load_variant(weekly.variant).title
    return f"{counted(weekly.rounds, 'round')} of {span(weekly.length)} at the {forge} forge"


def next_one(when: WeeklyTime, now: datetime) -> str:
    """With the time to go, which is the same in every reader's zone."""
    start = when.first_after(now)
    local, wait = start.astimezone(when.zone), start - now
    if wait < timedelta(days=2):
        to_go = duration(wait)
    else:
        days, hours = divmod(round(wait / timedelta(hours=1)), 24)
        to_go = counted(days, "day") + f" and {counted(hours, 'hour')}" * bool(hours)
    return f"The next is on {local.day} {local:%B}, in {to_go}."


def reminder(weekly: WeeklyNight, now: datetime, spell: Speller) -> Reply:
    return Reply(
        f"Game night is in {duration(weekly.when.first_after(now) - now)}: {terms(weekly)}. "
        f"Its lobby is then open for {span(LOBBY_LENGTH)}. For reminders: {spell('night remind')}",
        title=TITLE,
        tone=Tone.OCCASION,
    )


def calendar_entry(weekly: WeeklyNight, now: datetime) -> CalendarEntry:
    start = weekly.when.first_after(now)
    return CalendarEntry(
        start,
        start + LOBBY_LENGTH + whole_length(weekly.rounds, weekly.length),
        f"{terms(weekly)}. Everyone gets the same hand, so a newcomer can win. "
        "Press Join when the lobby opens.",
    )
