"""Reads a list of items from the pack, each with a count if only some of a stack is meant."""

import re
from dataclasses import replace

from bot.framework.context import Context
from bot.play.resolve.held_item import Mention, find_mention, is_letter, only_letter
from bot.play.resolve.held_pair import SEPARATOR
from bot.rules.model.items import Item
from bot.rules.model.pack import Pack
from bot.text.bad_input import BadInput, echo
from bot.text.parse.item import read_item

_LETTER_TIMES = re.compile(r"(?<!\S)([a-zA-Z]) [xX\N{MULTIPLICATION SIGN}]([0-9]+)(?!\S)")


def counted_letters(context: Context, text: str) -> dict[str, int]:
    """Returns how many items are meant at each letter."""
    phrases = _phrases(context, text)
    found = {phrase: find_mention(context, phrase) for phrase in dict.fromkeys(phrases)}
    mentions = [found[phrase] for phrase in phrases]
    counts: dict[str, int] = {}
    # Letters go first, so that in `short sword, b` the name means the other short sword.
    named_once = {m.text if is_letter(m.text) else n: m for n, m in enumerate(mentions)}.values()
    for mention in sorted(named_once, key=lambda mention: not is_letter(mention.text)):
        counts |= _amounts(context.hero.pack, mention, taken=counts)
    return counts


def _phrases(context: Context, text: str) -> list[str]:
    phrases = []
    for part in re.split(r"[,;]", text):
        # The `and` of `shield of reflection and warning` separates nothing.
        is_one_item = read_item(context.variant, part).thing is not None
        for phrase in map(str.strip, [part] if is_one_item else SEPARATOR.split(part)):
            words = _LETTER_TIMES.sub(r"\2\1", phrase).split()
            phrases += words if all(map(is_letter, words)) else [phrase]
    return phrases or [text]


def _amounts(pack: Pack, mention: Mention, taken: dict[str, int]) -> dict[str, int]:
    left = [k for k in mention.letters if taken.get(k, 0) < pack[k].quantity] or mention.letters
    # `2 maces` needs no choosing if the pack has just two, or just two that are plain.
    plain = [k for k in left if pack[k].times(1) == Item.plain(pack[k].thing)]
    for group in (left, plain):
        held = sum(pack[k].quantity - taken.get(k, 0) for k in group)
        if len(group) > 1 and mention.count == held:
            return {letter: pack[letter].quantity for letter in group}
    letter = only_letter(pack, replace(mention, letters=left), prefer=lambda k: k not in pack.worn)
    one = pack[letter].times(1)
    alike = [k for k in left if pack[k].times(1) == one]
    alike.sort(key=lambda k: (k != letter, k in pack.letters_in_use))
    held = sum(pack[k].quantity - taken.get(k, 0) for k in alike)
    count = mention.count
    if count is None:
        count = held if one.kind.stacks or mention.plural else 1
    if not 1 <= count <= held:
        raise BadInput(
            f"{echo(mention.text)} is the wrong count, as the pack has {held}; "
            "give a count that it has, or none."
        )
    amounts = {}
    for k in alike:
        if share := min(count, pack[k].quantity - taken.get(k, 0)):
            amounts[k], count = taken.get(k, 0) + share, count - share
    return amounts
