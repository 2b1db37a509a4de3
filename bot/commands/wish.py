"""The `wish` command."""

import re
from dataclasses import replace
from functools import partial

from bot.commands.context import Context
from bot.commands.declaration import Argument, Group, Offers, command
from bot.commands.lookup import unknown_thing
from bot.reply import Reply
from bot.rules import wishing
from bot.rules.brands import fixed_form
from bot.rules.catalogue import Artifact
from bot.tables import real_game
from bot.text.appearances import ambiguous_look
from bot.text.item_parser import read_item
from bot.text.typed import BadInput


@command(
    "wish",
    Group.DUNGEON,
    Argument(
        "item", "Such as: blessed +2 mithril katana of fire", required=True, offers=Offers.THINGS
    ),
    does="Wish for an item, with a wand or in the sandbox. What is left unsaid is plain.",
    examples=("wish 5 silver arrows", "wish Sting", "wish blessed +2 mithril katana of fire"),
    setup=("sandbox on",),
)
def wish(context: Context, item: str) -> Reply:
    if not wishing.can_wish(context.hero):
        raise wishing.NoWishes
    item = re.sub(r"(?i)^for ", "", item)
    description = read_item(context.variant, item)
    real = read_item(real_game(context.variant), item).thing
    if isinstance(real, Artifact) and real.name not in context.variant.artifacts:
        raise BadInput(
            f"{real.name} is an artifact that no hero here can have; "
            f"{context.prefix}item {real.name} tells of it."
        )
    if description.candidates:
        raise ambiguous_look(description.name, description.candidates)
    if description.dragon_scaled:
        raise BadInput("Armor with dragon scales on it cannot be forged; wish for it without.")
    thing = description.thing
    if thing is None:
        raise unknown_thing(
            context, context.variant, item if description.material else description.name
        )
    if isinstance(thing, Artifact) and thing.brand and not description.form:
        description = replace(description, form=fixed_form(context.hero, thing))
    wanted = description.build(context.variant, thing)
    count = 1 if description.count is None else description.count
    return context.act(partial(wishing.wish, item=wanted, count=count))
