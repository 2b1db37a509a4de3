"""Plays out a fight between any two of heroes, monsters and the dummy.

First comes the opening, for missiles, reach and breath. Then whoever is next due attacks, until one
side is out of hit points or the turns run out. A fight changes nothing but its own record.
"""

from collections.abc import Iterator
from dataclasses import dataclass, field, replace
from functools import lru_cache
from typing import NamedTuple

from bot.rules.character.defence import halved
from bot.rules.combat.blow import Tally, Term
from bot.rules.combat.fighters import Armament, Fighter
from bot.rules.combat.hits import D20, Extra, Hit, natural_hit
from bot.rules.combat.odd_weapons import is_zealous
from bot.rules.combat.weapons import bare_hit, weapon_hit
from bot.rules.core.dice import Dice, DiceSpec
from bot.rules.model.bestiary import Harm, Knack
from bot.rules.model.catalogue import Trait
from bot.rules.model.variant import Variant

MAX_TURNS = 40
_ACTIONS_PER_TURN = 6  # A bound, for a challenger who is hardly ever let move.
_REGAINED = 1
REACH_SKILLS = ("polearms", "lance")


class Tactics(NamedTuple):
    """One fighter's attacks, ready for one foe."""

    opening: tuple[Hit, ...]
    each_turn: tuple[Hit, ...]
    when_struck: tuple[Hit, ...]


class Landed(NamedTuple):
    hit: Hit
    damage: int
    tally: Tally
    effects: tuple[Harm, ...]


@dataclass(slots=True)
class Side:
    fighter: Fighter
    tactics: Tactics
    hp: int
    due: float = 0
    """When it next acts, in turns."""
    study: int = 0
    """The bonus to hit that its weapon has built up against this foe."""
    swings: int = 0
    landed: list[Landed] = field(default_factory=list)
    regained: int = 0

    @property
    def dealt(self) -> int:
        return sum(each.damage for each in self.landed)

    def heal(self, amount: int) -> None:
        amount = min(amount, self.fighter.max_hp - self.hp)
        self.hp += amount
        self.regained += amount


class Fight(NamedTuple):
    challenger: Side
    defender: Side

    @property
    def won(self) -> bool:
        return self.defender.hp <= 0

    @property
    def is_drawn(self) -> bool:
        return self.challenger.hp > 0 < self.defender.hp

    @property
    def dealt(self) -> int:
        """The hit points that the defender has lost."""
        return self.defender.fighter.hp - max(0, self.defender.hp)

    @property
    def taken(self) -> int:
        return self.challenger.fighter.hp - max(0, self.challenger.hp)


def fight(
    variant: Variant, challenger: Fighter, defender: Fighter, dice: Dice, turns: int = MAX_TURNS
) -> Fight:
    """The challenger moves first, and attacks at most `turns` times."""
    ours, theirs = tactics(variant, challenger, defender)
    one = Side(challenger, ours, challenger.hp, due=challenger.held_back)
    other = Side(defender, theirs, defender.hp, due=defender.held_back)
    _attack(one, other, ours.opening, dice, is_close=False)
    _attack(other, one, theirs.opening, dice, is_close=False)
    for _ in range(turns * _ACTIONS_PER_TURN):
        if one.hp <= 0 or other.hp <= 0:
            break
        if defender.speed and other.due < one.due:
            _act(other, one, dice)
        elif (turns := turns - 1) >= 0:
            _act(one, other, dice)
        else:
            break
    return Fight(one, other)


@lru_cache(maxsize=64)
def tactics(variant: Variant, one: Fighter, other: Fighter) -> tuple[Tactics, Tactics]:
    return _tactics(variant, one, other), _tactics(variant, other, one)


def _tactics(variant: Variant, fighter: Fighter, foe: Fighter) -> Tactics:
    natural = [(attack.means, natural_hit(attack, fighter, foe)) for attack in fighter.natural]
    weapons = tuple(weapon_hit(variant, held, fighter, foe) for held in fighter.in_hand)
    if fighter.is_hero and not weapons:
        weapons = (bare_hit(fighter, foe),)
    opening = [hit for means, hit in natural if means.ranged and Knack.WARNING not in foe.knacks]
    opening += opening_hits(variant, fighter, foe, weapons)
    return Tactics(
        () if Knack.HELPLESS in foe.knacks or fighter.held_back else tuple(opening),
        (*weapons, *(hit for means, hit in natural if not means.passive)),
        tuple(hit for means, hit in natural if means.passive),
    )


def _act(side: Side, foe: Side, dice: Dice) -> None:
    fighter = side.fighter
    side.due += fighter.cost / fighter.speed
    if Knack.REGENERATION in fighter.knacks:
        side.heal(_REGAINED + fighter.is_hero * fighter.aim // D20)
    _attack(side, foe, side.tactics.each_turn, dice, is_close=True)


def _attack(side: Side, foe: Side, hits: tuple[Hit, ...], dice: Dice, *, is_close: bool) -> None:
    is_helpless = Knack.HELPLESS in foe.fighter.knacks
    for hit in hits:
        if hit.one_in > 1 and dice.roll(hit.one_in, "whim") > 1:
            continue
        for attempt in range(hit.tries):
            if side.hp <= 0 or foe.hp <= 0:
                return
            side.swings += 1
            is_sure = hit.lands_on == D20 or (is_helpless and not attempt)
            if is_sure or dice.roll(D20, "to-hit") + hit.lands_on + side.study > D20:
                _land(side, foe, hit, dice, is_first=not attempt)
                if is_close and foe.tactics.when_struck and not (hit.held and hit.held.shot):
                    _attack(foe, side, foe.tactics.when_struck, dice, is_close=False)


def _land(side: Side, foe: Side, hit: Hit, dice: Dice, *, is_first: bool) -> None:
    tally: Tally = []
    damage = base = hit.blow.roll(dice, tally)
    if hit.held:
        damage = base = max(base, 0 if hit.blow.foiled_by else 1)
        side.study += hit.held.weapon.kind.study
    for term, times_blow, one_in in hit.extras + hit.of_wielder * is_first:
        if one_in == 1 or dice.roll(one_in, term.cause) == 1:
            amount = term.roll(dice) + times_blow * base
            tally.append((term, amount))
            damage += amount
    effects = hit.effects
    if effects and hit.cancelled and dice.roll(100, "cancellation") <= hit.cancelled:
        effects = ()
    for harm in effects:
        damage += _afflict(side, foe, harm, dice, tally)
    if hit.zeal and is_zealous(hit.zeal, side.hp, side.fighter.max_hp):
        tally.append((Term(hit.zeal, (DiceSpec(()),)), damage // 5))
        damage += damage // 5
    if hit.halved:
        damage = halved(damage)
    foe.hp -= damage
    side.landed.append(Landed(hit, damage, tally, effects))


def _afflict(side: Side, foe: Side, harm: Harm, dice: Dice, tally: Tally) -> int:
    if harm.delay:
        foe.due += float(harm.delay)
    if harm.extra is None:
        return 0
    amount = dice.total(harm.extra, harm.name)
    tally.append((Term(harm.name, (harm.extra,)), amount))
    side.heal(amount * harm.heals)
    return amount


def at_a_distance(fighter: Fighter) -> list[Armament]:
    """Returns an armament for each volley, throw or thrust made before the foe closes in."""
    missiles = [fighter.missile] * fighter.volleys if fighter.missile else []
    return [*missiles, *filter(_has_reach, fighter.in_hand)]


def opening_hits(
    variant: Variant, fighter: Fighter, foe: Fighter, up_close: tuple[Hit, ...]
) -> Iterator[Hit]:
    for held in at_a_distance(fighter):
        yield weapon_hit(variant, held, fighter, foe, is_distant=True)
    if Knack.WARNING in foe.knacks:
        return
    for hit in up_close:
        if fighter.sneaks and hit.held and Trait.SNEAKY in hit.held.weapon.kind.traits:
            sneak = Extra(Term("sneak attack", (DiceSpec((fighter.level,)),)))
            yield replace(hit, extras=(*hit.extras, sneak))
        elif Knack.STEALTH in fighter.knacks:
            yield hit


def _has_reach(held: Armament) -> bool:
    kind = held.weapon.kind
    return kind.skill in REACH_SKILLS or Trait.REACH in kind.traits
