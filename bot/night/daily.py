"""The daily hand: its deal, and the job that posts it for as long as somebody plays."""

from datetime import UTC, date, datetime, time, timedelta

from bot.gamedata.loader import load_ruleset, load_variant
from bot.gamedata.nights import load_workshop
from bot.rules.core.dice import derive_key
from bot.rules.model.variant import Variant
from bot.rules.night.forge_round.dealing import Round, deal_night
from bot.rules.night.schedule import Cue, PendingCue, Schedule
from bot.store.jobs import Job, JobKind
from bot.store.night.nights import Night, NightKind
from bot.store.transaction import Transaction

_DAY = timedelta(days=1)
_WAIT_FOR_A_NIGHT = timedelta(minutes=10)
QUIET_DAYS = 3
"""After so many without an entry, no hand is posted until a player tries one."""


def day_number(now: datetime) -> int:
    return now.astimezone(UTC).date().toordinal()


def new_daily(tx: Transaction, realm: str, variant: Variant, now: datetime) -> Night:
    day = date.fromordinal(day_number(now))
    seed = derive_key(tx.secret, NightKind.DAILY, realm, day).hex()
    schedule = Schedule(1, _DAY, deadline=_end_of(day.toordinal()))
    return Night(realm, NightKind.DAILY, day.toordinal(), variant, seed, schedule)


def deal(daily: Night) -> list[Round]:
    return deal_night(load_workshop(daily.variant.ruleset), daily.seed, 1)


def store(tx: Transaction, daily: Night, dealt: list[Round]) -> Night:
    """Or finds it, if somebody else was quicker."""
    return tx.nights.numbered(daily.realm, daily.kind, daily.number) or tx.nights.add(daily, dealt)


def keep_posting(tx: Transaction, today: Night) -> None:
    """Have tomorrow's hand posted. A post that is waiting already sees to that itself."""
    job, midnight = Job(today.realm, JobKind.DAILY), _end_of(today.number)
    if not tx.jobs.if_due(job, midnight):
        tx.jobs.schedule(job, midnight)


def post(tx: Transaction, job: Job, now: datetime) -> None:
    realm = job.realm
    lately = _dealt_lately(tx, realm, day_number(now))
    places = tx.announcements.venues_and_terminal(realm)
    if not (places and any(daily.arrivals for daily in lately)):
        return
    night = tx.nights.running(realm)
    if night and not night.schedule.is_abandoned(now):  # Two hands at once would be mixed up.
        tx.jobs.schedule(job, now + _WAIT_FOR_A_NIGHT)
        return
    for daily in lately:
        tx.outbox.remove_cues(daily.id)
    today = new_daily(tx, realm, _variant(tx, lately[-1]), now)
    today = store(tx, today, deal(today))
    tx.outbox.post_cues(today, places, [PendingCue(Cue.START, 1)])
    keep_posting(tx, today)


def _end_of(day: int) -> datetime:
    return datetime.combine(date.fromordinal(day + 1), time(), UTC)


def _variant(tx: Transaction, last: Night) -> Variant:
    """The realm's, if it has chosen one with nights, or else that of its last hand."""
    keys = filter(None, (tx.realms.get(last.realm).variant, last.variant.key))
    return load_ruleset(next(filter(None, (load_variant(key).night_ruleset for key in keys))))


def _dealt_lately(tx: Transaction, realm: str, today: int) -> list[Night]:
    """The oldest first."""
    days = range(today - QUIET_DAYS, today + 1)
    return list(filter(None, (tx.nights.numbered(realm, NightKind.DAILY, day) for day in days)))
