"""Death, and the heir who takes up the bones at once."""

from dataclasses import replace
from enum import StrEnum, auto

from bot.rules.character.epitaphs import choose_epitaph
from bot.rules.core.copies import copy_with
from bot.rules.core.outcomes import Event
from bot.rules.model.catalogue import Epitaph
from bot.rules.model.hero import Deed, Hero
from bot.rules.model.items import Beatitude, Item
from bot.rules.model.turn import Turn


class Killer(StrEnum):
    DRINKING_LAVA = auto()
    SINKING_IN_LAVA = auto()
    SPLASH = auto()
    EXPLOSION = auto()
    WORN_ITEM = auto()


class Died(Event):
    killer: Killer
    depth: int
    heirs_depth: int
    reverted: tuple[Item, ...]
    """The forged artifacts that became plain items, as they were before."""
    cursed: tuple[str, ...]
    epitaph: Epitaph


def die(turn: Turn, killer: Killer, dipped: Item | None = None) -> None:
    hero = turn.hero
    reverted = {k: item for k, item in hero.pack if turn.variant.cookbook.forged_only(item.thing)}
    for letter, item in reverted.items():
        base = replace(item, artifact=None, material=item.kind.usual_material)
        turn.pack = turn.pack.put(letter, base)
    cursed = _curse_bones(turn)
    epitaph = choose_epitaph(hero, killer, dipped, turn.dice)
    turn.hero = copy_with(
        hero.having_done(Deed.DEATH),
        pack=replace(turn.pack, chained=None),
        hp=hero.max_hp,
        strength=turn.house.strength,
        luck=min(hero.luck, 0),
        depth=max(1, hero.depth // 2),
        conditions={},
        polymorph=None,
        demon_favours=0,
        epitaphs=hero.epitaphs | {epitaph.name},
    )
    turn.report(
        Died(killer, hero.depth, turn.hero.depth, tuple(reverted.values()), cursed, epitaph)
    )


def may_be_cursed(hero: Hero, item: Item) -> bool:
    """Death curses neither supplies nor hammers. At depth 1 it spares all that a newcomer has."""
    is_for_learning = hero.depth == 1 and item.enchantment <= 0 and not item.artifact
    is_spared = is_for_learning or hero.variant.forges_with(item) or item.kind.effect
    return not (is_spared or item.beatitude is Beatitude.CURSED)


def _curse_bones(turn: Turn) -> tuple[str, ...]:
    cursed = []
    for letter, item in turn.pack:
        if not may_be_cursed(turn.hero, item):
            continue
        if turn.dice.chance(turn.house.bones_curse_chance, "bones"):
            turn.pack = turn.pack.put(letter, replace(item, beatitude=Beatitude.CURSED))
            cursed.append(letter)
    return tuple(cursed)
