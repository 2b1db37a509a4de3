"""A round's commission, and the published formula for a piece's worth."""

from collections.abc import Mapping
from dataclasses import dataclass, replace
from enum import StrEnum, auto
from typing import NamedTuple

from bot.rules.combat.blow import blow
from bot.rules.model.catalogue import Category, Kind, Material
from bot.rules.model.items import Item
from bot.rules.model.monsters import Monster
from bot.rules.model.variant import Variant


class Aim(StrEnum):
    WEAPON = auto()
    ARMOR = auto()
    PRICE = auto()
    NAMED = auto()
    MONSTER = auto()


class Rates(NamedTuple):
    """What is added to a piece's base worth."""

    per_plus: int
    for_metal: int


RATES = {
    Aim.WEAPON: Rates(per_plus=2, for_metal=4),
    Aim.ARMOR: Rates(per_plus=1, for_metal=2),
    Aim.PRICE: Rates(per_plus=10, for_metal=25),
    Aim.NAMED: Rates(per_plus=1, for_metal=5),
}
WORTH_OF_THE_NAMED = 12
WORTH_OF_ANY_OTHER = 4
WORTH_OF_DAMAGE = 10
"""For each point of average damage. Against a monster, the plus and the metal count through it."""
PLAIN_METAL = "iron"
"""It adds nothing to a blow, and no monster of a night hates it."""


@dataclass(frozen=True, slots=True, eq=False)
class Workshop:
    """The tables that a night is played on."""

    variant: Variant
    prices: Mapping[Kind, int]
    aims: tuple[Aim, ...]
    """Not every `Aim`: a new one must leave the deals of older nights as they were."""
    foes: tuple[Monster, ...]
    """Each hates one metal, which is then the commission's."""


@dataclass(frozen=True, slots=True)
class Commission:
    aim: Aim
    metal: Material
    named: Kind | None = None
    foe: Monster | None = None

    def worth(self, workshop: Workshop, item: Item) -> int | None:
        """None for a piece that is not what was asked for."""
        if not suits(workshop, self.aim, item.kind):
            return None
        if self.foe:
            mean = blow(workshop.variant.combat.blows, item, self.foe).spread.mean
            return round(WORTH_OF_DAMAGE * mean)
        rates = RATES[self.aim]
        extras = rates.per_plus * item.enchantment + rates.for_metal * (item.material is self.metal)
        return self.base_worth(workshop, item.kind) + extras

    def base_worth(self, workshop: Workshop, kind: Kind) -> int:
        """Before its plus and its metal."""
        match self.aim:
            case Aim.WEAPON:
                return sum(sum(throw.sides) + throw.bonus for throw in kind.damage or ())
            case Aim.ARMOR:
                return kind.armor
            case Aim.PRICE:
                return workshop.prices[kind]
            case Aim.NAMED:
                return WORTH_OF_THE_NAMED if kind is self.named else WORTH_OF_ANY_OTHER
            case Aim.MONSTER:
                plain = replace(Item.plain(kind), material=workshop.variant.materials[PLAIN_METAL])
                return self.worth(workshop, plain) or 0


def suits(workshop: Workshop, aim: Aim, kind: Kind) -> bool:
    match aim:
        case Aim.WEAPON | Aim.MONSTER:
            return kind.damage is not None
        case Aim.ARMOR:
            return kind.category is Category.ARMOR
        case Aim.PRICE:
            return kind in workshop.prices
        case Aim.NAMED:
            return True
