"""Words for what is offered at an altar or given to a friend."""

from bot.rules.dungeon.altars import Gifted, NothingToTrade, Offered, Unworthy
from bot.rules.inventory import giving
from bot.text.commands import as_command
from bot.text.events.dungeon import artifact_powers
from bot.text.events.equipment import all_of
from bot.text.events.registry import Told, Voice, explain, narrate
from bot.text.grammar import counted, joined, listed
from bot.text.render.item_names import a_thing, an_item, if_typed, slot


@narrate.register
def _(event: Offered) -> Told:
    return Told(
        f"offers {an_item(event.item)}",
        f"The altar crumbles. Luck is now {event.luck}.",
    )


@narrate.register
def _(event: Gifted) -> Told:
    gift = f"In the rubble lies {slot(event.letter)}{an_item(event.item)}!"
    return Told(then=joined(gift, artifact_powers([event.item])))


@narrate.register
def _(event: giving.Gave) -> Told:
    items = listed(all_of(item for _, item in event.received))
    letters = dict.fromkeys(f"{letter})" for letter, _ in event.received if letter)
    places = [if_typed(f"{listed(letters)} ") + f"in {event.name}'s pack"] if letters else []
    if any(letter is None for letter, _ in event.received):
        places.append(f"in {event.name}'s stash")
    return Told(f"gives {items} to {event.name}", f"It is {', and '.join(places)}.")


@explain.register
def _(refusal: Unworthy, voice: Voice) -> str:
    if voice.variant.switches.any_gear_counts:
        return f"An altar takes only weapons and armor; {as_command('offer')} alone lists them."
    return (
        f"An altar takes only what the hero has forged before, and {a_thing(refusal.item.thing)} "
        f"is not that; {as_command('offer')} alone lists what will do."
    )


@explain.register
def _(refusal: NothingToTrade, voice: Voice) -> str:
    return f"The altar has no artifact to give for {refusal.item.thing.name}; keep it."


@explain.register
def _(refusal: giving.FriendsPackFull, voice: Voice) -> str:
    return f"There is no room in {refusal.name}'s pack; they can {as_command('drop')} something."


@explain.register
def _(refusal: giving.FriendHasEnough, voice: Voice) -> str:
    more = counted(refusal.room, "more stack") if refusal.room else "no more gifts"
    return f"Until their next {as_command('explore')}, {refusal.name} can take {more}."


@explain.register
def _(refusal: giving.FriendHasOne, voice: Voice) -> str:
    return (
        f"There is one {refusal.item.thing.name} to a hero, and {refusal.name} has theirs; keep it."
    )


@explain.register
def _(refusal: giving.FriendCannotHold, voice: Voice) -> str:
    form = a_thing(refusal.item.kind)
    return f"A Brand as {form} is closed to {refusal.name}; {as_command('reshape')} it first."
