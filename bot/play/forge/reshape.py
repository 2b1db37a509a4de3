"""The `reshape` command."""

import re
from functools import partial

from bot.framework.context import Context
from bot.framework.declaration import Argument, Group, Shape, command
from bot.messages.reply import Reply
from bot.play import completers
from bot.play.actions import act
from bot.play.resolve.held_item import pick_one
from bot.play.resolve.item_name import unknown_thing
from bot.rules.dnethack import reshaping
from bot.rules.making.steps import NoBrand
from bot.rules.model.catalogue import Kind
from bot.text.bad_input import BadInput
from bot.text.commands import as_command
from bot.text.grammar import listed
from bot.text.parse.item import read_item
from bot.text.render.item_names import item_name

_INTO = re.compile(r"(?:^| )(?:into|to|as) ", re.IGNORECASE)


@command(
    "reshape",
    Group.FORGE,
    Argument("item", "A Brand, by letter or name", required=True, offers=completers.brands),
    Argument(
        "into",
        "The form that it is to take",
        Shape.OPTION_ONLY,
        offers=completers.forms,
        follows=_INTO,
    ),
    slash="pack reshape",
    does="In dNetHack, give Fire Brand a new form at a forge, or Frost Brand at a fountain.",
    examples=("reshape axe", "reshape Fire Brand into dagger"),
    setup=("rules dnethack", "wish Fire Brand"),
)
def reshape(context: Context, item: str, into: str = "") -> Reply:
    variant = context.hero.variant
    if not variant.brands:
        raise BadInput(f"Reshaping is dNetHack's; {as_command('rules dnethack')} switches to it.")
    if not into:
        item, into = _halves(context, item)
    letter = pick_one(context, item) if item else _only_brand(context)
    if not into:
        return act(context, partial(reshaping.offer_forms, letter=letter))
    form = read_item(variant, into)
    if not isinstance(form.thing, Kind):
        raise unknown_thing(variant, into)
    return act(context, partial(reshaping.reshape, letter=letter, kind=form.thing))


def _halves(context: Context, text: str) -> tuple[str, str]:
    """Splits the text into the Brand and the form, either of which may be empty."""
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
        raise NoBrand
    here = [k for k in brands if reshaping.is_reshaped_here(hero, hero.pack[k])] or brands
    if len(here) > 1:
        names = listed((item_name(hero.pack[letter]) for letter in here), "or")
        raise BadInput(f"That could be {names}; write {as_command('reshape ITEM into FORM')}.")
    return here[0]
