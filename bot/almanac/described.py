"""Applies the words around an item's name, such as `+3 superior mithril`, to its entry."""

from dataclasses import replace

from bot.almanac.entries import Entry
from bot.rules.inventory.description import Description
from bot.rules.model.catalogue import Slot


def as_described(entry: Entry, said: Description | None) -> tuple[Entry, str]:
    """The entry, and a sentence with a space after it if its figures leave something out.

    What the item cannot be is refused.
    """
    if said is None:
        return entry, ""
    caveat, kind = "", entry.kind
    if said.material and not (entry.game.complete and entry.material):
        if entry.material and said.material is not entry.material:
            caveat = f"Forgebot has {entry.variant.title}'s figures only in the usual material. "
        said = replace(said, material=None)
    if kind.enchantable or kind.damage:
        said = replace(said, charges=None, form=kind if entry.artifact else None)
    else:
        # A ring's enchantment or a wand's charges change no figure.
        said = Description(said.name, material=said.material)
    item = said.build(entry.variant, entry.thing)
    is_scaled = said.dragon_scaled and entry.game.complete and kind.slot is Slot.SUIT
    return replace(entry, item=item, dragon_scaled=is_scaled), caveat
