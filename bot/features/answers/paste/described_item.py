"""Turns one description into an item of a real game, or refuses it with advice."""

from bot.gamedata.loader import real_games
from bot.rules.inventory.description import Description, check_range
from bot.rules.model.catalogue import MAX_STACK
from bot.rules.model.items import Item
from bot.rules.model.variant import Variant
from bot.text.bad_input import BadInput, echo
from bot.text.grammar import listed
from bot.text.parse.appearances import ambiguous_look
from bot.text.parse.item import read_item
from bot.text.vocabulary import thing_named, things_like


def read_one(variant: Variant, text: str) -> Item:
    """Returns the item described, plain in whatever was left unsaid."""
    description = read_item(variant, text)
    item = item_of(variant, description)
    if description.dragon_scaled:
        raise BadInput("Armor with dragon scales on it cannot be forged.")
    return item


def item_of(variant: Variant, description: Description) -> Item:
    """Builds the item, leaving out any dragon scales on it."""
    if description.candidates:
        raise ambiguous_look(description.name, description.candidates)
    if description.thing is None:
        raise _unknown(variant, description.name)
    return description.build(variant, description.thing).times(count_of(description, unsaid=1))


def count_of(description: Description, *, unsaid: int) -> int:
    count = unsaid if description.count is None else description.count
    return check_range("count", count, 1, MAX_STACK)


def _unknown(variant: Variant, name: str) -> BadInput:
    guesses = [guess.name for guess in things_like(variant, name)]
    advice = f"try {listed(guesses, 'or', at_most=8)}" if guesses else "check its spelling"
    for other in real_games(first=variant):
        if other.cookbook.recipes and thing_named(other, name):
            advice = f"put {other.key} after the command's name"
    return BadInput(f"The {variant.title} forge knows no item called {echo(name)}; {advice}.")
