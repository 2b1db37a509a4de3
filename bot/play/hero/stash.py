"""The `fetch` command, and the lists of what has left a full pack."""

from functools import partial

from bot.framework.context import Context
from bot.framework.declaration import Argument, Group, command
from bot.messages.blocks import ItemRow, Items, Section
from bot.messages.buttons import Button
from bot.messages.reply import Reply
from bot.play.actions import act
from bot.play.hero.item_actions import menu
from bot.rules.inventory import stowing
from bot.rules.model.hero import Hero
from bot.rules.model.items import Item, census
from bot.rules.surplus.worth import worth
from bot.text.bad_input import BadInput, echo
from bot.text.commands import as_command
from bot.text.events.equipment import all_of
from bot.text.grammar import capitalised
from bot.text.parse.item import read_item
from bot.text.render.item_names import item_name
from bot.text.vocabulary import is_short_for


@command(
    "fetch",
    Group.HERO,
    Argument("item", "An item by name, or by its number in the stash"),
    slash="pack use",
    does="Take an item from the stash, where good things wait when the pack is full.",
    examples=("fetch",),
)
def fetch(context: Context, item: str = "") -> Reply:
    if not item:
        return stash_list(context)
    fitting = _fitting(context.hero, item)
    if not fitting:
        raise BadInput(f"The stash has no {echo(item)}; {as_command('inv stash')} lists it.")
    return act(context, partial(stowing.fetch, item=fitting[0]))


def stash_list(context: Context) -> Reply:
    stash = _best_first(context.hero)
    if not stash:
        return Reply("The stash is empty. It takes what is too good to smelt from a full pack.")
    stacks = [item.times(count) for item, count in census(stash).items()]
    rows = tuple(ItemRow(item_name(item), item, str(n)) for n, item in enumerate(stacks, start=1))
    fetches = (Button(capitalised(row.name), f"fetch {row.letter}", item=row.item) for row in rows)
    return Reply(
        "The stash keeps what a full pack had no room for; "
        f"{as_command('fetch ITEM')} takes something back.",
        (Items("Stash", rows), *menu("Fetch…", fetches)),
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
    return sorted(hero.stash, key=lambda item: worth(hero.variant, item), reverse=True)


def _fitting(hero: Hero, text: str) -> list[Item]:
    """Returns the stashed items that fit the text, best first. A wrong guess uses nothing up."""
    stash = _best_first(hero)
    for number, alike in enumerate(census(stash), start=1):
        if str(number) == text.strip("#)."):
            return [item for item in stash if item.times(1) == alike]
    wanted = read_item(hero.variant, text)
    named = [item for item in stash if item.thing is wanted.thing] or [
        item for item in stash if not wanted.thing and is_short_for(wanted.name, item.kind.name)
    ]
    return [item for item in named if wanted.fits(item)]
