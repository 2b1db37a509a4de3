"""The `next` command."""

from collections.abc import Iterator
from itertools import islice

from bot.framework.context import Context
from bot.framework.declaration import Group, command
from bot.messages.blocks import Section, non_empty
from bot.messages.reply import Reply
from bot.play.actions import advice_for, realm_hints
from bot.play.hero.pack import welcome
from bot.rules.character.recovery import until_next_torch
from bot.rules.dnethack.reshaping import collection_size
from bot.rules.dnethack.smithing import ingots_needed
from bot.rules.dnethack.smithy import page_count, stock
from bot.rules.dnethack.smithy_choices import new_pages, pages_in_reach
from bot.rules.dungeon.exploring import Barrier, hindered
from bot.rules.forge.forging import NeedsDarkness, NoCharges
from bot.rules.making.aims import Aim, aims, in_reach, way_to
from bot.rules.making.routes import Takes
from bot.rules.model.catalogue import Thing
from bot.rules.model.hero import Hero
from bot.text.commands import as_command
from bot.text.events.registry import narrate
from bot.text.grammar import counted, duration, listed
from bot.text.render.item_names import ingredients_of
from bot.text.render.monsters import bars_the_way
from bot.text.render.places import wants

_IN_REACH_SHOWN = 3
_NEARLY_SHOWN = 2
_WAITS_FOR = {NeedsDarkness: "a dark forge", NoCharges: "a charge in the hammer"}


@command(
    "next",
    Group.FORGE,
    slash="hero next",
    does="Say what to aim for: what is in reach, what nearly is, and where the missing piece lies.",
    examples=("next",),
    read_only=True,
)
def next_(context: Context) -> Reply:
    hero = context.hero
    if context.made_hero and not hero.sandbox:
        return welcome(context)
    hints = advice_for(context)
    # Whoever asks may have passed over the first hint already.
    if hints and hints[0].command.startswith(("quaff", "use", "dip")):
        hints = tuple(dict.fromkeys((*hints, *advice_for(context, extras=False))))
    # What could be made of fine parts or the best gear, as well: that is the player's call.
    reached = {a.thing: a for takes in (Takes.GEAR, Takes.PLAIN) for a in in_reach(hero, takes)}
    # What can simply be forged is left to the hints, where they name it.
    lists_all = hero.sandbox or hero.variant.switches.collects_forms
    dear = [aim.thing.name for aim in reached.values() if aim.costs and aim.is_ready]
    ready = [aim for aim in reached.values() if not aim.is_ready or (lists_all and not aim.costs)]
    ready.sort(key=lambda aim: not aim.is_ready)
    # With work at hand, one aim is enough.
    shown = 1 if hints and not hero.sandbox else _NEARLY_SHOWN
    near = list(islice((aim for aim in aims(hero) if aim.thing not in reached), shown))
    # The last pages take several artifacts each, which is further than `aims` looks.
    far = [] if reached or near else hero.undiscovered[:shown]
    pages = [kind.name for kind in pages_in_reach(hero)]
    more = len(ready) - _IN_REACH_SHOWN
    sections: tuple[Section, ...] = (
        Section(
            "In reach", (*map(_ready, ready[:_IN_REACH_SHOWN]), *[f"{more} more"] * (more > 0))
        ),
        Section(
            "New pages from your ingots", (listed(pages, at_most=_IN_REACH_SHOWN),) * bool(pages)
        ),
        Section("If you use up good items", (listed(dear, at_most=_IN_REACH_SHOWN),) * bool(dear)),
        Section("Nearly", (*_short_of_iron(hero), *(_near(hero, aim) for aim in near))),
        Section("Far off", tuple(_far(hero, thing) for thing in far)),
    )
    if sum(hint.command.startswith("forge ") for hint in hints) > 1:
        sections = sections[-1:]  # A choice is enough to think about.
    return Reply(
        " ".join([*_standing(hero, is_done=not hints), *context.registry.reminders(context)]),
        non_empty(*sections),
        hints or realm_hints(context),
        title="What to aim for",
        narrated=True,
    )


def _standing(hero: Hero, *, is_done: bool) -> Iterator[str]:
    if hero.variant.switches.collects_forms:
        progress = (
            f"has {len(hero.forged)}/{page_count(hero)} pages and "
            f"{len(hero.shaped)}/{collection_size(hero)} forms"
        )
    else:
        progress = f"has forged {len(hero.discoveries)} of {len(hero.variant.cookbook.results)}"
    yield f"{progress}, at depth {hero.depth}."
    if hero.is_barred and (guardian := hero.guardian):
        yield f"{bars_the_way(hero.variant, guardian)} ({as_command('scout')})."
    elif (held_by := hindered(hero)) and held_by.by is not Barrier.BOTTOM:
        yield narrate(held_by).then
    if is_done and not hero.sandbox:
        yield f"That is all for now; the next torch comes in {duration(until_next_torch(hero))}."


def _ready(aim: Aim) -> str:
    if aim.obstacle and (wait := _WAITS_FOR.get(type(aim.obstacle))):
        return f"{aim.thing.name} (given {wait})"
    return aim.thing.name + f" ({aim.price} scrap)" * bool(aim.price)


def _far(hero: Hero, thing: Thing) -> str:
    if (aim := way_to(hero, thing)) and aim.lacking:
        return _near(hero, aim)
    ways = map(ingredients_of, hero.variant.cookbook.making(thing))
    return f"{thing.name} takes {listed(ways, 'or')}"


def _near(hero: Hero, aim: Aim) -> str:
    lacking = wants(hero.variant, aim.lacking, hero.depth)
    return f"{aim.thing.name} lacks {lacking}" if aim.steps else f"{lacking}, for a new form"


def _short_of_iron(hero: Hero) -> Iterator[str]:
    if hero.variant.smithing and not hero.sandbox:
        iron = hero.variant.smithing.ingot.usual_material
        costs = {kind.name: ingots_needed(kind, iron) for kind in new_pages(hero)}
        held = stock(hero).get(iron, 0)
        dear = {name: cost - held for name, cost in costs.items() if cost > held}
        if dear:
            name = min(dear, key=dear.__getitem__)
            yield f"{name} lacks {counted(dear[name], 'iron ingot')}"
