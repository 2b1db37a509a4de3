"""The `reshape` command."""

import re
from functools import partial

from bot.commands.framework.context import Context
from bot.commands.framework.declaration import Argument, Group, Offers, Shape, command
from bot.commands.resolve.held_item import pick_one
from bot.commands.resolve.item_name import unknown_thing
from bot.messages.reply import Reply
from bot.rules.dnethack import reshaping
from bot.rules.model.catalogue import Kind
from bot.text.bad_input import BadInput
from bot.text.grammar import listed
from bot.text.parse.item import read_item
from bot.text.render.item_names import lettered

_INTO = re.compile(r"(?:^| )(?:into|to|as) ", re.IGNORECASE)


@command(
    "reshape",
    Group.FORGE,
    Argument("item", "A Brand, by letter or name", required=True, offers=Offers.BRANDS),
    Argument(
        "into", "The form that it is to take", Shape.OPTION_ONLY, offers=Offers.FORMS, follows=_INTO
    ),
    does="In dNetHack, give Fire Brand a new form at a forge, or Frost Brand at a fountain.",
    examples=("reshape axe", "reshape Fire Brand into dagger"),
    setup=("rules dnethack", "wish Fire Brand"),
)
def reshape(context: Context, item: str, into: str = "") -> Reply:
    variant = context.hero.variant
    if not variant.brands:
        raise BadInput(
            f"Reshaping is dNetHack's; {context.spell('rules dnethack')} switches to it."
        )
    if not into:
        item, into = _halves(context, item)
    letter = pick_one(context, item) if item else _only_brand(context)
    if not into:
        return context.act(partial(reshaping.offer_forms, letter=letter))
    form = read_item(variant, into)
    if not isinstance(form.thing, Kind):
        raise unknown_thing(context, variant, into)
    return context.act(partial(reshaping.reshape, letter=letter, kind=form.thing))


def _halves(context: Context, text: str) -> tuple[str, str]:
    """The Brand and the form. Either may be left out."""
    if link := _INTO.search(text):
        return text[: link.start()], text[link.end() :]
    letter, _, rest = text.partition(" ")
    if len(letter) == 1 and letter != "a" and rest:
        return letter, rest
    description = read_item(context.variant, text)
    if isinstance(description.thing, Kind):
        return "", text
    if description.thing and description.form:
        return description.thing.name, description.form.name
    return text, ""


def _only_brand(context: Context) -> str:
    hero = context.hero
    brands = hero.pack.brands
    if not brands:
        raise BadInput(f"The pack has no Brand; {context.spell('forge')} says how to come by one.")
    here = [k for k in brands if reshaping.is_reshaped_here(hero, hero.pack[k])] or brands
    if len(here) > 1:
        names = listed((lettered(letter, hero.pack[letter]) for letter in here), "or")
        raise BadInput(f"That could be {names}; write {context.spell('reshape ITEM into FORM')}.")
    return here[0]
