"""The exact odds of forging a pair, as it stands and once nothing hinders it."""

from collections.abc import Callable, Hashable, Iterator, Mapping
from dataclasses import dataclass
from enum import Enum, auto
from fractions import Fraction
from typing import NamedTuple, Self, TypeVar

from bot.rules.core.answers import ForgingForecast
from bot.rules.core.dice import Dice
from bot.rules.core.odds import distribution
from bot.rules.core.outcomes import Refusal
from bot.rules.forge.combining import Combination, Indestructible, check_one_stack, recipe_for
from bot.rules.forge.forging import cools_forge
from bot.rules.model.catalogue import Material, Property
from bot.rules.model.items import Beatitude, Item, Quality
from bot.rules.model.variant import Variant

T = TypeVar("T", bound=Hashable)

_CERTAIN = Fraction(1)


class Part(NamedTuple):
    item: Item
    in_use: bool = False
    """Worn, wielded or quivered."""
    scaled: bool = False


class Hindrance(Enum):
    """What a game refuses in a pair that would otherwise do."""

    ONE_STACK = auto()
    IN_USE = auto()
    SCALED = auto()
    LIGHT = auto()


@dataclass(frozen=True, slots=True)
class ForgingOdds:
    """In each table the likeliest comes first."""

    combination: Combination
    quantity: Mapping[int, Fraction]
    material: Mapping[Material, Fraction]
    enchantment: Mapping[int, Fraction]
    object_property: Mapping[Property | None, Fraction]
    quality: Mapping[Quality, Fraction]
    cooled: Mapping[bool, Fraction]

    @classmethod
    def of(cls, combination: Combination) -> Self:
        def cooled(dice: Dice) -> bool:
            return cools_forge(combination.recipe, combination.object_property(dice), dice)

        return cls(
            combination,
            _ranked(combination.quantity),
            _ranked(combination.material),
            _ranked(combination.enchantment),
            _ranked(combination.object_property),
            _ranked(combination.quality),
            _ranked(cooled),
        )


@dataclass(frozen=True, slots=True)
class Attempt:
    """Two parts in the order picked, under a hammer that has a charge."""

    variant: Variant
    first: Part
    second: Part
    hammer: Beatitude
    one_stack: bool = False
    lit: bool = False

    def odds(self) -> ForgingOdds | Refusal:
        """Once nothing hinders it."""
        first, second = self.first.item, self.second.item
        try:
            recipe = recipe_for(self.variant, first, second)
            if self.one_stack:
                check_one_stack(recipe, first)
        except Refusal as refusal:
            return refusal
        return ForgingOdds.of(Combination(self.variant, recipe, first, second, self.hammer))

    @property
    def parts_in_use(self) -> list[Item]:
        """Those that the game will not take for it. The pages mind only what is worn."""
        is_strict = self.variant.forging.parts_must_be_free
        parts = (self.first,) if self.one_stack else (self.first, self.second)
        return [part.item for part in parts if part.in_use and (is_strict or part.item.kind.slot)]

    def hindrances(self) -> Iterator[Hindrance]:
        recipe = self.variant.cookbook.combining(self.first.item.thing, self.second.item.thing)
        if self.one_stack and self.variant.forging.parts_must_be_free:
            yield Hindrance.ONE_STACK
        if self.parts_in_use:
            yield Hindrance.IN_USE
        if self.first.scaled or self.second.scaled:
            yield Hindrance.SCALED
        if self.lit and recipe and recipe.needs_darkness:
            yield Hindrance.LIGHT

    def forecast(self) -> ForgingForecast:
        odds, hindrances = self.odds(), set(self.hindrances())
        if isinstance(odds, ForgingOdds) and not hindrances:
            return ForgingForecast(self.variant.ruleset, _chances(odds))
        # The games test for a stack picked twice before they test for the indestructible.
        blows_up = isinstance(odds, Indestructible) and Hindrance.ONE_STACK not in hindrances
        chances = {"result": {"refused": _CERTAIN}, "cooled": {_yes_or_no(blows_up): _CERTAIN}}
        return ForgingForecast(self.variant.ruleset, chances)


def _ranked(roll: Callable[[Dice], T]) -> dict[T, Fraction]:
    return dict(sorted(distribution(roll).items(), key=lambda row: -row[1]))


def _chances(odds: ForgingOdds) -> dict[str, dict[str, Fraction]]:
    def spelled(table: Mapping[T, Fraction], spell: Callable[[T], str]) -> dict[str, Fraction]:
        return {spell(value): chance for value, chance in table.items()}

    made = odds.combination.settled
    return {
        "result": {made.thing.name: _CERTAIN},
        "quantity": spelled(odds.quantity, str),
        "material": spelled(odds.material, lambda material: material.name),
        "beatitude": {str(made.beatitude): _CERTAIN},
        "enchantment": spelled(odds.enchantment, str),
        "property": spelled(odds.object_property, lambda power: power.name if power else "none"),
        "quality": spelled(odds.quality, str),
        "cooled": spelled(odds.cooled, _yes_or_no),
    }


def _yes_or_no(truth: bool) -> str:
    return "yes" if truth else "no"
