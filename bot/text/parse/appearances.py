"""Looks up what an unidentified item may be."""

from collections.abc import Iterable
from functools import cache
from typing import NamedTuple

from bot.gamedata.reference import load_appearances
from bot.rules.model.variant import Variant
from bot.text.bad_input import BadInput, echo
from bot.text.grammar import listed, plural
from bot.text.parse.cleanup import name_key

CLASS_NAMES = ("potion", "scroll", "spellbook", "wand", "ring", "amulet")
# What is left of a look once the player has called its type something, and the looks' last words.
_GENERIC_NAMES = {
    "armor": ("mail", "armor"),
    "boots": ("boots", "shoes", "jackboots"),
    "bracers": ("bracers",),
    "gauntlets": ("gloves",),
    "gem": ("gem",),
    "gloves": ("gloves",),
    "hat": ("hat",),
    "helm": ("helm", "helmet", "hat", "cap"),
    "helmet": ("helmet",),
    "shield": ("shield", "roundshield"),
    "stone": ("stone",),
    "cloak": ("cloak", "cape", "cope", "cloth", "mantelet", "pall", "apron"),
    "book": ("book",),
    **{word: (word,) for word in CLASS_NAMES},
}


class Appearance(NamedTuple):
    candidates: tuple[str, ...]
    """By name, since not all of them are in the play tables."""
    plural: bool = False


def look_named(variant: Variant, name: str) -> Appearance | None:
    return _looks(variant).get(name_key(name))


def generic_look(variant: Variant, name: str) -> Appearance | None:
    """Finds what the `gloves` of `gloves called fast` may be, which need not be plain gloves."""
    return _generic_looks(variant).get(name_key(name))


def may_be(name: str, candidates: Iterable[str]) -> str:
    return f"{echo(name, 'That')} may be {listed(candidates, 'or', at_most=9)}"


def ambiguous_look(name: str, candidates: Iterable[str]) -> BadInput:
    return BadInput(f"{may_be(name, candidates)}; name the one you mean.")


@cache
def _looks(variant: Variant) -> dict[str, Appearance]:
    return _indexed(load_appearances(variant).items())


@cache
def _generic_looks(variant: Variant) -> dict[str, Appearance]:
    def candidates(endings: tuple[str, ...]) -> tuple[str, ...]:
        looks = load_appearances(variant).items()
        found = (name for look, names in looks if _noun(look) in endings for name in names)
        return tuple(dict.fromkeys(found))

    return _indexed((name, candidates(endings)) for name, endings in _GENERIC_NAMES.items())


def _noun(look: str) -> str:
    return look.partition(" labeled ")[0].split()[-1]


def _indexed(looks: Iterable[tuple[str, tuple[str, ...]]]) -> dict[str, Appearance]:
    return {
        name_key(spelling): Appearance(candidates, plural=spelling != look)
        for look, candidates in looks
        if candidates
        for spelling in (plural(look), look)
    }
