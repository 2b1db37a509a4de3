"""The exact odds of affixing a gem."""

from dataclasses import dataclass, replace
from fractions import Fraction
from functools import partial
from typing import NamedTuple

from bot.rules.core.answers import Answer
from bot.rules.core.dice import Dice
from bot.rules.core.odds import distribution
from bot.rules.exact_odds.stand_in import stand_in
from bot.rules.forge.affixing import USUAL_DEXTERITY, Affixed, Setting, affix, hindrance_to
from bot.rules.model.items import Beatitude, Item
from bot.rules.model.variant import Variant
from bot.rules.play import play


@dataclass(frozen=True, slots=True)
class AffixForecast(Answer):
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
    chances = dict.fromkeys(Setting, Fraction(0)) | {e.outcome: p for e, p in outcomes.items()}
    return AffixForecast(
        variant.ruleset,
        stone.kind.name,
        affixed=chances[Setting.AFFIXED],
        gem_lost=chances[Setting.GEM_LOST],
        gem_and_weapon_lost=chances[Setting.GEM_AND_WEAPON_LOST],
        result=next((e.weapon for e in outcomes if e.outcome is Setting.AFFIXED), None),
    )
