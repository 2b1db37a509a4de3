"""The exact odds of a dip."""

from collections.abc import Callable
from dataclasses import dataclass, replace
from fractions import Fraction
from functools import partial
from typing import NamedTuple

from bot.rules.core.answers import DipForecast
from bot.rules.core.dice import Dice
from bot.rules.core.odds import distribution
from bot.rules.exact_odds.stand_in import stand_in
from bot.rules.forge.burning import burns
from bot.rules.forge.dipping import dip
from bot.rules.forge.summons import Summoned, Summoning
from bot.rules.model.items import UNERODED, Item
from bot.rules.model.variant import Variant
from bot.rules.play import play

# Every count that can burst is a branch, and more than this moves no odds by 0.01%.
_LARGEST_STACK = 15


class Dipper(NamedTuple):
    """The hero's part in the odds. They wield a hammer, unskilled, and do not resist fire."""

    luck: int = 0
    wears_it: bool = False
    chained_to_it: bool = False


@dataclass(frozen=True, slots=True)
class DipOdds:
    forecast: DipForecast
    demon: Fraction
    freed: Fraction
    damage: tuple[int, int]
    """The least and the most, if there is any."""
    dips_to_mend: Fraction | None
    """On average, until no erosion is left. None if that never happens."""


class _Dip(NamedTuple):
    item: Item | None
    damage: int
    exploded: bool
    demon: bool
    freed: bool


def dip_odds(variant: Variant, item: Item, dipper: Dipper) -> DipOdds:
    item = item.times(min(item.quantity, _LARGEST_STACK))
    outcomes = _outcomes(variant, item, dipper)

    def chance(happens: Callable[[_Dip], object]) -> Fraction:
        return sum((p for outcome, p in outcomes.items() if happens(outcome)), Fraction(0))

    damages = [outcome.damage for outcome in outcomes if outcome.damage] or [0]
    return DipOdds(
        DipForecast(
            variant.ruleset,
            repaired=chance(lambda dip: dip.item and dip.item.erosion != item.erosion),
            blessed=chance(lambda dip: dip.item and dip.item.beatitude is not item.beatitude),
            lost=chance(lambda dip: dip.item is None or dip.item.quantity < item.quantity),
            hurt=chance(lambda dip: dip.damage),
            exploded=chance(lambda dip: dip.exploded),
        ),
        demon=chance(lambda dip: dip.demon),
        freed=chance(lambda dip: dip.freed),
        damage=(min(damages), max(damages)),
        dips_to_mend=_dips_to_mend(variant, item, dipper),
    )


def unseen_proofing(variant: Variant, item: Item) -> Fraction:
    """The chance that an item which would burn is fireproof, though its name does not say so."""
    may_be = item.artifact and item.kind.enchantable and item.erosion == UNERODED
    return variant.lava.unseen_proofing if may_be and burns(variant.lava, item) else Fraction(0)


def _dips_to_mend(variant: Variant, item: Item, dipper: Dipper) -> Fraction | None:
    dips = Fraction(0)
    while item.erosion != UNERODED:
        outcomes = _outcomes(variant, item, dipper).items()
        repairs = [(d.item, p) for d, p in outcomes if d.item and d.item.erosion != item.erosion]
        if not repairs:
            return None
        dips += 1 / sum((chance for _, chance in repairs), Fraction(0))
        item = repairs[0][0]
    return dips


def _outcomes(variant: Variant, item: Item, dipper: Dipper) -> dict[_Dip, Fraction]:
    hero = stand_in(variant, item)
    worn, chained = frozenset("b" * dipper.wears_it), "b" if dipper.chained_to_it else None
    # Worn by choice, or the hero would take it off for the dip.
    pack = replace(hero.pack, worn=worn, chosen=worn, chained=chained)
    hero = replace(hero, luck=dipper.luck, pack=pack)
    proofed = replace(hero, pack=hero.pack.put("b", replace(item, proofed=True)))
    hidden = unseen_proofing(variant, item)

    def outcome(dice: Dice) -> _Dip:
        turn = play(
            proofed if dice.chance(hidden, "proofing") else hero, dice, partial(dip, letter="b")
        )
        summoned = (event.result for event in turn.events if isinstance(event, Summoning))
        return _Dip(
            turn.pack.items.get("b"),
            damage=hero.hp - turn.hero.hp,
            exploded=turn.atlas.forge is None,
            demon=any(result is not Summoned.NO_DEMON for result in summoned),
            freed=turn.pack.chained != chained,
        )

    return distribution(outcome)
