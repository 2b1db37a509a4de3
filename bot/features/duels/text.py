"""Words for a duel."""

from dataclasses import replace

from bot.features.duels.rules import Duelled, Margin
from bot.rules.combat.verdict import Factor
from bot.rules.model.hero import Deed
from bot.text.events.fights import reason_for
from bot.text.events.registry import Told, narrate
from bot.text.grammar import counted
from bot.text.render.item_names import the_item

_AFTERWARDS = {
    Margin.NARROW: (
        "Both are carried home.",
        "The winner asks which of them won.",
        "They hold each other up for the applause.",
    ),
    Margin.CLEAR: (
        "The loser blames the weapon, and the weapon's smith.",
        "They shake hands, carefully.",
        "The loser was just about to try something.",
    ),
    Margin.ROUT: (
        "The practice dummy has done better.",
        "The crowd was still finding its seats.",
        "The winner's tea is still warm.",
    ),
}


def decided_by(event: Duelled) -> str:
    """Says how the winner won, naming nobody, so that both players can be told the same."""
    if event.result is Deed.DUEL_DRAWN:
        return "neither can wear the other down"
    landed, taken = event.blows
    score = f"{counted(landed, 'blow')} beat {taken}, with {event.hp_left} HP to spare"
    is_plain = event.reason.factor is Factor.FORCE
    return score if is_plain else f"{score}; {reason_for(replace(event, won=True))}"


@narrate.register
def _(event: Duelled) -> Told:
    narrowly = "narrowly " * (event.margin is Margin.NARROW)
    weapon = the_item(event.weapon) if event.weapon else "bare hands"
    deeds = {
        Deed.DUEL_WON: f"{narrowly}beats {event.foe} in a duel, with {weapon}",
        Deed.DUEL_LOST: f"{narrowly}loses a duel to {event.foe}, who fights with {weapon}",
        Deed.DUEL_DRAWN: f"duels {event.foe} to a draw",
    }
    jokes = ("",) if event.result is Deed.DUEL_DRAWN else _AFTERWARDS[event.margin]
    return Told(f"{deeds[event.result]}: {decided_by(event)}", jokes[event.dealt % len(jokes)])
