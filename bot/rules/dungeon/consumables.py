"""Using potions, scrolls and tools. One that would do nothing is refused, and kept."""

import math
from collections.abc import Callable
from dataclasses import dataclass, replace
from datetime import timedelta
from functools import partial

from bot.rules.character.equipment import ItemChanged, check_mouth_is_free
from bot.rules.character.polymorph import polymorph
from bot.rules.character.punishment import unchained
from bot.rules.core.outcomes import Event, Refusal
from bot.rules.dungeon.fountains_and_sinks import polymorph_sink
from bot.rules.dungeon.loot import ordinary_find
from bot.rules.dungeon.mishaps import suffer
from bot.rules.forge.affixing import enchanting_limit
from bot.rules.forge.site import ForgeEnd, lose_forge, with_light
from bot.rules.inventory.stowing import pick_up
from bot.rules.model.catalogue import Category
from bot.rules.model.conditions import Condition
from bot.rules.model.effects import Effect
from bot.rules.model.hero import Deed, Hero
from bot.rules.model.house_rules import Mishap
from bot.rules.model.items import Beatitude, Item
from bot.rules.model.known_map import Feature, Site
from bot.rules.model.turn import Turn

_HOLIER = {Beatitude.CURSED: Beatitude.UNCURSED, Beatitude.UNCURSED: Beatitude.BLESSED}
_UNHOLIER = {holier: beatitude for beatitude, holier in _HOLIER.items()}


@dataclass(frozen=True)
class Used(Event):
    item: Item
    down_a_sink: bool = False


@dataclass(frozen=True)
class TookEffect(Event):
    effect: Effect


@dataclass
class NotUsable(Refusal):
    item: Item


@dataclass
class NeedsTarget(Refusal):
    letter: str
    item: Item


@dataclass
class TakesNoTarget(Refusal):
    item: Item


@dataclass
class WouldDoNothing(Refusal):
    item: Item
    target: Item | None = None


def use(turn: Turn, letter: str, target: str | None = None) -> None:
    supply = turn.pack[letter].times(1)
    effect = supply.kind.effect
    if effect is None:
        raise NotUsable(supply)
    turn.hero = turn.hero.having_done(Deed.USE)
    turn.report(Used(supply))
    if effect in _ON_AN_ITEM:
        _use_on_item(turn, effect, letter, target or _obvious_target(turn.hero, effect, letter))
        return
    if target:
        raise TakesNoTarget(supply)
    if supply.kind.category in (Category.POTION, Category.FOOD):
        check_mouth_is_free(turn.pack)
    turn.pack = turn.pack.take(letter, 1)
    if _is_idle(turn.hero, supply):
        raise WouldDoNothing(supply)
    if effect is Effect.RESISTANCE:
        _resist(turn, supply.beatitude)
    elif effect in _ON_THE_HERO:
        before, turn.hero = turn.hero, _ON_THE_HERO[effect](turn.hero)
        if turn.hero == before:
            raise WouldDoNothing(supply)
        turn.report(TookEffect(effect))
    else:
        _WITH_DICE[effect](turn)


def needs_target(effect: Effect) -> bool:
    return effect in _ON_AN_ITEM


def pour_down_sink(turn: Turn, letter: str) -> None:
    supply = turn.pack[letter].times(1)
    if supply.kind.effect is not Effect.POLYMORPH:
        raise WouldDoNothing(supply)
    turn.pack = turn.pack.take(letter, 1)
    turn.report(Used(supply, down_a_sink=True))
    polymorph_sink(turn)


def _use_on_item(turn: Turn, effect: Effect, letter: str, target: str) -> None:
    before = turn.pack[target]
    after = _ON_AN_ITEM[effect](turn.hero, before)
    if after == before or target == letter:
        raise WouldDoNothing(turn.pack[letter].times(1), before)
    turn.pack = turn.pack.put(target, after).take(letter, 1)
    turn.report(ItemChanged(target, after))


def _obvious_target(hero: Hero, effect: Effect, letter: str) -> str:
    chargeable = [letter for letter, item in hero.pack if item.charges is not None]
    if effect is Effect.CHARGING and chargeable:
        return min(chargeable, key=lambda letter: letter != hero.pack.wielded)
    raise NeedsTarget(letter, hero.pack[letter].times(1))


def _is_idle(hero: Hero, supply: Item) -> bool:
    """A blessed soulstone is for atonement, which this game does not have."""
    if supply.kind.category is Category.GEM:
        return supply.beatitude is Beatitude.BLESSED
    return supply.kind.effect is Effect.PUNISHMENT and hero.pack.chained is not None


def _resist(turn: Turn, beatitude: Beatitude) -> None:
    until = turn.now + timedelta(minutes=turn.house.minutes.resistant[beatitude])
    already = turn.hero.conditions.get(Condition.FIRE_RESISTANCE) or until
    turn.hero = turn.hero.with_condition(Condition.FIRE_RESISTANCE, max(until, already))
    turn.report(TookEffect(Effect.RESISTANCE))


def _consecrated(hero: Hero) -> Hero:
    if not hero.atlas.has_room_for(Feature.ALTAR):
        return hero
    return replace(hero, atlas=hero.atlas.note(Site(Feature.ALTAR, hero.depth))[0])


def _shifted(steps: dict[Beatitude, Beatitude], _hero: Hero, item: Item) -> Item:
    return replace(item, beatitude=steps.get(item.beatitude, item.beatitude))


def _enchanted(hero: Hero, item: Item, *, armor: bool) -> Item:
    is_armor = item.kind.category is Category.ARMOR or item.kind.barding
    has_room = item.enchantment < enchanting_limit(hero.variant, item)
    if item.kind.enchantable and is_armor == armor and has_room:
        return replace(item, enchantment=item.enchantment + 1)
    return item


def _recharged(hero: Hero, item: Item) -> Item:
    return item.charged_by(
        math.ceil((item.kind.max_charges or 0) * hero.variant.house.recharge_share)
    )


def _healed(hero: Hero) -> Hero:
    strength = max(hero.strength, hero.variant.house.strength)
    return replace(hero.clear_headed(), hp=hero.max_hp, strength=strength)


def _uncursed(hero: Hero) -> Hero:
    pack = hero.pack
    for letter, item in hero.pack:
        if item.beatitude is Beatitude.CURSED:
            pack = pack.put(letter, replace(item, beatitude=Beatitude.UNCURSED))
    return unchained(replace(hero, pack=pack))


def _quake(turn: Turn) -> None:
    turn.report(TookEffect(Effect.EARTHQUAKE))
    pick_up(turn, [ordinary_find(turn), ordinary_find(turn)])
    if turn.atlas.forge and turn.dice.chance(turn.house.quake_swallows_forge, "pit"):
        lose_forge(turn, ForgeEnd.SWALLOWED)


_ON_AN_ITEM: dict[Effect, Callable[[Hero, Item], Item]] = {
    Effect.BLESSING: partial(_shifted, _HOLIER),
    Effect.CURSING: partial(_shifted, _UNHOLIER),
    Effect.ENCHANT_WEAPON: partial(_enchanted, armor=False),
    Effect.ENCHANT_ARMOR: partial(_enchanted, armor=True),
    Effect.CHARGING: _recharged,
}
_ON_THE_HERO: dict[Effect, Callable[[Hero], Hero]] = {
    Effect.HEALING: _healed,
    Effect.REMOVE_CURSE: _uncursed,
    Effect.LIGHT: partial(with_light, lit=True),
    Effect.DARKNESS: partial(with_light, lit=False),
    Effect.CONSECRATION: _consecrated,
    Effect.MEAL: lambda hero: hero.fed(hero.variant.house.meal),
    Effect.WISHING: lambda hero: replace(hero, wishes=hero.wishes + 1),
}
_WITH_DICE: dict[Effect, Callable[[Turn], None]] = {
    Effect.POLYMORPH: polymorph,
    Effect.EARTHQUAKE: _quake,
    Effect.PUNISHMENT: partial(suffer, mishap=Mishap.PUNISHMENT),
}
