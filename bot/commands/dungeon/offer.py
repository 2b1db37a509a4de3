"""The `offer` command."""

from functools import partial

from bot.commands.framework.context import Context
from bot.commands.framework.declaration import CONFIRM, Argument, Group, Offers, command
from bot.commands.hints.advice import advice
from bot.commands.resolve.held_item import find_mention, only_letter
from bot.messages.reply import Reply, Section
from bot.rules.dungeon import altars
from bot.rules.model.hero import Hero
from bot.rules.model.known_map import Feature
from bot.text.bad_input import BadInput
from bot.text.grammar import counted
from bot.text.render.item_names import lettered

_OFFERINGS_SHOWN = 8


@command(
    "offer",
    Group.DUNGEON,
    Argument("item", "Something that the hero has learned to forge", offers=Offers.OFFERINGS),
    CONFIRM,
    does="Offer an item at a known altar, for Luck and perhaps an artifact. Alone, show the odds.",
    examples=("offer",),
)
def offer(context: Context, item: str = "", confirm: bool = False) -> Reply:
    hero = context.hero
    if not item:
        return _prospects(hero)
    mention = find_mention(context, item)
    if mention.count not in (None, 1):
        raise BadInput("An altar takes one item; leave out the count.")
    letter = only_letter(hero.pack, mention, prefer=lambda letter: letter not in hero.pack.worn)
    return context.act(partial(altars.offer, letter=letter, confirmed=confirm))


def _prospects(hero: Hero) -> Reply:
    known = counted(len(hero.atlas.numbers_of(Feature.ALTAR)), "altar")
    takes = (
        "weapon or armor"
        if hero.variant.switches.any_gear_counts
        else "thing of a kind already forged"
    )
    offerings = altars.spare_offerings(hero)[:_OFFERINGS_SHOWN]
    entries = tuple(
        f"{lettered(letter, hero.pack[letter])} {float(chance):.0%}" for letter, chance in offerings
    )
    return Reply(
        f"knows of {known}. Each takes one {takes}, for a point of Luck and perhaps an artifact.",
        (Section("Chance of an artifact", entries),) if entries else (),
        advice(hero),
        narrated=True,
    )
