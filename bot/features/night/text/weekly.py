"""The wording of the weekly night: its time, its reminder and its entry in a calendar."""

from datetime import datetime, timedelta

from bot.features.night.days import WEEKDAYS, WeeklyTime
from bot.features.night.schedule import LOBBY_LENGTH, whole_length
from bot.features.night.store.weekly import WeeklyNight
from bot.features.night.text.announcements import span
from bot.gamedata.loader import load_variant
from bot.messages.announcement import CalendarEntry
from bot.messages.buttons import Suggestion
from bot.messages.reply import Reply, Tone
from bot.text.grammar import counted, duration

TITLE = "Game night"


def every_week(when: WeeklyTime) -> str:
    return f"{WEEKDAYS[when.weekday]}s at {when.time:%H:%M} {when.zone.key}"


def terms(weekly: WeeklyNight) -> str:
    forge = load_variant(weekly.variant).title
    return f"{counted(weekly.rounds, 'round')} of {span(weekly.length)} at the {forge} forge"


def next_one(when: WeeklyTime, now: datetime) -> str:
    """Gives the date with the time to go, which is the same in every reader's zone."""
    local = when.first_after(now).astimezone(when.zone)
    return f"The next is on {local.day} {local:%B}, in {time_to_go(when, now)}."


def time_to_go(when: WeeklyTime, now: datetime) -> str:
    wait = when.first_after(now) - now
    if wait < timedelta(days=2):
        return duration(wait)
    days, hours = divmod(round(wait / timedelta(hours=1)), 24)
    return counted(days, "day") + f" and {counted(hours, 'hour')}" * bool(hours)


def reminder(weekly: WeeklyNight, now: datetime) -> Reply:
    return Reply(
        f"Game night is in {duration(weekly.when.first_after(now) - now)}: {terms(weekly)}.",
        suggestions=(
            Suggestion("To play:", "join", label="Join", for_anyone=True),
            Suggestion("For reminders:", "night remind", label="Remind me", for_anyone=True),
        ),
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
