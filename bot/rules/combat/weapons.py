"""Works out a weapon's hit on one foe: the blow of `blow.py`, plus all that the wielder adds."""

from collections.abc import Iterator
from dataclasses import replace
from math import ceil

from bot.rules.combat.blow import Blow, Stage, Term, blow, flat
from bot.rules.combat.fighters import Armament, Fighter, coating_of
from bot.rules.combat.hits import (
    Extra,
    Hit,
    Spared,
    accuracy,
    cancelled_by,
    dr_term,
    felt,
    lands_on,
)
from bot.rules.combat.missiles import GEM_DICE
from bot.rules.combat.odd_weapons import (
    blasts,
    blood,
    further_dice,
    mirrored,
    own_dice,
    sanctity,
    zeal_of,
)
from bot.rules.core.dice import DiceSpec
from bot.rules.model.bestiary import Harm, Knack
from bot.rules.model.catalogue import Artifact, Category, Trait
from bot.rules.model.dnethack_tables import ClassBonus
from bot.rules.model.house_rules import Skill
from bot.rules.model.items import Item
from bot.rules.model.monsters import MonsterTrait
from bot.rules.model.variant import Variant

UNARMED = DiceSpec.parse("1d2")
SKILL_TO_HIT = {Skill.SKILLED: 2, Skill.EXPERT: 3}
SKILL_DAMAGE = {Skill.SKILLED: 1, Skill.EXPERT: 2}
BEHEADING = Term("beheading", (DiceSpec((), 60),))
BEHEADS_ONE_IN = 20
_NOTHING = (DiceSpec(()),)
# What energy damage, such as a Brand's, passes through.
_TURNS_WEAPONS = {MonsterTrait.SKELETAL, MonsterTrait.WOODEN, MonsterTrait.PLANT}
_TURNS_WEAPONS |= {MonsterTrait.THICK_SKINNED, MonsterTrait.INCORPOREAL}
_GREAT_STRENGTH = 25
_BONUS_ABOVE_STRENGTH = 16
_BONUS_ABOVE_DEXTERITY = 11
_LEVELS_PER_CLAW_DIE = 10
_INSIGHT_PER_CLAW_FACE = 9
_LEAST_CLAW_FACES = 2


def bare_hit(attacker: Fighter, foe: Fighter) -> Hit:
    fist = Blow((Stage((Term("weapon", (UNARMED,)),)),), None)
    dose = attacker.injects
    effects = (dose,) if dose and felt(dose, foe) else ()
    return Hit(fist, lands_on=lands_on(attacker, foe), effects=effects)


def weapon_hit(
    variant: Variant, held: Armament, attacker: Fighter, foe: Fighter, *, is_distant: bool = False
) -> Hit:
    weapon, hitter = held.weapon, held.shot or held.weapon
    bashes = not is_distant and must_bash(weapon, attacker, foe)
    base = _blow(variant, hitter, attacker, foe, bashes=bashes)
    group = _group_bonus(variant, hitter, foe)
    to_hit = _to_hit(variant, held, foe) + (group.to_hit if group else 0)
    harms = [] if base.foiled_by else _harms(variant, held)
    extras = (*_extras(variant, held, attacker, foe), *_against_group(group, foe))
    resisted = [harm for harm in harms if not felt(harm, foe)]
    return Hit(
        base,
        held,
        to_hit,
        lands_on(attacker, foe, to_hit),
        extras=() if base.foiled_by else extras,
        of_wielder=() if base.foiled_by else tuple(_of_wielder(held, attacker)),
        effects=tuple(harm for harm in harms if felt(harm, foe) and not harm.whole),
        cancelled=cancelled_by(foe),
        spared=tuple(
            Spared(f"{h.resisted_by[0]} resistance", _resisted_damage(held)) for h in resisted
        ),
        halved=Knack.HALF_PHYSICAL in foe.knacks,
        tries=weapon.kind.volley if held.shot else max(weapon.heads, weapon.kind.heads),
        zeal=zeal_of(weapon),
    )


def must_bash(weapon: Item, attacker: Fighter, foe: Fighter) -> bool:
    """A polearm is of no use up close, but a foe that lumbers after it is kept at reach."""
    return Trait.REACH_ONLY in weapon.kind.traits and not 0 < foe.speed < attacker.speed


def _blow(variant: Variant, weapon: Item, attacker: Fighter, foe: Fighter, *, bashes: bool) -> Blow:
    body, alone = foe.body, len(attacker.in_hand) < 2
    if weapon.brand:
        body = replace(body, traits=tuple(t for t in body.traits if t not in _TURNS_WEAPONS))
    if bashes or not (weapon.kind.damage or weapon.artifact):
        weapon = replace(weapon, enchantment=0)
    plain = blow(variant.combat.blows, weapon, body)
    if plain.foiled_by:
        return plain
    swing, against, softening = plain.stages
    usual = UNARMED if bashes else _usual_dice(weapon, large=body.large)
    throw = own_dice(weapon, usual, attacker.moon, alone=alone)
    terms = (
        mirrored(weapon, throw, foe) or Term("bash" if bashes else "weapon", (throw,)),
        *further_dice(weapon, usual, large=body.large, alone=alone),
        *(term for term in swing.terms if term.cause != "weapon"),
    )
    softening = softening._replace(terms=(*softening.terms, *dr_term(foe)))
    return Blow((Stage(terms), against, softening), None)


def _usual_dice(weapon: Item, *, large: bool) -> DiceSpec:
    if weapon.kind.damage:
        return weapon.kind.damage[large]
    return GEM_DICE if weapon.kind.category is Category.GEM else UNARMED


def _to_hit(variant: Variant, held: Armament, foe: Fighter) -> int:
    to_hit = SKILL_TO_HIT.get(held.skill, 0)
    for item in filter(None, (held.weapon, held.shot)):
        to_hit += accuracy(item)
    artifact = held.weapon.artifact
    if artifact and artifact.to_hit and _times_felt(variant, artifact, foe):
        to_hit += ceil(artifact.to_hit.mean)
    return to_hit


def _harms(variant: Variant, held: Armament) -> list[Harm]:
    hitter, artifact, harms = held.shot or held.weapon, held.weapon.artifact, variant.combat.harms
    found = (
        harms["poison"] if hitter.poisoned else None,
        coating_of(variant, hitter),
        _property_harm(variant, hitter),
        harms[artifact.element] if artifact and artifact.element else None,
    )
    return [harm for harm in dict.fromkeys(found) if harm]


def _property_harm(variant: Variant, item: Item) -> Harm | None:
    power = variant.combat.powers.get(item.object_property.name) if item.object_property else None
    return power.strikes if power else None


def _extras(variant: Variant, held: Armament, attacker: Fighter, foe: Fighter) -> Iterator[Extra]:
    weapon, harms = held.weapon, variant.combat.harms
    harm = _property_harm(variant, held.shot or weapon)
    if harm and harm.whole and (times := felt(harm, foe)):
        yield Extra(Term(harm.name, (variant.house.property_damage * times,)))
    if weapon.artifact:
        yield from _artifact(variant, weapon.artifact, foe)
    if not attacker.banes.isdisjoint(foe.kinds):
        yield Extra(Term("bane", _NOTHING), times_blow=1)
    if cause := sanctity(weapon, foe):
        yield Extra(Term(cause, _NOTHING), times_blow=1)
    in_hand = [each.weapon for each in attacker.in_hand]
    yield from map(Extra, blood(weapon, in_hand, attacker.insight, foe))
    if (blast := blasts(weapon, in_hand, attacker.insight)) and (times := felt(harms["fire"], foe)):
        yield Extra(Term("fire", (blast * times,)))


def _of_wielder(held: Armament, attacker: Fighter) -> Iterator[Extra]:
    yield from map(Extra, flat(held.skill.name.lower(), SKILL_DAMAGE.get(held.skill, 0)))
    if not held.shot:
        yield from map(Extra, bodily_terms(held.weapon, attacker))


def _times_felt(variant: Variant, artifact: Artifact, foe: Fighter) -> int:
    """Returns the multiplier of the artifact's bonus against that foe."""
    if not foe.kinds.isdisjoint(artifact.bane_of):
        return 1
    if artifact.element:
        return felt(variant.combat.harms[artifact.element], foe)
    return int(not artifact.bane_of)


def _artifact(variant: Variant, artifact: Artifact, foe: Fighter) -> Iterator[Extra]:
    is_bane, brand = not foe.kinds.isdisjoint(artifact.bane_of), artifact.brand
    cause = "bane" if is_bane else artifact.element or "artifact"
    times = _times_felt(variant, artifact, foe) or artifact.strikes_all
    if times and (artifact.doubles or brand):
        yield Extra(Term(cause, _NOTHING), times_blow=times)
    if times and (throw := brand.elemental if brand else artifact.extra_damage):
        yield Extra(Term(cause, (throw * times,)))
    if brand and brand.physical:
        yield Extra(Term("physical", (brand.physical * max(1, times),)))
    if Knack.BEHEADING in artifact.powers and Knack.HEADLESS not in foe.knacks:
        yield Extra(BEHEADING, one_in=1 if is_bane else BEHEADS_ONE_IN)


def _resisted_damage(held: Armament) -> float:
    """Estimates the damage that a resisted element would have added."""
    artifact = held.weapon.artifact
    throw = artifact and (artifact.brand.elemental if artifact.brand else artifact.extra_damage)
    return float(throw.mean) if throw else float(UNARMED.mean) * 2


def _group_bonus(variant: Variant, weapon: Item, foe: Fighter) -> ClassBonus | None:
    bonuses = (bonus for bonus in variant.class_bonuses if bonus.skill == weapon.kind.skill)
    return next((bonus for bonus in bonuses if not foe.kinds.isdisjoint(bonus.foes)), None)


def _against_group(bonus: ClassBonus | None, foe: Fighter) -> Iterator[Extra]:
    if bonus and (bonus.doubles or bonus.damage):
        cause = f"against {next(group for group in bonus.foes if group in foe.kinds)}"
        yield Extra(Term(cause, (bonus.damage,) if bonus.damage else _NOTHING), bonus.doubles)


def bodily_terms(weapon: Item, attacker: Fighter) -> Iterator[Term]:
    kind, has_free_hand = weapon.kind, attacker.has_free_hand
    strength = _GREAT_STRENGTH if Knack.STRENGTH in attacker.knacks else attacker.strength
    times = (has_free_hand and kind.per_strength_free_hand) or kind.per_strength
    yield from flat("strength", int(times * _bonus(strength, _BONUS_ABOVE_STRENGTH)))
    nimbleness = _bonus(attacker.dexterity, _BONUS_ABOVE_DEXTERITY)
    yield from flat("dexterity", kind.per_dexterity * nimbleness)
    if Trait.BESTIAL in kind.traits and has_free_hand:
        yield Term("claw", (_claw(weapon, attacker),))


def _bonus(attribute: int, above: int) -> int:
    return max(0, attribute - above) // 2


def _claw(weapon: Item, attacker: Fighter) -> DiceSpec:
    """Returns a beast claw's dice. Insight stands in for the game's lost sanity.

    At level 30 and +7, they run from 4d7 with no insight to 4d18 with 100.
    """
    faces = max(_LEAST_CLAW_FACES, weapon.enchantment) + attacker.insight // _INSIGHT_PER_CLAW_FACE
    return DiceSpec((faces,) * (1 + attacker.level // _LEVELS_PER_CLAW_DIE))
