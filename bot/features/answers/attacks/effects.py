"""What an artifact or a property adds to a blow: its bonus, and then its rows of effects."""

from dataclasses import dataclass, field
from fractions import Fraction
from statistics import fmean

from bot.features.answers.attacks.aim import bonus_for
from bot.features.answers.attacks.attack import Attack
from bot.features.answers.attacks.odds import Odds, added, changed, expected, mixed, one_of, share
from bot.features.answers.attacks.rows import Effect, Scaling
from bot.rules.combat.hits import D20
from bot.rules.core.dice import DiceSpec

_WEAKNESS = Scaling(times=Fraction(3, 2))
_D4 = DiceSpec((4,))
_LONGEST_FLURRY = 20  # A longer one has less than one chance in a million.
_HIGHEST_SAVING_LEVEL = 50
_SAVE_OF_THE_PROTECTED = 20
_LEVEL_OF_A_WEAPONS_MAGIC = 10
_FIXED_HIT_POINTS_FROM_LEVEL = 50
_SCARES_ON, _ENCHANTMENT_PER_HALVING = 4, 3
_STUN_FACES, _STUN_FACES_IF_RESISTED = 11, 7
_RAY_UNSKILLED, _RAY_LEVELS, _RAY_DEXTERITY_ABOVE = -4, 15, 14


@dataclass(slots=True)
class Outcome:
    """The hits so far. Those that are neither `slain` nor in `damage` have done nothing."""

    damage: Odds = field(default_factory=dict)
    slain: float = 0
    apart: float = 0
    """The expected damage of blasts and rays, to which nothing later adds."""

    def include(self, chance: float, other: "Outcome") -> None:
        self.damage = mixed((1, self.damage), (chance, other.damage))
        self.slain += chance * other.slain
        self.apart += chance * other.apart


def bonus(attack: Attack, blow: int) -> Odds:
    """Returns the odds of the bonus to a blow of that size, where it applies."""
    power = attack.power
    odds = {max(1, blow): 1.0} if attack.doubles else one_of(power.damage or DiceSpec(()))
    if is_weakness(attack):
        odds = changed(odds, _WEAKNESS)
    for scaling in power.scales_bonus:
        if scaling.is_for(attack.foe_words):
            odds = changed(odds, scaling)
    return odds


def is_weakness(attack: Attack) -> bool:
    return any(_is_weak_to(attack, each) for each in attack.power.element.split(" and "))


def effects_on(attack: Attack) -> list[Effect]:
    return [each for each in attack.rules.effects(attack.power) if each.is_for(attack.foe_words)]


def empowered(attack: Attack, blows: Odds, roll: int) -> Outcome:
    """Adds the weapon's bonus and effects to the blows of the hits that rolled that face."""
    outcome, applies = Outcome(), attack.chance_of_bonus_damage
    if applies:
        if attack.doubles:
            raised = mixed(*((p, added({b: 1}, bonus(attack, b))) for b, p in blows.items()))
        else:
            raised = added(blows, bonus(attack, 0))
        outcome.include(applies, _affected(attack, raised, roll, is_resisted=False))
    if applies < 1 and attack.acts_though_resisted:
        # The game ends a hit that has shown its element, if it has no damage yet.
        felt = _without_zero(blows) if attack.power.element else blows
        outcome.include(1 - applies, _affected(attack, felt, roll, is_resisted=True))
    elif applies < 1:
        outcome.include(1 - applies, Outcome(blows))
    return outcome


def _affected(attack: Attack, damage: Odds, roll: int, *, is_resisted: bool) -> Outcome:
    outcome, untouched = Outcome(), 1.0
    for effect in effects_on(attack):
        if roll > effect.roll or (is_resisted and not effect.even_if_resisted):
            continue
        saved = _saves(attack, attack.level) if effect.saved_against else 0
        chance = untouched * float(effect.chance) * (1 - saved)
        outcome.apart += chance * share(damage) * _apart(attack, effect)
        if not effect.goes_on:
            if effect.spells:
                outcome.include(
                    chance, _with_magicbanes_spells(attack, effect, damage, roll, is_resisted)
                )
            else:
                outcome.include(chance, _struck(attack, effect, damage))
            untouched -= chance
    outcome.include(untouched, Outcome(damage))
    return outcome


def _struck(attack: Attack, effect: Effect, damage: Odds) -> Outcome:
    is_drained = effect.drains and attack.foe.level <= attack.rules.drain_slays_up_to_level
    if effect.slays or is_drained:
        return Outcome(slain=share(damage))
    if effect.instead:
        damage = mixed((share(damage), one_of(effect.instead)))
    if effect.drains:
        damage = added(damage, level_of_hit_points(attack))
    if effect.adds:
        damage = added(damage, _flurry(attack, effect) if effect.again else one_of(*effect.adds))
    return Outcome(_without_zero(changed(damage, lambda amount: amount * effect.times)))


def _without_zero(damage: Odds) -> Odds:
    return {amount: chance for amount, chance in damage.items() if amount}


def _flurry(attack: Attack, effect: Effect) -> Odds:
    each = odds = added(one_of(*effect.adds), {attack.weapon.enchantment: 1})
    again = float(effect.again)
    for _ in range(_LONGEST_FLURRY):
        odds = added(each, mixed((again, odds), (1 - again, {0: 1})))
    return odds


def _with_magicbanes_spells(
    attack: Attack, effect: Effect, damage: Odds, roll: int, resisted: bool
) -> Outcome:
    """Magicbane's magic adds 1d4, and as much again for each of a stun, a scare and a cancel."""
    enchantment, foe = max(0, attack.weapon.enchantment), attack.foe_words
    scares_on = _SCARES_ON >> enchantment // _ENCHANTMENT_PER_HALVING
    roll += resisted
    feels_fear = foe.isdisjoint({"mindless", "unique"})
    scares = "scare" in effect.spells and roll <= scares_on and feels_fear
    cancels = "cancel" in effect.spells and roll <= scares_on // 2
    faces = _STUN_FACES_IF_RESISTED if resisted else _STUN_FACES
    stuns = max(0, faces - 1 - enchantment) / faces
    dice = 1 + scares + cancels
    magic = mixed((stuns, one_of(_D4 * (dice + 1))), (1 - stuns, one_of(_D4 * dice)))
    can_undo = cancels and "undone by cancelling" in foe
    undone = can_undo * (1 - _saves(attack, _LEVEL_OF_A_WEAPONS_MAGIC))
    return Outcome(mixed((1 - undone, added(damage, magic))), undone * share(damage))


def _apart(attack: Attack, effect: Effect) -> float:
    """Returns the expected damage of the effect's blast or ray."""
    throw = effect.blast or effect.ray
    if throw is None or effect.element in attack.foe.resists:
        return 0
    full, saved, rounds_up = one_of(throw), _saves(attack, attack.level), effect.ray is None
    odds = mixed((1 - saved, full), (saved, changed(full, lambda n: (n + rounds_up) // 2)))
    if _is_weak_to(attack, effect.element):
        odds = changed(odds, _WEAKNESS)
    return expected(odds) * (_ray_hits(attack) if effect.ray else 1)


def _ray_hits(attack: Attack) -> float:
    """Returns the chance that a ray hits, for a hero who is Unskilled in attack spells."""
    ac, dexterity = attack.foe.ac, attack.dexterity
    aim = _RAY_UNSKILLED + min(attack.level, _RAY_LEVELS)
    aim += bonus_for(dexterity, attack.rules.to_hit_by_dexterity)
    aim += max(0, dexterity - _RAY_DEXTERITY_ABOVE)
    felt_acs = range(ac, 0) if ac < 0 else [ac]
    usual = fmean(-roll < felt + aim for roll in range(1, D20) for felt in felt_acs)
    return (usual * (D20 - 1) + fmean(roll < ac + aim for roll in range(1, 11))) / D20


def _is_weak_to(attack: Attack, element: str) -> bool:
    return element in attack.foe.weak_to and element not in attack.foe.resists


def _saves(attack: Attack, level: int) -> float:
    """Returns the chance that the foe resists magic of that level."""
    foe = attack.foe
    mr = min(100, foe.mr + _SAVE_OF_THE_PROTECTED * ("protected" in foe.tags))
    return min(1, mr / (100 + level - min(max(1, foe.level), _HIGHEST_SAVING_LEVEL)))


def level_of_hit_points(attack: Attack) -> Odds:
    """Returns the odds of the hit points that one of the foe's levels is worth."""
    foe, rules = attack.foe, attack.rules
    if foe.name in rules.golem_hit_points:
        return {rules.golem_hit_points[foe.name] // foe.level: 1}
    if foe.level >= _FIXED_HIT_POINTS_FROM_LEVEL:
        return one_of(DiceSpec((4,), 4))
    sizes = rules.hit_dice[foe.size] if foe.level else _D4.sides
    return one_of(*(DiceSpec((faces,)) for faces in sizes))
