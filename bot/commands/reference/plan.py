"""The `plan` command."""

import re
from dataclasses import replace
from functools import partial

from bot.commands.framework.context import Context
from bot.commands.framework.declaration import Argument, BackgroundStep, Group, Offers, command
from bot.commands.night.current import refuse_during_a_round
from bot.commands.resolve.item_name import Found, look_up
from bot.commands.resolve.ruleset import VARIANT, VERSION, asked_ruleset
from bot.commands.resolve.stock import LIST_OPTION, Source, source_of, stock_of, with_recipes
from bot.messages.reply import Reply
from bot.rules.inventory.description import IllegalMaterial
from bot.rules.model.catalogue import Material
from bot.rules.planning.goals import possible_materials
from bot.rules.planning.plan import plan as find_plan
from bot.text.bad_input import BadInput
from bot.text.parse.cleanup import LINE_BREAK
from bot.text.parse.item import read_item
from bot.text.render.item_names import a_thing
from bot.text.render.plans import plan_reply

_FROM = re.compile(rf" (?:from|with|using)(?:[ :]+|$)| {LINE_BREAK} ", re.IGNORECASE)
_EMPTY_HANDED = ("nothing", "scratch")
_LONGEST_TARGET = 100


@command(
    "plan",
    Group.REFERENCE,
    VARIANT,
    VERSION,
    Argument(
        "target",
        "What to make, in a material if you like; then: from LIST",
        required=True,
        offers=Offers.RESULTS,
    ),
    LIST_OPTION,
    does="Find the fewest forgings to a thing from what is held, and what is missing.",
    examples=(
        "plan katana from nothing",
        "plan mithril katana from 2 mithril short swords, long sword",
    ),
    takes_list=True,
)
def plan(
    context: Context, target: str, items: str = "", variant: str = "", version: str = ""
) -> BackgroundStep:
    target, *typed = _FROM.split(target, maxsplit=1)
    if len(target) > _LONGEST_TARGET:
        raise BadInput(f"That is no one thing; write {context.prefix}plan TARGET from LIST.")
    text = items or "".join(typed)
    if text.casefold() in _EMPTY_HANDED and not context.request.pasted:
        source = Source(with_recipes(asked_ruleset(context, variant, version)))
    else:
        source = source_of(context, variant, version, text)
    found = look_up(context, source.variant, target)
    if found.thing not in found.variant.cookbook.results:
        raise BadInput(f"No recipe makes {a_thing(found.thing)}; it has to be found.")
    wanted = read_item(found.variant, target)
    material = wanted.material
    if wanted.count not in (None, 1) or not replace(wanted, material=None).is_bare:
        found = found._replace(guess=f"{found.guess}A plan is for one, and heeds only a material. ")
    if material and material not in possible_materials(found.thing):
        raise IllegalMaterial(found.thing, material)
    if source.text:
        refuse_during_a_round(context, "plan from a list")
    if found.variant is not source.variant:
        # The target is another game's, and so a hero of this one holds nothing towards it.
        source = Source(found.variant, source.text)
    return partial(_answer, found, material, source)


def _answer(found: Found, material: Material | None, source: Source) -> Reply:
    variant, stock = found.variant, stock_of(source)
    lines = sorted(stock.without_hammer, key=lambda line: (line.in_bag, line.in_use))
    chosen = find_plan(variant, found.thing, material, [line.item for line in lines])
    charges = stock.hammers[0].item.charges if stock.hammers else None
    reply = plan_reply(variant, chosen, lines, charges)
    owned = (line.item for line in lines if line.item.thing is found.thing)
    another = ["That is for another: one is held already."] * any(
        material in (None, item.material) for item in owned
    )
    return replace(
        reply,
        summary=" ".join([found.guess + reply.summary, *another, *stock.notes]),
        suggestions=stock.other_game_hints("plan", found.thing.name),
        paste=stock.paste,
    )
