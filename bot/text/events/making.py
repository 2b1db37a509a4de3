"""Words for making a thing by its name, which tell of many forgings in one line."""

from collections.abc import Sequence

from bot.rules.character.discoveries import Discovered, FirstInRealm
from bot.rules.character.harm import SlimeBurnedOff
from bot.rules.core.outcomes import Event
from bot.rules.forge.forging import ChargeSpent, HammerReplaced
from bot.rules.forge.site import ForgeLost
from bot.rules.making import steps
from bot.rules.making.routes import MAX_FORGINGS
from bot.rules.model.items import Item
from bot.rules.surplus.room import Smelted, Stashed
from bot.text.commands import as_command
from bot.text.events.dungeon import artifact_powers
from bot.text.events.registry import Told, Voice, explain, explain_as, narrate
from bot.text.grammar import capitalised, counted, listed
from bot.text.render.item_names import a_thing, an_item, the_item
from bot.text.render.places import wants

_SHOWN = 6
_PARTS_NAMED = 2  # Of more, only the best is: they come best first.
_TOLD_ONCE = (
    *(Discovered, FirstInRealm, HammerReplaced, ChargeSpent),
    *(SlimeBurnedOff, ForgeLost, steps.Interrupted),
)


def in_brief(events: Sequence[Event]) -> list[Event]:
    """Returns what is worth telling of many steps, besides what they made."""
    last = {type(event): event for event in events}
    brief = [last[kind] for kind in _TOLD_ONCE if kind in last]
    if stashed := [item for e in events if isinstance(e, Stashed) for item in e.items]:
        brief.append(Stashed(tuple(stashed)))
    if smeltings := [event for event in events if isinstance(event, Smelted)]:
        items = tuple(item for event in smeltings for item in event.items)
        brief.append(Smelted(items, smeltings[-1].scrap))
    return brief


def using_up(parts: Sequence[Item]) -> str:
    return f", using up {listed(map(the_item, parts))}" if parts else ""


explain_as(
    steps.NothingInReach, f"Nothing new is in reach; {as_command('next')} says what nearly is."
)
explain_as(steps.NoBrand, f"The pack has no Brand; {as_command('forge')} says how to come by one.")


@narrate.register
def _(event: steps.Made) -> Told:
    # An interrupted route may have got no further than things that were known already.
    things = listed(map(an_item, event.items), at_most=_SHOWN) if event.items else "a start"
    effort = f" in {counted(event.forgings, 'forging')}" * (event.forgings > len(event.items))
    price = f" for {event.scrap} scrap" * bool(event.scrap)
    parts = using_up(event.fine_parts)
    return Told(f"makes {things}{effort}{price}{parts}", artifact_powers(event.items))


@narrate.register
def _(event: steps.WentIn) -> Told:
    parts = [*map(an_item, event.parts)]
    if len(parts) > _PARTS_NAMED:
        parts[1:] = [f"{len(parts) - 1} lesser parts"]
    return Told(then=f"In went {listed(parts + [f'{event.scrap} scrap'] * bool(event.scrap))}.")


@narrate.register
def _(event: steps.Collected) -> Told:
    forms = listed(map(a_thing, event.forms), at_most=_SHOWN)
    return Told(f"reshapes the Brand into {forms}, and back")


@narrate.register
def _(event: steps.Interrupted) -> Told:
    return Told(then=f"The {event.thing.name.removeprefix('The ')} has to wait.")


@explain.register
def _(refusal: steps.Lacks, voice: Voice) -> str:
    name, lacking = _asked(refusal), wants(voice.variant, refusal.items, refusal.depth)
    return f"{capitalised(name)} lacks {lacking}; {as_command(f'plan {name}')} has the steps."


@explain.register
def _(refusal: steps.FarOff, voice: Voice) -> str:
    name = _asked(refusal)
    return (
        f"The pack has no way to {name} within {MAX_FORGINGS} forgings; "
        f"{as_command(f'plan {name}')} says what it takes."
    )


@explain.register
def _(refusal: steps.NoPartOf, voice: Voice) -> str:
    return (
        f"{capitalised(the_item(refusal.part))} does not make {_asked(refusal)}; "
        f"{as_command(f'recipe {refusal.thing.name}')} says what does."
    )


@explain.register
def _(refusal: steps.NewPartFirst, voice: Voice) -> str:
    return (
        f"The way to {a_thing(refusal.thing)} is by {a_thing(refusal.part)}, which is new too; "
        f"start with {as_command(f'forge {refusal.part.name}')}."
    )


def _asked(refusal: steps.Lacks | steps.FarOff | steps.NoPartOf) -> str:
    return (
        f"{refusal.material.name} {refusal.thing.name}" if refusal.material else refusal.thing.name
    )
