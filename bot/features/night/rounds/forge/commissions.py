"""A round's commission, and the published formula for a piece's worth."""

from collections.abc import Mapping
from dataclasses import dataclass, replace
from enum import StrEnum, auto
from typing import NamedTuple

from bot.rules.combat.blow import blow
from bot.rules.core.outcomes import Refusal
from bot.rules.model.catalogue import Category, Kind, Material
from bot.rules.model.items import Item
from bot.rules.model.monsters import Monster
from bot.rules.model.variant import Variant


class Criterion(StrEnum):
    WEAPON = auto()
    ARMOR = auto()
    PRICE = auto()
    NAMED = auto()
    MONSTER = auto()


class Rates(NamedTuple):
    """Rates are added to a piece's base worth."""

    per_plus: int
    for_metal: int


RATES = {
    Criterion.WEAPON: Rates(per_plus=2, for_metal=4),
    Criterion.ARMOR: Rates(per_plus=1, for_metal=2),
    Criterion.PRICE: Rates(per_plus=10, for_metal=25),
    Criterion.NAMED: Rates(per_plus=1, for_metal=5),
}
WORTH_OF_THE_NAMED = 12
"""In a ruleset that states none."""
WORTH_OF_ANY_OTHER = 4
WORTH_OF_DAMAGE = 10
"""For each point of average damage. Against a monster, the plus and the metal count through it."""
PLAIN_METAL = "iron"
"""It adds nothing to a blow, and no monster of a night hates it."""


@dataclass(frozen=True, slots=True, eq=False)
class NightRuleset:
    """A night ruleset holds the frozen tables by which hands are dealt and scored."""

    variant: Variant
    prices: Mapping[Kind, int]
    aims: tuple[Criterion, ...]
    """Not every `Criterion`: a new one must leave the deals of older nights as they were."""
    foes: tuple[Monster, ...]
    """Each hates one metal, which is then the commission's."""
    worth_of_the_named: int


@dataclass(frozen=True, slots=True)
class Commission:
    aim: Criterion
    metal: Material
    named: Kind | None = None
    foe: Monster | None = None

    def worth(self, ruleset: NightRuleset, item: Item) -> int | None:
        """Returns a piece's worth, or None if it is not what was asked for."""
        if not suits(ruleset, self.aim, item.kind):
            return None
        if self.foe:
            mean = blow(ruleset.variant.combat.blows, item, self.foe).spread.mean
            return round(WORTH_OF_DAMAGE * mean)
        rates = RATES[self.aim]
        extras = rates.per_plus * item.enchantment + rates.for_metal * (item.material is self.metal)
        return self.base_worth(ruleset, item.kind) + extras

    def base_worth(self, ruleset: NightRuleset, kind: Kind) -> int:
        """Returns the worth before the plus and the metal are counted."""
        match self.aim:
            case Criterion.WEAPON:
                return sum(sum(throw.sides) + throw.bonus for throw in kind.damage or ())
            case Criterion.ARMOR:
                return kind.armor
            case Criterion.PRICE:
                return ruleset.prices[kind]
            case Criterion.NAMED:
                return ruleset.worth_of_the_named if kind is self.named else WORTH_OF_ANY_OTHER
            case Criterion.MONSTER:
                plain = replace(Item.plain(kind), material=ruleset.variant.materials[PLAIN_METAL])
                return self.worth(ruleset, plain) or 0


def suits(ruleset: NightRuleset, aim: Criterion, kind: Kind) -> bool:
    match aim:
        case Criterion.WEAPON | Criterion.MONSTER:
            return kind.damage is not None
        case Criterion.ARMOR:
            return kind.category is Category.ARMOR
        case Criterion.PRICE:
            return kind in ruleset.prices
        case Criterion.NAMED:
            return True


class NotAsked(Refusal):
    item: Item
    aim: Criterion
