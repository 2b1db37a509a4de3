"""The exact odds of forging a pair, as it stands and once nothing hinders it, and their wording."""

from collections.abc import Callable, Hashable, Iterator, Mapping, Sequence
from dataclasses import dataclass, replace
from fractions import Fraction
from typing import NamedTuple, Self, TypeVar

from bot.messages.json_forms import Json
from bot.messages.reply import Reply
from bot.rules.core.dice import Dice
from bot.rules.core.odds import distribution
from bot.rules.core.outcomes import Refusal
from bot.rules.forge.combining import (
    Combination,
    Indestructible,
    MustComeFirst,
    NoRecipe,
    check_one_stack,
    recipe_for,
    stray_quality_chance,
)
from bot.rules.forge.forging import cools_forge
from bot.rules.model.catalogue import Category, Material, Property
from bot.rules.model.items import Beatitude, Item, Quality
from bot.rules.model.variant import Variant
from bot.text.events import Voice, explain
from bot.text.events.forging import no_recipe_text
from bot.text.grammar import chance_text, listed
from bot.text.render.item_names import batch_size, item_name

T = TypeVar("T", bound=Hashable)

_CERTAIN = Fraction(1)
_SPLIT = "split the stack with #adjust"
_SAMPLE_DEPTH = 10


class Component(NamedTuple):
    """An item, with what may keep it from being forged as it stands."""

    item: Item
    in_use: bool = False
    """Worn, wielded or quivered."""
    scaled: bool = False


@dataclass(frozen=True, slots=True)
class ForgingOdds:
    """The chances of each trait of the result, with the likeliest value first."""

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
    first: Component
    second: Component
    hammer: Beatitude
    one_stack: bool = False
    lit: bool = False

    def odds(self) -> ForgingOdds | Refusal:
        """Returns the odds as they are once nothing hinders the attempt."""
        first, second = self.first.item, self.second.item
        try:
            recipe = recipe_for(self.variant, first, second)
            if self.one_stack:
                check_one_stack(recipe, first)
        except Refusal as refusal:
            return refusal
        return ForgingOdds.of(Combination(self.variant, recipe, first, second, self.hammer))

    def cures(self) -> Iterator[str]:
        """Says how to remove each thing that a game refuses in a pair that would otherwise do."""
        is_strict = self.variant.forging.parts_must_be_free
        if self.one_stack and is_strict:
            yield _SPLIT
        parts = (self.first,) if self.one_stack else (self.first, self.second)
        # The wiki's rules mind only what is worn.
        if in_use := [p.item for p in parts if p.in_use and (is_strict or p.item.kind.slot)]:
            cures = (
                f"{'take off' if item.kind.slot else 'put away'} the {item.thing.name}"
                for item in in_use
            )
            yield listed(dict.fromkeys(cures))
        if self.first.scaled or self.second.scaled:
            yield "use armor without dragon scales"
        recipe = self.variant.cookbook.combining(self.first.item.thing, self.second.item.thing)
        if self.lit and recipe and recipe.needs_darkness:
            yield "put out the light"

    def forecast(self) -> Json:
        """Tells scripts the chance of each value of each trait of the result."""
        chances = {
            trait: {value: float(chance) for value, chance in odds.items()}
            for trait, odds in self._chances().items()
        }
        return {"kind": "forecast", "rules": self.variant.ruleset, "chances": chances}

    def _chances(self) -> dict[str, dict[str, Fraction]]:
        odds, cures = self.odds(), set(self.cures())
        if isinstance(odds, ForgingOdds) and not cures:
            return _chances(odds)
        # The games test for a stack picked twice before they test for the indestructible.
        blows_up = isinstance(odds, Indestructible) and _SPLIT not in cures
        return {"result": {"refused": _CERTAIN}, "cooled": {_yes_or_no(blows_up): _CERTAIN}}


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


def forging_forecast(attempt: Attempt, hammers: Sequence[Beatitude]) -> Reply:
    """The event is for the attempt's own hammer, and the text covers all those given."""
    title, events = attempt.variant.title, (attempt.forecast(),)
    forward = attempt.odds()
    backward = replace(attempt, first=attempt.second, second=attempt.first).odds()
    if isinstance(forward, MustComeFirst) and isinstance(backward, ForgingOdds):
        name = forward.item.thing.name
        outcome = f"this order is refused; with the {name} picked first it makes {_made(backward)}"
        odds = backward
    elif isinstance(forward, Refusal):
        # There is no point in changing to an order that fails too.
        refusal = backward if isinstance(forward, MustComeFirst) else forward
        reason = _reason(attempt, refusal if isinstance(refusal, Refusal) else forward)
        return Reply(f"{title} refuses the pair. {reason}", ok=False, events=events)
    else:
        odds, outcome = forward, _outcome(forward, backward)

    opening = f"In {title}, {outcome}."
    if cures := list(attempt.cures()):
        opening = f"{title} refuses that as it stands: {listed(cures)}. Then {outcome}."
    sentences = [opening, *_rolls(odds), *_quality(odds, hammers), *_surprises(odds), *_costs(odds)]
    return Reply(" ".join(sentences), events=events)


def likeliest_result(attempt: Attempt) -> str:
    """Says enough of the outcome to tell whether two rulesets agree on it."""
    odds = attempt.odds()
    if isinstance(odds, MustComeFirst):
        return f"needs the {odds.item.thing.name} picked first"
    if isinstance(odds, Refusal):
        return "blows the forge up" if isinstance(odds, Indestructible) else "is refused"
    quality = next(iter(odds.quality))
    return f"makes {'' if quality is Quality.NORMAL else f'{quality} '}{_made(odds)}"


def _reason(attempt: Attempt, refusal: Refusal) -> str:
    if isinstance(refusal, NoRecipe):
        return no_recipe_text(refusal, attempt.variant.cookbook, "neither goes into any recipe")
    return explain(refusal, Voice(attempt.variant, sandbox=False))


def _outcome(forward: ForgingOdds, backward: ForgingOdds | Refusal) -> str:
    if isinstance(backward, Refusal):
        return f"this order makes {_made(forward)}; the other is refused"
    if _made(forward) == _made(backward):
        return f"either order makes {_made(forward)}"
    return f"this order makes {_made(forward)}; the other makes {_made(backward)}"


def _made(odds: ForgingOdds) -> str:
    """Names what is certain of the result, its quality and number aside."""
    item = odds.combination.settled
    enchantment, *other_enchantments = odds.enchantment
    has_one_property = len(odds.object_property) == 1
    item = replace(
        item,
        enchantment=enchantment,
        object_property=item.object_property if has_one_property else None,
    )
    name = item_name(item)
    goes_unsaid = len(odds.material) > 1 or item.material.name in name or item.artifact
    plain = [
        "" if goes_unsaid else item.material.name,
        "uncursed" if item.beatitude is Beatitude.UNCURSED else "",
        "+0" if item.kind.enchantable and not (enchantment or other_enchantments) else "",
    ]
    return f"{name} ({', '.join(filter(None, plain))})" if any(plain) else name


def _rolls(odds: ForgingOdds) -> Iterator[str]:
    if len(odds.material) > 1:
        yield f"The material is rolled: {_shares({m.name: p for m, p in odds.material.items()})}."
    if len(set(odds.quantity.values())) > 1:
        yield f"The number is rolled: {_shares({str(n): p for n, p in odds.quantity.items()})}."
    elif len(odds.quantity) > 1:
        yield f"The number is rolled: {batch_size(odds.combination.recipe)}."
    if len(odds.enchantment) > 1:
        yield (
            f"Neither part is armor, so the enchantment is rolled afresh: +0 at "
            f"{chance_text(odds.enchantment[0])}, or else from {min(odds.enchantment)} to "
            f"+{max(odds.enchantment)}."
        )
    if len(odds.object_property) > 1 and None not in odds.object_property:
        powers = {power.name: p for power, p in odds.object_property.items() if power}
        yield f"The gems' property is rolled: {_shares(powers)}."


def _shares(odds: Mapping[str, Fraction]) -> str:
    return listed((f"{face} at {chance_text(chance)}" for face, chance in odds.items()), "or")


def _quality(odds: ForgingOdds, hammers: Sequence[Beatitude]) -> Iterator[str]:
    usual = odds.combination
    if not usual.has_quality:
        return
    works = [replace(usual, hammer=hammer) for hammer in hammers]
    texts = {work.hammer: _workmanship(work, usual) for work in works}
    by_hammer = "; ".join(f"{hammer} hammer {text}" for hammer, text in texts.items())
    if len(texts) > 1 and len(set(texts.values())) == 1:
        by_hammer = f"{texts[usual.hammer]} with any hammer"
    stray = stray_quality_chance(usual.variant.forging, usual.settled.kind)
    can_stray = stray and any(Quality.NORMAL in work.work.odds for work in works)
    aside = f" ({chance_text(stray)} of normal ones turn out otherwise, mostly superior)"
    yield f"Quality: {by_hammer}{aside if can_stray else ''}."


def _workmanship(combination: Combination, usual: Combination) -> str:
    odds, spends_enchantment = combination.work
    if len(odds) == 1:
        price = ", paid for with the enchantment" if usual.work.spends_enchantment else " but +0"
        has_price = spends_enchantment and usual.settled.enchantment
        return f"{next(iter(odds))}{price if has_price else ''}"
    total = sum(odds.values())
    ranked = sorted(odds, key=lambda quality: -odds[quality])
    return ", ".join(f"{chance_text(Fraction(odds[each], total))} {each}" for each in ranked)


def _surprises(odds: ForgingOdds) -> Iterator[str]:
    """Tells what a reader of the wiki would not expect."""
    combination = odds.combination
    made, first, second = combination.settled, combination.first, combination.second
    is_of_another_class = first.kind.category is second.kind.category is not made.kind.category
    is_lost = max(first.enchantment, second.enchantment) != made.enchantment
    if is_of_another_class and is_lost and len(odds.enchantment) == 1:
        yield "Enchantment passes only within a class of item."
    if (first.object_property or second.object_property) and not made.object_property:
        yield "Barding inherits no property."


def _costs(odds: ForgingOdds) -> Iterator[str]:
    recipe, variant = odds.combination.recipe, odds.combination.variant
    if recipe.makes_artifact:
        yield "The forge always cools."
    elif None not in odds.object_property:
        yield f"The forge cools at {chance_text(odds.cooled[True])}."
    elif chance := _chance_of_stray_property(odds):
        yield f"It may gain a random property ({chance}); otherwise the forge stays hot."
    else:
        yield "The forge stays hot."
    if recipe.makes_artifact and variant.hammer.max_charges:
        yield "It takes a hammer charge."
    if recipe.needs_darkness:
        yield "The forge must be unlit."


def _chance_of_stray_property(odds: ForgingOdds) -> str:
    stray = odds.combination.variant.forging.stray_property
    is_weapon = odds.combination.settled.kind.category is Category.WEAPON
    if stray and stray.on_weapons_per_level and is_weapon:
        return f"{chance_text(stray.on_weapons_per_level * _SAMPLE_DEPTH)} at depth {_SAMPLE_DEPTH}"
    gained = 1 - odds.object_property[None]
    return chance_text(gained) if gained else ""
