"""Drinking from a forge. What a form's first drinks pay is a house rule."""

from dataclasses import replace
from enum import StrEnum, auto

from bot.rules.character.death import Killer, die
from bot.rules.character.equipment import check_mouth_is_free
from bot.rules.character.harm import (
    burn_off_slime,
    fall,
    scorch_pack,
)
from bot.rules.core.outcomes import Event
from bot.rules.forge.dipping import LUCK_TO_BLESS
from bot.rules.forge.site import ForgeEnd, forge_here, lose_forge
from bot.rules.forge.summons import call_elemental
from bot.rules.model.catalogue import Condition
from bot.rules.model.hero import MAX_LUCK, Deed, Hero
from bot.rules.model.items import Item
from bot.rules.model.turn import Turn
from bot.rules.surplus.worth import FINE_ENCHANTMENT, worth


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


class Quaffed(Event):
    row: QuaffRow


class Nourished(Event):
    nutrition: int


class LuckDrunk(Event):
    luck: int


class Tempered(Event):
    letter: str
    item: Item
    proofed: bool
    """It was made erodeproof, and not enchanted."""


class DjinniSwallowed(Event):
    pass


class ThirstQuenched(Event):
    """That was the last drink to pay in this form."""


class FlewClear(Event):
    pass


class Submerged(Event):
    survived: bool


def quaff(turn: Turn) -> None:
    forge_here(turn.hero)
    check_mouth_is_free(turn.pack)
    turn.hero = turn.hero.having_done(Deed.QUAFF)
    if not turn.hero.likes_fire:
        # Fire resistance is no help here.
        turn.report(Quaffed(QuaffRow.BURNED))
        fall(turn, Killer.DRINKING_LAVA)
        return

    burn_off_slime(turn)
    row = turn.dice.pick(FIRE_LOVERS_TABLE, "quaff")
    turn.report(Quaffed(row))
    pays = _count_drink(turn)
    if row is QuaffRow.SPLIT:
        _flood(turn)
    elif row is QuaffRow.ELEMENTAL:
        call_elemental(turn)
    else:
        lava = turn.variant.lava
        nutrition = turn.dice.total(lava.gulp if row is QuaffRow.GULP else lava.sip, "nutrition")
        turn.hero = turn.hero.fed(nutrition)
        if pays:
            _pay(turn, row)
        else:
            turn.report(Nourished(nutrition))
    if pays and turn.hero.form and not turn.hero.paying_drinks:
        turn.report(ThirstQuenched())


def next_to_temper(hero: Hero) -> str | None:
    """Returns the letter of what a sip would temper, for a hero who has the Luck to bless."""
    pack = hero.pack
    letters = [
        letter
        for letter, item in pack
        if item.material.metal and item.kind.is_gear and _would_gain(hero, letter)
    ]
    if hero.luck < LUCK_TO_BLESS or not letters:
        return None
    return max(
        letters,
        key=lambda k: (pack[k].enchantment, bool(pack.own_work(k)), worth(hero.variant, pack[k])),
    )


def _would_gain(hero: Hero, letter: str) -> bool:
    item = hero.pack[letter]
    if hero.variant.smithing:
        return not item.proofed and hero.pack.own_work(letter) is not None
    return item.enchantment < FINE_ENCHANTMENT and not hero.variant.forges_with(item)


def _tempered(hero: Hero, item: Item) -> Item:
    """A dNetHack smith enchants for free, so there a sip gives the star that no skill can."""
    if hero.variant.smithing:
        return replace(item, proofed=True)
    return replace(item, enchantment=item.enchantment + 1)


def _count_drink(turn: Turn) -> bool:
    """Uses up one of the form's paying drinks, and returns whether it had any."""
    shape = turn.hero.polymorph
    if not (shape and shape.drinks):
        return False
    turn.hero = replace(turn.hero, polymorph=replace(shape, drinks=shape.drinks - 1))
    return True


def _pay(turn: Turn, row: QuaffRow) -> None:
    if letter := next_to_temper(turn.hero):
        item = _tempered(turn.hero, turn.pack[letter])
        turn.pack = turn.pack.put(letter, item)
        turn.report(Tempered(letter, item, proofed=turn.variant.smithing is not None))
    elif turn.hero.luck < MAX_LUCK:
        turn.hero = turn.hero.luckier_by(turn.house.luck_per_sip)
        turn.report(LuckDrunk(turn.hero.luck))
    if row is QuaffRow.GULP:
        turn.hero = replace(turn.hero, wishes=turn.hero.wishes + 1)
        turn.report(DjinniSwallowed())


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
