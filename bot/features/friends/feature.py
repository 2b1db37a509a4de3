"""Forging one piece with a friend, from a part of each."""

from bot.features.friends.commands import FRIEND, with_friends
from bot.features.friends.hints import hints
from bot.features.friends.requests import REQUEST
from bot.framework.feature import Feature

FRIENDS = Feature(
    wrappers={"forge": with_friends},
    options={"forge": FRIEND},
    examples={"forge": "forge katana with @bob"},
    notices={REQUEST.noun: REQUEST.notice},
    hints=hints,
    reminders=REQUEST.reminder,
)
