"""The kinds of job: what each does, when it recurs, and who runs it."""

from collections.abc import Callable
from dataclasses import dataclass
from datetime import datetime, timedelta

from bot.boss import weeks
from bot.messages.announcement import Audience
from bot.messages.request import HOME_REALM, Platform
from bot.night import daily, timers, weekly
from bot.store.jobs import Job, JobKind
from bot.store.lookout import DueJob
from bot.store.transaction import Transaction


def _anyone(audience: Audience, due: DueJob) -> bool:
    """The terminal's clock may be set to any time, so it keeps to its own realm."""
    return audience.platform is not Platform.CONSOLE or due.job.realm == HOME_REALM


def _any_chat(audience: Audience, _due: DueJob) -> bool:
    return audience.platform is not Platform.CONSOLE


def _whoever_serves_the_night(audience: Audience, due: DueJob) -> bool:
    """So a restart, or the loss of its only platform, costs a night's players no time."""
    return due.channel is not None and audience.serves(due.channel)


def _update_bans(tx: Transaction, job: Job, now: datetime) -> None:
    bans = tx.bans(job.realm)
    bans.rewind(now)
    bans.lift_expired(now)


@dataclass(frozen=True, slots=True)
class Handling:
    run: Callable[[Transaction, Job, datetime], None]
    """It is called once however late, so work that can be too late must check the time itself."""
    again: Callable[[Transaction, Job, datetime], datetime | None] | None = None
    """For a job that recurs: its first time after now. It is asked after a skipped turn too."""
    is_for: Callable[[Audience, DueJob], bool] = _anyone
    is_kept_from_terminal: Callable[[Transaction, Job], bool] = lambda _tx, _job: False
    """For what `is_for` cannot see: the terminal's clock must not use up a turn that is chat's."""
    furthest: timedelta = timedelta(days=8)
    """Set further ahead, it is the work of a wrong clock. It then goes by `again`, or runs now."""
    rewind: Callable[[Transaction, Job, datetime], None] | None = None
    """Called before that, to put right the stored times that `again` reads."""


KINDS = {
    JobKind.NIGHT_CLOCK: Handling(
        timers.run_clock,
        again=timers.clock_is_next_due,
        is_for=_whoever_serves_the_night,
        furthest=timedelta(hours=1),
        rewind=timers.rewind_clock,
    ),
    JobKind.NIGHT_EXPIRY: Handling(timers.expire, is_for=_any_chat),
    JobKind.BAN_EXPIRY: Handling(
        _update_bans,
        again=lambda tx, job, _now: tx.bans(job.realm).next_expiry(),
        is_for=_any_chat,
        furthest=timedelta(0),
        rewind=_update_bans,
    ),
    JobKind.BOSS_WEEK: Handling(weeks.end_week),
    JobKind.WEEKLY_NIGHT: Handling(
        weekly.begin, again=weekly.next_start, is_kept_from_terminal=weekly.is_in_chat
    ),
    JobKind.WEEKLY_REMINDER: Handling(
        weekly.remind, again=weekly.next_reminder, is_kept_from_terminal=weekly.is_in_chat
    ),
    JobKind.DAILY: Handling(daily.post, furthest=timedelta(days=2)),
}
