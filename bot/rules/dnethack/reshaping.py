"""Giving a Brand a new form, and keeping the hero's collection of them."""

from collections.abc import Iterable
from dataclasses import replace

from bot.rules.character.discoveries import discover
from bot.rules.character.equipment import slip_off, take_in_hand
from bot.rules.character.harm import burn_off_slime
from bot.rules.character.travel import nearest_known
from bot.rules.core.outcomes import Event, Refusal
from bot.rules.dnethack.brands import check_open, in_form, open_forms, with_first_brand
from bot.rules.forge.site import forge_here
from bot.rules.model.catalogue import Kind
from bot.rules.model.dnethack_tables import BrandSource
from bot.rules.model.hero import Hero
from bot.rules.model.house_rules import Skill
from bot.rules.model.items import Item
from bot.rules.model.known_map import DungeonFeature
from bot.rules.model.pack import Pack
from bot.rules.model.turn import Turn


class FormsOffered(Event):
    letter: str
    brand: Item
    forms: tuple[Kind, ...]


class Reshaped(Event):
    letter: str
    brand: Item
    taken_in_hand: bool


class NotABrand(Refusal):
    item: Item


class NeedsFountain(Refusal):
    brand: Item


class FormUnknown(Refusal):
    kind: Kind


class NoOtherForm(Refusal):
    brand: Item


class SameForm(Refusal):
    brand: Item


def knows_form(hero: Hero, kind: Kind) -> bool:
    carried = any(item.kind is kind for _, item in hero.pack)
    skilled = kind.skill is not None and hero.skill(kind.skill) >= Skill.SKILLED
    return kind.name in hero.identified or carried or skilled


def shapeable_forms(hero: Hero) -> list[Kind]:
    forms = open_forms(hero.variant, hero.calling, BrandSource.SHAPE)
    return [kind for kind in forms if knows_form(hero, kind)]


def collection_size(hero: Hero) -> int:
    """Counts the forms open to the hero, and any that they collected in another calling."""
    forms = open_forms(hero.variant, hero.calling, BrandSource.SHAPE)
    return len({kind.name for kind in forms} | hero.shaped)


def is_reshaped_here(hero: Hero, item: Item) -> bool:
    site, brand = hero.atlas.site, item.brand
    return bool(site and brand and site.feature is brand.reshaped_at)


def offer_forms(turn: Turn, letter: str) -> None:
    brand = _immerse(turn, letter)
    forms = tuple(kind for kind in shapeable_forms(turn.hero) if kind is not brand.kind)
    if not forms:
        raise NoOtherForm(brand)
    turn.report(FormsOffered(letter, brand, forms))


def reshape(turn: Turn, letter: str, kind: Kind) -> None:
    brand = _immerse(turn, letter)
    if kind is brand.kind:
        raise SameForm(brand)
    check_open(turn.hero, kind, BrandSource.SHAPE)
    if not knows_form(turn.hero, kind):
        raise FormUnknown(kind)
    turn.pack = turn.pack.put(letter, in_form(brand, kind))
    # A weapon comes out in the hand, ready to try; one of a pair in hand stays where it is.
    is_weapon = kind.slot is None
    if is_weapon and (letter != turn.pack.offhand or kind.two_handed):
        take_in_hand(turn, letter)
    elif not is_weapon:
        turn.pack = turn.pack.released(letter)
    turn.report(Reshaped(letter, turn.pack[letter], is_weapon))


def record_forms(turn: Turn, before: Pack, handled: Iterable[Item] = ()) -> None:
    """Identifies the kinds that the hero has handled, and collects the form of each Brand held."""
    hero = turn.hero
    kinds = (item.kind for item in (*before.items.values(), *turn.pack.items.values(), *handled))
    seen = {kind.name for kind in kinds if kind in turn.variant.brand_forms}
    turn.hero = with_first_brand(replace(hero, identified=hero.identified | seen), before)
    for _, item in turn.pack:
        if item.brand:
            discover(turn, item.kind.name, collection_size(turn.hero))


def _immerse(turn: Turn, letter: str) -> Item:
    item = turn.pack[letter]
    if not item.brand:
        raise NotABrand(item)
    slip_off(turn, letter)
    if item.brand.reshaped_at is DungeonFeature.FORGE:
        forge_here(turn.hero)
        burn_off_slime(turn)
    elif not is_reshaped_here(turn.hero, item):
        nearest_known(turn.hero, DungeonFeature.FOUNTAIN)
        raise NeedsFountain(item)
    return item
