"""The replies about monsters: one weapon's damage, the best weapons, and what hurts one more."""

from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass
from fractions import Fraction

from bot.features.answers.almanac.figures import spread_json
from bot.features.answers.almanac.monster_names import form_of
from bot.messages.blocks import Section
from bot.messages.reply import Reply
from bot.rules.combat.blow import Blow, Spread, Term, blow
from bot.rules.core.dice import DiceSpec
from bot.rules.model.catalogue import LAUNCHER_SKILLS
from bot.rules.model.items import Item
from bot.rules.model.monsters import BlowRules, Monster, MonsterTrait
from bot.text.commands import as_command
from bot.text.grammar import capitalised, listed
from bot.text.render.item_names import item_name, material_adjective

MOST_RANKED = 8


@dataclass(frozen=True)
class Target:
    game: str
    """The title of the ruleset."""
    rules: BlowRules
    forms: Sequence[Monster]
    """One monster, or both forms of a were-creature."""

    @property
    def name(self) -> str:
        return self.forms[0].name if self.forms[1:] else _monster_name(self.forms[0])


def damage(target: Target, weapon: Item) -> Reply:
    struck = {foe: blow(target.rules, weapon, foe) for foe in target.forms}
    told = {
        foe: f"{_range(each.spread)}: {_causes(target.rules, each, foe)}"
        for foe, each in struck.items()
    }
    if len(set(told.values())) == 1:
        result = told[target.forms[0]]
    else:
        result = "; and ".join(f"to its {form_of(foe)} form {text}" for foe, text in told.items())
    name, left_out = item_name(weapon.times(1)), listed(_omissions(weapon))
    return Reply(
        f"In {target.game}, {name} vs {target.name} does {result}. Left out: {left_out}.",
        events=tuple(
            {"kind": "damage", "monster": _monster_name(foe), **spread_json(each.spread)}
            for foe, each in struck.items()
        ),
    )


def ranking(target: Target, wanted: str, weapons: Sequence[Item]) -> Reply:
    """Ranks the kinds of weapon, each in the materials that serve it best."""
    by_form = {foe: tuple(_ranked(target.rules, weapons, foe)) for foe in target.forms}
    if len(set(by_form.values())) == 1:
        sections = [Section("Best first", by_form[target.forms[0]])]
    else:
        sections = [Section(capitalised(_monster_name(f)), r) for f, r in by_form.items()]
    return Reply(
        f"In {target.game}, {wanted} vs {target.name}, by average damage at +0 and uncursed. "
        f"{_weaknesses(target)} Left out: artifacts, skill and Strength.",
        tuple(sections),
    )


def introduction(target: Target) -> Reply:
    return Reply(
        f"In {target.game}, {target.name} is a monster. {_weaknesses(target)} "
        f"For damage, ask {as_command(f'item long sword vs {target.name}')} or "
        f"{as_command(f'item best weapon vs {target.name}')}. "
        "Monsters' own figures are Pinobot's job."
    )


def _weaknesses(target: Target) -> str:
    if told := _weak_points(target.rules, target.forms[0]):
        return f"It takes {'; '.join(told)}."
    return "It hates no material, and a blessing adds nothing against it."


def _ranked(rules: BlowRules, weapons: Iterable[Item], foe: Monster) -> Iterator[str]:
    means = {weapon: blow(rules, weapon, foe).spread.mean for weapon in weapons}
    best: dict[str, tuple[Fraction, list[Item]]] = {}
    for weapon in sorted(means, key=means.__getitem__, reverse=True):
        mean, equals = best.setdefault(weapon.kind.name, (means[weapon], []))
        if mean == means[weapon]:
            equals.append(weapon)
    for name, (mean, equals) in list(best.items())[:MOST_RANKED]:
        materials = listed((material_adjective(w.material) for w in equals), "or", at_most=3)
        hands = ", two-handed" if equals[0].kind.two_handed else ""
        yield f"{name} ({materials}{hands}) {average(mean)}"


def _monster_name(monster: Monster) -> str:
    return f"{monster.name} ({form_of(monster)} form)" if monster.symbol else monster.name


def average(mean: Fraction) -> str:
    return f"{round(float(mean), 1):g}"


def _range(spread: Spread) -> str:
    if spread.least == spread.most:
        return f"{spread.most or 'no'} damage"
    return f"{spread.least}-{spread.most} damage, {average(spread.mean)} on average"


def _causes(rules: BlowRules, blow: Blow, foe: Monster) -> str:
    """Spells a blow out, as in `1d8 against a small foe, +1d20 hated silver`."""
    told = [_immunity(rules, blow.foiled_by)] if blow.foiled_by else []
    for term in (term for stage in blow.stages for term in stage.terms):
        if term.cause == "weapon":
            told.append(f"{term.throws[0]} against a {'large' if foe.large else 'small'} foe")
        elif blow.spread.most or not blow.foiled_by:
            told.append(_term(term))
    return ", ".join(told)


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


def _omissions(weapon: Item) -> Iterator[str]:
    kind = weapon.kind
    if weapon.artifact:
        yield f"{weapon.artifact.name}'s own bonus"
    if weapon.object_property:
        yield "any bonus from its properties"
    if kind.skill in LAUNCHER_SKILLS:
        yield "the launcher" if kind.missile else "what it fires (this is for clubbing with it)"
    yield from ("skill", "Strength", "rings", "poison", "the monster's armor")
