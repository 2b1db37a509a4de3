"""The `dip` and `quaff` commands."""

import re
from functools import partial

from bot.commands.framework.context import Context
from bot.commands.framework.declaration import CONFIRM, Argument, Group, Offers, Shape, command
from bot.commands.resolve.held_item import pick_one, pick_whole_stack
from bot.commands.resolve.times import read_times
from bot.messages.reply import Reply
from bot.rules.batches import ends_dipping
from bot.rules.dnethack import reshaping
from bot.rules.dungeon import fountains_and_sinks
from bot.rules.effects import using
from bot.rules.forge import dipping, quaffing
from bot.rules.forge.summons import fight_what_rose
from bot.rules.model.catalogue import Category
from bot.rules.model.hero import Hero
from bot.rules.model.known_map import Feature
from bot.rules.play import in_turn
from bot.text.bad_input import BadInput
from bot.text.events.batches import tell_dips
from bot.text.parse.cleanup import name_key
from bot.text.render.item_names import an_item, the_item

_INTO_THE_FORGE = re.compile(r" (?:in|into) (?:the )?(?:forge|lava|fountain)[.!]*$", re.IGNORECASE)
# After a name, `x2` is the size of the stack; after a letter it can only be a number of dips.
_BEFORE_TIMES = re.compile(
    r",? (?=(?:[0-9]+(?:x| times?)?|all)[.!]*$)|(?<=^[a-z]) (?=x[0-9]+$)", re.IGNORECASE
)


def _splash_would_kill(hero: Hero, _item: str) -> bool:
    """An average one, since the worst can kill even an unhurt newcomer."""
    return not hero.resists_fire and hero.hp <= hero.variant.lava.splash.mean


def _drinks_lava(hero: Hero, potion: str) -> bool:
    """Even a creature that likes fire may split the forge, and drown."""
    return not potion and hero.atlas.forge is not None


@command(
    "dip",
    Group.FORGE,
    Argument("item", "An item by letter or name", required=True, offers=Offers.DIPPABLE),
    Argument(
        "times",
        "How often at most; it stops once mended, or at any harm",
        Shape.OPTION_ONLY,
        follows=_BEFORE_TIMES,
    ),
    CONFIRM,
    does="Dip an item in the lava. Metal may be mended or blessed; wood and leather burn.",
    examples=("dip rusty long sword", "dip d 10", "dip d"),
    is_deadly=_splash_would_kill,
)
def dip(context: Context, item: str, times: str = "", confirm: bool = False) -> Reply:
    if not times and (gap := _BEFORE_TIMES.search(item)):
        item, times = item[: gap.start()], item[gap.end() :]
    hero, pack = context.hero, context.hero.pack
    letter = pick_whole_stack(context, _INTO_THE_FORGE.sub("", item))
    if reshaping.is_reshaped_here(context.hero, pack[letter]):
        return context.act(partial(reshaping.offer_forms, letter=letter))
    if "fountain" in item.casefold():
        brand = pack[letter].brand
        if brand and brand.reshaped_at is Feature.FOUNTAIN:
            raise reshaping.NeedsFountain(pack[letter])
        raise BadInput(
            f"A fountain does nothing for {the_item(pack[letter])}; leave it out to use the lava."
        )
    is_over = partial(ends_dipping, letter=letter)
    return context.act_repeatedly(
        in_turn(partial(dipping.dip, letter=letter, confirmed=confirm), fight_what_rose),
        read_times(times) if times else 1,
        is_over,
        lambda steps: tell_dips(hero, steps, letter, stopped=is_over(steps[-1])),
    )


@command(
    "quaff",
    Group.FORGE,
    Argument("potion", "A potion to drink instead, or: fountain", offers=Offers.POTIONS),
    CONFIRM,
    does="Drink from the forge, which only a creature that likes fire enjoys; or drink a potion.",
    examples=("quaff",),
    is_deadly=_drinks_lava,
)
def quaff(context: Context, potion: str = "", confirm: bool = False) -> Reply:
    site, pack = context.hero.atlas.site, context.hero.pack
    source = re.sub(r"^(?:from)?(?:the|some)?", "", name_key(potion))
    if source == Feature.FOUNTAIN or (not potion and site and site.feature is Feature.FOUNTAIN):
        return context.act(fountains_and_sinks.drink_from_fountain)
    if not potion or source in ("forge", "lava"):
        return context.act(in_turn(partial(quaffing.quaff, confirmed=confirm), fight_what_rose))
    letter = pick_one(context, potion)
    if pack[letter].kind.category is not Category.POTION:
        raise BadInput(f"There is no drinking {an_item(pack[letter])}; name a potion.")
    return context.act(partial(using.use, letter=letter))
