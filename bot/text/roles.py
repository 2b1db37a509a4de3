"""Reading and naming roles, races and alignments."""

from dataclasses import asdict
from functools import cache

from bot.rules.model.roles import CharacterType, Requirement, all_callings
from bot.rules.model.variant import Variant
from bot.text.bad_input import BadInput, echo
from bot.text.grammar import joined
from bot.text.parse.cleanup import name_key
from bot.text.vocabulary import thing_named

_LONGEST_NAME = 12  # words
_RACE_ADJECTIVES = {
    "dwarf": "dwarvish",
    "elf": "elven",
    "gnome": "gnomish",
    "orc": "orcish",
}
_OTHER_WORDS = {
    "android": {"role": "Anachrononaut", "race": "clockwork automaton"},
    "archaeologist": {"role": "Archeologist"},
    "clockwork": {"race": "clockwork automaton"},
    "droven": {"race": "drow"},
    "priestess": {"role": "Priest"},
    "dwarven": {"race": "dwarf"},
    "elvish": {"race": "elf"},
    **{adjective: {"race": race} for race, adjective in _RACE_ADJECTIVES.items()},
    **{f"cave{who}": {"role": "Caveperson"} for who in ("man", "woman")},
    **{f"mad{who}": {"role": "Madperson"} for who in ("man", "woman")},
    **{f"noble{who}": {"role": "Noble"} for who in ("man", "woman")},
    **{filler: {} for filler in ("a", "an", "as", "for")},
}


def calling_name(calling: CharacterType | Requirement) -> str:
    """`lawful human Knight`, or as much of that as is stated."""
    race = calling.race
    if race and calling.role:
        race = _RACE_ADJECTIVES.get(race, race)
    noun = calling.role or (None if calling.race else calling.alignment and "hero")
    return joined(calling.alignment, race, noun)


def read_calling(variant: Variant, text: str) -> tuple[Requirement, str]:
    """Returns the calling that the text starts with, in any order, and the rest of the text."""
    words, stated = text.replace(",", " ").split(), dict[str, str]()
    # An elven scimitar is an item, not an elf with a scimitar.
    while words and not (len(words) <= _LONGEST_NAME and thing_named(variant, " ".join(words))):
        length = next((n for n in (2, 1) if name_key("".join(words[:n])) in _words(variant)), 0)
        if not length:
            break
        said = _words(variant)[name_key("".join(words[:length]))]
        if any(stated.get(part, value) != value for part, value in said.items()):
            raise BadInput(f"{echo(words[0])} contradicts a word before it; keep one of them.")
        stated, words = stated | said, words[length:]
    return Requirement(**stated), " ".join(words)


@cache
def _words(variant: Variant) -> dict[str, dict[str, str]]:
    callings = map(asdict, all_callings(variant.callings))
    own = {name_key(value): {part: value} for parts in callings for part, value in parts.items()}
    return own | _OTHER_WORDS
