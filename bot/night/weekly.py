"""A realm's weekly night: its two jobs, which remind players and open the lobby."""

from datetime import datetime

from bot.gamedata.loader import load_ruleset, load_variant
from bot.messages.request import TERMINAL, Place, Platform
from bot.night.opening import deal, hold, new_night
from bot.night.progress import advance
from bot.rules.night.schedule import LATEST_START, open_lobby
from bot.rules.night.weekly import REMINDER_LEAD, WEEK
from bot.store.jobs import Job, JobKind
from bot.store.night.nights import NightKind
from bot.store.night.weekly import WeeklyNight
from bot.store.outbox import WeeklyCue
from bot.store.transaction import Transaction


def set_weekly(tx: Transaction, realm: str, weekly: WeeklyNight | None, now: datetime) -> None:
    """None turns it off. A night at short notice has its reminder at once."""
    tx.weekly(realm).set_night(weekly)
    start = weekly.when.first_after(now) if weekly else None
    tx.jobs.schedule(Job(realm, JobKind.WEEKLY_NIGHT), start)
    tx.jobs.schedule(Job(realm, JobKind.WEEKLY_REMINDER), start and start - REMINDER_LEAD)
    update_calendar(tx, realm, now)


def update_calendar(tx: Transaction, realm: str, now: datetime) -> None:
    places = (place for place in places_of(tx, realm) if place.platform is Platform.DISCORD)
    tx.outbox.post_weekly(realm, places, WeeklyCue.CALENDAR, expires=now + WEEK)


def places_of(tx: Transaction, realm: str) -> list[Place]:
    """A realm with no channel for announcements is played in the terminal."""
    return tx.announcements.venues(realm) or [TERMINAL]


def is_in_chat(tx: Transaction, job: Job) -> bool:
    return places_of(tx, job.realm) != [TERMINAL]


def remind(tx: Transaction, job: Job, now: datetime) -> None:
    start = next_start(tx, job, now)
    if start and start - now <= REMINDER_LEAD:
        tx.outbox.post_weekly(job.realm, places_of(tx, job.realm), WeeklyCue.REMINDER, start)


def next_reminder(tx: Transaction, job: Job, now: datetime) -> datetime | None:
    start = next_start(tx, job, now + REMINDER_LEAD)
    return start and start - REMINDER_LEAD


def begin(tx: Transaction, job: Job, now: datetime) -> None:
    """Too late, it opens no lobby, but still puts the next week in the calendar."""
    realm, weekly = job.realm, tx.weekly(job.realm).night()
    update_calendar(tx, realm, now)
    is_time = weekly and weekly.when.first_after(now - LATEST_START) <= now
    if weekly is None or not is_time or _is_under_way(tx, realm, now):
        return
    rules = load_ruleset(load_variant(weekly.variant).night_ruleset)
    lobby = open_lobby(weekly.rounds, weekly.length, now)
    night = new_night(tx, realm, NightKind.NIGHT, rules, lobby.schedule, now)
    advance(tx, hold(tx, night, deal(night), places_of(tx, realm), now), lobby, now)


def next_start(tx: Transaction, job: Job, now: datetime) -> datetime | None:
    weekly = tx.weekly(job.realm).night()
    return weekly.when.first_after(now) if weekly else None


def _is_under_way(tx: Transaction, realm: str, now: datetime) -> bool:
    """A host's own night takes the weekly one's place. A rehearsal, or one unseen, makes way."""
    night = tx.nights.running(realm)
    if night is None or night.kind is not NightKind.NIGHT or night.schedule.is_abandoned(now):
        return False
    return TERMINAL in places_of(tx, realm) or TERMINAL not in tx.announcements.places(night.id)
