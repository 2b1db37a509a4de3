"""Words for using potions, scrolls and tools."""

from bot.rules.dungeon.consumables import (
    NeedsTarget,
    NotUsable,
    TakesNoTarget,
    TookEffect,
    Used,
    WouldDoNothing,
)
from bot.rules.model.catalogue import Category
from bot.rules.model.effects import Effect
from bot.rules.model.items import Item
from bot.text.events.registry import Told, Voice, explain, narrate
from bot.text.grammar import capitalised
from bot.text.render.item_names import an_item, the_item
from bot.text.render.item_notes import effect_note

_VERBS = {
    Category.POTION: "drinks",
    Category.SCROLL: "reads",
    Category.FOOD: "eats",
    Category.WAND: "zaps",
}
_OWN_VERBS = {Effect.BLESSING: "sprinkles", Effect.CURSING: "sprinkles", Effect.EARTHQUAKE: "beats"}
_RESULTS = {
    Effect.HEALING: "Hale and clear-headed again.",
    Effect.MEAL: "That will last a while.",
    Effect.REMOVE_CURSE: "No curse or chain holds any longer.",
    Effect.LIGHT: "Light floods the forge.",
    Effect.DARKNESS: "The forge sinks into darkness.",
    Effect.EARTHQUAKE: "The whole dungeon shakes, and the drum splits.",
    Effect.RESISTANCE: "Fire can do no harm for a while.",
    Effect.CONSECRATION: "An altar rises from the floor.",
    Effect.WISHING: "It crumbles, and leaves one wish to be made.",
}


@narrate.register
def _(event: Used) -> Told:
    kind = event.item.kind
    if event.down_a_sink:
        return Told(f"pours {an_item(event.item)} down a sink")
    verb = _OWN_VERBS[kind.effect] if kind.effect in _OWN_VERBS else _VERBS.get(kind.category)
    return Told(f"{verb or 'uses'} {an_item(event.item)}")


@narrate.register
def _(event: TookEffect) -> Told:
    return Told(then=_RESULTS[event.effect])


@explain.register
def _(refusal: NotUsable, voice: Voice) -> str:
    return (
        f"There is nothing to do with {an_item(refusal.item)} that way; "
        f"{voice.spell('use')} takes what {voice.spell('inv supplies')} lists."
    )


@explain.register
def _(refusal: NeedsTarget, voice: Voice) -> str:
    return f"{_purpose(refusal.item)}; write {voice.spell(f'use {refusal.letter} on ITEM')}."


@explain.register
def _(refusal: TakesNoTarget, voice: Voice) -> str:
    return f"{_purpose(refusal.item)}; use it without naming another item."


@explain.register
def _(refusal: WouldDoNothing, voice: Voice) -> str:
    where = f"to {the_item(refusal.target)}" if refusal.target else "here and now"
    return f"{_purpose(refusal.item)}, which would do nothing {where}; keep it for later."


def _purpose(item: Item) -> str:
    return (
        f"{capitalised(an_item(item))} {effect_note(item.kind.effect) if item.kind.effect else ''}"
    )
