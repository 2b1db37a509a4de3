"""The record that describes a kind of job: what it does, when it recurs, and who runs it."""

from collections.abc import Callable
from dataclasses import dataclass
from datetime import datetime, timedelta

from bot.messages.announcement import Audience
from bot.messages.request import HOME_REALM, Platform
from bot.store.jobs import Job
from bot.store.poll_reader import DueJob
from bot.store.transaction import Transaction

SlowWork = Callable[[], object]


def anyone(audience: Audience, due: DueJob) -> bool:
    """Lets any feed run a job, but keeps the terminal, whose clock can be set, to its realm."""
    return audience.platform is not Platform.CONSOLE or due.job.realm == HOME_REALM


def any_chat(audience: Audience, _due: DueJob) -> bool:
    return audience.platform is not Platform.CONSOLE


@dataclass(frozen=True, slots=True)
class JobSpec:
    run: Callable[[Transaction, Job, datetime], None]
    """It is called once however late, so work that can be too late must check the time itself."""
    again: Callable[[Transaction, Job, datetime], datetime | None] | None = None
    """Gives a recurring job's first time after now. It is asked after a skipped turn too."""
    is_for: Callable[[Audience, DueJob], bool] = anyone
    is_kept_from_terminal: Callable[[Transaction, Job], bool] = lambda _tx, _job: False
    """Whether the terminal, whose clock can be set, must leave the job to a chat platform."""
    furthest: timedelta = timedelta(days=8)
    """A job set further ahead came from a wrong clock. It then goes by `again`, or runs now."""
    rewind: Callable[[Transaction, Job, datetime], None] | None = None
    """Corrects the stored times that `again` reads, after a wrong clock."""
    prepare: Callable[[Transaction, Job, datetime], SlowWork | None] | None = None
    """Gives slow work for the worker thread, which fills the caches that `run` then reads."""
