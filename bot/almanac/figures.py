"""The numbers by which entries are ranked and compared."""

import statistics
from collections.abc import Callable, Iterable
from dataclasses import dataclass, replace
from fractions import Fraction

from bot.almanac import measures
from bot.almanac.entries import Entry
from bot.rules.character.defence import defence_of
from bot.rules.model.catalogue import Trait
from bot.text.bad_input import BadInput, echo
from bot.text.grammar import listed
from bot.text.parse.cleanup import name_key
from bot.text.vocabulary import nearest

Number = int | Fraction

_LOWEST_FIRST = {"most": False, "highest": False, "least": True, "lowest": True}


@dataclass(frozen=True, slots=True)
class Figure:
    name: str
    of: Callable[[Entry], Number | None]
    """None for an entry that has no such figure."""
    aliases: tuple[str, ...] = ()
    meaning: str = ""
    """Where the name does not say it all."""
    lowest_first: bool = False
    signed: bool = False
    from_dice: bool = False

    def shown(self, entry: Entry) -> str:
        value = self.of(entry)
        if value is None:
            return "none"
        rounded = round(float(value), 2)
        number = f"{rounded:+.10g}" if self.signed else f"{rounded:.10g}"
        return (
            f"{number} or more" if self.from_dice and Trait.LUNAR in entry.kind.traits else number
        )

    def ranked(self, entries: Iterable[Entry]) -> list[Entry]:
        """Those that have the figure, best first, and by name where they tie."""
        sign = 1 if self.lowest_first else -1
        values = {entry: value for entry in entries if (value := self.of(entry)) is not None}
        return sorted(values, key=lambda entry: (sign * values[entry], entry.thing.name.casefold()))


def _damage(name: str, sizes: slice, meaning: str, *aliases: str) -> Figure:
    def mean(entry: Entry) -> Fraction | None:
        means = measures.mean_damage(entry)
        return statistics.mean(means[sizes]) if means else None

    return Figure(name, mean, aliases, f"average damage to {meaning}", from_dice=True)


def _dr(entry: Entry) -> int | None:
    has_dr = entry.has_armor_figures and entry.variant.switches.has_damage_reduction
    return defence_of(entry.item).dr if has_dr else None


DAMAGE = _damage("damage", slice(0, 2), "small and large", "dmg")
AC = Figure("AC", measures.armor, ("armor", "armor class"))
FIGURES = (
    DAMAGE,
    _damage("small damage", slice(0, 1), "small", "small"),
    _damage("large damage", slice(1, 2), "large", "large"),
    Figure("to-hit", measures.to_hit, ("hit", "accuracy"), signed=True),
    Figure("range", lambda entry: entry.facts.range),
    Figure("volley", lambda entry: entry.kind.volley if entry.kind.fires else None, ("shots",)),
    AC,
    Figure("DR", _dr),
    Figure("MC", measures.magic_cancellation),
    Figure("spell level", lambda entry: entry.facts.spell_level, ("level",)),
    Figure("nutrition", lambda entry: entry.facts.nutrition),
    Figure("weight", measures.weight, ("wt",), lowest_first=True),
    Figure("cost", measures.cost, ("price",)),
)
_BY_NAME = {name_key(name): f for f in FIGURES for name in (f.name, *f.aliases)}


def figure_named(text: str) -> Figure:
    """A leading `most` or `least` overrides the figure's own order."""
    order, _, rest = text.casefold().partition(" ")
    name = rest if order in _LOWEST_FIRST else text
    figure = nearest(name, _BY_NAME)
    if figure is None:
        choices = listed((each.name for each in FIGURES), "or")
        cause = f"{echo(text)} is no figure to rank by" if text else "The figure is missing"
        raise BadInput(f"{cause}; choose {choices}.")
    return replace(figure, lowest_first=_LOWEST_FIRST.get(order, figure.lowest_first))
