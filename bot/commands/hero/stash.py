"""The `fetch` command, and the lists of what has left a full pack."""

from functools import partial

from bot.commands.framework.context import Context
from bot.commands.framework.declaration import Argument, Group, command
from bot.messages.reply import Reply, Section
from bot.rules.inventory import stowing
from bot.rules.model.hero import Hero
from bot.rules.model.items import Item
from bot.rules.surplus.worth import merit
from bot.text.bad_input import BadInput, echo
from bot.text.events.smelting import all_of
from bot.text.grammar import counted
from bot.text.parse.item import read_item
from bot.text.render.item_names import item_name
from bot.text.vocabulary import is_short_for


@command(
    "fetch",
    Group.HERO,
    Argument("item", "An item by name, or by its number in the stash"),
    does="Take an item from the stash, where good things wait when the pack is full.",
    examples=("fetch",),
)
def fetch(context: Context, item: str = "") -> Reply:
    if not item:
        return stash_list(context)
    fitting = _fitting(context.hero, item)
    if not fitting:
        raise BadInput(f"The stash has no {echo(item)}; {context.spell('inv stash')} lists it.")
    return context.act(partial(stowing.fetch, item=fitting[0]))


def stash_list(context: Context) -> Reply:
    stash = _best_first(context.hero)
    if not stash:
        return Reply("The stash is empty. It takes what is too good to smelt from a full pack.")
    entries = tuple(f"{number}) {item_name(item)}" for number, item in enumerate(stash, start=1))
    return Reply(
        f"The stash holds {counted(len(stash), 'stack')}; {context.spell('fetch ITEM')} takes one.",
        (Section("Stash", entries),),
    )


def smelted_list(context: Context) -> Reply:
    hero = context.hero
    if not hero.smelted:
        return Reply("Nothing has been smelted.")
    return Reply(
        f"has {hero.scrap} scrap.",
        (Section("Smelted, latest first", tuple(all_of(hero.smelted))),),
        narrated=True,
    )


def _best_first(hero: Hero) -> list[Item]:
    return sorted(hero.stash, key=lambda item: merit(hero.variant, item), reverse=True)


def _fitting(hero: Hero, text: str) -> list[Item]:
    """The best first. Fetching uses nothing up, so a guess does no harm."""
    stash = _best_first(hero)
    if numbered := [item for n, item in enumerate(stash, start=1) if str(n) == text.strip("#).")]:
        return numbered
    wanted = read_item(hero.variant, text)
    named = [item for item in stash if item.thing is wanted.thing] or [
        item for item in stash if not wanted.thing and is_short_for(wanted.name, item.kind.name)
    ]
    return [item for item in named if wanted.fits(item)]
