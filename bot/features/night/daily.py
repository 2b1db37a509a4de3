"""The daily hand: its deal, and the job that posts it for as long as somebody plays."""

from datetime import date, datetime, timedelta

from bot.features.night.days import DAY, MOST_DAYS_APART
from bot.features.night.progress import deal, deal_ahead, post_cues
from bot.features.night.rounds.forge.dealing import Deal
from bot.features.night.schedule import Cue, PendingCue, Schedule
from bot.features.night.store.dailies import today_in
from bot.features.night.store.nights import Night, NightKind, Nights
from bot.framework.scheduler.spec import JobSpec
from bot.gamedata.loader import load_ruleset, load_variant
from bot.rules.core.dice import derive_key
from bot.rules.model.variant import Variant
from bot.store.jobs import Job, JobKind
from bot.store.transaction import Transaction

_WAIT_FOR_A_NIGHT = timedelta(minutes=10)
QUIET_DAYS = 3
"""After so many without an entry, no hand is posted until a player tries one."""


def day_number(tx: Transaction, realm: str, now: datetime) -> int:
    return today_in(tx, realm, now).number


def new_daily(tx: Transaction, realm: str, variant: Variant, now: datetime) -> Night:
    day = today_in(tx, realm, now)
    seed = derive_key(tx.secret, NightKind.DAILY, realm, date.fromordinal(day.number)).hex()
    schedule = Schedule(1, day.ends - day.begins, deadline=day.ends)
    return Night(realm, NightKind.DAILY, day.number, variant, seed, schedule)


def store(tx: Transaction, daily: Night, dealt: list[Deal]) -> Night:
    """Stores a day's hand, or returns the one already stored."""
    nights = Nights(tx)
    return nights.numbered(daily.realm, daily.kind, daily.number) or nights.add(daily, dealt)


def keep_posting(tx: Transaction, today: Night) -> None:
    """Schedules the post of tomorrow's hand, unless a post is waiting that will do so."""
    job, midnight = Job(today.realm, JobKind.DAILY), today.schedule.deadline
    if midnight and not tx.jobs.if_due(job, midnight):
        tx.jobs.schedule(job, midnight)


def to_post(tx: Transaction, job: Job, now: datetime) -> Night | None:
    """Today's hand, undealt, if the realm has played lately and has somewhere to post it."""
    lately = _dealt_lately(tx, job.realm, day_number(tx, job.realm, now))
    if tx.announcements.venues_and_terminal(job.realm) and any(last.arrivals for last in lately):
        return new_daily(tx, job.realm, _variant(tx, lately[-1]), now)
    return None


def post(tx: Transaction, job: Job, now: datetime) -> None:
    realm, today = job.realm, to_post(tx, job, now)
    if today is None:
        return
    if Nights(tx).under_way(realm, now):  # Two hands at once would be mixed up.
        tx.jobs.schedule(job, now + _WAIT_FOR_A_NIGHT)
        return
    for daily in _dealt_lately(tx, realm, today.number):
        tx.outbox.remove_cues(daily.id)
    today = store(tx, today, deal(today))
    places = tx.announcements.venues_and_terminal(realm)
    post_cues(tx, today, places, [PendingCue(Cue.START, 1)])
    keep_posting(tx, today)


def _variant(tx: Transaction, last: Night) -> Variant:
    """Returns the ruleset of the realm's variant if that has nights, or else of the last hand's."""
    keys = filter(None, (tx.realms.get(last.realm).variant, last.variant.key))
    return load_ruleset(next(filter(None, (load_variant(key).night_ruleset for key in keys))))


def _dealt_lately(tx: Transaction, realm: str, today: int) -> list[Night]:
    """Returns the hands of the last few days, oldest first."""
    days = range(today - QUIET_DAYS, today + 1)
    return list(filter(None, (Nights(tx).numbered(realm, NightKind.DAILY, day) for day in days)))


DAILY_JOBS = {
    JobKind.DAILY: JobSpec(
        post,
        prepare=lambda tx, job, now: deal_ahead(to_post(tx, job, now)),
        furthest=(MOST_DAYS_APART + 1) * DAY,
    )
}
