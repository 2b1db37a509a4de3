"""Words for a blow against a monster, and for what hurts a monster more or less."""

from collections.abc import Iterable, Iterator
from fractions import Fraction

from bot.rules.combat.blow import Blow, Spread, Term
from bot.rules.core.dice import DiceSpec
from bot.rules.model.catalogue import LAUNCHER_SKILLS
from bot.rules.model.items import Item
from bot.rules.model.monsters import BlowRules, Monster, MonsterTrait
from bot.text.grammar import listed
from bot.text.parse.monster_names import form_of


def monster_name(monster: Monster) -> str:
    return f"{monster.name} ({form_of(monster)} form)" if monster.symbol else monster.name


def average(mean: Fraction) -> str:
    return f"{round(float(mean), 1):g}"


def figures(spread: Spread) -> str:
    if spread.least == spread.most:
        return f"{spread.most or 'no'} damage"
    return f"{spread.least}-{spread.most} damage, {average(spread.mean)} on average"


def causes(rules: BlowRules, blow: Blow, foe: Monster) -> str:
    """`1d8 against a small foe, +1d20 hated silver`."""
    told = [_immunity(rules, blow.foiled_by)] if blow.foiled_by else []
    for term in (term for stage in blow.stages for term in stage.terms):
        if term.cause == "weapon":
            told.append(f"{term.throws[0]} against a {'large' if foe.large else 'small'} foe")
        elif blow.spread.most or not blow.foiled_by:
            told.append(_term(term))
    return ", ".join(told)


def adjustments(blow: Blow) -> list[str]:
    """What is added to the weapon's own dice, or taken from them."""
    return [_term(term) for stage in blow.stages for term in stage.terms if term.cause != "weapon"]


def amounts(throws: Iterable[DiceSpec], *, penalty: bool = False) -> str:
    return listed((_amount(throw, penalty) for throw in dict.fromkeys(throws)), "or")


def left_out(weapon: Item) -> str:
    return f"Left out: {listed(_omissions(weapon))}."


def weaknesses(rules: BlowRules, monster: Monster) -> list[str]:
    """What adds to a blow against it, and then what takes from one."""
    rows = [row for row in rules.by_foe if any(trait in row.against for trait in monster.traits)]
    terms = [Term(f"from {material}", rules.hated[material]) for material in monster.hates]
    terms += [Term(f"from {row.cause} weapons", row.damage, row.penalty) for row in rows]
    told = [_term(term) for term in sorted(terms, key=lambda term: term.penalty)]
    foiling = (MonsterTrait.THICK_SKINNED, MonsterTrait.INCORPOREAL)
    return told + [_immunity(rules, trait) for trait in foiling if trait in monster.traits]


def _immunity(rules: BlowRules, trait: MonsterTrait) -> str:
    if trait is MonsterTrait.THICK_SKINNED:
        return "nothing from leather or softer (thick skin)"
    materials = ", ".join(rules.ghost_materials)
    return (
        f"nothing from the weapon itself unless {materials} "
        f"or at least +{rules.ghost_enchantment} (incorporeal)"
    )


def _term(term: Term) -> str:
    return f"{amounts(term.throws, penalty=term.penalty)} {term.cause}"


def _amount(throw: DiceSpec, penalty: bool) -> str:
    dice = f"({throw})" if throw.sides and throw.bonus else str(throw).removeprefix("+")
    return f"{'-' if penalty else '+'}{dice}"


def _omissions(weapon: Item) -> Iterator[str]:
    kind = weapon.kind
    if weapon.artifact:
        yield f"{weapon.artifact.name}'s own bonus"
    if weapon.object_property:
        yield "any bonus from its properties"
    if kind.skill in LAUNCHER_SKILLS:
        yield "the launcher" if kind.missile else "what it fires (this is for clubbing with it)"
    yield from ("skill", "Strength", "rings", "poison", "the monster's armor")
