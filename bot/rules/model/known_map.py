"""The dungeon features that a hero knows of, and which one they stand at."""

from collections.abc import Mapping
from dataclasses import dataclass, field, replace
from datetime import datetime
from enum import StrEnum, auto
from itertools import count
from typing import Self

# Of lit forges, and again of dark ones. The oldest is forgotten to make room.
MAX_FORGES = 3
MAX_OTHER_FEATURES = 2


class DungeonFeature(StrEnum):
    FORGE = auto()
    ALTAR = auto()
    SINK = auto()
    FOUNTAIN = auto()


@dataclass(frozen=True, slots=True)
class Site:
    feature: DungeonFeature
    depth: int
    place: str | None = None
    """The special level that it is on."""
    lit: bool = True


@dataclass(frozen=True, slots=True)
class KnownMap:
    sites: Mapping[int, Site] = field(default_factory=dict)
    """The sites by the number that `!goto` takes, oldest first."""
    here: int | None = None
    forgeless_since: datetime | None = None

    @property
    def site(self) -> Site | None:
        return None if self.here is None else self.sites[self.here]

    @property
    def forge(self) -> Site | None:
        """The forge that the hero stands at."""
        site = self.site
        return site if site and site.feature is DungeonFeature.FORGE else None

    def numbers_of(self, feature: DungeonFeature) -> list[int]:
        """Returns the numbers of such sites, starting with the one that the hero stands at."""
        numbers = (number for number, site in self.sites.items() if site.feature is feature)
        return sorted(numbers, key=lambda number: (number != self.here, number))

    def has_room_for(self, feature: DungeonFeature) -> bool:
        return feature is DungeonFeature.FORGE or len(self.numbers_of(feature)) < MAX_OTHER_FEATURES

    def note(self, site: Site) -> tuple[Self, int]:
        """Returns the map with the site added, and its number. A hero's only forge is gone to."""
        sites = dict(self.sites)
        alike = [n for n, s in sites.items() if (s.feature, s.lit) == (site.feature, site.lit)]
        if len(alike) >= MAX_FORGES:
            del sites[next(number for number in alike if number != self.here)]
        number = next(number for number in count(1) if number not in sites)
        noted = replace(self, sites=sites | {number: site})
        if site.feature is DungeonFeature.FORGE and not self.numbers_of(DungeonFeature.FORGE):
            return replace(noted, here=number, forgeless_since=None), number
        return noted, number

    def forget(self, number: int, now: datetime) -> Self:
        """Returns the map without a site. A hero who stood there moves to a forge, if any."""
        left = replace(self, sites={n: site for n, site in self.sites.items() if n != number})
        forges = left.numbers_of(DungeonFeature.FORGE)
        return replace(
            left,
            here=next(iter(forges), None) if number == self.here else self.here,
            forgeless_since=None if forges else self.forgeless_since or now,
        )
