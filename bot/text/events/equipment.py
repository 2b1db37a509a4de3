"""Words for wearing, wielding and dropping, and for what leaves a full pack or comes back."""

from collections.abc import Iterable

from bot.rules.character import equipment
from bot.rules.character.gear import ChoicesEnded, TookUp
from bot.rules.inventory.stowing import Fetched
from bot.rules.model.items import Item, census
from bot.rules.model.pack import LETTERS, PackFull
from bot.rules.play import StacksMerged
from bot.rules.surplus.room import Smelted, Stashed
from bot.text.commands import as_command
from bot.text.events.registry import Told, Voice, explain, explain_as, narrate
from bot.text.grammar import listed
from bot.text.render.item_names import an_item, by_letter, slot, the_item

_HANDLINGS = {
    equipment.Handling.PUT_ON: "puts on {}",
    equipment.Handling.TOOK_OFF: "takes off {}",
    equipment.Handling.WIELDED: "wields {}",
    equipment.Handling.OFF_HAND: "{} in the off hand",
    equipment.Handling.PUT_AWAY: "puts away {}",
    equipment.Handling.KEPT: "keeps to {}",
}


explain_as(
    equipment.EmptyHanded,
    f"The hero's hands are empty already; {as_command('wield ITEM')} fills them.",
)
explain_as(PackFull, f"The pack's {len(LETTERS)} slots are full; {as_command('drop')} makes room.")


@narrate.register
def _(event: equipment.Handled) -> Told:
    return Told(_HANDLINGS[event.how].format(slot(event.letter) + an_item(event.item)))


@narrate.register
def _(event: TookUp) -> Told:
    held = (
        [f"wielding {slot(event.wielded[0])}{event.wielded[1].thing.name}"] if event.wielded else []
    )
    pieces = [slot(letter) + item.thing.name for letter, item in event.worn]
    worn = [f"wearing {listed(pieces)}"] if pieces else []
    return Told(then=f"Now {', '.join([*held, *worn])}.")


@narrate.register
def _(event: ChoicesEnded) -> Told:
    return Told(f"will {'wear the best armor' if event.of_armor else 'wield the best weapon'}")


@narrate.register
def _(event: equipment.Dropped) -> Told:
    return Told(f"drops {listed(all_of(event.items))}")


@narrate.register
def _(event: StacksMerged) -> Told:
    return Told(then=f"Being alike now, {by_letter(event.letter)} joins {by_letter(event.into)}.")


@explain.register
def _(refusal: equipment.Worn, voice: Voice) -> str:
    line = as_command(f"remove {refusal.item.thing.name if voice.by_touch else refusal.letter}")
    return f"The hero is wearing {the_item(refusal.item)}; {line} comes first."


@explain.register
def _(refusal: equipment.NotWearable, voice: Voice) -> str:
    return f"A hero cannot wear {an_item(refusal.item)}; it can only be carried or wielded."


@explain.register
def _(refusal: equipment.NotInUse, voice: Voice) -> str:
    item = the_item(refusal.item)
    return f"The hero neither wears nor wields {item}; {as_command('inv')} shows what is in use."


@explain.register
def _(refusal: equipment.AlreadyInUse, voice: Voice) -> str:
    return f"The hero is already using {the_item(refusal.item)}; {as_command('remove')} ends that."


@explain.register
def _(refusal: equipment.Chained, voice: Voice) -> str:
    line = as_command(f"dip {'ball' if voice.by_touch else refusal.letter}")
    return f"The ball is chained to the hero; with a hammer wielded, {line} may break the chain."


@explain.register
def _(refusal: equipment.NoTwoWeaponing, voice: Voice) -> str:
    return f"A hero of {voice.variant.title} wields one thing here; name only one."


@explain.register
def _(refusal: equipment.NotForTwoWeaponing, voice: Voice) -> str:
    return f"That is no way to hold {the_item(refusal.item)}; name two one-handed weapons."


@explain.register
def _(refusal: equipment.ResistsOffHand, voice: Voice) -> str:
    return f"{refusal.item.thing.name} will be second only to its twin; name it first."


def all_of(items: Iterable[Item]) -> list[str]:
    """Names the items, counting those that are alike together."""
    return [an_item(item.times(count)) for item, count in census(items).items()]


@narrate.register
def _(event: Smelted) -> Told:
    if event.on_request:
        return Told(then=f"It is smelted: {event.scrap} scrap in all.")
    return Told(then=f"To make room, the smith smelts {listed(all_of(event.items))}.")


@narrate.register
def _(event: Stashed) -> Told:
    return Told(then=f"The stash takes {listed(all_of(event.items))}.")


@narrate.register
def _(event: Fetched) -> Told:
    items = listed(slot(letter) + an_item(item) for letter, item in event.items)
    if event.on_request:
        return Told(f"fetches {items} from the stash")
    return Told(then=f"Back from the stash: {items}.")
