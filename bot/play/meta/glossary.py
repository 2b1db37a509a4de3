"""The words of the game, such as torch and scrap, explained with figures from the rules."""

import re
from collections.abc import Mapping
from dataclasses import dataclass
from functools import cache

from bot.framework.context import Context
from bot.gamedata.files import DataFiles, Table
from bot.gamedata.loader import VARIANT_KEYS
from bot.messages.reply import Reply
from bot.rules.combat.weapons import BEHEADS_ONE_IN
from bot.rules.forge.dipping import LUCK_TO_BLESS
from bot.rules.forge.forging import MIN_STRENGTH
from bot.rules.forge.stars import Star
from bot.rules.model.house_rules import Skill
from bot.rules.model.pack import LETTERS
from bot.rules.model.variant import Variant
from bot.rules.surplus.room import STASH_SIZE
from bot.rules.surplus.worth import FINE_ENCHANTMENT
from bot.text.commands import with_commands_marked
from bot.text.grammar import capitalised, plural
from bot.text.vocabulary import thing_key

_ASKING = re.compile(
    r"(?:what(?:'?s| is| are| does| do)|how (?:do|does|can)(?: i (?:get|earn|gain|use|raise))?"
    r"|explain|define) (?:(?:an?|the|my|more) )?(.+?)(?: (?:for|mean|do|work))?"
)


@dataclass(frozen=True, slots=True)
class Word:
    name: str
    names: frozenset[str]
    texts: Mapping[str, str]
    """The text for each variant that has the word."""
    is_real: bool
    """The real games use the word too."""


def words_of(variant: Variant) -> list[Word]:
    return [word for word in _all_words() if variant.key in word.texts]


def subject_of(text: str) -> str:
    """Returns `torches` for `What are torches?`, and any other text whole."""
    said = " ".join(text.casefold().split()).rstrip("?!. ")
    return asking[1] if (asking := _ASKING.fullmatch(said)) else said


def word_asked_about(variant: Variant, text: str) -> Word | None:
    key = thing_key(subject_of(text))
    return next((word for word in words_of(variant) if key in word.names), None)


def explained(context: Context, word: Word) -> Reply:
    variant = context.variant
    text = word.texts[variant.key].format_map(_figures(variant))
    return Reply(with_commands_marked(text), title=capitalised(word.name))


def _figures(variant: Variant) -> dict[str, object]:
    house = variant.house
    return {
        "house": house,
        "dungeon": variant.dungeon,
        "combat": variant.combat,
        "smithing": variant.smithing,
        "smithing_at": variant.smithing and [*variant.smithing.practice_needed.values()],
        "most_stars": len(Star),
        "slots": len(LETTERS),
        "stash": STASH_SIZE,
        "fine_enchantment": FINE_ENCHANTMENT,
        "luck_to_bless": LUCK_TO_BLESS,
        "beheads_one_in": BEHEADS_ONE_IN,
        "min_strength": MIN_STRENGTH,
        "skilled_at": house.practice_needed[Skill.SKILLED],
        "hours_per_charge": house.minutes.per_charge // 60,
        "longest_affliction": max(house.minutes.afflicted.values()),
    }


@cache
def _all_words() -> tuple[Word, ...]:
    files = DataFiles("help")

    def word(name: str, row: Table) -> Word:
        with files.blaming(name):
            names = (name, *row.get("also", ()))
            return Word(
                name,
                frozenset(thing_key(form) for each in names for form in (each, plural(each))),
                {key: row[key if key in row else "text"] for key in row.get("only", VARIANT_KEYS)},
                row.get("real", False),
            )

    return tuple(word(name, row) for name, row in files.tables["words"].items())
