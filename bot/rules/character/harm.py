"""Damage to the hero, and fire damage to the pack."""

from bot.rules.character.death import Killer, die
from bot.rules.character.defence import softened
from bot.rules.core.copies import copy_with
from bot.rules.core.dice import DiceSpec
from bot.rules.core.outcomes import Event
from bot.rules.model.catalogue import Condition, Form
from bot.rules.model.items import Item
from bot.rules.model.turn import Turn


class Hurt(Event):
    damage: int
    hp: int
    max_hp: int


class FireResisted(Event):
    pass


class FormLost(Event):
    form: Form


class Incinerated(Event):
    item: Item


class SlimeBurnedOff(Event):
    pass


def burn_hero(
    turn: Turn, throws: list[DiceSpec], killer: Killer, dipped: Item | None = None
) -> None:
    """Deals all of an action's fire damage at once. It comes last, so it cannot hit the heir."""
    if not throws:
        return
    if turn.hero.resists_fire:
        turn.report(FireResisted())
        return
    hurt(turn, sum(turn.dice.total(throw, "burn") for throw in throws))
    if turn.hero.hp == 0:
        fall(turn, killer, dipped)


def hurt(turn: Turn, damage: int) -> None:
    turn.hero = copy_with(turn.hero, hp=max(0, turn.hero.hp - damage))
    turn.report(Hurt(damage, turn.hero.hp, turn.hero.max_hp))


def take_blow(turn: Turn) -> None:
    """Deals a trap's damage, which armor softens and which never kills."""
    blow = softened(turn.hero, turn.dice.total(turn.house.trap_blow, "blow"))
    hurt(turn, min(blow, turn.hero.hp - 1))


def fall(turn: Turn, killer: Killer, dipped: Item | None = None) -> None:
    """Handles the loss of every hit point, which ends a polymorph or else kills the hero."""
    if turn.hero.form and not turn.hero.has(Condition.UNCHANGING):
        turn.report(FormLost(turn.hero.form))
        turn.hero = turn.hero.in_form(None)
    else:
        die(turn, killer, dipped)


def incinerate(turn: Turn, letter: str) -> None:
    turn.report(Incinerated(turn.pack[letter]))
    turn.pack = turn.pack.take(letter)


def scorch_pack(turn: Turn) -> None:
    """Burns flammable items at random. Artifacts and hammers are spared, as a house rule."""
    for letter, item in turn.pack:
        at_risk = item.flammable and not item.artifact and not turn.variant.forges_with(item)
        if at_risk and turn.dice.chance(turn.house.scorch_chance, "scorch"):
            incinerate(turn, letter)


def burn_off_slime(turn: Turn) -> None:
    if turn.hero.has(Condition.SLIMED):
        turn.hero = turn.hero.without_condition(Condition.SLIMED)
        turn.report(SlimeBurnedOff())
