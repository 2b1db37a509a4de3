"""A realm's weekly night: its two jobs, which remind players and open the lobby."""

from datetime import datetime
from enum import StrEnum, auto

from bot.features.night.days import WEEK
from bot.features.night.progress import advance, deal, deal_ahead, hold, new_night
from bot.features.night.schedule import LATEST_START, REMINDER_LEAD, open_lobby
from bot.features.night.store.entries import NightEntries
from bot.features.night.store.nights import Night, NightKind, Nights
from bot.features.night.store.weekly import Weekly, WeeklyNight
from bot.framework.scheduler.spec import JobSpec
from bot.gamedata.loader import load_ruleset, load_variant
from bot.messages.request import TERMINAL, Place, Platform
from bot.store.jobs import Job, JobKind
from bot.store.transaction import Transaction


class WeeklyCue(StrEnum):
    """These cues are about a realm's next weekly night, which does not exist yet."""

    REMINDER = auto()
    CALENDAR = auto()


def set_weekly(tx: Transaction, realm: str, weekly: WeeklyNight | None, now: datetime) -> None:
    """Sets the weekly night, or with None ends it. At short notice it is reminded of at once."""
    stored = Weekly(tx, realm)
    if not (weekly and (before := stored.night()) and before.when == weekly.when):
        stored.take_early_joins()  # They joined for another time.
    stored.set_night(weekly)
    start = weekly.when.first_after(now) if weekly else None
    tx.jobs.schedule(Job(realm, JobKind.WEEKLY_NIGHT), start)
    tx.jobs.schedule(Job(realm, JobKind.WEEKLY_REMINDER), start and start - REMINDER_LEAD)
    update_calendar(tx, realm, now)


def update_calendar(tx: Transaction, realm: str, now: datetime) -> None:
    for place in places_of(tx, realm):
        if place.platform is Platform.DISCORD:
            tx.outbox.post_cue(realm, place, WeeklyCue.CALENDAR, expires=now + WEEK)


def places_of(tx: Transaction, realm: str) -> list[Place]:
    """Returns the weekly night's channel on each platform, or with none, the terminal."""
    settings = tx.realms.get(realm)
    channels = {place.platform: place.channel for place in tx.announcements.venues(realm)}
    for key, channel in settings.weekly_channels.items():
        if not settings.has_chosen_announce(platform := Platform(key)):
            channels[platform] = channel
    return sorted(Place(*each) for each in channels.items()) or [TERMINAL]


def is_in_chat(tx: Transaction, job: Job) -> bool:
    return places_of(tx, job.realm) != [TERMINAL]


def remind(tx: Transaction, job: Job, now: datetime) -> None:
    start = next_start(tx, job, now)
    if start and start - now <= REMINDER_LEAD:
        for place in places_of(tx, job.realm):
            tx.outbox.post_cue(job.realm, place, WeeklyCue.REMINDER, expires=start)


def next_reminder(tx: Transaction, job: Job, now: datetime) -> datetime | None:
    start = next_start(tx, job, now + REMINDER_LEAD)
    return start and start - REMINDER_LEAD


def to_begin(tx: Transaction, job: Job, now: datetime) -> Night | None:
    """This week's night, undealt, unless it is too late or a host's has taken its place."""
    weekly = Weekly(tx, job.realm).night()
    is_time = weekly and weekly.when.first_after(now - LATEST_START) <= now
    if weekly is None or not is_time or _is_under_way(tx, job.realm, now):
        return None
    rules = load_ruleset(load_variant(weekly.variant).night_ruleset)
    lobby = open_lobby(weekly.rounds, weekly.length, now)
    return new_night(tx, job.realm, NightKind.NIGHT, rules, lobby.schedule, now)


def begin(tx: Transaction, job: Job, now: datetime) -> None:
    """Opens the lobby unless it is too late, and puts the next week in the calendar."""
    update_calendar(tx, job.realm, now)
    early = Weekly(tx, job.realm).take_early_joins()
    if night := to_begin(tx, job, now):
        lobby = open_lobby(night.schedule.rounds, night.schedule.length, now)
        night = hold(tx, night, deal(night), places_of(tx, job.realm), now)
        for seat, player in enumerate(early, start=1):
            NightEntries(tx, night).add_seat(player, seat, player.own_name)
        advance(tx, night, lobby, now)


def next_start(tx: Transaction, job: Job, now: datetime) -> datetime | None:
    weekly = Weekly(tx, job.realm).night()
    return weekly.when.first_after(now) if weekly else None


def _is_under_way(tx: Transaction, realm: str, now: datetime) -> bool:
    """A host's own night takes the weekly one's place. A rehearsal, or one unseen, makes way."""
    night = Nights(tx).under_way(realm, now)
    if night is None or night.kind is not NightKind.NIGHT:
        return False
    return TERMINAL in places_of(tx, realm) or TERMINAL not in tx.announcements.places(night.id)


WEEKLY_JOBS = {
    JobKind.WEEKLY_NIGHT: JobSpec(
        begin,
        prepare=lambda tx, job, now: deal_ahead(to_begin(tx, job, now)),
        again=next_start,
        is_kept_from_terminal=is_in_chat,
    ),
    JobKind.WEEKLY_REMINDER: JobSpec(remind, again=next_reminder, is_kept_from_terminal=is_in_chat),
}
