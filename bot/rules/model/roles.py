"""Roles, races and alignments, and which go together."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass

from bot.rules.core.outcomes import Refusal

CharacterTypes = Mapping[str, Mapping[str, Sequence[str]]]
"""Alignments, by role and then race."""


@dataclass(frozen=True, slots=True)
class CharacterType:
    role: str
    race: str
    alignment: str


@dataclass(frozen=True, slots=True)
class Requirement:
    """A role, race and alignment to match, with None for any that is left open."""

    role: str | None = None
    race: str | None = None
    alignment: str | None = None

    def is_met_by(self, calling: CharacterType) -> bool:
        return (
            self.role in (None, calling.role)
            and self.race in (None, calling.race)
            and self.alignment in (None, calling.alignment)
        )


class IllegalCalling(Refusal):
    wanted: Requirement
    callings: CharacterTypes


def all_callings(callings: CharacterTypes) -> list[CharacterType]:
    return [
        CharacterType(role, race, alignment)
        for role, races in callings.items()
        for race, alignments in races.items()
        for alignment in alignments
    ]


def nearest_calling(
    callings: CharacterTypes, wanted: Requirement, like: CharacterType | None = None
) -> CharacterType:
    """Returns the legal calling that meets `wanted` and is otherwise closest to `like`."""
    legal = [calling for calling in all_callings(callings) if wanted.is_met_by(calling)]
    if not legal:
        raise IllegalCalling(wanted, callings)
    if like is None:
        return legal[0]
    return max(
        legal,
        key=lambda c: (c.role == like.role, c.race == like.race, c.alignment == like.alignment),
    )
