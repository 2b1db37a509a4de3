"""How dNetHack's Fire Brand and Frost Brand come to a hero, and in which form."""

from dataclasses import replace
from fractions import Fraction

from bot.rules.core.dice import Dice
from bot.rules.core.outcomes import Refusal
from bot.rules.model.catalogue import Artifact, Kind, Trait
from bot.rules.model.dnethack_tables import BrandSource
from bot.rules.model.hero import Hero
from bot.rules.model.items import UNERODED, Item
from bot.rules.model.pack import Pack
from bot.rules.model.roles import CharacterType, Requirement
from bot.rules.model.variant import Variant

FIRST_IS_FOUND = Fraction(1, 120)
TWIN_IS_FOUND = Fraction(1, 20)
ELVEN_PASSES = Fraction(1, 4)


class NotAForm(Refusal):
    kind: Kind


class FormClosed(Refusal):
    kind: Kind
    route: BrandSource
    open_to: tuple[Requirement, ...]


class MustMatchTwin(Refusal):
    form: Kind


def open_forms(variant: Variant, calling: CharacterType | None, route: BrandSource) -> list[Kind]:
    forms = variant.brand_forms.items()
    return [kind for kind, form in forms if calling and form.allows(route, calling)]


def check_open(hero: Hero, kind: Kind, route: BrandSource) -> None:
    form = hero.variant.brand_forms.get(kind)
    if form is None:
        raise NotAForm(kind)
    if not (hero.calling and form.allows(route, hero.calling)):
        raise FormClosed(kind, route, form.open_to[route])


def in_form(brand: Item, kind: Kind) -> Item:
    """Returns the Brand in another form. Material, enchantment, beatitude and proofing stay."""
    return replace(brand, kind=kind, erosion=UNERODED, charges=kind.max_charges, poisoned=False)


def fixed_form(hero: Hero, brand: Artifact) -> Kind | None:
    """Returns the form that a Brand must come in, which is the one that its twin first came in."""
    origin = hero.first_brand
    twin_is_held = any(
        other is not brand and hero.pack.holds(other) for other in hero.variant.brands
    )
    return origin.kind if origin and (origin.artifact is not brand or twin_is_held) else None


def with_first_brand(hero: Hero, before: Pack) -> Hero:
    """Records the form of a Brand that has just arrived, if it is the one that binds its twin."""
    origin = hero.first_brand
    arrived = next((item for _, item in hero.pack if item.brand), None)
    if arrived is None or before.brands:
        return hero
    is_the_twin = origin is not None and origin.artifact is not arrived.artifact
    return hero if is_the_twin else replace(hero, first_brand=arrived)


def check_wish(hero: Hero, brand: Artifact, kind: Kind) -> None:
    form = fixed_form(hero, brand)
    if form is None:
        check_open(hero, kind, BrandSource.WISH)
    elif kind is not form:
        raise MustMatchTwin(form)


def gifted_brand(hero: Hero, dice: Dice) -> Item | None:
    missing = _missing(hero)
    if not missing:
        return None
    brand = dice.choose(missing, "brand")
    giftable = open_forms(hero.variant, hero.calling, BrandSource.GIFT)
    odds = {kind: max(1, kind.frequency) for kind in giftable} or {brand.kind: 1}
    return in_form(Item.plain(brand), fixed_form(hero, brand) or dice.pick(odds, "form"))


def perhaps_a_brand(hero: Hero, found: Item, dice: Dice) -> Item:
    """Returns the find, or by chance the Brand that it turns out to be."""
    candidates = [brand for brand in _missing(hero) if _qualifies(hero, brand, found.kind, dice)]
    if not candidates:
        return found
    brand = in_form(Item.plain(dice.choose(candidates, "brand")), found.kind)
    return replace(brand, beatitude=found.beatitude, enchantment=found.enchantment)


def _missing(hero: Hero) -> list[Artifact]:
    return [brand for brand in hero.variant.brands if not hero.pack.holds(brand)]


def _qualifies(hero: Hero, brand: Artifact, kind: Kind, dice: Dice) -> bool:
    if form := fixed_form(hero, brand):
        return kind is form and dice.chance(TWIN_IS_FOUND, "brand")
    return (
        kind in open_forms(hero.variant, hero.calling, BrandSource.SHAPE)
        and dice.chance(FIRST_IS_FOUND, "brand")
        and not dice.chance(Fraction(1, kind.size + 1), "size")
        and (Trait.ELVEN not in kind.traits or dice.chance(ELVEN_PASSES, "elven"))
    )
