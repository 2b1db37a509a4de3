"""Words for damage and death."""

from bot.rules.character.death import Died, Killer
from bot.rules.character.harm import (
    FireResisted,
    FormLost,
    Hurt,
    Incinerated,
    SlimeBurnedOff,
    WouldCostArtifact,
)
from bot.rules.model.hero import Deed
from bot.text.events.registry import Told, Voice, explain, narrate
from bot.text.grammar import listed
from bot.text.render.item_names import a_thing, the_item

EPITAPHS = {
    Killer.DRINKING_LAVA: "Was thirsty.",
    Killer.SINKING_IN_LAVA: "Drank a forge dry, then swam in it.",
    Killer.SPLASH: "Stood a little too close.",
    Killer.EXPLOSION: "Went out with the forge.",
    Killer.WORN_ITEM: "Never took the armor off.",
}
_COSTS = {
    Deed.DIP: "burn {} to ash",
    Deed.QUAFF: "kill the hero and unmake {}",
    Deed.OFFER: "trade {} for some other artifact",
}


@narrate.register
def _(event: Hurt) -> Told:
    if not event.damage:
        return Told(then="No harm done.")
    return Told(then=f"{event.damage} damage (HP {event.hp}/{event.max_hp}).")


@narrate.register
def _(event: FireResisted) -> Told:
    return Told(then="Fire resistance turns the heat aside.")


@narrate.register
def _(event: FormLost) -> Told:
    return Told(then=f"That is the end of the {event.form.name}: the smith's own body is back.")


@narrate.register
def _(event: Incinerated) -> Told:
    return Told(then=f"Nothing is left of {the_item(event.item)} but ash.")


@narrate.register
def _(event: SlimeBurnedOff) -> Told:
    return Told(then="The heat dries up the green slime.")


@narrate.register
def _(event: Died) -> Told:
    losses = [f"{item.thing.name} is just {a_thing(item.kind)} now" for item in event.reverted]
    if event.cursed:
        losses.append(f"a curse lies on {listed(event.cursed, at_most=8)}")
    toll = f", but {listed(losses, at_most=4)}" if losses else ""
    return Told(
        then=f'Dead! The stone reads "{EPITAPHS[event.killer]}" An heir takes up the pack{toll}.'
    )


@explain.register
def _(refusal: WouldCostArtifact, voice: Voice) -> str:
    cost = _COSTS[refusal.deed].format(refusal.artifact.thing.name)
    command = " ".join(filter(None, (refusal.deed, refusal.letter)))
    return f"That would {cost}; {voice.spell(f'{command} confirm')} does it anyway."
