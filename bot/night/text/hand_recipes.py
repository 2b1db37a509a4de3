"""The recipes that a hand can reach, in its own letters: `b/c + e = glaive (16)`."""

from collections.abc import Iterable

from bot.gamedata.nights import load_workshop
from bot.messages.reply import Section
from bot.rules.model.items import Item
from bot.rules.model.variant import Variant
from bot.rules.night.forge_round.commissions import Aim, Commission, suits
from bot.rules.night.forge_round.reach import Part, Step


def recipe_section(
    title: str, variant: Variant, commission: Commission, steps: Iterable[Step]
) -> Section:
    workshop = load_workshop(variant.ruleset)
    # A named commission states both of its base worths itself.
    has_worths = commission.aim is not Aim.NAMED

    def line(step: Step) -> str:
        kind = Item.plain(step.recipe.result).kind
        is_worth_something = has_worths and suits(workshop, commission.aim, kind)
        worth = f" ({commission.base_worth(workshop, kind)})" if is_worth_something else ""
        return f"{_parts(step)} = {kind.name}{worth}"

    return Section(title + " (worth before plus and metal)" * has_worths, tuple(map(line, steps)))


def _parts(step: Step) -> str:
    first, second = map(_sources, (step.first, step.second))
    if first == second and len(first) == 2 and not step.first.can_be_forged:
        return " + ".join(first)
    return f"{'/'.join(first)} + {'/'.join(second)}"


def _sources(part: Part) -> list[str]:
    return [*part.letters, *[part.thing.name] * part.can_be_forged]
