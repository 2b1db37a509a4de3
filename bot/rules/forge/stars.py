"""The scale of stars on which a forged piece is judged."""

from dataclasses import replace
from enum import StrEnum, auto

from bot.rules.forge.combining import Combination, recipe_for
from bot.rules.model.forging_rules import QUALITY_BONUS
from bot.rules.model.items import UNERODED, Beatitude, Item
from bot.rules.model.pack import Pack
from bot.rules.model.pieces import Piece
from bot.rules.model.variant import Variant
from bot.rules.surplus.worth import is_fine_metal


class Star(StrEnum):
    MATERIAL = auto()
    ENCHANTMENT = auto()
    WORKMANSHIP = auto()
    PROPERTY = auto()
    BLESSING = auto()


def virtues(variant: Variant, item: Item) -> list[Star]:
    """Returns what the item has that earns a star, in the order of the scale."""
    is_superior = QUALITY_BONUS.get(item.quality, 0) > 0
    earned = {
        Star.MATERIAL: item.artifact or is_fine_metal(item),
        Star.ENCHANTMENT: item.enchantment >= variant.house.enchantment_for_star,
        Star.WORKMANSHIP: is_superior if variant.switches.has_quality else item.proofed,
        Star.PROPERTY: item.object_property or item.stud,
        Star.BLESSING: item.beatitude is Beatitude.BLESSED,
    }
    return [star for star, holds in earned.items() if holds]


def stars_of(variant: Variant, item: Item, *, flawed: bool = False) -> int:
    return max(0, len(virtues(variant, item)) - flawed)


def as_piece(variant: Variant, item: Item, *, flawed: bool = False) -> Piece:
    return Piece(item.times(1), stars_of(variant, item, flawed=flawed))


def is_flawed(*parts: Item) -> bool:
    """Whether forging these costs the piece a star, as any eroded part does."""
    return any(part.erosion != UNERODED for part in parts)


def own_piece(variant: Variant, pack: Pack, letter: str) -> Piece | None:
    """Returns the item with its stars as it now is, if the hero forged it."""
    work = pack.own_work(letter)
    return as_piece(variant, pack[letter], flawed=work.flawed) if work else None


def foreseen(
    variant: Variant, first: Item, second: Item, hammer: Beatitude = Beatitude.UNCURSED
) -> Piece:
    """Returns the piece that two parts are sure to give, or refuses as a forge would.

    It has the worst workmanship that the dice allow, so luck can only add to its stars.
    """
    forging = Combination(variant, recipe_for(variant, first, second), first, second, hammer)
    quality = min(forging.work.odds, key=lambda each: QUALITY_BONUS.get(each, 0))
    enchantment = 0 if forging.work.spends_enchantment else forging.settled.enchantment
    item = replace(forging.settled, quality=quality, enchantment=enchantment)
    return as_piece(variant, item, flawed=is_flawed(first, second))
