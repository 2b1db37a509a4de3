"""Drinking from a forge."""

from dataclasses import dataclass
from enum import StrEnum, auto

from bot.rules.character.death import Killer, die, forged_artifacts
from bot.rules.character.equipment import check_mouth_is_free
from bot.rules.character.harm import (
    WouldCostArtifact,
    burn_off_slime,
    fall,
    has_spare_body,
    scorch_pack,
)
from bot.rules.core.outcomes import Event
from bot.rules.forge.site import ForgeEnd, forge_here, lose_forge
from bot.rules.forge.summons import call_elemental
from bot.rules.model.conditions import Condition
from bot.rules.model.hero import Deed
from bot.rules.model.turn import Turn


class QuaffRow(StrEnum):
    BURNED = auto()
    GULP = auto()
    SPLIT = auto()
    ELEMENTAL = auto()
    SIP = auto()


FIRE_LOVERS_TABLE = {
    QuaffRow.GULP: 1,
    QuaffRow.SPLIT: 1,
    QuaffRow.ELEMENTAL: 2,
    QuaffRow.SIP: 16,
}


@dataclass(frozen=True)
class Quaffed(Event):
    row: QuaffRow


@dataclass(frozen=True)
class Nourished(Event):
    nutrition: int


class FlewClear(Event):
    pass


@dataclass(frozen=True)
class Submerged(Event):
    survived: bool


def quaff(turn: Turn, *, confirmed: bool = False) -> None:
    forge_here(turn.hero)
    check_mouth_is_free(turn.pack)
    turn.hero = turn.hero.having_done(Deed.QUAFF)
    if not turn.hero.likes_fire:
        _swallow_lava(turn, confirmed=confirmed)
        return

    burn_off_slime(turn)
    row = turn.dice.pick(FIRE_LOVERS_TABLE, "quaff")
    turn.report(Quaffed(row))
    if row is QuaffRow.SPLIT:
        _flood(turn)
    elif row is QuaffRow.ELEMENTAL:
        call_elemental(turn)
    else:
        lava = turn.variant.lava
        nutrition = turn.dice.total(lava.gulp if row is QuaffRow.GULP else lava.sip, "nutrition")
        turn.hero = turn.hero.fed(nutrition)
        turn.report(Nourished(nutrition))


def _swallow_lava(turn: Turn, *, confirmed: bool) -> None:
    """Fire resistance is no help here."""
    hero = turn.hero
    at_stake = [] if has_spare_body(hero) else list(forged_artifacts(hero).values())
    if at_stake and not (confirmed or hero.sandbox):
        raise WouldCostArtifact(at_stake[0], Deed.QUAFF)
    turn.report(Quaffed(QuaffRow.BURNED))
    fall(turn, Killer.DRINKING_LAVA)


def _flood(turn: Turn) -> None:
    lose_forge(turn, ForgeEnd.SPLIT)
    if turn.hero.has(Condition.FLYING):
        turn.report(FlewClear())
        return
    survived = turn.hero.body is not None and turn.hero.body.likes_lava
    turn.report(Submerged(survived))
    scorch_pack(turn)
    if not survived:
        # Losing the form is no escape: the hero's own body would be in the lava too.
        die(turn, Killer.SINKING_IN_LAVA)
