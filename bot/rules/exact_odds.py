"""Exact odds, from playing an action out on a stand-in hero under every throw of the dice."""

from dataclasses import dataclass, replace
from datetime import UTC, datetime
from fractions import Fraction
from functools import partial
from typing import NamedTuple

from bot.rules.core.dice import Dice
from bot.rules.core.odds import distribution
from bot.rules.forge.affixing import (
    USUAL_DEXTERITY,
    Affixed,
    AffixOutcome,
    affix,
    hindrance_to,
)
from bot.rules.model.hero import Hero, new_hero
from bot.rules.model.items import Beatitude, Item
from bot.rules.model.variant import Variant
from bot.rules.play import play


@dataclass(frozen=True, slots=True)
class AffixForecast:
    ruleset: str
    gem: str
    affixed: Fraction = Fraction(0)
    gem_lost: Fraction = Fraction(0)
    gem_and_weapon_lost: Fraction = Fraction(0)
    refused: Fraction = Fraction(0)
    result: Item | None = None


class Smith(NamedTuple):
    """What the odds take from the one who tries."""

    hammer: Beatitude = Beatitude.UNCURSED
    luck: int = 0
    dexterity: int = USUAL_DEXTERITY
    knows_gem: bool = True


def affix_odds(variant: Variant, stone: Item, weapon: Item, smith: Smith) -> AffixForecast:
    if hindrance_to(variant, stone, weapon):
        return AffixForecast(variant.ruleset, stone.kind.name, refused=Fraction(1))
    hero = stand_in(variant, stone, weapon)
    hammer = replace(hero.pack["a"], beatitude=smith.hammer)
    hero = replace(hero, luck=smith.luck, pack=hero.pack.put("a", hammer))
    attempt = partial(
        affix, stone_letter="b", letter="c", dexterity=smith.dexterity, identified=smith.knows_gem
    )

    def outcome(dice: Dice) -> Affixed:
        return next(e for e in play(hero, dice, attempt).events if isinstance(e, Affixed))

    outcomes = distribution(outcome)
    chances = dict.fromkeys(AffixOutcome, Fraction(0)) | {e.outcome: p for e, p in outcomes.items()}
    return AffixForecast(
        variant.ruleset,
        stone.kind.name,
        affixed=chances[AffixOutcome.AFFIXED],
        gem_lost=chances[AffixOutcome.GEM_LOST],
        gem_and_weapon_lost=chances[AffixOutcome.GEM_AND_WEAPON_LOST],
        result=next((e.weapon for e in outcomes if e.outcome is AffixOutcome.AFFIXED), None),
    )


_UNKILLABLE = 999


def stand_in(variant: Variant, *items: Item) -> Hero:
    """Returns a hero at a forge, with the hammer wielded as `a` and the items as `b` and `c`."""
    hero = new_hero(variant, datetime.fromtimestamp(0, UTC), sandbox=True)
    pack = replace(hero.pack, wielded="a")
    for letter, item in zip("bc", items, strict=False):
        pack = pack.put(letter, item)
    return replace(hero, pack=pack, hp=_UNKILLABLE, max_hp=_UNKILLABLE)
