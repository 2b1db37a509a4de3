"""Duels between two players."""

from bot.features.duels.commands import CHALLENGE, duel_command
from bot.framework.feature import Feature

DUELS = Feature(
    commands=(duel_command,),
    notices={CHALLENGE.noun: CHALLENGE.notice},
    reminders=CHALLENGE.reminder,
)
