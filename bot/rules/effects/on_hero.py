"""The actions that change the hero or their map, and roll nothing."""

from collections.abc import Callable
from dataclasses import replace
from datetime import timedelta

from bot.rules.character.afflictions import unchained
from bot.rules.character.attributes import energized
from bot.rules.forge.site import with_light
from bot.rules.model.catalogue import Condition
from bot.rules.model.effects import Action, Step
from bot.rules.model.hero import Hero
from bot.rules.model.items import Beatitude
from bot.rules.model.known_map import DungeonFeature, Site

MAX_SINS = 99
MAX_PIETY = 99


def _healed(hero: Hero, step: Step) -> Hero:
    amount = max(0, hero.piety) if step.what == "piety" else step.amount or hero.max_hp
    return replace(hero, hp=min(hero.max_hp, hero.hp + amount))


def _cured(hero: Hero, step: Step) -> Hero:
    return hero.without_condition(Condition(step.what)) if step.what else hero.clear_headed()


def _restored(hero: Hero, _step: Step) -> Hero:
    return replace(hero, strength=max(hero.strength, hero.variant.house.strength))


def _afflicted(hero: Hero, step: Step) -> Hero:
    condition = Condition(step.what)
    minutes = hero.variant.house.minutes.afflicted[condition]
    return hero.with_condition(condition, hero.as_of + timedelta(minutes=minutes))


def _lent(hero: Hero, step: Step) -> Hero:
    """Lends a power for `amount` minutes, or with 0 ends it. A longer loan is left alone."""
    until = hero.as_of + timedelta(minutes=step.amount)
    if step.what in set(Condition):
        condition = Condition(step.what)
        already = hero.conditions.get(condition, until)
        return hero.with_condition(condition, already and max(until, already))
    others = {name: end for name, end in hero.boons.items() if name != step.what}
    lent = {step.what: max(until, hero.boons.get(step.what, until))} if step.amount else {}
    return replace(hero, boons=others | lent)


def _uncursed(hero: Hero, _step: Step) -> Hero:
    pack = hero.pack
    for letter, item in hero.pack:
        if item.beatitude is Beatitude.CURSED:
            pack = pack.put(letter, replace(item, beatitude=Beatitude.UNCURSED))
    return replace(hero, pack=pack)


def _practised(hero: Hero, step: Step) -> Hero:
    skill = hero.pack.weapon.kind.skill if hero.pack.weapon else None
    return hero.having_practised(skill, step.amount) if skill else hero


def _levelled(hero: Hero, step: Step) -> Hero:
    room = hero.variant.combat.max_level - hero.level
    return replace(hero, levels_gained=hero.levels_gained + min(room, step.amount))


def _shown_a_site(hero: Hero, step: Step) -> Hero:
    feature = DungeonFeature(step.what)
    if not hero.atlas.has_room_for(feature):
        return hero
    return replace(hero, atlas=hero.atlas.note(Site(feature, hero.depth))[0])


def _with_torches(hero: Hero, step: Step) -> Hero:
    most = max(hero.torches, hero.variant.house.max_torches)
    return replace(hero, torches=min(most, hero.torches + step.amount))


def _with_sins(hero: Hero, step: Step) -> Hero:
    return replace(hero, sins=max(0, min(MAX_SINS, hero.sins + step.amount)))


def _with_piety(hero: Hero, step: Step) -> Hero:
    if step.what == "half":
        return replace(hero, piety=min(hero.piety, hero.piety // 2))
    return replace(hero, piety=max(-MAX_PIETY, min(MAX_PIETY, hero.piety + step.amount)))


ON_THE_HERO: dict[Action, Callable[[Hero, Step], Hero]] = {
    Action.HEAL: _healed,
    Action.CURE: _cured,
    Action.RESTORE: _restored,
    Action.FEED: lambda hero, step: hero.fed(step.amount),
    Action.ENERGIZE: lambda hero, step: energized(hero, step.amount),
    Action.AFFLICT: _afflicted,
    Action.HURT: lambda hero, step: replace(hero, hp=max(1, hero.hp - step.amount)),
    Action.LEND: _lent,
    Action.UNCURSE: _uncursed,
    Action.UNCHAIN: lambda hero, _: unchained(hero),
    Action.PRACTISE: _practised,
    Action.LEVEL: _levelled,
    Action.LUCK: lambda hero, step: hero.luckier_by(step.amount),
    Action.SIN: _with_sins,
    Action.PIETY: _with_piety,
    Action.WISH: lambda hero, step: replace(hero, wishes=hero.wishes + step.amount),
    Action.LIGHT: lambda hero, _: with_light(hero, lit=True),
    Action.DARKEN: lambda hero, _: with_light(hero, lit=False),
    Action.REVEAL: _shown_a_site,
    Action.TORCH: _with_torches,
    Action.ERASE: lambda hero, _: replace(hero, readied=None),
}
