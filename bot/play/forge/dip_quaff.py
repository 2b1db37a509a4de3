"""The `dip` and `quaff` commands."""

import re
from dataclasses import replace
from functools import partial

from bot.framework.context import Context
from bot.framework.declaration import CONFIRM, Argument, Group, Shape, command
from bot.messages.reply import Reply
from bot.play import completers
from bot.play.actions import act, act_repeatedly, advice_for, realm_hints
from bot.play.forge import smithy
from bot.play.resolve.held_item import as_the_heros, held_mention, pick_one, pick_whole_stack
from bot.play.resolve.times import read_times
from bot.rules.batches import ends_dipping
from bot.rules.dnethack import reshaping
from bot.rules.dnethack.smithy import mend_and_improve, work_on
from bot.rules.dungeon import fountains_and_sinks
from bot.rules.effects import using
from bot.rules.effects.steps import takes_a_target
from bot.rules.forge import dipping, quaffing
from bot.rules.forge.summons import fight_summoned
from bot.rules.model.catalogue import Category
from bot.rules.model.hero import Hero
from bot.rules.model.known_map import DungeonFeature
from bot.rules.play import in_sequence
from bot.text.bad_input import BadInput
from bot.text.commands import as_command
from bot.text.events.dip_batches import tell_dips
from bot.text.parse.cleanup import name_key
from bot.text.render.item_names import an_item, the_item

_INTO_THE_FORGE = re.compile(r" (?:in|into) (?:the )?(?:forge|lava|fountain)[.!]*$", re.IGNORECASE)
_INTO_A_POTION = re.compile(
    r" (?:in|into|in to|with) (?=[^()]+$)|(?<=^[a-z]) (?=[a-z]$)", re.IGNORECASE
)
# After a name, `x2` is the size of the stack; after a letter it can only be a number of dips.
_BEFORE_TIMES = re.compile(
    r",? (?=(?:[0-9]+(?:x| times?)?|all)[.!]*$)|(?<=^[a-z]) (?=x[0-9]+$)", re.IGNORECASE
)


def _splash_would_kill(hero: Hero, item: str) -> bool:
    """Whether an average splash would kill. The worst can kill even an unhurt newcomer."""
    mention = held_mention(hero, item) if hero.variant.smithing else None
    if smithy.is_smiths_dip(hero, item) or (mention and work_on(hero, mention.letters[0])):
        return False
    return not hero.resists_fire and hero.hp <= hero.variant.lava.splash.mean


def _drinks_lava(hero: Hero, potion: str) -> bool:
    """Whether this drinks from a forge, which can drown even a creature that likes fire."""
    return as_the_heros(potion) in ("", "lava") and hero.atlas.forge is not None


def _drinks_held(hero: Hero) -> list[str]:
    """Returns the letters of the potions that are drunk, rather than used on an item."""
    potions = ((k, item) for k, item in hero.pack if item.kind.category is Category.POTION)
    return [k for k, item in potions if not takes_a_target(using.steps_of(hero, item))]


@command(
    "dip",
    Group.FORGE,
    Argument(
        "item",
        "An item by letter or name; or: ITEM in POTION. At a game night: how many beats",
        offers=completers.dippable,
    ),
    Argument(
        "times",
        "How often at most; it stops once mended or blessed, or at any harm. In dNetHack: melt",
        Shape.OPTION_ONLY,
        follows=_BEFORE_TIMES,
    ),
    CONFIRM,
    does="Dip an item in the lava. Metal may be mended or blessed; wood and leather burn.",
    examples=("dip rusty long sword", "dip d 10", "dip d"),
    is_deadly=_splash_would_kill,
)
def dip(context: Context, item: str = "", times: str = "") -> Reply:
    if not (item := as_the_heros(item)):  # Only a round's lava takes a bare dip.
        raise BadInput(f"The item is missing; name one, as in {as_command('dip d')}.")
    if smithy.is_smiths_dip(context.hero, line := f"{item} {times}".strip()):
        return smithy.dip(context, line)
    if not times and (gap := _BEFORE_TIMES.search(item)):
        item, times = item[: gap.start()], item[gap.end() :]
    hero, pack = context.hero, context.hero.pack
    name = _INTO_THE_FORGE.sub("", item)
    if (gap := _INTO_A_POTION.search(name)) and not held_mention(hero, name):
        return _dip_in_potion(context, name[: gap.start()], name[gap.end() :], times)
    letter = pick_whole_stack(context, name)
    if reshaping.is_reshaped_here(context.hero, pack[letter]):
        return act(context, partial(reshaping.offer_forms, letter=letter))
    if "fountain" in item.casefold():
        brand = pack[letter].brand
        if brand and brand.reshaped_at is DungeonFeature.FOUNTAIN:
            raise reshaping.NeedsFountain(pack[letter])
        raise BadInput(
            f"A fountain does nothing for {the_item(pack[letter])}; leave it out to use the lava."
        )
    is_over = partial(ends_dipping, letter=letter)
    most = read_times(times) if times else 1
    if work := work_on(hero, letter):
        return act(context, partial(mend_and_improve, works={letter: work}))
    reply = act_repeatedly(
        context,
        in_sequence(partial(dipping.dip, letter=letter), fight_summoned),
        most,
        is_over,
        lambda steps: tell_dips(hero, steps, letter, stopped=is_over(steps[-1])),
    )
    if most == 1 or reply.suggestions or hero.sandbox:
        return reply
    # A batch is a step of the work, so the advice goes on. After one dip it would only nag.
    hints = advice_for(context) or realm_hints(context)
    return replace(reply, suggestions=hints)


def _dip_in_potion(context: Context, item: str, potion: str, times: str) -> Reply:
    pack = context.hero.pack
    target = pick_whole_stack(context, item)
    letter = pick_one(context, potion, prefer=lambda k: pack[k].kind.category is Category.POTION)
    if pack[letter].kind.category is not Category.POTION:
        raise BadInput(
            f"Nothing can be dipped in {an_item(pack[letter])}; name a potion last, "
            "or leave it out to use the lava."
        )
    if times and read_times(times) > 1:
        raise BadInput("One dip uses up a potion; leave out the number.")
    return act(context, partial(using.use, letter=letter, target=target))


@command(
    "quaff",
    Group.FORGE,
    Argument("potion", "A potion to drink instead, or: fountain", offers=completers.potions),
    CONFIRM,
    does="Drink from the forge, which only a creature that likes fire enjoys; or drink a potion.",
    examples=("quaff",),
    is_deadly=_drinks_lava,
)
def quaff(context: Context, potion: str = "") -> Reply:
    potion = as_the_heros(potion)
    site, pack = context.hero.atlas.site, context.hero.pack
    source = re.sub(r"^(?:from)?(?:the|some)?", "", name_key(potion))
    if source == DungeonFeature.FOUNTAIN or (
        not potion and site and site.feature is DungeonFeature.FOUNTAIN
    ):
        return act(context, fountains_and_sinks.drink_from_fountain)
    if not potion or source in ("forge", "lava"):
        return act(context, in_sequence(quaffing.quaff, fight_summoned))
    if source in ("potion", "apotion") and len(drinks := _drinks_held(context.hero)) == 1:
        potion = drinks[0]
    letter = pick_one(context, potion)
    if pack[letter].kind.category is not Category.POTION:
        raise BadInput(f"There is no drinking {an_item(pack[letter])}; name a potion.")
    return act(context, partial(using.use, letter=letter))
