"""Chooses the odd scrolls, tools, books and food that lie about in dNetHack."""

from collections.abc import Iterator
from dataclasses import replace

from bot.rules.model.catalogue import Category, Kind
from bot.rules.model.hero import Hero
from bot.rules.model.items import Beatitude, Item
from bot.rules.model.turn import Turn

_BEATITUDES = {Beatitude.BLESSED: 1, Beatitude.UNCURSED: 4, Beatitude.CURSED: 1}


def curios(turn: Turn) -> Iterator[Item]:
    table, dice = turn.variant.magic.curios, turn.dice
    is_in_hell = table.hellish and turn.hero.depth >= table.hellish_from_depth
    if is_in_hell and dice.chance(table.hellish_chance, "hellish"):
        yield _drawn(turn, list(table.hellish))
    if table.chance and dice.chance(table.chance, "curio"):
        yield from filter(None, [curio_of(turn, dice.pick(table.classes, "curio"))])


def curio_of(turn: Turn, category: Category) -> Item | None:
    kinds = [k for k in turn.variant.curios if k.category is category and _is_of_use(turn.hero, k)]
    return _drawn(turn, kinds) if kinds else None


def _is_of_use(hero: Hero, kind: Kind) -> bool:
    """A second copy of a book, or of what is never used up, is not."""
    effect = kind.effect
    lasts = kind.slot or kind.max_charges or (effect and (effect.level or effect.spends))
    return kind.name not in hero.spells and not (lasts and hero.pack.holds(kind))


def _drawn(turn: Turn, kinds: list[Kind]) -> Item:
    least = turn.variant.magic.curios.least_frequency
    kind = turn.dice.pick({kind: max(least, kind.frequency) for kind in kinds}, "curio")
    if kind.effect and Beatitude.CURSED in kind.effect.cases:
        return replace(Item.plain(kind), beatitude=turn.dice.pick(_BEATITUDES, "beatitude"))
    return Item.plain(kind)
