"""A realm's settings, and the care of its players."""

from bot.features.moderation.commands import config, mod, traces
from bot.features.moderation.store import LatelyForgotten
from bot.framework.feature import Feature, PersonalData
from bot.framework.scheduler.spec import JobSpec, any_chat
from bot.store.jobs import JobKind

MODERATION = Feature(
    commands=(config.config, mod.mod),
    jobs={
        JobKind.FORGOTTEN_EXPIRY: JobSpec(
            lambda tx, job, now: LatelyForgotten(tx, job.realm).delete_expired(now),
            again=lambda tx, job, _now: LatelyForgotten(tx, job.realm).next_expiry(),
            is_for=any_chat,
        ),
    },
    personal_data=PersonalData(
        nouns={"mod_log": "moderator's note", "as_moderator": "logged action"},
        traces=traces.traces_of,
        forget=traces.forget,
    ),
)
