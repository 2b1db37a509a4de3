"""The `wear`, `remove`, `wield` and `drop` commands."""

import re
from dataclasses import replace
from functools import partial

from bot.commands.context import Context
from bot.commands.declaration import Argument, Group, command
from bot.commands.picking import Mention, find_mention, is_letter, only_letter, pick_one
from bot.reply import Reply
from bot.rules import equipment
from bot.rules.pack import Pack
from bot.text.item_parser import read_item
from bot.text.typed import BadInput, echo

_ITEM = Argument("item", "An item by letter or name", required=True)
_BARE_HANDS = ("-", "nothing", "none", "hands", "bare hands")
_WITH_A_HELMET = ("sandbox on", "wish helmet")


@command(
    "wear",
    Group.HERO,
    _ITEM,
    does="Put on armor, in place of any that is in the way.",
    examples=("wear helmet",),
    setup=_WITH_A_HELMET,
)
def wear(context: Context, item: str) -> Reply:
    pack = context.hero.pack
    letter = pick_one(context, item, prefer=lambda letter: letter not in pack.worn)
    return context.act(partial(equipment.wear, letter=letter))


@command(
    "remove",
    Group.HERO,
    _ITEM,
    does="Take off armor, or put away what is wielded.",
    examples=("remove helmet",),
    setup=(*_WITH_A_HELMET, "wear helmet"),
)
def remove(context: Context, item: str) -> Reply:
    pack = context.hero.pack
    letter = pick_one(context, item, prefer=lambda letter: letter in {*pack.worn, pack.wielded})
    return context.act(partial(equipment.remove, letter=letter))


@command(
    "wield",
    Group.HERO,
    Argument("item", "An item by letter or name, or nothing", required=True),
    does="Take an item in hand.",
    examples=("wield nothing", "wield spear"),
    setup=("wield a",),
)
def wield(context: Context, item: str) -> Reply:
    if item.casefold() in _BARE_HANDS:
        return context.act(equipment.unwield)
    return context.act(partial(equipment.wield, letter=pick_one(context, item)))


@command(
    "drop",
    Group.HERO,
    Argument("items", "One or more items, each with a count if only some go", required=True),
    does="Leave items behind for good.",
    examples=("drop dagger, 1 spear", "drop b c"),
)
def drop(context: Context, items: str) -> Reply:
    counts: dict[str, int] = {}
    for phrase in _phrases(context, items):
        counts |= counted_letters(context.hero.pack, find_mention(context, phrase), taken=counts)
    return context.act(partial(equipment.drop, counts=counts))


def counted_letters(pack: Pack, mention: Mention, taken: dict[str, int]) -> dict[str, int]:
    """How many go from each letter, on top of those `taken` already. No count means the stack."""
    left = [k for k in mention.letters if taken.get(k, 0) < pack[k].quantity] or mention.letters
    letter = only_letter(pack, replace(mention, letters=left), prefer=lambda k: k not in pack.worn)
    stack = pack[letter]
    if mention.count is None:
        return {letter: stack.quantity}
    alike = [letter, *(k for k in left if k != letter and pack[k] == stack)]
    gone = taken.get(letter, 0)
    held = (stack.quantity if stack.kind.stacks else len(alike)) - gone
    if not 1 <= mention.count <= held:
        raise BadInput(
            f"{echo(mention.text)} is the wrong count, as the pack has {held}; "
            "give a count that it has, or none."
        )
    if stack.kind.stacks:
        return {letter: gone + mention.count}
    return dict.fromkeys(alike[: mention.count], 1)


def _phrases(context: Context, text: str) -> list[str]:
    phrases = []
    for part in filter(None, map(str.strip, re.split(r"[,;]", text))):
        if all(map(is_letter, part.split())):
            phrases += part.split()
        elif read_item(context.variant, part).thing:
            phrases.append(part)
        else:
            phrases += re.split(r"(?i) (?:and|\+) ", part.removeprefix("and "))
    return phrases or [text]
