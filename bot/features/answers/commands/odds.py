"""The `odds` command, and its reading of the two items of a forging."""

import re
from functools import partial

from bot.features.answers.character import CHARACTER, Character, take_character, taken_from_paste
from bot.features.answers.odds.affixing import affix_answer, smith_of
from bot.features.answers.odds.lava import dip_answer, quaff_answer
from bot.features.answers.odds.pair import pair_answer
from bot.features.answers.paste.letters import Letters
from bot.framework.context import Context
from bot.framework.declaration import Argument, BackgroundStep, Group, Shape, command
from bot.messages.reply import Reply
from bot.play import completers
from bot.play.resolve.ruleset import VARIANT, VERSION
from bot.rules.model.items import Beatitude
from bot.text.parse.item import read_item


@command(
    "odds",
    Group.REFERENCE,
    VARIANT,
    VERSION,
    Argument(
        "items",
        "Two items joined by +; or: dip ITEM, affix GEM + WEAPON, quaff",
        required=True,
        offers=completers.real_things,
    ),
    Argument("hammer", "Only for this hammer", Shape.NAMED, choices=tuple(map(str, Beatitude))),
    Argument("forge", "Unlit unless given", Shape.NAMED, choices=("lit", "unlit")),
    # With their forms, neither takes a word from the Luck Blade or gauntlets of dexterity.
    Argument(
        "luck", "For a dip or a gem; 0 unless given", Shape.NAMED, form=re.compile("[+-]?[0-9]")
    ),
    Argument(
        "dexterity",
        "For a gem; 10 unless given",
        Shape.NAMED,
        short_names=("dex",),
        form=re.compile("[0-9]"),
    ),
    CHARACTER,
    slash="lookup odds",
    does="Give the exact result and odds of a forging, a dip, a quaff or affixing a gem.",
    examples=(
        "odds dip very rusty long sword luck=6",
        "odds quaff",
        "odds affix ruby + long sword luck=5 dexterity=16",
        "odds +3 dagger + +3 spear hammer=blessed",
        "odds mithril scimitar + steel spear",
    ),
    takes_paste_letters=True,
)
def odds(
    context: Context,
    items: str,
    variant: str = "",
    version: str = "",
    hammer: str = "",
    forge: str = "",
    luck: str = "",
    dexterity: str = "",
    character: str = "",
) -> Reply | BackgroundStep:
    letters = Letters.of(context, variant, version)
    named = (f"{name}={value}" for name, value in (("luck", luck), ("dex", dexterity)) if value)
    who, items = take_character(items, " ".join([character, *named]))
    beatitude = Beatitude(hammer) if hammer else None
    verb, _, rest = items.partition(" ")
    match verb.casefold().rstrip(".!?"):
        case "dip" | "dipping":
            return partial(_dip, letters, rest, who)
        case "quaff" | "quaffing" | "drink" | "drinking":
            return partial(quaff_answer, letters, rest)
        case "affix" | "affixing":
            return partial(_affixing, letters, rest, who, beatitude)
    if _is_one_item(letters, items):
        return context.registry["recipe"].run(context, item=items, variant=variant, version=version)
    return partial(pair_answer, letters, items, who, beatitude, lit=forge == "lit")


def _dip(letters: Letters, text: str, who: Character) -> Reply:
    who = who.over(letters.character(letters.game_for([text])))
    return dip_answer(letters, text, who).followed_by(taken_from_paste(who, "luck"))


def _affixing(letters: Letters, text: str, who: Character, hammer: Beatitude | None) -> Reply:
    who = who.over(letters.character(letters.lettered))
    reply = affix_answer(letters, text, smith_of(who, hammer or Beatitude.UNCURSED))
    return reply.followed_by(taken_from_paste(who, "luck", "dexterity"))


def _is_one_item(letters: Letters, text: str) -> bool:
    # The odds of one thing can only mean how to make it.
    described = read_item(letters.described, text)
    return described.thing is not None and not described.plural and described.count in (None, 1)
