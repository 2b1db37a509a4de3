"""The `plan` command."""

import re
from dataclasses import replace
from functools import partial

from bot.features.answers.character import CHARACTER, take_character
from bot.features.answers.paste.stock import (
    LIST_OPTION,
    StockSource,
    source_of,
)
from bot.features.answers.planning.answer import best_answer, plan_answer
from bot.features.answers.planning.target import Target
from bot.features.answers.smithing import plans
from bot.framework.context import Context
from bot.framework.declaration import Argument, BackgroundStep, Group, command
from bot.play import completers
from bot.play.resolve.item_name import LookedUp, look_up
from bot.play.resolve.ruleset import VARIANT, VERSION, asked_ruleset
from bot.rules.model.catalogue import Category
from bot.text.bad_input import BadInput
from bot.text.commands import as_command
from bot.text.parse.cleanup import LINE_BREAK
from bot.text.parse.item import read_item
from bot.text.render.item_names import a_thing

_FROM = re.compile(rf" (?:from|with|using)(?:[ :]+|$)| {LINE_BREAK} ", re.IGNORECASE)
_BEST = re.compile(r"(?:the )?best (?:forgeable )?(?:(weapon)|armou?r)", re.IGNORECASE)
_COATING = re.compile(r"\b(?:poisoned|tainted|greased)\b", re.IGNORECASE)
_EMPTY_HANDED = ("nothing", "scratch")
_LONGEST_TARGET = 100


@command(
    "plan",
    Group.REFERENCE,
    VARIANT,
    VERSION,
    Argument(
        "target",
        "What to make, as in +5 exceptional mithril katana; then: from LIST",
        required=True,
        offers=completers.real_results,
    ),
    replace(LIST_OPTION, follows=_FROM),
    CHARACTER,
    slash="lookup plan",
    does="Plan the forgings to a thing from what is held, and what to find for it.",
    examples=(
        "plan katana from nothing",
        "plan mithril katana from 2 mithril short swords, long sword",
    ),
    takes_list=True,
)
def plan(
    context: Context,
    target: str,
    items: str = "",
    variant: str = "",
    version: str = "",
    character: str = "",
) -> BackgroundStep:
    who, target = take_character(target, character)
    target, *typed = _FROM.split(target, maxsplit=1)
    if len(target) > _LONGEST_TARGET:
        raise BadInput(f"That is no one thing; write {as_command('plan TARGET from LIST')}.")
    text = items or "".join(typed)
    if text.casefold() in _EMPTY_HANDED and not context.request.pasted:
        source = StockSource(asked_ruleset(context, variant, version), character=who)
    else:
        source = source_of(context, variant, version, text, who)
    if best := _BEST.fullmatch(target):
        category = Category.WEAPON if best[1] else Category.ARMOR
        return partial(
            plans.best_answer if source.variant.smithing else best_answer, source, category
        )
    if source.variant.smithing:
        return partial(plans.plan_answer, source, target)
    found = look_up(source.variant, target)
    if found.thing not in found.variant.cookbook.results:
        raise _not_forged(found)
    if found.variant is not source.variant:
        # The target is another game's, and so a hero of this one holds nothing towards it.
        source = source._replace(variant=found.variant, hero=None)
    wanted = Target(found.thing, read_item(found.variant, target))
    coating = _COATING.search(target)
    note = f"It will not come out {coating[0].casefold()}." if coating else ""
    return lambda: plan_answer(source, wanted).prefaced(found.guess).followed_by(note)


def _not_forged(found: LookedUp) -> BadInput:
    variant, thing = found.variant, found.thing
    command, shows = ("uses", "what it makes") if variant.cookbook.using(thing) else ("item", "it")
    return BadInput(
        f"{found.guess}No recipe in {variant.title} makes {a_thing(thing)}; "
        f"{as_command(f'{command} {thing.name}')} shows {shows}."
    )
