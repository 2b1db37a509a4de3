"""The figures of a whole attack, in the order in which the games work a hit out."""

from collections import defaultdict
from dataclasses import replace
from functools import lru_cache
from statistics import fmean
from typing import NamedTuple

from bot.features.answers.almanac.entries import ItemEntry
from bot.features.answers.almanac.loading import almanac_for
from bot.features.answers.attacks import effects
from bot.features.answers.attacks.aim import bonus_for, chances_by_roll, is_spoiled_by_curse
from bot.features.answers.attacks.attack import Attack
from bot.features.answers.attacks.effects import Outcome
from bot.features.answers.attacks.odds import (
    Odds,
    added,
    changed,
    expected,
    from_ways,
    mixed,
    one_of,
    share,
)
from bot.features.answers.character import Character
from bot.rules.character.gear import damage_bonus
from bot.rules.combat.blow import Blow, Stage, Term, blow, touches_ghosts
from bot.rules.combat.hits import D20
from bot.rules.core.dice import DiceSpec
from bot.rules.dnethack import build
from bot.rules.model.house_rules import Skill
from bot.rules.model.items import Item
from bot.rules.model.monsters import LARGE_FOE, SMALL_FOE, Monster
from bot.rules.model.variant import Variant

BASH = DiceSpec((2,))
POISON, POISON_SLAYS = DiceSpec((6,)), 0.1
STAKING = DiceSpec((6,))
_STAKE_FACES = 10
_CURSE_SPOILS_ONE_IN = 7
_TRIAL_BLOW = 25
"""The games halve a blow's bonuses if the artifact would add at least as much to such a blow."""
_DIGITS = 12  # Floats are rounded to this, so that a certainty is exactly 1.


class Swing(NamedTuple):
    hit: float
    """The chance to pass the roll to hit."""
    slays: float
    """The share of hits that kill or transform the foe outright."""
    mean: float
    """The mean damage of the other hits, or 0 if there are none."""
    pace: float
    """Damage for each attack, misses included, with an outright kill worth the hits it saves."""


def mean_damage(
    variant: Variant, character: Character, weapon: Item, foe: Monster | None = None
) -> float:
    """Returns the mean damage of a hit, by default on an ordinary foe, small or large alike."""
    entry = entry_for(variant, weapon)
    foes = (foe,) if foe else (SMALL_FOE, LARGE_FOE)
    return fmean(mean_hit(character, entry, each) for each in foes)


def mean_hit(character: Character, entry: ItemEntry, foe: Monster) -> float:
    """Of dNetHack's rules, only the weapon's own part is known, and not its wielder's."""
    if entry.variant.blows:
        return swing(character, entry, foe).mean
    if entry.has_build and entry.kind.damage:
        return float(build.mean_damage(entry.item, large=foe.large))
    dice = entry.kind.damage[foe.large] if entry.kind.damage else BASH
    return max(1, float(dice.mean) + damage_bonus(entry.item))


@lru_cache(maxsize=256)
def entry_for(variant: Variant, weapon: Item) -> ItemEntry:
    """Returns the almanac's entry for an item of any version of the game."""
    entries = almanac_for(variant).entries
    return replace(entries.get(weapon.thing.name) or entries[weapon.kind.name], item=weapon)


@lru_cache(maxsize=1024)
def swing(character: Character, entry: ItemEntry, foe: Monster) -> Swing:
    """Works out an attack on an awake foe without armor, by a hero with nothing else on."""
    attack = Attack.of(character, entry, foe)
    rolls = chances_by_roll(attack)
    hit = sum(rolls.values())
    outcome = Outcome()
    # One who cannot hit is still told what a hit would do.
    for roll, chance in _alike(attack, rolls if hit else dict.fromkeys(rolls, 1)).items():
        outcome.include(chance, _hit(attack, roll))
    slays = round(outcome.slain, _DIGITS)
    mean = (expected(outcome.damage) + outcome.apart) / (1 - slays) if slays < 1 else 0
    pace = hit * _worth_of_a_hit(attack, slays, mean)
    pace *= 1 - is_spoiled_by_curse(attack) / _CURSE_SPOILS_ONE_IN
    return Swing(round(hit, _DIGITS), slays, round(mean, _DIGITS), round(pace, _DIGITS))


def _alike(attack: Attack, rolls: dict[int, float]) -> dict[int, float]:
    """Gathers the rolls that no effect tells apart, and returns each group's share of the hits."""
    limits = {D20}
    for effect in effects.effects_on(attack):
        limits |= set(range(1, effect.roll + 1)) if effect.spells else {effect.roll}
    total = sum(rolls.values())
    groups: defaultdict[int, float] = defaultdict(float)
    for roll, chance in rolls.items():
        groups[min(limit for limit in limits if limit >= roll)] += chance / total
    return groups


def _worth_of_a_hit(attack: Attack, slays: float, mean: float) -> float:
    if not slays:
        return mean
    hit_points = max(1, attack.foe.level) * expected(effects.level_of_hit_points(attack))
    outlasts = (1 - slays) ** (hit_points / mean) if mean else 0
    return max(mean, hit_points * slays / (1 - outlasts))


def _hit(attack: Attack, roll: int) -> Outcome:
    if attack.bashes:
        is_felt = not attack.is_incorporeal or touches_ghosts(attack.blows, attack.weapon)
        return _wielded(attack, Outcome(one_of(BASH) if is_felt else {0: 1}), 0)
    blows, least, outcome = _blows(attack), attack.rules.skill_counts_from, Outcome()
    shatters = float(attack.rules.shatters_mid_hit) * attack.may_shatter
    for counts in (False, True):
        if part := {size: p for size, p in blows.items() if (size >= least) == counts}:
            empowered = effects.empowered(attack, part, roll)
            outcome.include(1 - shatters, _wielded(attack, empowered, for_skill(attack) * counts))
            if shatters:
                # The game then counts skill with bare hands, which is taken to be the same.
                bare = (attack.skill + 1) // 2 * counts
                outcome.include(shatters, _wielded(attack, empowered, bare, is_whole=False))
    return outcome


def own_blow(attack: Attack) -> Blow:
    """Returns the shared blow, with the dice that this wielder or this weapon adds to it."""
    plain = blow(attack.blows, attack.weapon, attack.foe)
    dice, against, softening = plain.stages
    edges = (Term(cause, (row.damage,)) for cause, row in attack.edges.items() if row.damage)
    against = Stage((*against.terms, *edges))
    if any(row.rolls_highest for row in attack.specials):
        dice, against = (Stage(tuple(map(_at_its_highest, s.terms))) for s in (dice, against))
    return replace(plain, stages=(dice, against, softening))


def _at_its_highest(term: Term) -> Term:
    return term._replace(throws=tuple(DiceSpec((), sum(t.sides) + t.bonus) for t in term.throws))


def halved(whole: Blow) -> Blow:
    dice, against, softening = whole.stages
    return replace(whole, stages=(dice, against._replace(halved=True), softening))


def chance_of_halving(attack: Attack) -> float:
    if not attack.weapon.artifact:
        return 0
    trial = effects.bonus(attack, _TRIAL_BLOW)
    return attack.chance_of_bonus_damage * sum(p for n, p in trial.items() if n >= _TRIAL_BLOW)


def _blows(attack: Attack) -> Odds:
    whole = own_blow(attack)
    odds = from_ways(whole.ways)
    if halving := chance_of_halving(attack):
        odds = mixed((halving, from_ways(halved(whole).ways)), (1 - halving, odds))
    if is_giants_club(attack):
        odds = mixed(*((p, {max(a, b) + 1: 1}) for a, b, p in _pairs(odds)))
    return odds


def is_giants_club(attack: Attack) -> bool:
    """A giant takes the better of two blows with a club, and adds one."""
    is_club = attack.weapon.kind.skill == "club"
    return attack.character.race == "giant" and is_club and not attack.is_incorporeal


def _pairs(odds: Odds) -> list[tuple[int, int, float]]:
    return [(a, b, p * q) for a, p in odds.items() for b, q in odds.items()]


def for_strength(attack: Attack) -> int:
    bonus = bonus_for(attack.strength, attack.rules.damage_by_strength)
    return int((bonus * 3 + 1) / 2) if attack.weapon.kind.two_handed else bonus


def for_skill(attack: Attack) -> int:
    rules, skill = attack.rules, attack.skill
    return rules.damage_by_skill[skill] + attack.is_jedis_saber * rules.jedi_damage_by_skill[skill]


def for_luck(attack: Attack) -> int:
    return attack.power.damage_per_luck * attack.luck


def is_poisoning(attack: Attack) -> bool:
    has_poison = attack.weapon.poisoned or any(row.poisons for row in attack.specials)
    return has_poison and "poison" not in attack.foe.resists


def is_staking(attack: Attack) -> bool:
    return "vampire" in attack.foe.tags and any(row.stakes is not None for row in attack.specials)


def _wielded(attack: Attack, outcome: Outcome, by_skill: int, *, is_whole: bool = True) -> Outcome:
    """Adds what comes after the weapon's own powers, starting with Strength."""
    luck, strength = for_luck(attack), for_strength(attack)
    damage = changed(outcome.damage, lambda n: n + luck + strength * (n + luck > 0))
    for scaling in attack.power.scales_hit:
        if scaling.is_for(attack.foe_words):
            damage = changed(damage, scaling)
    slain, last_touches = outcome.slain, []
    if is_staking(attack):
        last_touches.append(_staking(attack))
    if is_whole and is_poisoning(attack):
        last_touches.append((POISON_SLAYS, one_of(POISON)))
    for slays, more in last_touches:
        slain += slays * share(damage)
        damage = mixed((1 - slays, added(damage, more)))
    least = int(not attack.is_incorporeal)
    return Outcome(changed(damage, lambda n: max(least, n + by_skill)), slain, outcome.apart)


def _staking(attack: Attack) -> tuple[float, Odds]:
    """Returns the chance that a stake finds a vampire's heart, and what it adds otherwise."""
    if attack.skill is Skill.UNSKILLED:
        return 0, one_of(STAKING)
    skill = attack.skill + 1 + (attack.character.role == "Undead Slayer")
    skill += sum(row.stakes or 0 for row in attack.specials)
    return 1 / (_STAKE_FACES - skill), added(one_of(STAKING), {skill: 1})
