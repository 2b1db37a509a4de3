"""An entry's figures, worked out from the plain item's by the game's rules.

Each is None where the entry has no such figure, or where the almanac does not know it.
"""

from fractions import Fraction

from bot.almanac.entries import Entry
from bot.almanac.game_facts import MaterialFacts
from bot.rules.character.defence import armor_points, defence_of
from bot.rules.character.gear import damage_bonus
from bot.rules.combat.blow import Spread, blow
from bot.rules.model.catalogue import Category, Slot
from bot.rules.model.items import Quality
from bot.rules.model.monsters import LARGE_FOE, SMALL_FOE

SCALES_BONUS = 5
_QUALITY_TO_HIT = {Quality.INFERIOR: -2, Quality.EXCEPTIONAL: 1}
_QUALITY_PRICE = {Quality.INFERIOR: 0.5, Quality.SUPERIOR: 2, Quality.EXCEPTIONAL: 3}
_PRICE_OF_A_PROPERTY = 100
_PRICE_OF_A_PLUS = 10
_PRICE_OF_THE_WORTHLESS = 5
_LIGHT_EROSION_DISCOUNT = 2


def weight(entry: Entry) -> int | None:
    # An artifact's material changes its weight, so that of its kind would mislead.
    plain = entry.facts.weight or (None if entry.artifact else entry.kind.weight)
    if plain is None:
        return None
    if change := _change_of_material(entry):
        usual, actual = change
        plain = max(1, plain * actual.density // usual.density)
    power = entry.item.object_property
    return plain * entry.game.properties[power.name].weight_factor if power else plain


def cost(entry: Entry) -> int | None:
    """In a shop, when identified and with no markup. An artifact's is its listed price."""
    item, price = entry.item, entry.facts.cost
    if price is None or entry.dragon_scaled:
        return None
    if item.artifact or not price or not entry.game.complete:
        return price
    if item.object_property:
        price += _PRICE_OF_A_PROPERTY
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


def armor(entry: Entry) -> int | None:
    if not entry.has_armor_figures:
        return None
    if entry.variant.switches.has_damage_reduction:
        return defence_of(entry.item).ac
    material = entry.material_facts
    extra = material.on_barding if material and entry.kind.barding else 0
    return armor_points(entry.item, extra) + SCALES_BONUS * entry.dragon_scaled


def magic_cancellation(entry: Entry) -> int | None:
    if entry.kind.category is not Category.ARMOR:
        return None
    material = entry.material_facts
    least = material.least_mc if material and entry.kind.slot in (Slot.SUIT, Slot.CLOAK) else 0
    return max(entry.kind.mc, entry.facts.mc, least)


def to_hit(entry: Entry) -> int | None:
    """Without an artifact's own bonus."""
    item = entry.item
    if not (item.kind.skill and (item.kind.damage or item.kind.fires)):
        return None
    return item.kind.to_hit + item.enchantment + _QUALITY_TO_HIT.get(item.quality, 0)


def spreads(entry: Entry) -> tuple[Spread, ...]:
    """Its blow against a small and a large monster, where the game's rules for that are known."""
    rules = entry.variant.blows
    if rules is None or entry.kind.damage is None or entry.material is None:
        return ()
    return tuple(blow(rules, entry.item, foe).spread for foe in (SMALL_FOE, LARGE_FOE))


def mean_damage(entry: Entry) -> list[Fraction]:
    """To small and large, with an artifact's bonus if most foes take it. A launcher has none."""
    kind, powers = entry.kind, entry.powers
    if kind.damage is None or kind.is_launcher:
        return []
    if entry.variant.blows is None:
        return [max(Fraction(1), throw.mean + damage_bonus(entry.item)) for throw in kind.damage]
    means = [spread.mean for spread in spreads(entry)]
    if powers is None or powers.bane:
        return means
    return [mean * powers.times + (powers.damage.mean if powers.damage else 0) for mean in means]


def _change_of_material(entry: Entry) -> tuple[MaterialFacts, MaterialFacts] | None:
    """The usual material and the actual one, if they differ."""
    usual, actual = entry.kind.usual_material, entry.material
    if entry.artifact or actual is None or actual is usual:
        return None
    return entry.game.materials[usual.name], entry.game.materials[actual.name]
