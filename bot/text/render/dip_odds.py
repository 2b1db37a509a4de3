"""The odds of a dip, in words."""

import re
from collections.abc import Iterator
from typing import NamedTuple

from bot.messages.reply import Reply
from bot.rules.exact_odds.dipping import DipOdds, Dipper, dip_odds, unseen_proofing
from bot.rules.forge.burning import bursting_damage
from bot.rules.forge.dipping import CHAIN_BREAKS_IF_SKILLED, LUCK_TO_BLESS, LUCK_TO_REPAIR
from bot.rules.model.items import UNERODED, Beatitude, Item
from bot.rules.model.variant import Variant
from bot.text.grammar import listed, with_article
from bot.text.render.chances import chance_text


class Dippable(NamedTuple):
    item: Item
    name: str
    """As the answer calls it."""
    words: str
    """All that was said of it, for the asides."""
    doubt: str = ""
    """A sentence on what had to be assumed of it."""


def dip_forecast(variant: Variant, subject: Dippable, dipper: Dipper) -> Reply:
    item = subject.item
    odds = dip_odds(variant, item, dipper)
    effects = listed(_effects(variant, item, odds))
    state = ", still worn," if dipper.wears_it else ""
    sentences = (
        f"In {variant.title}, each dip of {subject.name}{state} at Luck {dipper.luck} "
        f"{f'can {effects}' if effects else 'does nothing'}.",
        *_advice(variant, item, dipper, odds),
        *(says for about, says in variant.lava.asides.items() if re.search(about, subject.words)),
        subject.doubt,
    )
    return Reply(" ".join(filter(None, sentences)), events=(odds.forecast,))


def _effects(variant: Variant, item: Item, odds: DipOdds) -> Iterator[str]:
    forecast, lava = odds.forecast, variant.lava
    it = "it" if item.quantity == 1 else "them"
    one_by_one = bursting_damage(lava, item) and (lava.fragile_skips_table or not item.flammable)
    victims = "one or more" if item.quantity > 1 and one_by_one else it
    hit_points = "-".join(dict.fromkeys(map(str, odds.damage)))
    for effect, chance in (
        (f"destroy {victims}", forecast.lost),
        (f"mend {it}", forecast.repaired),
        (f"bless {it}", forecast.blessed),
        ("break the chain", odds.freed),
        ("blow up the forge", forecast.exploded),
        (f"cost you {hit_points} HP", forecast.hurt),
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
    if not odds.forecast.lost:
        return "It does not burn, but only metal is mended or blessed."
    return "Only an explosion harms it." if odds.forecast.lost <= odds.forecast.exploded else ""


def _of_metal(variant: Variant, item: Item, luck: int, odds: DipOdds) -> Iterator[str]:
    takes_hammer = variant.lava.repair_takes_hammer
    if item.erosion == UNERODED:
        yield "It comes to no harm, and has nothing to mend."
    elif odds.dips_to_mend is None:
        yield f"Mending takes {'good Luck' if takes_hammer else f'Luck {LUCK_TO_REPAIR} or more'}."
    else:
        hammer = ", with a hammer wielded" if takes_hammer else ""
        yield f"Mending it takes {float(odds.dips_to_mend):.1f} dips on average{hammer}."
    if item.beatitude is not Beatitude.BLESSED and luck < LUCK_TO_BLESS:
        yield f"Blessing takes Luck {LUCK_TO_BLESS} or more."
