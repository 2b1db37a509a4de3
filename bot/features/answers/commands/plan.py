"""The `plan` command."""

import re
from collections.abc import Callable, Iterable, Iterator
from dataclasses import replace
from functools import partial

from bot.features.answers.almanac.best import best_forgeable
from bot.features.answers.paste.pasted_pack import PackLine
from bot.features.answers.paste.stock import (
    LIST_OPTION,
    StockSource,
    source_of,
    stock_of,
)
from bot.features.answers.planning.plan import Plan, surest_method
from bot.features.answers.planning.plan import plan as find_plan
from bot.features.answers.planning.shopping import Supply
from bot.features.answers.planning.text import plan_reply, quality_note
from bot.framework.context import Context
from bot.framework.declaration import Argument, BackgroundStep, Group, command
from bot.gamedata.loader import real_game
from bot.messages.reply import Reply
from bot.play import completers
from bot.play.resolve.item_name import LookedUp, look_up
from bot.play.resolve.ruleset import VARIANT, VERSION, asked_ruleset, with_recipes
from bot.rules.inventory.description import Description, IllegalMaterial
from bot.rules.making.routes import possible_materials
from bot.rules.model.catalogue import Category
from bot.rules.model.items import Item, Quality
from bot.rules.model.variant import Variant
from bot.text.bad_input import BadInput
from bot.text.commands import as_command
from bot.text.parse.cleanup import LINE_BREAK
from bot.text.parse.item import read_item
from bot.text.render.item_names import a_thing

_FROM = re.compile(rf" (?:from|with|using)(?:[ :]+|$)| {LINE_BREAK} ", re.IGNORECASE)
_BEST = re.compile(r"(?:the )?best (?:forgeable )?(?:(weapon)|armou?r)", re.IGNORECASE)
_EMPTY_HANDED = ("nothing", "scratch")
_LONGEST_TARGET = 100


@command(
    "plan",
    Group.REFERENCE,
    VARIANT,
    VERSION,
    Argument(
        "target",
        "What to make, in a material and quality if you like; then: from LIST",
        required=True,
        offers=completers.real_results,
    ),
    replace(LIST_OPTION, follows=_FROM),
    slash="lookup plan",
    does="Plan the forgings to a thing from what is held, and what to find for it.",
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
        raise BadInput(f"That is no one thing; write {as_command('plan TARGET from LIST')}.")
    text = items or "".join(typed)
    if text.casefold() in _EMPTY_HANDED and not context.request.pasted:
        source = StockSource(with_recipes(asked_ruleset(context, variant, version)))
    else:
        source = source_of(context, variant, version, text)
    target = _with_best_resolved(source.variant, target)
    found = look_up(source.variant, target)
    wanted = read_item(found.variant, target)
    if found.thing not in found.variant.cookbook.results:
        raise _not_forged(found)
    if wanted.material and wanted.material not in possible_materials(found.thing):
        raise IllegalMaterial(found.thing, wanted.material)
    if found.variant is not source.variant:
        # The target is another game's, and so a hero of this one holds nothing towards it.
        source = StockSource(found.variant, source.text)
    return partial(_answer, found, wanted, source, context.registry.open_hand.list_checker(context))


def _with_best_resolved(variant: Variant, target: str) -> str:
    """`best weapon` and `best armor` stand for the best that can be forged."""
    asked = _BEST.fullmatch(target)
    best = asked and best_forgeable(variant, Category.WEAPON if asked[1] else Category.ARMOR)
    return f"{best.material.name} {best.kind.name}" if best else target


def _not_forged(found: LookedUp) -> BadInput:
    variant, thing = found.variant, found.thing
    command, shows = ("uses", "what it makes") if variant.cookbook.using(thing) else ("item", "it")
    return BadInput(
        f"{found.guess}No recipe in {variant.title} makes {a_thing(thing)}; "
        f"{as_command(f'{command} {thing.name}')} shows {shows}."
    )


def _answer(
    found: LookedUp,
    wanted: Description,
    source: StockSource,
    check: Callable[[Iterable[Item]], None],
) -> Reply:
    variant, stock = found.variant, stock_of(source)
    check(line.item for line in stock.lines)
    if source.hero and not source.hero.sandbox:
        supply = Supply.of_dungeon(variant, source.hero.depth)
    else:
        supply = Supply.of_real_game(variant, real_game(variant).generation)
    lines = _best_first(stock.without_hammer, wanted.quality)
    held = [line.item for line in lines]
    chosen = find_plan(supply, found.thing, wanted.material, held)
    charges = stock.hammers[0].item.charges if stock.hammers else None
    reply = plan_reply(supply, chosen, lines, charges)
    notes = _notes_on_the_target(variant, wanted, chosen, held)
    return replace(
        reply.prefaced(found.guess).followed_by(" ".join([*notes, *stock.notes])),
        suggestions=stock.other_game_hints("plan", found.thing.name),
        paste=stock.paste,
    )


def _best_first(lines: list[PackLine], quality: Quality | None) -> list[PackLine]:
    """Sorts the lines by preference, as a plan takes the earlier of two that would do."""
    if quality in (Quality.SUPERIOR, Quality.EXCEPTIONAL):
        # An inferior part would spoil all that is made from it.
        sound = (line for line in lines if line.item.quality is not Quality.INFERIOR)
        return sorted(sound, key=lambda x: (x.item.quality is not quality, -x.item.enchantment))
    return sorted(lines, key=lambda line: (line.in_bag, line.in_use))


def _notes_on_the_target(
    variant: Variant, wanted: Description, chosen: Plan, held: list[Item]
) -> Iterator[str]:
    thing, quality = chosen.root.thing, wanted.quality
    if quality and not variant.has_quality(thing):
        yield f"It cannot be {quality}: quality is for EvilHack's gear, artifacts apart."
    elif quality and quality is not Quality.NORMAL:
        yield quality_note(quality, surest_method(variant, chosen.root, held, quality))
    if wanted.count not in (None, 1) or not replace(wanted, material=None, quality=None).is_bare:
        yield "A plan is for one, and heeds only material and quality."
    if any(
        item.thing is thing
        and wanted.material in (None, item.material)
        and quality in (None, item.quality)
        for item in held
    ):
        yield "That is for another: one is held already."
