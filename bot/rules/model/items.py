"""An item, or a stack of items that are alike."""

from collections import Counter
from collections.abc import Iterable
from dataclasses import dataclass, replace
from enum import IntEnum, StrEnum, auto
from typing import Self

from bot.rules.model.catalogue import Artifact, Brand, Kind, Material, Property, Thing

MAX_ENCHANTMENT = 99
MAX_HEADS = 5
MAX_EROSION = 3
UNERODED = (0, 0)
# From these, a rakuyo is blood-drenched, and burning.
INSIGHT_FOR_BLOOD = 20
INSIGHT_FOR_FIRE = 40


class Beatitude(StrEnum):
    BLESSED = auto()
    UNCURSED = auto()
    CURSED = auto()


HOLINESS = {Beatitude.CURSED: -1, Beatitude.UNCURSED: 0, Beatitude.BLESSED: 1}


class Quality(StrEnum):
    INFERIOR = auto()
    NORMAL = auto()
    SUPERIOR = auto()
    EXCEPTIONAL = auto()


class Phase(IntEnum):
    """A phase of the moon, or of a moon axe."""

    SOLAR = 0
    CRESCENT = 1
    HALF = 2
    GIBBOUS = 3
    FULL = 4


@dataclass(frozen=True, slots=True)
class Coating:
    """A potion on a weapon, or in a signet ring. Each hit that it tells on spends a dose."""

    harm: str
    doses: int


class Size(IntEnum):
    """dNetHack's sizes, as the game numbers them."""

    TINY = 0
    SMALL = 1
    MEDIUM = 2
    LARGE = 3
    HUGE = 4
    GIGANTIC = 7


@dataclass(frozen=True, slots=True)
class Item:
    kind: Kind
    material: Material
    quantity: int = 1
    beatitude: Beatitude = Beatitude.UNCURSED
    enchantment: int = 0
    quality: Quality = Quality.NORMAL
    erosion: tuple[int, int] = UNERODED
    """Rust or burn, then corrosion or rot; each from 0 to 3."""
    proofed: bool = False
    object_property: Property | None = None
    artifact: Artifact | None = None
    charges: int | None = None
    poisoned: bool = False
    heads: int = 1
    phase: Phase | None = None
    """A moon axe's fixed phase, or None if it follows the real moon."""
    stud: Kind | None = None
    """The gem affixed to it."""
    recharges: int = 0
    """How often it has been recharged, counted only if its kind has a limit."""
    coating: Coating | None = None
    size: Size = Size.MEDIUM
    cracks: int = 0
    """A third erosion, from 0 to 3. Only the real dNetHack's items have this or another size."""

    @classmethod
    def plain(cls, thing: Thing) -> Self:
        if isinstance(thing, Artifact):
            proof_by_nature = not any(thing.material.erodes)
            return cls(thing.kind, thing.material, proofed=proof_by_nature, artifact=thing)
        return cls(thing, thing.usual_material, charges=thing.max_charges)

    @property
    def thing(self) -> Thing:
        """What recipes know the item as. An artifact never stands in for its base item."""
        return self.artifact or self.kind

    @property
    def brand(self) -> Brand | None:
        return self.artifact.brand if self.artifact else None

    @property
    def powers(self) -> tuple[str, ...]:
        return self.kind.powers + (self.artifact.powers if self.artifact else ())

    @property
    def properties(self) -> tuple[Property, ...]:
        return self.object_property.each if self.object_property else ()

    @property
    def flammable(self) -> bool:
        return self.material.burns and not self.proofed

    @property
    def forgeable(self) -> bool:
        return self.material.forgeable or self.kind.always_forgeable or self.artifact is not None

    def times(self, quantity: int) -> Self:
        return self if quantity == self.quantity else replace(self, quantity=quantity)

    def eroded(self, which: int, by: int = 1) -> Self:
        """Returns the item with its rust (0) or its corrosion (1) deeper by so much."""
        rust, corrosion = (depth + by * (n == which) for n, depth in enumerate(self.erosion))
        return replace(self, erosion=(rust, corrosion))

    def can_erode(self, which: int) -> bool:
        """Whether it can rust (0) or corrode (1) any further."""
        is_prone = (self.material.rusts, self.material.corrodes)[which]
        return is_prone and not self.proofed and self.erosion[which] < MAX_EROSION

    def charged_by(self, charges: int) -> Self:
        if self.charges is None or self.kind.max_charges is None:
            return self
        return replace(self, charges=min(self.kind.max_charges, self.charges + charges))

    def stacks_with(self, other: Self) -> bool:
        return (
            self.kind is other.kind
            and self.kind.stacks
            and self.artifact is None
            and self.quantity + other.quantity <= self.kind.max_stack
            and self.times(1) == other.times(1)
        )


def census(items: Iterable[Item]) -> Counter[Item]:
    """Counts each distinct item, however the items are stacked."""
    counts: Counter[Item] = Counter()
    for item in items:
        counts[item.times(1)] += item.quantity
    return counts
