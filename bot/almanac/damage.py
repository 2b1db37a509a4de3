"""The replies about monsters: one weapon's damage, the best weapons, and what hurts one more."""

from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass
from fractions import Fraction

from bot.messages.reply import Reply, Section
from bot.messages.request import Speller
from bot.rules.combat.blow import blow
from bot.rules.core.answers import DamageCounted
from bot.rules.model.items import Item
from bot.rules.model.monsters import BlowRules, Monster
from bot.text.grammar import capitalised, listed
from bot.text.parse.monster_names import form_of
from bot.text.render import blows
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
        return self.forms[0].name if self.forms[1:] else blows.monster_name(self.forms[0])


def damage(target: Target, weapon: Item) -> Reply:
    struck = {foe: blow(target.rules, weapon, foe) for foe in target.forms}
    told = {
        foe: f"{blows.figures(each.spread)}: {blows.causes(target.rules, each, foe)}"
        for foe, each in struck.items()
    }
    if len(set(told.values())) == 1:
        result = told[target.forms[0]]
    else:
        result = "; and ".join(f"to its {form_of(foe)} form {text}" for foe, text in told.items())
    name = item_name(weapon.times(1))
    return Reply(
        f"In {target.game}, {name} vs {target.name} does {result}. {blows.left_out(weapon)}",
        events=tuple(
            DamageCounted(blows.monster_name(foe), *each.spread) for foe, each in struck.items()
        ),
    )


def ranking(target: Target, wanted: str, weapons: Sequence[Item]) -> Reply:
    """Each kind of weapon is shown once, in the materials that serve it best."""
    by_form = {foe: tuple(_ranked(target.rules, weapons, foe)) for foe in target.forms}
    if len(set(by_form.values())) == 1:
        sections = [Section("Best first", by_form[target.forms[0]])]
    else:
        sections = [Section(capitalised(blows.monster_name(f)), r) for f, r in by_form.items()]
    return Reply(
        f"In {target.game}, {wanted} vs {target.name}, by average damage at +0 and uncursed. "
        f"{_weaknesses(target)} Left out: artifacts, skill and Strength.",
        tuple(sections),
    )


def introduction(target: Target, spell: Speller) -> Reply:
    return Reply(
        f"In {target.game}, {target.name} is a monster. {_weaknesses(target)} "
        f"For damage, ask {spell(f'item long sword vs {target.name}')} or "
        f"{spell(f'item best weapon vs {target.name}')}. Monsters' own figures are Pinobot's job."
    )


def _weaknesses(target: Target) -> str:
    if told := blows.weaknesses(target.rules, target.forms[0]):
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
        yield f"{name} ({materials}{hands}) {blows.average(mean)}"
