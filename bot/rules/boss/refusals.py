"""Why a player cannot attack the boss just now."""

from dataclasses import dataclass
from datetime import timedelta
from enum import Enum, auto

from bot.rules.boss.tables import BossKind
from bot.rules.core.outcomes import Refusal


class Barred(Enum):
    SANDBOX = auto()
    GUEST_FROM_SAME_HOST = auto()
    TOO_MANY_GUESTS = auto()
    LATELY_FORGOTTEN = auto()


@dataclass
class CannotAttack(Refusal):
    cause: Barred


@dataclass
class BossIsDown(Refusal):
    kind: BossKind
    next_in: timedelta


@dataclass
class NoAttacksLeft(Refusal):
    a_day: int
    more_in: timedelta
