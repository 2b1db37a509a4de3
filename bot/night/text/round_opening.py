"""The announcement that opens a round. It is all that a latecomer has to go on."""

from datetime import timedelta
from typing import NamedTuple

from bot.messages.reply import Reply, Section
from bot.messages.request import Speller
from bot.rules.model.variant import Variant
from bot.rules.night.events import RoundDealt
from bot.rules.night.forge_round.commissions import (
    RATES,
    WORTH_OF_ANY_OTHER,
    WORTH_OF_THE_NAMED,
    Aim,
    Commission,
)
from bot.rules.night.forge_round.dealing import Round
from bot.rules.night.forge_round.gamble import DISASTER_CHANCE, MAX_DIPS
from bot.text.grammar import counted, duration, with_article
from bot.text.parse.night_entry import EXAMPLE
from bot.text.render.item_names import lettered, material_adjective

_ASKS = {
    Aim.WEAPON: "the hardest-hitting weapon. Worth: top damage vs small + vs large",
    Aim.ARMOR: "the best armor. Worth: base armor",
    Aim.PRICE: "the dearest piece. Worth: base cost",
}


class Spellers(NamedTuple):
    """How commands are written on a surface."""

    spell: Speller
    in_private: Speller
    """For a command that others are not to see."""


def brief(heading: str, variant: Variant, dealt: Round, spellers: Spellers) -> Reply:
    hand = Section("Hand", tuple(lettered(letter, item) for letter, item in dealt.hand.items()))
    gain, loss = dealt.stakes
    spell, spell_in_private = spellers
    how = (
        "Forge any letters in pairs, once each "
        f"(see {spell(f'uses {variant.key} ITEM')} and {spell(f'item {variant.key} ITEM')}).",
        "The second's metal wins if it can, and so does the higher plus.",
        f"Up to {MAX_DIPS} dips: +{gain}% a repair, but 1 in {1 / DISASTER_CHANCE} is a disaster "
        f"and leaves you at -{loss}%.",
        f"Anyone may enter, like {spell_in_private(f'enter {EXAMPLE}')}",
    )
    return Reply(
        f"{heading} {commission_text(dealt.commission)}",
        (hand, Section("How", how)),
        events=(RoundDealt(dealt),),
    )


def commission_text(commission: Commission) -> str:
    metal, rates = material_adjective(commission.metal), RATES[commission.aim]
    if named := commission.named:
        ask = (
            f"{with_article(f'{metal} {named.name}')}. Worth: {WORTH_OF_THE_NAMED} for any "
            f"{named.name}, else {WORTH_OF_ANY_OTHER}"
        )
    else:
        ask = _ASKS[commission.aim]
    return f"Forge {ask}, {rates.per_plus} more per plus, {rates.for_metal} more if {metal}."


def span(time: timedelta) -> str:
    """To the second while seconds matter."""
    minutes, seconds = divmod(round(time.total_seconds()), 60)
    if minutes >= 10:
        return duration(time)
    if minutes and seconds:
        return f"{minutes} min {seconds} s"
    return counted(minutes, "minute") if minutes else counted(seconds, "second")
