"""The actions that roll dice. Each reports what it did, and so nothing if it did nothing."""

from collections.abc import Callable
from dataclasses import replace

from bot.rules.character.afflictions import polymorph
from bot.rules.combat.fighters import monster_fighter
from bot.rules.combat.readied import is_felt
from bot.rules.core.outcomes import Event
from bot.rules.dnethack.brands import open_forms
from bot.rules.dnethack.reshaping import knows_form
from bot.rules.dungeon.exploring import go_down, hindered
from bot.rules.dungeon.loot import curio_of, ordinary_find
from bot.rules.dungeon.mishaps import suffer
from bot.rules.dungeon.roaming import fight_a_stray
from bot.rules.forge.site import ForgeEnd, lose_forge
from bot.rules.inventory.stowing import pick_up
from bot.rules.model.catalogue import Category, Kind
from bot.rules.model.dnethack_tables import BrandSource
from bot.rules.model.effects import Action, Readied, Step
from bot.rules.model.hero import Hero
from bot.rules.model.house_rules import Mishap
from bot.rules.model.items import Item
from bot.rules.model.turn import Turn


class Quaked(Event):
    pass


class Identified(Event):
    kind: Kind


class WardDrawn(Event):
    name: str
    strength: int
    """It is 0 for an illusory ward."""


def _find(turn: Turn, step: Step) -> None:
    finds = (_one_find(turn, step.what) for _ in range(step.amount))
    pick_up(turn, [item for item in finds if item])


def _one_find(turn: Turn, what: str) -> Item | None:
    """Returns the named kind, a curio of the named class, or else an ordinary find."""
    if kind := turn.variant.kinds.get(what):
        return Item.plain(kind)
    return curio_of(turn, Category(what)) if what else ordinary_find(turn)


def _quake(turn: Turn, _step: Step) -> None:
    turn.report(Quaked())
    if turn.atlas.forge and turn.dice.chance(turn.house.quake_swallows_forge, "pit"):
        lose_forge(turn, ForgeEnd.SWALLOWED)


def _punish(turn: Turn, _step: Step) -> None:
    if not turn.pack.chained:
        suffer(turn, Mishap.PUNISHMENT)


def _descend(turn: Turn, _step: Step) -> None:
    if not hindered(turn.hero):
        go_down(turn, [])


def _summon(turn: Turn, _step: Step) -> None:
    if drops := fight_a_stray(turn):
        pick_up(turn, drops)


def _identify(turn: Turn, _step: Step) -> None:
    """Identifies one form of a Brand, among those that the hero could have found by now."""
    hero, depths = turn.hero, turn.variant.dungeon.first_depths
    unknown = [
        kind
        for kind in open_forms(turn.variant, hero.calling, BrandSource.SHAPE)
        if not knows_form(hero, kind) and kind in depths and depths[kind] <= hero.deepest
    ]
    if unknown:
        kind = turn.dice.choose(unknown, "form")
        turn.hero = replace(hero, identified=hero.identified | {kind.name})
        turn.report(Identified(kind))


def _draw_ward(turn: Turn, step: Step) -> None:
    hero, wards = turn.hero, turn.variant.magic.wards
    known = [name for name in wards if name in hero.wards]
    options = {
        "any": list(wards),
        "unknown": [name for name in wards if name not in known],
        "known": [name for name in known if _troubles_the_guardian(hero, name)] or known,
    }[step.what]
    if options:
        name = turn.dice.choose(options, "ward")
        if step.amount:
            readied = Readied(name, strength=step.amount)
            turn.hero = replace(hero, wards=hero.wards | {name}, readied=readied)
        turn.report(WardDrawn(name, step.amount))


def _troubles_the_guardian(hero: Hero, ward: str) -> bool:
    steps = hero.variant.magic.effects[ward].does
    foe = monster_fighter(hero.guardian.monster) if hero.guardian else None
    return foe is not None and is_felt(steps[0], foe)


WITH_DICE: dict[Action, Callable[[Turn, Step], None]] = {
    Action.FIND: _find,
    Action.QUAKE: _quake,
    Action.POLYMORPH: lambda turn, _: polymorph(turn, by_choice=True),
    Action.PUNISH: _punish,
    Action.DESCEND: _descend,
    Action.SUMMON: _summon,
    Action.IDENTIFY: _identify,
    Action.WARD: _draw_ward,
}
