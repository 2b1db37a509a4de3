"""Setting a gem in a weapon, as EvilHack's blacksmith hammer can."""

from dataclasses import replace
from enum import Enum, StrEnum, auto
from fractions import Fraction

from bot.rules.core.outcomes import Event, Refusal
from bot.rules.forge.forging import NoHammer, hammers, ready_smith, spend_hammer_charge
from bot.rules.forge.site import forge_here
from bot.rules.model.catalogue import LAUNCHER_SKILLS, Category, Gem, Kind
from bot.rules.model.hero import Deed, Hero
from bot.rules.model.items import Beatitude, Item
from bot.rules.model.turn import Turn
from bot.rules.model.variant import Variant

USUAL_DEXTERITY = 10
"""Every hero affixes with this Dexterity, which neither helps nor hinders."""
BASE_PERCENT = 30
HAMMER_PERCENT = {Beatitude.BLESSED: 15, Beatitude.UNCURSED: 0, Beatitude.CURSED: -15}
UNIDENTIFIED_PERCENT = -20
LEAST_PERCENT, MOST_PERCENT = 5, 95
BAD_STONE_BREAKS_WEAPON = Fraction(1, 3)
BURNS_IN_THE_HEAT = {
    "worm tooth": Fraction(3, 4),
    "crysknife": Fraction(3, 10),
    "unicorn horn": Fraction(3, 10),
}
"""The chance that affixing ruins each delicate weapon. These take a gem only once proofed."""


class AffixOutcome(StrEnum):
    AFFIXED = auto()
    GEM_LOST = auto()
    GEM_AND_WEAPON_LOST = auto()


class AffixHindrance(Enum):
    NO_AFFIXING = auto()
    NO_GEM = auto()
    NO_WEAPON = auto()
    RANGED = auto()
    MATERIAL = auto()
    UNPROOFED = auto()
    STUDDED = auto()
    ARTIFACT = auto()
    HAS_PROPERTY = auto()


class Affixed(Event):
    """An attempt to affix a gem, whether or not it succeeded."""

    outcome: AffixOutcome
    stone: Item
    letter: str
    weapon: Item
    """The weapon afterwards, with its stud if it got one."""
    gem: Gem | None
    """What the gem does, or None for a stone that could never have held."""
    limit: int
    """How far scrolls can now enchant the weapon."""


class CannotAffix(Refusal):
    hindrance: AffixHindrance
    stone: Item
    weapon: Item


def affix(
    turn: Turn,
    stone_letter: str,
    letter: str,
    *,
    dexterity: int = USUAL_DEXTERITY,
    identified: bool = True,
) -> None:
    stone, weapon = turn.pack[stone_letter].times(1), turn.pack[letter]
    if hindrance := hindrance_to(turn.variant, stone, weapon):
        raise CannotAffix(hindrance, stone, weapon)
    forge_here(turn.hero)
    ready_smith(turn, stone_letter, letter)
    hammer_letter = next(iter(hammers(turn.hero)), None)
    if hammer_letter is None:
        raise NoHammer(turn.variant.hammer)
    turn.hero = turn.hero.having_done(Deed.AFFIX)
    turn.pack = turn.pack.take(stone_letter, 1)

    gem = sound_gem(turn.variant, stone)
    ruin = BURNS_IN_THE_HEAT.get(weapon.kind.name) if gem else BAD_STONE_BREAKS_WEAPON
    outcome = AffixOutcome.GEM_LOST
    if ruin and turn.dice.chance(ruin, "ruin"):
        outcome = AffixOutcome.GEM_AND_WEAPON_LOST
        turn.pack = turn.pack.take(letter, 1)
    elif gem and turn.dice.chance(_success(turn.hero, gem, dexterity, identified), "affixing"):
        outcome = AffixOutcome.AFFIXED
        weapon = studded(turn.variant, weapon, stone.kind)
        turn.pack = turn.pack.put(letter, weapon)
        turn.hero = turn.hero.luckier_by(gem.luck)
    turn.report(
        Affixed(outcome, stone, letter, weapon, gem, enchanting_limit(turn.variant, weapon))
    )
    if outcome is AffixOutcome.AFFIXED:
        spend_hammer_charge(turn, hammer_letter)


def studded(variant: Variant, weapon: Item, gem: Kind) -> Item:
    power = variant.gems[gem].gives or weapon.object_property
    return replace(weapon, stud=gem, object_property=power)


def can_be_affixed(variant: Variant, stone: Item, weapon: Item) -> bool:
    return stone.kind in variant.gems and not hindrance_to(variant, stone, weapon)


def hindrance_to(variant: Variant, stone: Item, weapon: Item) -> AffixHindrance | None:
    kind, gem = weapon.kind, sound_gem(variant, stone)
    is_delicate = kind.name in BURNS_IN_THE_HEAT
    applies = {
        AffixHindrance.NO_AFFIXING: not variant.gems,
        AffixHindrance.NO_GEM: stone.kind.category is not Category.GEM,
        AffixHindrance.NO_WEAPON: kind.category not in (Category.WEAPON, Category.TOOL)
        or not kind.skill,
        AffixHindrance.ARTIFACT: weapon.artifact,
        AffixHindrance.RANGED: kind.missile or kind.skill in LAUNCHER_SKILLS,
        AffixHindrance.MATERIAL: not (weapon.material.forgeable or is_delicate),
        AffixHindrance.UNPROOFED: is_delicate and not weapon.proofed,
        AffixHindrance.STUDDED: weapon.stud,
        AffixHindrance.HAS_PROPERTY: gem and gem.gives and weapon.object_property,
    }
    return next((hindrance for hindrance, holds in applies.items() if holds), None)


def sound_gem(variant: Variant, stone: Item) -> Gem | None:
    """Returns what the gem does, or None for glass, a stone or a cursed gem, which all shatter."""
    return None if stone.beatitude is Beatitude.CURSED else variant.gems.get(stone.kind)


def enchanting_limit(variant: Variant, item: Item) -> int:
    """Returns the highest enchantment that a hero's scrolls can give the item."""
    raised_by = variant.gems[item.stud].raises_limit if item.stud else 0
    house = variant.house
    is_plain_armor = item.kind.category is Category.ARMOR and not item.brand
    usual = (is_plain_armor and house.max_armor_enchantment) or house.max_enchantment
    return (item.kind.enchant_limit or usual) + raised_by


def _success(hero: Hero, gem: Gem, dexterity: int, identified: bool) -> Fraction:
    percent = (
        BASE_PERCENT
        + gem.ease
        + HAMMER_PERCENT[hero.pack[hammers(hero)[0]].beatitude]
        + (0 if identified else UNIDENTIFIED_PERCENT)
        + (dexterity - USUAL_DEXTERITY)
        + hero.luck
    )
    return Fraction(max(LEAST_PERCENT, min(MOST_PERCENT, percent)), 100)
