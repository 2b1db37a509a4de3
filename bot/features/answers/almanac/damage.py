"""Words for a blow, and for what hurts a monster more or less."""

from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from fractions import Fraction

from bot.features.answers.almanac.monster_names import form_of
from bot.messages.reply import Reply
from bot.rules.combat.blow import Blow, Term
from bot.rules.core.dice import DiceSpec
from bot.rules.model.monsters import BlowRules, Monster, MonsterTrait
from bot.text.commands import as_command
from bot.text.grammar import listed


@dataclass(frozen=True)
class Target:
    game: str
    """The title of the ruleset."""
    rules: BlowRules
    forms: Sequence[Monster]
    """One monster, or both forms of a were-creature."""

    @property
    def name(self) -> str:
        return self.forms[0].name if self.forms[1:] else monster_name(self.forms[0])


def introduction(target: Target) -> Reply:
    return Reply(
        f"In {target.game}, {target.name} is a monster. {weaknesses(target)} "
        f"For damage, ask {as_command(f'item long sword vs {target.name}')} or "
        f"{as_command(f'item best weapon vs {target.name}')}. "
        "Monsters' own figures are Pinobot's job."
    )


def weaknesses(target: Target) -> str:
    if told := _weak_points(target.rules, target.forms[0]):
        return f"It takes {'; '.join(told)}."
    return "It hates no material, and a blessing adds nothing against it."


def monster_name(monster: Monster) -> str:
    return f"{monster.name} ({form_of(monster)} form)" if monster.symbol else monster.name


def average(mean: Fraction | float) -> str:
    return f"{round(float(mean), 1):g}"


def causes(rules: BlowRules, blow: Blow, foe: Monster) -> list[str]:
    """Spells a blow out, as in `1d8 against a small foe, +1d20 hated silver`."""
    told = [_immunity(rules, blow.foiled_by)] if blow.foiled_by else []
    for term, is_halved in ((term, stage.halved) for stage in blow.stages for term in stage.terms):
        if term.cause == "weapon":
            told.append(f"{term.throws[0]} against a {'large' if foe.large else 'small'} foe")
        elif blow.spread.most or not blow.foiled_by:
            told.append(_term(term) + " (halved)" * is_halved)
    return told


def adjustments(blow: Blow) -> list[str]:
    """Lists what is added to the weapon's own dice, or taken from them."""
    return [_term(term) for stage in blow.stages for term in stage.terms if term.cause != "weapon"]


def amounts(throws: Iterable[DiceSpec], *, penalty: bool = False) -> str:
    return listed((_amount(throw, penalty) for throw in dict.fromkeys(throws)), "or")


def _weak_points(rules: BlowRules, monster: Monster) -> list[str]:
    """Lists what adds to a blow against the monster, and then what takes from one."""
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
