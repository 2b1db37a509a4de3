"""An entry's figures, by the game's rules, and the ranking of entries by one of them.

A figure is None where the entry has none, or where the almanac does not know it.
"""

import statistics
from collections.abc import Callable, Iterable
from dataclasses import dataclass, replace
from fractions import Fraction
from itertools import cycle, islice
from math import prod

from bot.features.answers.almanac.entries import ItemEntry, MaterialFacts
from bot.features.answers.attacks.swing import mean_hit
from bot.features.answers.character import UNDESCRIBED
from bot.features.answers.gear.rows import ArmorBonus, gear_rules
from bot.messages.json_forms import Json
from bot.rules.character.defence import Defence, armor_points, defence_of
from bot.rules.combat.blow import Spread, blow
from bot.rules.combat.hits import accuracy
from bot.rules.dnethack import build
from bot.rules.model.catalogue import Category, Slot, Trait
from bot.rules.model.items import Quality
from bot.rules.model.monsters import LARGE_FOE, SMALL_FOE
from bot.text.bad_input import BadInput, echo
from bot.text.grammar import listed
from bot.text.parse.cleanup import name_key
from bot.text.vocabulary import nearest

SCALES_BONUS = 5
_QUALITY_PRICE = {Quality.INFERIOR: 0.5, Quality.SUPERIOR: 2, Quality.EXCEPTIONAL: 3}
_PRICE_OF_PROPERTIES = 50
_PROPERTY_FACTORS = (2, 5)
"""Each property multiplies that price, by these in turn."""
_PRICE_OF_A_PLUS = 10
_PRICE_OF_THE_WORTHLESS = 5
_LIGHT_EROSION_DISCOUNT = 2

_LOWEST_FIRST = {"most": False, "highest": False, "least": True, "lowest": True}


def weight(entry: ItemEntry) -> int | None:
    if entry.has_build and entry.kind.weight:
        return build.weight_of(entry.item.times(1))
    # An artifact's material changes its weight, so that of its kind would mislead.
    plain = entry.facts.weight or (None if entry.artifact else entry.kind.weight)
    if plain is None:
        return None
    if change := _change_of_material(entry):
        usual, actual = change
        plain = max(1, plain * actual.density // usual.density)
    return plain * prod(facts.weight_factor for facts in entry.property_facts)


def cost(entry: ItemEntry) -> int | None:
    """Returns the shop price, identified and with no markup. An artifact's is as listed."""
    item, price = entry.item, entry.facts.cost
    if price is None or entry.dragon_scaled:
        return None
    if entry.has_build and not item.artifact and item.material is not item.kind.usual_material:
        return None
    if item.artifact or not price or not entry.game.complete:
        return price
    if count := len(entry.properties):
        price += _PRICE_OF_PROPERTIES * prod(islice(cycle(_PROPERTY_FACTORS), count))
    if entry.game.prices_condition:
        price *= 2 if item.proofed else 1
        for level in filter(None, item.erosion):
            price = price // level if level > 1 else max(0, price - _LIGHT_EROSION_DISCOUNT)
    price = int(price * _QUALITY_PRICE.get(item.quality, 1))
    if item.kind.category in (Category.WEAPON, Category.ARMOR):
        price += _PRICE_OF_A_PLUS * max(0, item.enchantment)
    price = price or _PRICE_OF_THE_WORTHLESS
    change = _change_of_material(entry)
    if change is None or item.kind.category in entry.game.priced_alike:
        return price
    usual, actual = change
    return max(1, int(Fraction(price * actual.price, usual.price) + Fraction(1, 2)))


def armor(entry: ItemEntry) -> int | None:
    if not entry.kind.is_armor_or_barding:
        return None
    if entry.variant.switches.has_damage_reduction:
        return defence(entry).ac
    material = entry.material_facts
    extra = material.on_barding if material and entry.kind.barding else 0
    bonus = sum(row.adds for row in armor_bonuses(entry))
    return armor_points(entry.item, extra) + SCALES_BONUS * entry.dragon_scaled + bonus


def defence(entry: ItemEntry) -> Defence:
    return (build.defence_of if entry.has_build else defence_of)(entry.item)


def armor_bonuses(entry: ItemEntry) -> list[ArmorBonus]:
    """Returns the rows for what an artifact adds to AC, and the wearer's race and role."""
    rules = gear_rules(entry.variant)
    return rules.applying(rules.ac.values(), entry.wearer, entry) if rules else []


def magic_cancellation(entry: ItemEntry) -> int | None:
    if entry.kind.category is not Category.ARMOR:
        return None
    material = entry.material_facts
    least = material.least_mc if material and entry.kind.slot in (Slot.SUIT, Slot.CLOAK) else 0
    return max(entry.kind.mc, entry.facts.mc, least)


def to_hit(entry: ItemEntry) -> int | None:
    """Returns the bonus to hit, leaving out an artifact's own."""
    item = entry.item
    if not (item.kind.skill and (item.kind.damage or item.kind.fires)):
        return None
    return accuracy(item)


def spreads(entry: ItemEntry) -> tuple[Spread, ...]:
    """Returns the damage to a small and a large monster, if the game's rules are known."""
    rules = entry.variant.blows
    if rules is None or entry.kind.damage is None or entry.material is None:
        return ()
    return tuple(blow(rules, entry.item, foe).spread for foe in (SMALL_FOE, LARGE_FOE))


def mean_damage(entry: ItemEntry) -> list[float]:
    """Returns the mean hit on a small and a large foe that resist nothing and are no one's bane."""
    is_weapon = entry.kind.damage and not entry.kind.is_launcher
    foes = (SMALL_FOE, LARGE_FOE) if is_weapon else ()
    return [mean_hit(UNDESCRIBED, entry, foe) for foe in foes]


def follows_the_moon(entry: ItemEntry) -> bool:
    """Tells whether it is a moon axe whose dice are left open."""
    is_fixed = entry.has_build and entry.item.phase is not None
    return Trait.LUNAR in entry.kind.traits and not is_fixed


def is_two_handed(entry: ItemEntry) -> bool:
    is_sized = entry.has_build and (entry.kind.skill or entry.kind.two_handed)
    return build.needs_both_hands(entry.item) if is_sized else entry.kind.two_handed


def _change_of_material(entry: ItemEntry) -> tuple[MaterialFacts, MaterialFacts] | None:
    """Returns the usual material and the actual one, if they differ."""
    usual, actual = entry.kind.usual_material, entry.material
    if entry.artifact or actual is None or actual is usual or not entry.game.materials:
        return None
    return entry.game.materials[usual.name], entry.game.materials[actual.name]


@dataclass(frozen=True, slots=True)
class Measure:
    name: str
    of: Callable[[ItemEntry], float | None]
    """None for an entry that has no such figure."""
    aliases: tuple[str, ...] = ()
    meaning: str = ""
    """A longer name, for a figure whose own does not say it all."""
    lowest_first: bool = False
    signed: bool = False
    from_dice: bool = False

    def shown(self, entry: ItemEntry) -> str:
        value = self.of(entry)
        if value is None:
            return "none"
        rounded = round(float(value), 2)
        number = f"{rounded:+.10g}" if self.signed else f"{rounded:.10g}"
        return f"{number} or more" if self.from_dice and follows_the_moon(entry) else number

    def ranked(self, entries: Iterable[ItemEntry]) -> list[ItemEntry]:
        """Returns the entries that have the figure, best first, and by name where they tie."""
        sign = 1 if self.lowest_first else -1
        values = {entry: value for entry in entries if (value := self.of(entry)) is not None}
        return sorted(values, key=lambda entry: (sign * values[entry], entry.thing.name.casefold()))


def _damage(name: str, sizes: slice, meaning: str, *aliases: str) -> Measure:
    def mean(entry: ItemEntry) -> float | None:
        means = mean_damage(entry)
        return statistics.mean(means[sizes]) if means else None

    return Measure(name, mean, aliases, f"average damage to {meaning}", from_dice=True)


def damage_reduction(entry: ItemEntry) -> int | None:
    has_dr = entry.kind.is_armor_or_barding and entry.variant.switches.has_damage_reduction
    return defence(entry).dr if has_dr else None


DAMAGE = _damage("damage", slice(0, 2), "small and large", "dmg")
AC = Measure("AC", armor, ("armor", "armor class"))
FIGURES = (
    DAMAGE,
    _damage("small damage", slice(0, 1), "small", "small"),
    _damage("large damage", slice(1, 2), "large", "large"),
    Measure("to-hit", to_hit, ("hit", "accuracy"), signed=True),
    Measure("range", lambda entry: entry.facts.range),
    Measure("volley", lambda entry: entry.kind.volley if entry.kind.fires else None, ("shots",)),
    AC,
    Measure("DR", damage_reduction),
    Measure("MC", magic_cancellation),
    Measure("spell level", lambda entry: entry.facts.spell_level, ("level",)),
    Measure("nutrition", lambda entry: entry.facts.nutrition),
    Measure("weight", weight, ("wt",), lowest_first=True),
    Measure("cost", cost, ("price",)),
)
_BY_NAME = {name_key(name): f for f in FIGURES for name in (f.name, *f.aliases)}


def figure_named(text: str) -> Measure:
    """A leading `most` or `least` overrides the figure's own order."""
    order, _, rest = text.casefold().partition(" ")
    name = rest if order in _LOWEST_FIRST else text
    figure = nearest(name, _BY_NAME)
    if figure is None:
        choices = listed((each.name for each in FIGURES), "or")
        cause = f"{echo(text)} is no figure to rank by" if text else "The figure is missing"
        raise BadInput(f"{cause}; choose {choices}.")
    return replace(figure, lowest_first=_LOWEST_FIRST.get(order, figure.lowest_first))


def spread_json(spread: Spread) -> Json:
    return {"min": spread.least, "max": spread.most, "mean": float(spread.mean)}
