"""The `wish` command."""

import re
from dataclasses import replace
from functools import partial

from bot.framework.context import Context
from bot.framework.declaration import Argument, Group, command
from bot.gamedata.loader import real_game
from bot.messages.reply import Reply
from bot.play import completers
from bot.play.actions import act, note_named
from bot.play.resolve.item_name import unknown_thing
from bot.rules.dnethack.brands import fixed_form
from bot.rules.inventory import wishing
from bot.rules.model.catalogue import Artifact
from bot.rules.model.effects import Action, does
from bot.rules.model.hero import Hero
from bot.rules.model.items import Item
from bot.text.bad_input import BadInput
from bot.text.commands import as_command
from bot.text.parse.appearances import ambiguous_look
from bot.text.parse.item import read_item


@command(
    "wish",
    Group.DUNGEON,
    Argument(
        "item",
        "Such as: blessed +2 mithril katana of fire",
        required=True,
        offers=completers.things,
    ),
    slash="hero wish",
    does="Wish for an item, with a wand or in the sandbox. What is left unsaid is plain.",
    examples=("wish 5 silver arrows", "wish Sting", "wish blessed +2 mithril katana of fire"),
    setup=("sandbox on",),
)
def wish(context: Context, item: str) -> Reply:
    if not wishing.can_wish(context.hero):
        raise wishing.NoWishes
    wanted, count = read_wish(context.hero, item)
    # To wish is to name the wand.
    note_named(context, (k for k, held in context.hero.pack if does(held.kind.effect, Action.WISH)))
    return act(context, partial(wishing.wish, item=wanted, count=count))


def read_wish(hero: Hero, item: str) -> tuple[Item, int]:
    """Returns the item that the words describe, as this hero would get it, and how many."""
    item = re.sub(r"(?i)^for ", "", item)
    description = read_item(hero.variant, item)
    real = read_item(real_game(hero.variant), item).thing
    if isinstance(real, Artifact) and real.name not in hero.variant.artifacts:
        raise BadInput(
            f"{real.name} is an artifact that no hero here can have; "
            f"{as_command(f'item {real.name}')} tells of it."
        )
    if description.candidates:
        raise ambiguous_look(description.name, description.candidates)
    if description.dragon_scaled:
        raise BadInput("Armor with dragon scales on it cannot be forged; wish for it without.")
    if description.other_properties:
        raise BadInput("A hero's item has one property at most; choose one.")
    thing = description.thing
    if thing is None:
        raise unknown_thing(hero.variant, item if description.material else description.name)
    if isinstance(thing, Artifact) and thing.brand and not description.form:
        description = replace(description, form=fixed_form(hero, thing))
    wanted = description.build(hero.variant, thing)
    count = 1 if description.count is None else description.count
    return wanted, count
