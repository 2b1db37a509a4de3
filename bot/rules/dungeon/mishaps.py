"""The mishaps of exploring. None of them kills."""

from collections.abc import Callable
from dataclasses import replace
from datetime import timedelta
from fractions import Fraction

from bot.rules.character.afflictions import polymorph, punished
from bot.rules.character.attributes import held_powers, knacks_of
from bot.rules.character.defence import total_defence
from bot.rules.character.equipment import ItemChanged
from bot.rules.character.harm import FireResisted, take_blow
from bot.rules.core.outcomes import Event
from bot.rules.forge.forging import MIN_STRENGTH
from bot.rules.model.bestiary import Knack
from bot.rules.model.catalogue import Condition
from bot.rules.model.hero import Deed, Hero
from bot.rules.model.house_rules import Mishap
from bot.rules.model.items import MAX_EROSION, Beatitude, Item
from bot.rules.model.turn import Turn
from bot.rules.surplus.room import make_room

_AFFLICTIONS = {
    Mishap.STUN: Condition.STUNNED,
    Mishap.CONFUSION: Condition.CONFUSED,
    Mishap.BLINDNESS: Condition.BLIND,
    Mishap.DUST_STORM: Condition.BLIND,
    Mishap.HALLUCINATION: Condition.HALLUCINATING,
    Mishap.SLIME: Condition.SLIMED,
}
_UNDERFOOT = (Mishap.PIT, Mishap.POOL)
MIRROR_LUCK = -2
SHADOWSTEEL = "shadowsteel"
FADES = Fraction(1, 12)
FADES_IF_SHROUDED = Fraction(1, 36)
_SHROUDING_MC = 3


class Befell(Event):
    mishap: Mishap
    lasts: timedelta | None = None


class WardedOff(Event):
    condition: Condition


class FlewOver(Event):
    mishap: Mishap


class Averted(Event):
    mishap: Mishap
    power: str
    source: Item | None


class Faded(Event):
    letter: str
    item: Item


class Regrew(Event):
    letter: str
    item: Item


def risk_mishap(turn: Turn) -> None:
    hero, dungeon = turn.hero, turn.variant.dungeon
    if hero.times(Deed.EXPLORE) <= dungeon.safe_explorations:
        return
    expose_shadowsteel(turn)
    if turn.dice.chance(dungeon.mishap_chance, "mishap"):
        is_idle = {
            Mishap.PUNISHMENT: bool(hero.pack.chained),
            Mishap.SLIME: hero.has(Condition.SLIMED),
            Mishap.NYMPH: not hero.torches,
        }
        table = {m: n for m, n in dungeon.mishaps.items() if not is_idle.get(m)}
        suffer(turn, turn.dice.pick(table, "mishap"))


def suffer(turn: Turn, mishap: Mishap) -> None:
    condition = _AFFLICTIONS.get(mishap)
    guard = next((held for held in held_powers(turn.hero) if mishap in held.power.averts), None)
    if mishap in _UNDERFOOT and turn.hero.has(Condition.FLYING):
        turn.report(FlewOver(mishap))
    elif guard:
        turn.report(Averted(mishap, guard.power.name, guard.source))
    elif condition and turn.hero.wards_off(condition):
        turn.report(WardedOff(condition))
    elif condition:
        minutes = turn.house.minutes.afflicted.get(condition)
        lasts = timedelta(minutes=minutes) if minutes else None
        turn.hero = turn.hero.with_condition(condition, turn.now + lasts if lasts else None)
        turn.report(Befell(mishap, lasts))
    else:
        turn.report(Befell(mishap))
        _EFFECTS[mishap](turn)


def _scorch(turn: Turn) -> None:
    if turn.hero.resists_fire:
        turn.report(FireResisted())
    else:
        take_blow(turn)


def _spoil_one(turn: Turn, spoiled: dict[str, Item]) -> None:
    if spoiled:
        letter = turn.dice.choose(list(spoiled), "victim")
        turn.pack = turn.pack.put(letter, spoiled[letter])
        turn.report(ItemChanged(letter, spoiled[letter]))


def _rust(turn: Turn) -> None:
    _spoil_one(turn, {letter: item.eroded(0) for letter, item in turn.pack if item.can_erode(0)})


def _curse(turn: Turn) -> None:
    cursed = {
        letter: replace(item, beatitude=Beatitude.CURSED)
        for letter, item in turn.pack
        if item.beatitude is not Beatitude.CURSED and not item.kind.effect
    }
    _spoil_one(turn, cursed)


def _chain(turn: Turn) -> None:
    make_room(turn, 1)
    turn.hero = punished(turn.hero)


def _break_mirror(turn: Turn) -> None:
    turn.hero = turn.hero.luckier_by(MIRROR_LUCK)


def _weaken(turn: Turn) -> None:
    turn.hero = replace(turn.hero, strength=MIN_STRENGTH - 1)


def _steal_a_torch(turn: Turn) -> None:
    turn.hero = replace(turn.hero, torches=max(0, turn.hero.torches - 1))


_EFFECTS: dict[Mishap, Callable[[Turn], None]] = {
    Mishap.PIT: take_blow,
    Mishap.FIRE_TRAP: _scorch,
    Mishap.RUST_TRAP: _rust,
    Mishap.PUNISHMENT: _chain,
    Mishap.POLYMORPH: polymorph,
    Mishap.MIRROR: _break_mirror,
    Mishap.WEAKNESS: _weaken,
    Mishap.CURSE: _curse,
    Mishap.ACID_RAIN: take_blow,
    Mishap.NYMPH: _steal_a_torch,
    Mishap.POOL: _rust,
}


def expose_shadowsteel(turn: Turn) -> None:
    """Torchlight may erode each worn piece of shadowsteel by a step. A fixed piece regains one."""
    for letter in sorted(turn.pack.worn):
        item = turn.pack[letter]
        if item.material.name != SHADOWSTEEL:
            continue
        rot = item.erosion[1]
        if item.proofed and rot:
            turn.pack = turn.pack.put(letter, item.eroded(1, by=-1))
            turn.report(Regrew(letter, turn.pack[letter]))
        elif not item.proofed and rot < MAX_EROSION and turn.dice.chance(_risk(turn.hero), "light"):
            turn.pack = turn.pack.put(letter, item.eroded(1))
            turn.report(Faded(letter, turn.pack[letter]))


def _risk(hero: Hero) -> Fraction:
    is_unseen = Knack.INVISIBILITY in knacks_of(hero)
    return FADES_IF_SHROUDED if is_unseen or total_defence(hero).mc >= _SHROUDING_MC else FADES
