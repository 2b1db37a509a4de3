"""A hero's fight with a monster, and its wounds, spent charges and erosion. No fight kills."""

from collections import Counter
from dataclasses import replace
from math import ceil

from bot.rules.character.equipment import ItemChanged
from bot.rules.combat.arming import armed_for
from bot.rules.combat.fight import MAX_TURNS, Fight, Side, fight
from bot.rules.combat.fighters import (
    Fighter,
    coated_ring,
    coating_of,
    hero_fighter,
    letters_in_hand,
)
from bot.rules.combat.readied import Matchup, with_readied
from bot.rules.combat.verdict import Reason, reason
from bot.rules.core.dice import Dice, QuickDice
from bot.rules.core.outcomes import Event
from bot.rules.model.hero import Deed, Hero
from bot.rules.model.items import Item
from bot.rules.model.pack import Pack
from bot.rules.model.turn import Turn

BLOWS_NOTED = 12
FIGHT_SEED = "fight"
"""The purpose of the one roll from which all of a fight's dice follow."""
_SEEDS = 2**48


class Fought(Event):
    foe: str
    won: bool
    reason: Reason
    dealt: int = 0
    weapon: Item | None = None
    called: str = ""
    """The foe, with its article."""
    hp: tuple[int, int] | None = None
    """The hero's remaining and maximum hit points, if the fight hurt them."""
    drops: int = 0
    """The finds that the foe let fall, which the caller gathers."""


class Unleashed(Event):
    name: str
    damage: int


def engage(
    turn: Turn,
    foe: Fighter,
    turns: int = MAX_TURNS,
    *,
    level: int | None = None,
    is_sudden: bool = False,
    is_awaited: bool = False,
) -> Fought:
    """Plays a fight. Unless it is sudden, the hero takes the best weapon for its duration.

    Only an awaited fight, with a guardian or a boss, uses up the effect that the hero has readied.
    """
    armed = turn.hero if is_sudden else armed_for(turn.hero, foe)
    match = Matchup(hero_fighter(braced(armed), level), foe)
    if is_awaited:
        match = _unleash(turn, level or turn.hero.level, match)
    before = turn.hero
    result = fight(turn.variant, *match, dice_for_a_fight(turn.dice), turns)
    dealt = result.dealt + foe.hp - match.foe.hp
    note_blows(turn.dice, result)
    hero = replace(before, hp=_hp_after(before, result))
    turn.hero = hero.having_done(Deed.VICTORY) if result.won else hero
    hp = (hero.hp, hero.max_hp) if hero.hp < before.hp else None
    weapon = armed.pack.weapon
    fought = Fought(
        foe.body.name, result.won, reason(result), dealt, weapon, foe.called, hp, match.foe.drops
    )
    turn.report(fought)
    spend_charges(turn, armed.pack, result.challenger)
    _erode(turn, armed.pack, result.defender)
    return fought


def braced(hero: Hero) -> Hero:
    """Returns the hero with at least half their hit points, as every fight begins."""
    half = ceil(hero.max_hp / 2)
    return hero if hero.hp >= half else replace(hero, hp=half)


def dice_for_a_fight(dice: Dice) -> Dice:
    return QuickDice(dice.roll(_SEEDS, FIGHT_SEED))


def note_blows(dice: Dice, result: Fight) -> None:
    """Records the first blows of each side in the journal that `!rolls` shows."""
    for purpose, side in (("blows dealt", result.challenger), ("blows taken", result.defender)):
        for landed in side.landed[:BLOWS_NOTED]:
            dice.note(purpose, landed.damage)


def spend_charges(turn: Turn, armed: Pack, side: Side) -> None:
    """Spends a charge or a dose for each hit that used one. A smith's hammer spends none."""
    hits = Counter(landed.hit.held.weapon for landed in side.landed if landed.hit.held)
    for letter in dict.fromkeys([*letters_in_hand(armed), *armed.items]):
        item = turn.pack[letter]
        if item.charges and (item.kind.damage or item.kind.fires):
            spent = min(item.charges, hits.pop(item, 0))  # Of two alike, only the first pays.
            turn.pack = turn.pack.put(letter, replace(item, charges=item.charges - spent))
        if item.coating:
            left = item.coating.doses - _doses_given(turn, letter, item, side)
            coating = replace(item.coating, doses=left) if left > 0 else None
            turn.pack = turn.pack.put(letter, replace(turn.pack[letter], coating=coating))


def _doses_given(turn: Turn, letter: str, item: Item, side: Side) -> int:
    harm = coating_of(turn.variant, item)
    hits = [landed.hit for landed in side.landed if harm in landed.effects]
    if letter == coated_ring(turn.pack) and not side.fighter.in_hand:
        return sum(hit is side.tactics.each_turn[0] for hit in hits)
    return sum((hit.held.shot or hit.held.weapon) == item.times(1) for hit in hits if hit.held)


def _unleash(turn: Turn, level: int, match: Matchup) -> Matchup:
    """Applies the readied effect. If this foe would not feel it, it is kept for the next."""
    readied = turn.hero.readied
    after = with_readied(turn.variant, readied, level, match)
    if readied and (after != match or after.foe.hp != match.foe.hp):
        turn.hero = replace(turn.hero, readied=None)
        turn.report(Unleashed(readied.name, match.foe.hp - after.foe.hp))
    return after


def _hp_after(hero: Hero, result: Fight) -> int:
    side = result.challenger
    left = ceil(hero.max_hp * side.hp / side.fighter.max_hp)
    if side.hp <= 0:
        left = int(hero.max_hp * hero.variant.combat.retreats_at)
    return max(1, min(hero.hp, left))


def _erode(turn: Turn, armed: Pack, foe: Side) -> None:
    """Erodes at most one item by a step: the weapon after a passive attack, or else some armor."""
    for landed in foe.landed:
        for erosion in (harm.erodes for harm in landed.effects if harm.erodes is not None):
            was_struck = landed.hit in foe.tactics.when_struck
            for letter in letters_in_hand(armed) if was_struck else sorted(armed.worn):
                if turn.pack[letter].can_erode(erosion):
                    worse = turn.pack[letter].eroded(erosion)
                    turn.pack = turn.pack.put(letter, worse)
                    turn.report(ItemChanged(letter, worse))
                    return
