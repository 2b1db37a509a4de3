"""The exact odds of a hero's batch of dips or drink of lava, from running the rules.

They are run on a stand-in who carries nothing else, so that they are cheap and can be cached.
"""

from collections import defaultdict
from dataclasses import replace
from fractions import Fraction
from functools import lru_cache, partial
from typing import NamedTuple

from bot.rules.batches import ends_dipping
from bot.rules.character.death import Died
from bot.rules.character.harm import Hurt
from bot.rules.core.dice import Dice
from bot.rules.core.odds import distribution
from bot.rules.core.outcomes import Event
from bot.rules.exact_odds import stand_in
from bot.rules.forge.dipping import LUCK_TO_BLESS, LUCK_TO_REPAIR, dip
from bot.rules.forge.quaffing import Nourished, quaff
from bot.rules.forge.site import ForgeLost
from bot.rules.forge.summons import Summoned, Summoning
from bot.rules.model.catalogue import Condition, Form
from bot.rules.model.hero import Hero
from bot.rules.model.items import UNERODED, Beatitude, Item
from bot.rules.model.turn import Turn
from bot.rules.model.variant import Variant
from bot.rules.play import play


class BatchOdds(NamedTuple):
    mended: float
    """The chance that the item ends with no erosion."""
    blessed: float
    harm: float
    """The chance of a burn or a fight, a fatal burn included."""
    death: float


class DrinkOdds(NamedTuple):
    drunk: Fraction
    fight: Fraction
    flood: Fraction
    death: Fraction


class _Body(NamedTuple):
    """All that the lava's outcomes take from a hero."""

    variant: Variant
    hp: int
    luck: int
    form: Form | None
    conditions: tuple[Condition, ...]

    def holding(self, *items: Item) -> Hero:
        hero = stand_in(self.variant, *items).in_form(self.form)
        return replace(hero, hp=self.hp, luck=self.luck, conditions=dict.fromkeys(self.conditions))


class _Dip(NamedTuple):
    item: Item | None
    is_last: bool
    harms: bool
    kills: bool


def batch_odds(hero: Hero, letter: str, times: int) -> BatchOdds:
    item, body = hero.pack[letter].times(1), _body_of(hero)
    if item.material.metal and not hero.variant.lava.repair_takes_hammer:
        # All metal fares alike, as does all Luck between two thresholds, so they share a result.
        hammer = Item.plain(hero.variant.hammer)
        item = replace(hammer, beatitude=item.beatitude, erosion=item.erosion)
        reached = (luck for luck in (LUCK_TO_REPAIR, LUCK_TO_BLESS) if luck <= hero.luck)
        body = body._replace(luck=max(reached, default=-1))
    return _batch_odds(body, item, times)


def drink_odds(hero: Hero) -> DrinkOdds:
    return _drink_odds(_body_of(hero)._replace(hp=1, luck=0))


def _body_of(hero: Hero) -> _Body:
    that_matter = (Condition.FIRE_RESISTANCE, Condition.FLYING, Condition.UNCHANGING)
    return _Body(hero.variant, hero.hp, hero.luck, hero.body, tuple(filter(hero.has, that_matter)))


@lru_cache(maxsize=1024)
def _batch_odds(body: _Body, item: Item, times: int) -> BatchOdds:
    going = {item: 1.0}
    ends: dict[_Dip, float] = defaultdict(float)
    for left in reversed(range(times)):
        before, going = going, defaultdict(float)
        for held, chance in before.items():
            for outcome, odds in _one_dip(body, held).items():
                if left and outcome.item and not outcome.is_last:
                    going[outcome.item] += chance * odds
                else:
                    ends[outcome] += chance * odds
    kept = [(end.item, chance) for end, chance in ends.items() if end.item]
    return BatchOdds(
        mended=sum(chance for held, chance in kept if held.erosion == UNERODED),
        blessed=sum(chance for held, chance in kept if held.beatitude is Beatitude.BLESSED),
        harm=sum(chance for end, chance in ends.items() if end.harms),
        death=sum(chance for end, chance in ends.items() if end.kills),
    )


@lru_cache(maxsize=1024)
def _one_dip(body: _Body, item: Item) -> dict[_Dip, Fraction]:
    hero = body.holding(item)

    def outcome(dice: Dice) -> _Dip:
        turn = play(hero, dice, partial(dip, letter="b"))
        fights = any(
            isinstance(event, Summoning) and event.result is Summoned.HOSTILE_DEMON
            for event in turn.events
        )
        is_last = fights or ends_dipping(turn, "b")
        return _Dip(turn.pack.items.get("b"), is_last, fights or _had(turn, Hurt), _had(turn, Died))

    return distribution(outcome)


@lru_cache(maxsize=256)
def _drink_odds(body: _Body) -> DrinkOdds:
    hero = body.holding()

    def chance_of(kind: type[Event]) -> Fraction:
        return distribution(lambda dice: _had(play(hero, dice, quaff), kind)).get(True, Fraction(0))

    return DrinkOdds(*map(chance_of, (Nourished, Summoning, ForgeLost, Died)))


def _had(turn: Turn, kind: type[Event]) -> bool:
    return any(isinstance(event, kind) for event in turn.events)
