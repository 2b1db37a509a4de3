"""`Hit`, an attack worked out against one foe, and the hits of monsters' natural attacks."""

from dataclasses import dataclass
from fractions import Fraction
from math import ceil
from typing import NamedTuple

from bot.rules.combat.blow import Blow, Stage, Term, armor_class_term, flat
from bot.rules.combat.fighters import Armament, Fighter
from bot.rules.core.dice import DiceSpec
from bot.rules.model.bestiary import Harm, Knack, NaturalAttack
from bot.rules.model.catalogue import Trait
from bot.rules.model.items import Item, Quality

D20 = 20
QUALITY_TO_HIT = {Quality.INFERIOR: -2, Quality.EXCEPTIONAL: 1}
_RANGED_ONE_IN = 3
_CANCELLED_PER_MC = 30  # percent
_TO_HIT_BY_KNACK = {Knack.EXCELLENCE: 2, Knack.FUMBLING: -4}
_TO_BE_HIT_BY_KNACK = {Knack.DISPLACEMENT: -4}
_TO_HIT_UNSEEN = -3
_HARMONIUM_DR = {"lawful": 0, "chaotic": 2}
_HARMONIUM_DR_IF_NEUTRAL = 1


class Extra(NamedTuple):
    """Damage on top of the blow: dice, or so many times the blow itself."""

    term: Term
    times_blow: int = 0
    one_in: int = 1


class Spared(NamedTuple):
    """The damage that a defence saves its owner from each hit, on average."""

    by: str
    amount: float


@dataclass(frozen=True, slots=True)
class Hit:
    blow: Blow
    held: Armament | None = None
    to_hit: int = 0
    """The weapon's bonus."""
    lands_on: int = D20
    """How many faces of a d20 are a hit."""
    extras: tuple[Extra, ...] = ()
    of_wielder: tuple[Extra, ...] = ()
    """The bonuses for skill and strength, which count once however many heads the weapon has."""
    effects: tuple[Harm, ...] = ()
    """The harms that the foe does not resist."""
    cancelled: int = 0
    """The percentage of its effects that the foe's armor cancels."""
    spared: tuple[Spared, ...] = ()
    halved: bool = False
    one_in: int = 1
    """The attack is made on one turn in so many."""
    tries: int = 1
    zeal: Trait | None = None

    @property
    def mean(self) -> float:
        """An estimate of the damage in one turn, for ranking weapons without fighting."""
        terms = [term for stage in self.blow.stages for term in stage.terms]
        base = max(bool(terms and not self.blow.foiled_by), sum(term.mean for term in terms))
        extras = sum((e.term.mean + e.times_blow * base) / e.one_in for e in self.extras)
        effects = sum(float(harm.extra.mean) for harm in self.effects if harm.extra)
        return (base + extras + effects) * self.tries * self.lands_on / D20 / self.one_in


def accuracy(weapon: Item) -> int:
    """Returns the weapon's own bonus to hit, which leaves out an artifact's."""
    return weapon.kind.to_hit + weapon.enchantment + QUALITY_TO_HIT.get(weapon.quality, 0)


def lands_on(attacker: Fighter, foe: Fighter, bonus: int = 0) -> int:
    """Returns how many faces of a d20 hit. At least one does, and at least one misses."""
    bonus += sum(_TO_HIT_BY_KNACK.get(knack, 0) for knack in attacker.knacks)
    bonus += sum(_TO_BE_HIT_BY_KNACK.get(knack, 0) for knack in foe.knacks)
    bonus += 0 if _perceives(attacker, foe) else _TO_HIT_UNSEEN
    return max(1, min(D20 - 1, attacker.aim + foe.body.ac + bonus))


def _perceives(attacker: Fighter, foe: Fighter) -> bool:
    if Knack.BLINDFOLDED in attacker.knacks:
        return Knack.WARNING in attacker.knacks
    return Knack.INVISIBILITY not in foe.knacks or Knack.TRUE_SIGHT in attacker.knacks


def felt(harm: Harm, foe: Fighter) -> int:
    """Returns the harm's multiplier: 0 if the foe resists it, 2 if it is weak to it, or else 1."""
    if harm.resisted_by and foe.resists.issuperset(harm.resisted_by):
        return 0
    return 2 if harm.whole and not foe.weak_to.isdisjoint(harm.resisted_by) else 1


def cancelled_by(foe: Fighter) -> int:
    return _CANCELLED_PER_MC * foe.mc


def dr_term(foe: Fighter) -> tuple[Term, ...]:
    return tuple(flat("DR", -foe.dr))


def natural_hit(attack: NaturalAttack, attacker: Fighter, foe: Fighter) -> Hit:
    means, harm, throw = attack.means, attack.harm, attack.damage
    is_whole = bool(harm and harm.whole)
    touches = not (means.ranged or means.passive)
    times, spared = _exposure(attack, foe)
    cause = harm.name if harm and is_whole else "weapon"
    armor = (
        (*armor_class_term(foe.body), *dr_term(foe), *_harmonium(attacker, foe)) if touches else ()
    )
    stages = (Stage((Term(cause, (throw * times,)),)), Stage(armor, only_softens=True))
    guard = Knack.HALF_SPELL if means.spell else None if is_whole else Knack.HALF_PHYSICAL
    if guard in foe.knacks:
        spared = (*spared, Spared(guard, float(throw.mean) / 2))
    takes_effect = harm and times and not is_whole and felt(harm, foe)
    return Hit(
        Blow(stages, None),
        lands_on=_past_the_helm(attack, attacker, foe) if touches else D20,
        effects=(harm,) if harm and takes_effect else (),
        cancelled=cancelled_by(foe) if touches else 0,
        spared=spared,
        halved=guard in foe.knacks,
        one_in=_RANGED_ONE_IN if means.ranged else 1,
    )


def _past_the_helm(attack: NaturalAttack, attacker: Fighter, foe: Fighter) -> int:
    stopped = attack.means.at_the_head if Knack.CLOSED_HELM in foe.knacks else 0
    return ceil(lands_on(attacker, foe) * (1 - stopped))


def _harmonium(attacker: Fighter, foe: Fighter) -> tuple[Term, ...]:
    """Returns harmonium's damage reduction. A blow meets one piece, so more add nothing."""
    if Knack.HARMONIUM not in foe.knacks:
        return ()
    aligned = (dr for alignment, dr in _HARMONIUM_DR.items() if alignment in attacker.kinds)
    return tuple(flat("harmonium", -next(aligned, _HARMONIUM_DR_IF_NEUTRAL)))


def _exposure(attack: NaturalAttack, foe: Fighter) -> tuple[int, tuple[Spared, ...]]:
    """Returns the multiplier of the attack's dice, and the defences that lowered it."""
    harm, mean = attack.harm, float(attack.damage.mean)
    if attack.means.reflectable and Knack.REFLECTION in foe.knacks:
        return 0, (Spared(Knack.REFLECTION, mean),)
    if attack.means.meets_the_eye and Knack.BLINDFOLDED in foe.knacks:
        return 0, (Spared("blindness", mean),)
    if harm is None or felt(harm, foe):
        return felt(harm, foe) if harm else 1, ()
    saved = mean if harm.whole else _worth(harm.extra, harm.delay)
    return int(not harm.whole), (Spared(f"{harm.resisted_by[0]} resistance", saved),)


def _worth(extra: DiceSpec | None, delay: Fraction) -> float:
    """Values a harm as damage, with a lost turn reckoned at a d20."""
    return float((extra.mean if extra else 0) + delay * D20 / 2)
