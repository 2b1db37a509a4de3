"""Words for what leaves a full pack, and for what comes back."""

from collections import Counter
from collections.abc import Iterable

from bot.rules.inventory.stowing import Fetched
from bot.rules.model.items import Item
from bot.rules.surplus.room import Smelted, Stashed
from bot.text.events.registry import Told, narrate
from bot.text.grammar import listed
from bot.text.render.item_names import an_item


def all_of(items: Iterable[Item]) -> list[str]:
    """A phrase for each, with those that are alike counted together."""
    counts = Counter[Item]()
    for item in items:
        counts[item.times(1)] += item.quantity
    return [an_item(item.times(count)) for item, count in counts.items()]


@narrate.register
def _(event: Smelted) -> Told:
    if event.on_request:
        return Told(then=f"It is smelted: {event.scrap} scrap in all.")
    return Told(then=f"Smelted for room: {listed(all_of(event.items))}.")


@narrate.register
def _(event: Stashed) -> Told:
    return Told(then=f"Put in the stash: {listed(all_of(event.items))}.")


@narrate.register
def _(event: Fetched) -> Told:
    items = listed(f"{letter}) {an_item(item)}" for letter, item in event.items)
    if event.on_request:
        return Told(f"fetches {items} from the stash")
    return Told(then=f"Back from the stash: {items}.")
