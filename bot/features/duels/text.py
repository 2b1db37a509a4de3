"""Words for a duel."""

from dataclasses import replace

from bot.features.duels.rules import Duelled
from bot.rules.model.hero import Deed
from bot.text.events.fights import reason_for
from bot.text.events.registry import Told, narrate
from bot.text.render.item_names import the_item


def decided_by(event: Duelled) -> str:
    """Says why the winner won, naming nobody, so that both players can be told the same."""
    if event.result is Deed.DUEL_DRAWN:
        return "neither can wear the other down"
    return reason_for(replace(event, won=True))


@narrate.register
def _(event: Duelled) -> Told:
    narrowly = "narrowly " * event.was_narrow
    weapon = the_item(event.weapon) if event.weapon else "bare hands"
    deeds = {
        Deed.DUEL_WON: f"{narrowly}beats {event.foe} in a duel, with {weapon}",
        Deed.DUEL_LOST: f"{narrowly}loses a duel to {event.foe}, who fights with {weapon}",
        Deed.DUEL_DRAWN: f"duels {event.foe} to a draw",
    }
    return Told(f"{deeds[event.result]}: {decided_by(event)}")
