"""The game and its features, joined in one registry."""

from bot.features.answers.feature import ANSWERS
from bot.features.boss.feature import BOSS
from bot.features.duels.feature import DUELS
from bot.features.friends.feature import FRIENDS
from bot.features.moderation.feature import MODERATION
from bot.features.night.feature import NIGHT
from bot.framework.registry import Registry
from bot.play.feature import PLAY

FEATURES = (ANSWERS, BOSS, DUELS, MODERATION, NIGHT, FRIENDS)
REGISTRY = Registry((PLAY, *FEATURES))
