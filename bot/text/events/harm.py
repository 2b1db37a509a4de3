"""Words for damage and death."""

from bot.rules.character import harm
from bot.rules.character.death import Died
from bot.rules.stakes import AskFirst
from bot.text.commands import as_command
from bot.text.events.registry import Told, Voice, explain, narrate, narrate_as
from bot.text.grammar import listed
from bot.text.render.item_names import a_thing, an_item, if_typed, the_item

_NAMED = 4


narrate_as(harm.FireResisted, then="Fire resistance turns the heat aside.")
narrate_as(harm.SlimeBurnedOff, then="The heat dries up the green slime.")


@narrate.register
def _(event: harm.Hurt) -> Told:
    if not event.damage:
        return Told(then="No harm done.")
    return Told(then=f"{event.damage} damage (HP {event.hp}/{event.max_hp}).")


@narrate.register
def _(event: harm.FormLost) -> Told:
    return Told(then=f"That is the end of the {event.form.name}: the smith's own body is back.")


@narrate.register
def _(event: harm.Incinerated) -> Told:
    return Told(then=f"Burnt to ash: {an_item(event.item)}.")


@narrate.register
def _(event: Died) -> Told:
    losses = [f"{item.thing.name} is just {a_thing(item.kind)} now" for item in event.reverted]
    if event.cursed:
        cursed = (if_typed(letter, letter) for letter in event.cursed)
        losses.append(f"a curse lies on {listed(cursed, at_most=8)}")
    toll = f", but {listed(losses, at_most=4)}" if losses else ""
    if event.heirs_depth < event.depth:
        toll = f" at depth {event.heirs_depth}, back from {event.depth}{toll}"
    return Told(
        then=f'Dead! The stone reads "{event.epitaph.text}" An heir takes up the pack{toll}.'
    )


@explain.register
def _(refusal: AskFirst, voice: Voice) -> str:
    stakes, way = refusal.stakes, "add confirm to go ahead"
    if voice.by_touch:
        way = "go ahead only if you are sure"
    elif refusal.line:
        way = f"{as_command(f'{refusal.line} confirm')} goes ahead"
    costs = [f"cost {listed(map(the_item, stakes.lost))}"] * bool(stakes.lost)
    if death := stakes.death:
        costs.insert(0, "kill your hero")
        if death.heirs_depth < death.depth:
            costs.append(f"set the depth back from {death.depth} to {death.heirs_depth}")
        if death.reverted:
            costs.append(f"unmake {listed(map(the_item, death.reverted), at_most=_NAMED)}")
        if stakes.at_risk:
            costs.append(f"risk a curse on {listed(map(the_item, stakes.at_risk), at_most=_NAMED)}")
    return f"That would {listed(costs)}; {way}."
