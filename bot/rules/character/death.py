"""Death, and the heir who takes up the bones at once."""

from dataclasses import dataclass, replace
from enum import StrEnum, auto

from bot.rules.core.copies import copy_with
from bot.rules.core.outcomes import Event
from bot.rules.model.hero import Deed, Hero
from bot.rules.model.items import Beatitude, Item
from bot.rules.model.turn import Turn


class Killer(StrEnum):
    DRINKING_LAVA = auto()
    SINKING_IN_LAVA = auto()
    SPLASH = auto()
    EXPLOSION = auto()
    WORN_ITEM = auto()


@dataclass(frozen=True)
class Died(Event):
    killer: Killer
    depth: int
    reverted: tuple[Item, ...]
    """The forged artifacts, as they were."""
    cursed: tuple[str, ...]


def forged_artifacts(hero: Hero) -> dict[str, Item]:
    cookbook = hero.variant.cookbook
    return {letter: item for letter, item in hero.pack if cookbook.forged_only(item.thing)}


def die(turn: Turn, killer: Killer) -> None:
    hero = turn.hero
    reverted = forged_artifacts(hero)
    for letter, item in reverted.items():
        base = replace(item, artifact=None, material=item.kind.usual_material)
        turn.pack = turn.pack.put(letter, base)
    cursed = _curse_bones(turn)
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
    )
    turn.report(Died(killer, hero.depth, tuple(reverted.values()), cursed))


def _curse_bones(turn: Turn) -> tuple[str, ...]:
    """Hammers are spared, as a cursed one would spoil a newcomer's work; so are supplies."""
    cursed = []
    for letter, item in turn.pack:
        if item.beatitude is Beatitude.CURSED or turn.variant.forges_with(item) or item.kind.effect:
            continue
        if turn.dice.chance(turn.house.bones_curse_chance, "bones"):
            turn.pack = turn.pack.put(letter, replace(item, beatitude=Beatitude.CURSED))
            cursed.append(letter)
    return tuple(cursed)
