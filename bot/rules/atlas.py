"""The dungeon features that a hero knows of, and which one they stand at."""

from collections.abc import Mapping
from dataclasses import dataclass, field, replace
from datetime import datetime
from enum import StrEnum, auto
from itertools import count
from typing import Self


class Feature(StrEnum):
    FORGE = auto()


@dataclass(frozen=True, slots=True)
class Site:
    feature: Feature
    place: str
    depth: int
    lit: bool = True


@dataclass(frozen=True, slots=True)
class Atlas:
    sites: Mapping[int, Site] = field(default_factory=dict)
    here: int | None = None
    forgeless_since: datetime | None = None

    @property
    def site(self) -> Site | None:
        return None if self.here is None else self.sites[self.here]

    @property
    def forge(self) -> Site | None:
        """The forge that the hero stands at."""
        return self.site if self.site and self.site.feature is Feature.FORGE else None

    def numbers_of(self, feature: Feature) -> list[int]:
        return sorted(number for number, site in self.sites.items() if site.feature is feature)

    def arrive_at(self, site: Site) -> Self:
        number = next(number for number in count(1) if number not in self.sites)
        return replace(self, sites={**self.sites, number: site}, here=number, forgeless_since=None)

    def lose_forge(self, now: datetime) -> Self:
        """Forget the forge here and move on to the next one known, if there is one."""
        left = replace(self, sites={n: site for n, site in self.sites.items() if n != self.here})
        if forges := left.numbers_of(Feature.FORGE):
            return replace(left, here=forges[0])
        return replace(left, here=None, forgeless_since=now)
