"""Damage to the hero, and fire damage to the pack."""

from dataclasses import dataclass

from bot.rules.character.death import Killer, die
from bot.rules.character.defence import softened
from bot.rules.core.copies import copy_with
from bot.rules.core.dice import DiceSpec
from bot.rules.core.outcomes import Event, Refusal
from bot.rules.model.catalogue import Form
from bot.rules.model.conditions import Condition
from bot.rules.model.hero import Deed, Hero
from bot.rules.model.items import Item
from bot.rules.model.turn import Turn


@dataclass(frozen=True)
class Hurt(Event):
    damage: int
    hp: int
    max_hp: int


class FireResisted(Event):
    pass


@dataclass(frozen=True)
class FormLost(Event):
    form: Form


@dataclass(frozen=True)
class Incinerated(Event):
    item: Item


class SlimeBurnedOff(Event):
    pass


@dataclass
class WouldCostArtifact(Refusal):
    """The action is sure to destroy an artifact, and the player has not said to go ahead."""

    artifact: Item
    deed: Deed
    letter: str | None = None


def burn_hero(turn: Turn, throws: list[DiceSpec], killer: Killer) -> None:
    """All of an action's fire lands at once and last, so that it cannot also hit the heir."""
    if not throws:
        return
    if turn.hero.resists_fire:
        turn.report(FireResisted())
        return
    hurt(turn, sum(turn.dice.total(throw, "burn") for throw in throws))
    if turn.hero.hp == 0:
        fall(turn, killer)


def hurt(turn: Turn, damage: int) -> None:
    turn.hero = copy_with(turn.hero, hp=max(0, turn.hero.hp - damage))
    turn.report(Hurt(damage, turn.hero.hp, turn.hero.max_hp))


def take_blow(turn: Turn) -> None:
    """A trap's: softened by armor, and never fatal."""
    blow = softened(turn.hero, turn.dice.total(turn.house.trap_blow, "blow"))
    hurt(turn, min(blow, turn.hero.hp - 1))


def has_spare_body(hero: Hero) -> bool:
    return hero.form is not None and not hero.has(Condition.UNCHANGING)


def fall(turn: Turn, killer: Killer) -> None:
    """Lose every hit point: the end of a borrowed form, or else of the hero."""
    if turn.hero.form and has_spare_body(turn.hero):
        turn.report(FormLost(turn.hero.form))
        turn.hero = turn.hero.in_form(None)
    else:
        die(turn, killer)


def incinerate(turn: Turn, letter: str) -> None:
    turn.report(Incinerated(turn.pack[letter]))
    turn.pack = turn.pack.take(letter)


def scorch_pack(turn: Turn) -> None:
    """Lava gets into the pack. Artifacts and hammers are spared, as a house rule."""
    for letter, item in turn.pack:
        at_risk = item.flammable and not item.artifact and not turn.variant.forges_with(item)
        if at_risk and turn.dice.chance(turn.house.scorch_chance, "scorch"):
            incinerate(turn, letter)


def burn_off_slime(turn: Turn) -> None:
    if turn.hero.has(Condition.SLIMED):
        turn.hero = turn.hero.without_condition(Condition.SLIMED)
        turn.report(SlimeBurnedOff())
