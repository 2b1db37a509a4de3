"""Words for wishes, and for descriptions that no item can meet."""

from bot.rules.inventory import wishing
from bot.rules.inventory.description import CannotErode, CannotHave, IllegalMaterial, OutOfRange
from bot.text.commands import as_command
from bot.text.events.dungeon import artifact_powers
from bot.text.events.registry import Told, Voice, explain, explain_as, narrate
from bot.text.grammar import capitalised, listed
from bot.text.render.item_names import a_thing, an_item, slot

explain_as(
    wishing.NoWishes,
    f"That takes a wand of wishing; wishes are free after {as_command('sandbox on')}.",
)


@narrate.register
def _(event: wishing.Wished) -> Told:
    items = (slot(letter) + an_item(item) for letter, item in event.received)
    powers = artifact_powers(item for _, item in event.received)
    return Told(f"wishes for {listed(items, at_most=4)}", powers)


@explain.register
def _(refusal: wishing.Unwishable, voice: Voice) -> str:
    return f"No wish can bring {a_thing(refusal.thing)}; wish for something else."


@explain.register
def _(refusal: wishing.FutureTechnology, voice: Voice) -> str:
    become = "set role Tourist" if voice.sandbox else "hero new Tourist"
    return f"Only a Tourist can wish for {a_thing(refusal.thing)}; {as_command(become)} makes one."


@explain.register
def _(refusal: wishing.ForgedOnly, voice: Voice) -> str:
    name = refusal.thing.name
    return f"{name} comes only from the forge; {as_command(f'recipe {name}')} shows how."


@explain.register
def _(refusal: wishing.OnlyOne, voice: Voice) -> str:
    name = refusal.thing.name.removeprefix("The ")
    return f"There is only one {name} to a hero; wish for something else."


@explain.register
def _(refusal: IllegalMaterial, voice: Voice) -> str:
    thing = refusal.thing
    return (
        f"{capitalised(a_thing(thing))} cannot be {refusal.material.name}; "
        f"choose {listed((material.name for material in thing.made_of), 'or')}."
    )


@explain.register
def _(refusal: CannotErode, voice: Voice) -> str:
    return (
        f"{capitalised(refusal.material.name)} does not erode that way; "
        "leave that out, or name another material."
    )


@explain.register
def _(refusal: CannotHave, voice: Voice) -> str:
    game = refusal.variant.title
    return f"In {game}, {a_thing(refusal.thing)} has no {refusal.trait}; leave it out."


@explain.register
def _(refusal: OutOfRange, voice: Voice) -> str:
    return (
        f"That is out of range; keep the {refusal.what} from {refusal.lowest} to {refusal.highest}."
    )
