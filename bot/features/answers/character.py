"""The player's character in a real game, as `xl=9 str=18/50 role=valk` describes it."""

import re
from collections.abc import Callable, Iterable, Mapping
from dataclasses import dataclass, field, fields, replace
from functools import partial
from typing import Any, NamedTuple, Self, TypeVar

from bot.framework.declaration import Argument, Shape
from bot.rules.model.house_rules import Skill
from bot.text.bad_input import BadInput, echo
from bot.text.grammar import joined, listed, with_article
from bot.text.parse.cleanup import name_key
from bot.text.vocabulary import nearest

T = TypeVar("T")

ROLES = (
    *("Archeologist", "Barbarian", "Caveman", "Convict", "Druid", "Flame Mage"),
    *("Healer", "Ice Mage", "Infidel", "Jedi", "Knight", "Monk", "Necromancer", "Pirate"),
    *("Priest", "Ranger", "Rogue", "Samurai", "Tourist", "Undead Slayer", "Valkyrie", "Wizard"),
    "Yeoman",
    # dNetHack's own
    *("Anachrononaut", "Binder", "Kensei", "Madperson", "Noble", "Troubadour", "Undead Hunter"),
)
RACES = (
    *("human", "aasimar", "centaur", "demon", "doppelganger", "draugr", "drow", "dwarf", "elf"),
    *("giant", "gnome", "hobbit", "illithid", "orc", "tortle", "vampire"),
    # dNetHack's own
    *("chiropteran", "clockwork automaton", "gith", "half-dragon", "incantifier", "yuki-onna"),
)
ALIGNMENTS = ("lawful", "neutral", "chaotic", "unaligned")

_ROLE_WORDS = {role: role for role in ROLES} | {
    "Cavewoman": "Caveman",
    "Priestess": "Priest",
    **dict.fromkeys(("Madman", "Madwoman"), "Madperson"),
    **dict.fromkeys(("Nobleman", "Noblewoman"), "Noble"),
}
_RACE_WORDS = {race: race for race in RACES} | {
    "elven": "elf",
    "elvish": "elf",
    "dwarven": "dwarf",
    "dwarvish": "dwarf",
    "gnomish": "gnome",
    "orcish": "orc",
    "halfling": "hobbit",
    "centaurian": "centaur",
    "dark elf": "drow",
    "droven": "drow",
    "dark elven": "drow",
    "vampiric": "vampire",
    "demonic": "demon",
}
_SHORTEST_ABBREVIATION = 3
_STRENGTH = re.compile(r"([0-9]{1,2})(?:/([0-9]{1,3}|\*{1,2}))?")
_LEAST_ATTRIBUTE, _MOST_ATTRIBUTE = 3, 25
_PERCENTILE_STRENGTH, _FULL_PERCENTILE = 18, 100


class Strength(NamedTuple):
    """Strength as the status line shows it. It compares in order: 18, 18/50, 18/**, 19."""

    whole: int
    percentile: int = 0

    def __str__(self) -> str:
        if self.percentile == _FULL_PERCENTILE:
            return f"{self.whole}/**"
        return f"{self.whole}/{self.percentile:02}" if self.percentile else f"{self.whole}"


@dataclass(frozen=True, slots=True)
class Character:
    """A field is None where nobody said, and an answer that needs it says what it assumed."""

    role: str | None = None
    race: str | None = None
    alignment: str | None = None
    xl: int | None = None
    strength: Strength | None = None
    dexterity: int | None = None
    luck: int | None = None
    skill: Skill | None = None
    """The level with every weapon, which overrules `skills`."""
    skills: tuple[tuple[str, Skill], ...] | None = None
    """The levels that a paste lists, each after its skill's name."""
    smithing: Skill | None = None
    """The level of dNetHack's Smithing."""
    from_paste: Mapping[str, str] = field(default_factory=dict, compare=False)
    """The words for each field that was read from a paste."""

    def __bool__(self) -> bool:
        return bool(self.known())

    def over(self, other: Self) -> Self:
        """Returns this character, with the other's fields wherever it has none."""
        own = self.known()
        pasted = {name: words for name, words in other.from_paste.items() if name not in own}
        return replace(other, **own, from_paste={**pasted, **self.from_paste})

    def wielding(self, skill_name: str | None) -> Self:
        """Returns this character with `skill` set for one weapon, if their skills list it."""
        listed_level = dict(self.skills or ()).get(skill_name or "")
        return replace(self, skill=listed_level) if self.skill is None else self

    def known(self) -> dict[str, Any]:
        values = {each.name: getattr(self, each.name) for each in fields(self) if each.compare}
        return {name: value for name, value in values.items() if value is not None}


UNDESCRIBED = Character()
ASSUMED = Character(None, "human", "neutral", 10, Strength(14), 14, 0, Skill.BASIC)
"""With these, nothing but level adds to an attack or takes from it."""

_TOLD: dict[str, Callable[[Any], str]] = {
    "xl": "level {}".format,
    "strength": lambda strength: f"Str {strength!s}",
    "dexterity": "Dex {}".format,
    "luck": "Luck {}".format,
    "skill": lambda skill: skill.name.title() + " skill" * (skill is Skill.BASIC),
    "smithing": lambda skill: f"{skill.name.title()} smithing",
    "alignment": str,
    "race": str,
    "role": lambda role: role or "no role's bonus",
}


def assumptions(character: Character, *used: str, assumed: Character = ASSUMED) -> str:
    """Says which of the fields named came from a paste, and what was assumed for the unset."""
    unset = {name: described(assumed, name) for name in used if getattr(character, name) is None}
    if "skill" in unset and character.skills:
        unset["skill"] += " in any weapon not listed"
        used += ("skills",)
    told = f"Assumed: {', '.join(unset.values())}." if unset else ""
    return joined(taken_from_paste(character, *used), told)


def taken_from_paste(character: Character, *used: str) -> str:
    """Says which of the fields named came from a paste, or else nothing."""
    words = [character.from_paste[name] for name in used if name in character.from_paste]
    return f"From your paste: {', '.join(words)}." if words else ""


def described(character: Character, *names: str) -> str:
    """Words the fields named, or all that are set, as in `level 9, Str 18/50, dwarf`."""
    names = names or tuple(name for name in _TOLD if getattr(character, name) is not None)
    return ", ".join(_TOLD[name](getattr(character, name)) for name in names)


def race_and_role(character: Character) -> str:
    """Returns `a dwarf Valkyrie`, or as much of that as is known, which may be nothing."""
    words = joined(character.race, character.role)
    return words and with_article(words)


def for_whom(character: Character) -> str:
    """Returns ` for a dwarf Valkyrie`, to follow a noun, or else nothing."""
    who = race_and_role(character)
    return who and f" for {who}"


def read_field(name: str, text: str) -> object | None:
    """Returns the value that the text gives a field of `Character`, or None if it does not fit."""
    return _OPTIONS[name].read(text)


def role_named(text: str) -> str | None:
    return _choice(text, _ROLE_WORDS)


def race_named(text: str) -> str | None:
    return _choice(text, _RACE_WORDS)


def read_strength(text: str) -> Strength | None:
    if not (match := _STRENGTH.fullmatch(text)):
        return None
    whole, part = int(match[1]), match[2] or "0"
    percentile = _FULL_PERCENTILE if "*" in part or part == "00" else int(part)
    most = _FULL_PERCENTILE if whole == _PERCENTILE_STRENGTH else 0
    is_possible = _LEAST_ATTRIBUTE <= whole <= _MOST_ATTRIBUTE and percentile <= most
    return Strength(whole, percentile) if is_possible else None


def _choice(text: str, options: Mapping[str, T]) -> T | None:
    """Finds an option by its first letters, or else by a near spelling."""
    key = name_key(text)
    begun = {value for name, value in options.items() if name_key(name).startswith(key)}
    if len(begun) == 1 and len(key) >= _SHORTEST_ABBREVIATION:
        return begun.pop()
    return nearest(text, options)


class _Option(NamedTuple):
    field: str
    names: tuple[str, ...]
    read: Callable[[str], object | None]
    wanted: str


def _number(field: str, names: tuple[str, ...], least: int, most: int) -> _Option:
    def read(text: str) -> int | None:
        is_number = re.fullmatch(r"[+-]?[0-9]{1,3}", text)
        return int(text) if is_number and least <= int(text) <= most else None

    return _Option(field, names, read, f"a number from {least} to {most}")


def _word(field: str, words: Mapping[str, object], shown: Iterable[str], *aliases: str) -> _Option:
    return _Option(field, (field, *aliases), partial(_choice, options=words), listed(shown, "or"))


_SKILLS = {skill.name.lower(): skill for skill in Skill}
_OPTIONS = {
    name: option
    for option in (
        _number("xl", ("xl", "level", "lvl", "xlvl"), 1, 30),
        _Option("strength", ("str", "st", "strength"), read_strength, "3 to 25, 18/50 or 18/**"),
        _number("dexterity", ("dex", "dx", "dexterity"), _LEAST_ATTRIBUTE, _MOST_ATTRIBUTE),
        _number("luck", ("luck",), -13, 13),
        _word("skill", _SKILLS, _SKILLS),
        _word("smithing", _SKILLS, _SKILLS),
        _word("role", _ROLE_WORDS, ROLES, "class"),
        _word("race", _RACE_WORDS, RACES),
        _word("alignment", {each: each for each in ALIGNMENTS}, ALIGNMENTS, "align"),
    )
    for name in option.names
}
_NAME = rf"(?:{'|'.join(_OPTIONS)}) ?[=:]"
_IN_A_STATUS_LINE = r"(?:St:[0-9/*]{1,6} +)?Dx:[0-9]{1,2} +Co:"
_OPTION = re.compile(
    rf"(?<![^\s,;(])(?!{_IN_A_STATUS_LINE})({'|'.join(_OPTIONS)}) ?[=:] ?"
    rf"((?:flame|ice) mage|undead (?:slayer|hunter)|clockwork automaton|dark elf"
    rf"|(?!{_NAME})[^\s,;]+|)[,;]?",
    re.IGNORECASE,
)


def take_character(text: str, option: str = "") -> tuple[Character, str]:
    """Reads the options from anywhere in the text, and returns them with the rest of it.

    `option` is Discord's, which holds nothing else.
    """
    own, stray = _take(option)
    if stray.strip():
        raise BadInput(f"{echo(stray)} describes no character; write it as in xl=9 race=dwarf.")
    typed, rest = _take(text)
    return own.over(typed), rest


def _take(text: str) -> tuple[Character, str]:
    said: dict[str, Any] = {}
    for name, typed in _OPTION.findall(text):
        option = _OPTIONS[name.casefold()]
        value = option.read(typed.strip("\"'.!?"))
        if value is None:
            cause = f"{echo(typed)} does not fit" if typed else "Nothing follows"
            raise BadInput(f"{cause} {option.names[0]}=; give {option.wanted}.")
        if said.setdefault(option.field, value) != value:
            raise BadInput(f"{option.names[0]}= is given twice; keep one.")
    rest = " ".join(_OPTION.sub(" ", text).split()).strip(" ,;") if said else text
    return Character(**said), rest


CHARACTER = Argument(
    "character",
    "Yours, as in xl=9 str=18/50 dex=14 luck=0 skill=basic role=valk race=dwarf alignment=lawful",
    Shape.OPTION_ONLY,
)
"""Discord's option, which `take_character` reads beside the command's text."""
