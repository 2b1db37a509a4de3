"""The announcement that opens a round. It is all that a latecomer has to go on."""

from dataclasses import replace
from datetime import timedelta
from typing import NamedTuple

from bot.gamedata.nights import load_workshop
from bot.messages.reply import Reply, Section
from bot.messages.request import Speller
from bot.night.text.hand_recipes import recipe_section
from bot.night.text.monster_commission import monster_commission
from bot.rules.model.variant import Variant
from bot.rules.night.events import RoundDealt
from bot.rules.night.forge_round.commissions import (
    RATES,
    WORTH_OF_ANY_OTHER,
    WORTH_OF_THE_NAMED,
    Aim,
)
from bot.rules.night.forge_round.dealing import Round
from bot.rules.night.forge_round.entry import forgings_of, written
from bot.rules.night.forge_round.gamble import DISASTER_CHANCE, MAX_DIPS, REPAIR_CHANCE
from bot.rules.night.forge_round.reach import reach_of
from bot.text.grammar import counted, duration, with_article
from bot.text.render.item_names import lettered, material_adjective

MOST_RECIPES_DEALT = 12
"""A deal with more gives only its first steps. A line to all costs less than one to each."""

_ASKS = {
    Aim.WEAPON: "the hardest-hitting weapon. Worth: its top damage to small and large foes, summed",
    Aim.ARMOR: "the best armor. Worth: its armor points",
    Aim.PRICE: "the dearest piece, the one that costs most. Worth: its shop price",
}


class Spellers(NamedTuple):
    """How commands are written on a surface."""

    spell: Speller
    in_private: Speller
    """For a command that others are not to see."""
    has_buttons: bool = False


def brief(
    heading: str, variant: Variant, dealt: Round, spellers: Spellers, *, with_help: bool = True
) -> Reply:
    """Without help, it still has all that changes from one round to the next."""
    how = how_to_play if with_help else _reminder
    return Reply(
        f"{heading} {commission_text(variant, dealt)}",
        (hand_section(dealt), _recipes(variant, dealt, spellers), how(variant, dealt, spellers)),
        events=(RoundDealt(dealt),),
    )


def commission_text(variant: Variant, dealt: Round) -> str:
    commission = dealt.commission
    if commission.foe:
        return monster_commission(variant, dealt, commission.foe)
    metal, rates = material_adjective(commission.metal), RATES[commission.aim]
    if named := commission.named:
        ask = (
            f"{with_article(f'{metal} {named.name}')}. Worth: {WORTH_OF_THE_NAMED} for any "
            f"{named.name}, else {WORTH_OF_ANY_OTHER}"
        )
    else:
        ask = _ASKS[commission.aim]
    return f"Forge {ask}, {rates.per_plus} more per plus, {rates.for_metal} more if {metal}."


def hand_section(dealt: Round) -> Section:
    return Section("Hand", tuple(lettered(letter, item) for letter, item in dealt.hand.items()))


def how_to_play(variant: Variant, dealt: Round, spellers: Spellers) -> Section:
    how = (
        "Forge two at a time, in either order, each letter once; x/y means x or y.",
        "(x+y)+z forges a result with a third.",
        "A result keeps the higher plus, and the second's metal if it can, else the first's.",
        dips_text(dealt),
        _example(variant, dealt, spellers),
    )
    return Section("How", how)


def dips_text(dealt: Round) -> str:
    gain, loss = dealt.stakes
    return (
        f"Dips in the lava (0 to {MAX_DIPS}) are a gamble: {REPAIR_CHANCE.numerator} in "
        f"{REPAIR_CHANCE.denominator} repair the piece, for +{gain}% points each, but 1 in "
        f"{1 / DISASTER_CHANCE} is a disaster that leaves you at -{loss}%."
    )


def example_for(variant: Variant, dealt: Round) -> str:
    """An entry that is valid for this hand, and of the least worth: `a+e dip 2`."""
    workshop = load_workshop(variant.ruleset)
    *_, poorest = min(
        (worth, forgings_of(work), written(work))
        for item, work in reach_of(variant, dealt.hand).pieces.items()
        if (worth := dealt.commission.worth(workshop, item)) is not None
    )
    return f"{poorest} dip 2"


def _example(variant: Variant, dealt: Round, spellers: Spellers) -> str:
    entry = spellers.in_private(f"enter {example_for(variant, dealt)}")
    return f"Anyone may enter. Here is a poor entry to beat: {entry}"


def _reminder(variant: Variant, dealt: Round, spellers: Spellers) -> Section:
    gain, loss = dealt.stakes
    how = (
        f"Dips: +{gain}% a repair, -{loss}% for a disaster.",
        f"{spellers.spell('hand')} has the rules.",
        _example(variant, dealt, spellers),
    )
    return Section("How", how)


def _recipes(variant: Variant, dealt: Round, spellers: Spellers) -> Section:
    spell = spellers.spell
    if spellers.has_buttons:
        return Section("Recipes", (f"Tap Recipes, or use {spell('hand')}, for what these make.",))
    steps = reach_of(variant, dealt.hand).steps
    if len(steps) <= MOST_RECIPES_DEALT:
        return recipe_section("Recipes", variant, dealt.commission, steps)
    first_steps = (step for step in steps if step.is_first)
    section = recipe_section("First steps", variant, dealt.commission, first_steps)
    more = f"for more, {spell('hand')} or {spell('uses a')}"
    return replace(section, entries=(*section.entries, more))


def span(time: timedelta) -> str:
    """To the second while seconds matter."""
    minutes, seconds = divmod(round(time.total_seconds()), 60)
    if minutes >= 10:
        return duration(time)
    if minutes and seconds:
        return f"{minutes} min {seconds} s"
    return counted(minutes, "minute") if minutes else counted(seconds, "second")
