"""The weekly boss, whom a whole realm fights together."""

from bot.features.boss.commands import boss, hints
from bot.features.boss.jobs import end_week
from bot.features.boss.store import merge_tallies
from bot.framework.feature import Feature, PersonalData
from bot.framework.scheduler.spec import JobSpec
from bot.store.jobs import JobKind

BOSS = Feature(
    commands=(boss,),
    jobs={JobKind.BOSS_WEEK: JobSpec(end_week)},
    hints=hints,
    personal_data=PersonalData(nouns={"boss_attackers": "boss tally"}, merge=merge_tallies),
)
