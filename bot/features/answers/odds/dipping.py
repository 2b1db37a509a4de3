"""The exact odds of a dip, and their wording."""

import re
from collections.abc import Callable, Iterator
from dataclasses import dataclass, replace
from fractions import Fraction
from functools import partial
from typing import NamedTuple

from bot.messages.json_forms import Json
from bot.messages.reply import Reply
from bot.rules.core.dice import Dice
from bot.rules.core.odds import distribution
from bot.rules.exact_odds import stand_in
from bot.rules.forge.dipping import (
    CHAIN_BREAKS_IF_SKILLED,
    LUCK_TO_BLESS,
    LUCK_TO_REPAIR,
    burns,
    bursting_damage,
    dip,
)
from bot.rules.forge.summons import Summoned, Summoning
from bot.rules.model.items import UNERODED, Beatitude, Item
from bot.rules.model.variant import Variant
from bot.rules.play import play
from bot.text.grammar import chance_text, joined, listed, with_article

# Every count that can burst is a branch, and more than this moves no odds by 0.01%.
_LARGEST_STACK = 15
_REPORTED = ("repaired", "blessed", "lost", "hurt", "exploded")


class Dipper(NamedTuple):
    """The hero who dips. They wield a hammer, unskilled, and do not resist fire."""

    luck: int = 0
    wears_it: bool = False
    chained_to_it: bool = False


@dataclass(frozen=True, slots=True)
class DipOdds:
    repaired: Fraction
    blessed: Fraction
    lost: Fraction
    """The chance of losing it, or at least one of a stack."""
    hurt: Fraction
    exploded: Fraction
    demon: Fraction
    freed: Fraction
    damage: tuple[int, int]
    """The least and the most damage, if there is any."""
    dips_to_mend: Fraction | None
    """The mean number of dips until no erosion is left, or None if that never happens."""


class _Aftermath(NamedTuple):
    item: Item | None
    damage: int
    exploded: bool
    demon: bool
    freed: bool


def dip_odds(variant: Variant, item: Item, dipper: Dipper) -> DipOdds:
    item = item.times(min(item.quantity, _LARGEST_STACK))
    outcomes = _outcomes(variant, item, dipper)

    def chance(happens: Callable[[_Aftermath], object]) -> Fraction:
        return sum((p for outcome, p in outcomes.items() if happens(outcome)), Fraction(0))

    damages = [outcome.damage for outcome in outcomes if outcome.damage] or [0]
    return DipOdds(
        repaired=chance(lambda dip: dip.item and dip.item.erosion != item.erosion),
        blessed=chance(lambda dip: dip.item and dip.item.beatitude is not item.beatitude),
        lost=chance(lambda dip: dip.item is None or dip.item.quantity < item.quantity),
        hurt=chance(lambda dip: dip.damage),
        exploded=chance(lambda dip: dip.exploded),
        demon=chance(lambda dip: dip.demon),
        freed=chance(lambda dip: dip.freed),
        damage=(min(damages), max(damages)),
        dips_to_mend=_dips_to_mend(variant, item, dipper),
    )


def unseen_proofing(variant: Variant, item: Item) -> Fraction:
    """Returns the chance that an item which would burn is fireproof without showing it."""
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


def _outcomes(variant: Variant, item: Item, dipper: Dipper) -> dict[_Aftermath, Fraction]:
    hero = stand_in(variant, item)
    worn, chained = frozenset("b" * dipper.wears_it), "b" if dipper.chained_to_it else None
    # Worn by choice, or the hero would take it off for the dip.
    pack = replace(hero.pack, worn=worn, chosen=worn, chained=chained)
    hero = replace(hero, luck=dipper.luck, pack=pack)
    proofed = replace(hero, pack=hero.pack.put("b", replace(item, proofed=True)))
    hidden = unseen_proofing(variant, item)

    def outcome(dice: Dice) -> _Aftermath:
        turn = play(
            proofed if dice.chance(hidden, "proofing") else hero, dice, partial(dip, letter="b")
        )
        summoned = (event.result for event in turn.events if isinstance(event, Summoning))
        return _Aftermath(
            turn.pack.items.get("b"),
            damage=hero.hp - turn.hero.hp,
            exploded=turn.atlas.forge is None,
            demon=any(result is not Summoned.NO_DEMON for result in summoned),
            freed=turn.pack.chained != chained,
        )

    return distribution(outcome)


class Dippable(NamedTuple):
    item: Item
    name: str
    """What the answer calls the item."""
    words: str
    """All that was said of it, for the asides."""
    doubt: str = ""
    """A sentence on what had to be assumed of it."""


def dip_forecast(variant: Variant, subject: Dippable, dipper: Dipper) -> Reply:
    item = subject.item
    odds = dip_odds(variant, item, dipper)
    effects = listed(_effects(variant, item, odds))
    state = ", still worn," if dipper.wears_it else ""
    summary = joined(
        f"In {variant.title}, each dip of {subject.name}{state} at Luck {dipper.luck} "
        f"{f'can {effects}' if effects else 'does nothing'}.",
        *_advice(variant, item, dipper, odds),
        *(says for about, says in variant.lava.asides.items() if re.search(about, subject.words)),
        subject.doubt,
    )
    event = dip_event(variant, **{name: float(getattr(odds, name)) for name in _REPORTED})
    return Reply(summary, events=(event,))


def dip_event(variant: Variant, **chances: float) -> Json:
    never = dict.fromkeys(_REPORTED, 0.0)
    return {"kind": "dip_forecast", "rules": variant.ruleset, **never, **chances}


def _effects(variant: Variant, item: Item, odds: DipOdds) -> Iterator[str]:
    lava = variant.lava
    it = "it" if item.quantity == 1 else "them"
    one_by_one = bursting_damage(lava, item) and (lava.fragile_skips_table or not item.flammable)
    victims = "one or more" if item.quantity > 1 and one_by_one else it
    hit_points = "-".join(dict.fromkeys(map(str, odds.damage)))
    for effect, chance in (
        (f"destroy {victims}", odds.lost),
        (f"mend {it}", odds.repaired),
        (f"bless {it}", odds.blessed),
        ("break the chain", odds.freed),
        ("blow up the forge", odds.exploded),
        (f"cost you {hit_points} HP", odds.hurt),
        (f"raise {with_article(lava.demon)}", odds.demon),
    ):
        if chance:
            yield f"{effect} ({chance_text(chance)})"


def _advice(variant: Variant, item: Item, dipper: Dipper, odds: DipOdds) -> Iterator[str]:
    if dipper.chained_to_it:
        skilled = chance_text(CHAIN_BREAKS_IF_SKILLED)
        yield (
            f"That takes a hammer wielded; if you are Skilled with one, it is {skilled}."
            if odds.freed
            else "The chain holds while Luck is negative."
        )
    elif not item.material.metal:
        yield _of_what_is_not_metal(variant, item, odds)
    elif dipper.wears_it:
        yield "Take it off first: nothing is mended or blessed while worn."
    else:
        yield from _of_metal(variant, item, dipper.luck, odds)


def _of_what_is_not_metal(variant: Variant, item: Item, odds: DipOdds) -> str:
    if hidden := unseen_proofing(variant, item):
        return (
            f"An artifact can be fireproof without showing it: {chance_text(hidden)} by chance, "
            "and any gift from a god."
        )
    if not odds.lost:
        return "It does not burn, but only metal is mended or blessed."
    return "Only an explosion harms it." if odds.lost <= odds.exploded else ""


def _of_metal(variant: Variant, item: Item, luck: int, odds: DipOdds) -> Iterator[str]:
    takes_hammer = variant.lava.repair_takes_hammer
    if item.erosion == UNERODED:
        yield "It comes to no harm, and has nothing to mend."
    elif odds.dips_to_mend is None:
        yield f"Mending takes {'good Luck' if takes_hammer else f'Luck {LUCK_TO_REPAIR} or more'}."
    else:
        hammer = f", with a {'second ' * variant.is_hammer(item)}hammer wielded" * takes_hammer
        yield f"Mending it takes {float(odds.dips_to_mend):.1f} dips on average{hammer}."
    if item.beatitude is not Beatitude.BLESSED and luck < LUCK_TO_BLESS:
        yield f"Blessing takes Luck {LUCK_TO_BLESS} or more."
