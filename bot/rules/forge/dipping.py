"""Dipping an item into a forge, and which items lava destroys."""

from dataclasses import replace
from enum import StrEnum, auto
from fractions import Fraction
from math import comb

from bot.rules.character.death import Killer
from bot.rules.character.harm import (
    Incinerated,
    burn_hero,
    burn_off_slime,
    incinerate,
    scorch_pack,
)
from bot.rules.core.dice import DiceSpec
from bot.rules.core.outcomes import Event
from bot.rules.forge.forging import replace_lost_hammer
from bot.rules.forge.site import ForgeEnd, forge_here, lose_forge
from bot.rules.forge.summons import call_demon
from bot.rules.model.catalogue import HAMMER_SKILL, Category, Condition
from bot.rules.model.hero import Deed, Hero
from bot.rules.model.house_rules import Skill
from bot.rules.model.items import UNERODED, Beatitude, Item
from bot.rules.model.turn import Turn
from bot.rules.model.variant import Lava


class DipRow(StrEnum):
    NOTHING = auto()
    SENSATION = auto()
    REPAIR = auto()
    BLESS = auto()
    DEMON = auto()
    LAVA = auto()
    FLARE = auto()


DIP_TABLE = {
    DipRow.NOTHING: 5,
    DipRow.SENSATION: 4,
    DipRow.REPAIR: 9,
    DipRow.BLESS: 2,
    DipRow.DEMON: 1,
    DipRow.LAVA: 1,
    DipRow.FLARE: 8,
}
LUCK_TO_REPAIR = 0
LUCK_TO_BLESS = 6
CHAIN_BREAKS = Fraction(1, 8)
CHAIN_BREAKS_IF_SKILLED = Fraction(1, 2)


class Dipped(Event):
    """A dip that was rolled on the table of outcomes."""

    letter: str
    item: Item
    row: DipRow
    number: int = 0
    """How many dips the hero has made, by which the words for an idle one vary."""


class Reforged(Event):
    item: Item
    mended: bool
    seen: bool


class Blessed(Event):
    seen: bool


class Unaffected(Event):
    """The row would have helped, but for the item's material or the hero's Luck."""

    metal: bool


class BlessingMissed(Event):
    """The row would have blessed the item, had the hero been luckier."""

    luck: int


class NeededHammer(Event):
    pass


class Splashed(Event):
    pass


class DippedWhileWorn(Event):
    letter: str
    item: Item
    resisted: bool
    hinted: bool


class ChainHint(Event):
    pass


class ChainStruck(Event):
    broke: bool


def dip(turn: Turn, letter: str) -> None:
    forge_here(turn.hero)
    if letter == turn.pack.chained:
        replace_lost_hammer(turn, keep=[letter])
    pack, item, lava = turn.pack, turn.pack[letter], turn.variant.lava
    turn.hero = turn.hero.having_done(Deed.DIP)
    burn_off_slime(turn)
    if lava.fragile_skips_table and (damage := bursting_damage(lava, item)):
        if not is_spared(lava, item):
            burst(turn, letter, at_least=1)
            burn_hero(turn, [damage], Killer.SPLASH, item)
    elif pack.stays_on(letter) and item.material.metal:
        _dip_worn_metal(turn, letter)
    elif letter == pack.chained and _hammers_at_hand(turn.hero):
        _strike_chain(turn)
    else:
        if letter == pack.chained and turn.dice.chance(lava.chain_hint, "hint"):
            turn.report(ChainHint())
        _roll_on_table(turn, letter)


def _roll_on_table(turn: Turn, letter: str) -> None:
    item = turn.pack[letter]
    row = turn.dice.pick(DIP_TABLE, "dip")
    turn.report(Dipped(letter, item, row, turn.hero.times(Deed.DIP)))

    lava, explodes = turn.variant.lava, row is DipRow.LAVA and turn.hero.luck < 0
    throws, killer = [], Killer.WORN_ITEM
    if burns(lava, item) and (lava.explosion_burns_item or not explodes):
        if turn.pack.stays_on(letter) and item.kind.category is Category.ARMOR:
            throws.append(lava.worn_flammable_burn)
        incinerate(turn, letter)
    elif row is DipRow.REPAIR:
        _repair(turn, letter)
    elif row is DipRow.BLESS:
        _bless(turn, letter)

    if row is DipRow.DEMON:
        call_demon(turn)
    elif explodes:
        lose_forge(turn, ForgeEnd.EXPLODED)
        blast_pack(turn)
        throws, killer = [*throws, lava.explosion], Killer.EXPLOSION
    elif row is DipRow.LAVA:
        turn.report(Splashed())
        throws, killer = [*throws, lava.splash], Killer.SPLASH
    burn_hero(turn, throws, killer, item)


def _repair(turn: Turn, letter: str) -> None:
    item = turn.pack[letter]
    with_hammer = turn.variant.lava.repair_takes_hammer
    if item.material.metal and with_hammer and not _has_hammer_for(turn, letter):
        turn.report(NeededHammer())
        return
    luck_needed = turn.dice.roll(20, "repair") if with_hammer else LUCK_TO_REPAIR
    if not item.material.metal or turn.hero.luck < luck_needed:
        turn.report(Unaffected(item.material.metal))
        return
    if is_eroded := item.erosion != UNERODED:
        rust, corrosion = item.erosion
        both = (max(0, rust - 1), max(0, corrosion - 1))
        mends_both = turn.variant.lava.mends_both_erosions
        item = replace(item, erosion=both if mends_both else _one_level_less(rust, corrosion))
        turn.pack = turn.pack.put(letter, item)
    turn.report(Reforged(item, is_eroded, seen=not turn.hero.has(Condition.BLIND)))


def _has_hammer_for(turn: Turn, letter: str) -> bool:
    return any(
        k != letter and not turn.pack[k].kind.two_handed for k in _hammers_at_hand(turn.hero)
    )


def _hammers_at_hand(hero: Hero) -> list[str]:
    """Returns the wielded hammer, or every hammer if the hero picks their own weapon in play."""
    pack = hero.pack
    may_reach = not (hero.sandbox or pack.hands_are_chosen)
    return [
        k for k, item in pack if hero.variant.is_hammer(item) and (may_reach or k == pack.wielded)
    ]


def _one_level_less(rust: int, corrosion: int) -> tuple[int, int]:
    """The worse of the two kinds is mended first."""
    return (rust, corrosion - 1) if corrosion > rust else (max(0, rust - 1), corrosion)


def _bless(turn: Turn, letter: str) -> None:
    item = turn.pack[letter]
    if not item.material.metal:
        turn.report(Unaffected(metal=False))
    elif turn.hero.luck < LUCK_TO_BLESS:
        turn.report(BlessingMissed(turn.hero.luck))
    else:
        turn.pack = turn.pack.put(letter, replace(item, beatitude=Beatitude.BLESSED))
        turn.report(Blessed(seen=not turn.hero.has(Condition.BLIND)))


def _dip_worn_metal(turn: Turn, letter: str) -> None:
    resisted = turn.hero.resists_fire
    hinted = not resisted and turn.dice.chance(turn.variant.lava.worn_metal_hint, "hint")
    turn.report(DippedWhileWorn(letter, turn.pack[letter], resisted, hinted))
    if not resisted:
        burn_hero(turn, [turn.variant.lava.worn_metal_burn], Killer.WORN_ITEM, turn.pack[letter])


def _strike_chain(turn: Turn) -> None:
    skilled = turn.hero.skill(HAMMER_SKILL) >= Skill.SKILLED
    doomed = turn.variant.lava.chain_takes_luck and turn.hero.luck < 0
    chance = CHAIN_BREAKS_IF_SKILLED if skilled else CHAIN_BREAKS
    broke = not doomed and turn.dice.chance(chance, "chain")
    if broke:
        turn.pack = replace(turn.pack, chained=None)
    turn.report(ChainStruck(broke))


def is_spared(lava: Lava, item: Item) -> bool:
    return (
        item.kind in lava.spared_kinds
        or item.artifact in lava.spared_artifacts
        or item.object_property in lava.spared_properties
        or (item.artifact is not None and not lava.artifacts_burn)
    )


def burns(lava: Lava, item: Item) -> bool:
    return item.flammable and not is_spared(lava, item)


def bursting_damage(lava: Lava, item: Item) -> DiceSpec | None:
    """Returns the damage that a fragile item does as it bursts, or None if it is not fragile."""
    return lava.fragile.get(item.kind.name) or lava.fragile.get(item.kind.category)


def burst(turn: Turn, letter: str, *, at_least: int) -> None:
    """Destroys each item of a fragile stack with one chance in three."""
    stack = turn.pack[letter]
    size = stack.quantity
    ways = {count: comb(size, count) * 2 ** (size - count) for count in range(size + 1)}
    if lost := max(at_least, turn.dice.pick(ways, "burst")):
        turn.report(Incinerated(stack.times(lost)))
        turn.pack = turn.pack.take(letter, lost)


def blast_pack(turn: Turn) -> None:
    """Destroys what an exploding forge would destroy in the pack."""
    lava = turn.variant.lava
    if not lava.fragile:
        scorch_pack(turn)
        return
    for letter, item in turn.pack:
        is_sleeved = item.proofed and item.kind.category is Category.SCROLL
        is_safe = item.artifact or is_sleeved or is_spared(lava, item)
        if bursting_damage(lava, item) and not is_safe:
            burst(turn, letter, at_least=0)
