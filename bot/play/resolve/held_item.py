"""Finds what a player means in their pack. It never guesses: what it finds may be consumed."""

import re
from collections.abc import Callable, Collection
from dataclasses import dataclass
from string import ascii_lowercase

from bot.framework.context import Context
from bot.play.actions import note_named
from bot.rules.inventory.description import Description
from bot.rules.model.catalogue import Category
from bot.rules.model.hero import Hero
from bot.rules.model.items import Item
from bot.rules.model.pack import Pack
from bot.text.bad_input import BadInput, echo
from bot.text.commands import as_command
from bot.text.grammar import listed
from bot.text.parse.inventory_line import SLOT
from bot.text.parse.item import read_item
from bot.text.render.item_names import held_name, pack_entry, the_item
from bot.text.vocabulary import is_own_name, is_short_for, things_like

_LETTER = re.compile(r"(?:(?P<count>[0-9]+) ?)?(?P<letter>[a-zA-Z])[).]?")
_MAX_CANDIDATES = 6


@dataclass(frozen=True, slots=True)
class Mention:
    """What one phrase may refer to."""

    text: str
    letters: list[str]
    count: int | None = None
    plural: bool = False


def pick_one(context: Context, text: str, *, prefer: Callable[[str], bool] | None = None) -> str:
    return only_letter(context.hero.pack, find_mention(context, text), prefer=prefer)


def pick_whole_stack(context: Context, text: str) -> str:
    pack, mention = context.hero.pack, find_mention(context, text)
    letter = only_letter(pack, mention)
    if mention.count not in (None, pack[letter].quantity):
        raise BadInput(f"That takes all of {the_item(pack[letter])}; leave out the count.")
    return letter


def only_letter(
    pack: Pack, mention: Mention, *, prefer: Callable[[str], bool] | None = None
) -> str:
    """Returns the letter meant. Those that `prefer` accepts win; any of several alike will do."""
    if len(mention.letters) == 1:
        return mention.letters[0]
    letters = [letter for letter in mention.letters if prefer and prefer(letter)] or mention.letters
    if len({(pack[k], k in pack.worn, k == pack.chained) for k in letters}) > 1:
        raise ambiguous(pack, mention.text, letters)
    return min(letters, key=lambda letter: letter == pack.wielded)


def ambiguous(pack: Pack, text: str, letters: Collection[str]) -> BadInput:
    typed, touched = (f"{echo(text)} could be {names}" for names in _candidates(pack, letters))
    return BadInput(f"{typed}; name one by its letter.", f"{touched}; pick one from the list.")


def is_letter(text: str) -> bool:
    return _LETTER.fullmatch(text) is not None


def find_mention(context: Context, text: str) -> Mention:
    return noted(context, mention_in(context.hero, text))


def noted(context: Context, mention: Mention) -> Mention:
    """Tells the context that the player named these items, so that it need not ask about them."""
    note_named(context, mention.letters)
    if len(mention.letters) == 1 and not is_letter(mention.text):
        context.short_names[mention.text] = f"{mention.count or ''}{mention.letters[0]}"
    return mention


def held_mention(hero: Hero, text: str) -> Mention | None:
    """Finds the text in the pack, or returns None. It words no advice, so it is cheap to try."""
    try:
        return mention_in(hero, text, advise=False)
    except BadInput:
        return None


def mention_in(hero: Hero, text: str, *, advise: bool = True) -> Mention:
    pack = hero.pack
    if match := _LETTER.fullmatch(text):
        count = int(match["count"]) if match["count"] else None
        return Mention(text, [_held_letter(pack, match["letter"])], count)

    description = read_item(hero.variant, text)
    named = _named(pack, description)
    letters = [letter for letter in named if description.fits(pack[letter])]
    if slot := SLOT.match(text):
        letters = [letter for letter in letters if letter == _held_letter(pack, slot["letter"])]
    if not letters:
        nearest = (named or _lookalikes(hero, description)) if advise else []
        raise _not_held(pack, text, nearest)
    if description.thing is None or not is_own_name(description.name, description.thing):
        category = pack[letters[0]].kind.category
        rivals = [k for k, item in pack if k in letters or _could_be(description, item, category)]
        if len({pack[letter].thing for letter in rivals}) > 1:
            raise ambiguous(pack, text, rivals)
    return Mention(text, letters, description.count, description.plural)


def _held_letter(pack: Pack, letter: str) -> str:
    # The last capital may just have been used up, and then the pack no longer shows one.
    if (meant := letter_meant(letter, pack.items, lately=pack.newest or "")) is None:
        raise BadInput(f"The pack has no item {letter}; {as_command('inv')} lists what it holds.")
    return meant


def _uses_capitals(letters: Collection[str]) -> bool:
    """Whether a pack with these letters has reached the capitals, or will with one more item."""
    return any(map(str.isupper, letters)) or set(ascii_lowercase) <= set(letters)


def letter_meant(letter: str, held: Collection[str], lately: str = "") -> str | None:
    """Phones capitalise, so an empty capital stands for its small letter where none is in use."""
    if letter in held:
        return letter
    if (small := letter.lower()) not in held:
        return None
    if _uses_capitals([*held, *lately]):
        raise BadInput(
            f"There is no item {letter}, and capitals count in this pack; "
            f"for the item at {small}, type a small {small}."
        )
    return small


def _named(pack: Pack, description: Description) -> list[str]:
    if description.thing:
        return [letter for letter, item in pack if item.thing is description.thing]
    if description.candidates:
        return [letter for letter, item in pack if item.thing.name in description.candidates]
    name = description.name
    return [k for k, item in pack if not item.artifact and is_short_for(name, item.kind.name)]


def _could_be(description: Description, item: Item, category: Category) -> bool:
    """Whether the words start a word of the item's name, as `helm` does of `helmet`."""
    starts_a_word = f" {description.name}" in f" {item.thing.name.casefold()}"
    return starts_a_word and item.kind.category is category and description.fits(item)


def _lookalikes(hero: Hero, description: Description) -> list[str]:
    guesses = things_like(hero.variant, description.name)
    return [k for k, item in hero.pack if item.thing in guesses or item.kind in guesses]


def _not_held(pack: Pack, text: str, nearest: list[str]) -> BadInput:
    cause = f"The pack has no {echo(text)}"
    if not nearest:
        return BadInput(f"{cause}; {as_command('inv')} lists what it holds.")
    return BadInput(*(f"{cause}; the nearest is {names}." for names in _candidates(pack, nearest)))


def _candidates(pack: Pack, letters: Collection[str]) -> list[str]:
    """Lists the items with their letters, and then without."""
    lists = ((name(pack, letter) for letter in letters) for name in (pack_entry, held_name))
    return [listed(names, "or", at_most=_MAX_CANDIDATES) for names in lists]


def without_my(text: str) -> str:
    """Reads `my b` as `b`. Players say it to mean their pack while a hand is open."""
    return re.sub(r"(?i)\bmy +(?=[a-z]\b)", "", text)


def as_the_heros(text: str) -> str:
    """Drops the `my` that keeps `forge`, `dip` or `quaff` from being a move at an open hand."""
    return without_my(re.sub(r"(?i)^my(?: +|$)", "", text))
