"""A closed round in words: the top three, the best disaster and the solver's answer."""

from collections.abc import Iterator, Mapping, Sequence

from bot.messages.reply import Section
from bot.rules.forge.dipping import DipRow
from bot.rules.night.forge_round.dealing import Round
from bot.rules.night.forge_round.gamble import best_dips, is_disaster, percent_won
from bot.rules.night.forge_round.scoring import Result, ranked, rows_rolled
from bot.store.night.entries import StoredEntry
from bot.store.night.nights import Night
from bot.text.grammar import counted
from bot.text.render.item_names import an_item

PODIUM = 3
_DISASTERS = {DipRow.DEMON: "called up a demon", DipRow.LAVA: "got a faceful of lava"}


def solution(dealt: Round) -> str:
    best = dealt.best
    return (
        f"The best was {best.work}, {an_item(best.item)} worth {best.worth}, "
        f"and the odds favoured {counted(best_dips(dealt.stakes), 'dip')}."
    )


def highlights(
    night: Night, dealt: Round, entries: Sequence[StoredEntry], names: Mapping[int, str]
) -> Iterator[Section]:
    by_seat = {entry.seat: entry for entry in entries}
    rows = {e.seat: rows_rolled(night.seed, dealt.number, e.seat, e.dips) for e in entries}
    order = [by_seat[result.seat] for result in ranked(entry.result for entry in entries)]
    top = (
        f"{place}. {names[entry.seat]} {_outcome(dealt, entry, rows[entry.seat])}"
        for place, entry in enumerate(order[:PODIUM], start=1)
    )
    if order:
        yield Section("Top", tuple(top))
    if disasters := [entry for entry in order if is_disaster(rows[entry.seat])]:
        # The one that had the most to lose.
        worst = max(disasters, key=lambda e: (rows[e.seat].count(DipRow.REPAIR), e.worth))
        rolled = rows[worst.seat]
        repairs = rolled.count(DipRow.REPAIR)
        story = f"{names[worst.seat]} {_DISASTERS[rolled[-1]]} on dip {len(rolled)}"
        yield Section(
            "Best disaster", (story + f", after {counted(repairs, 'repair')}" * bool(repairs),)
        )


def _outcome(dealt: Round, entry: StoredEntry, rows: Sequence[DipRow]) -> str:
    gamble = f", {counted(len(rows), 'dip')} {percent_won(dealt.stakes, rows):+}%" * bool(rows)
    return f"{entry.points} (worth {entry.worth}{gamble})"


def places(results: Sequence[Result], names: Mapping[int, str]) -> tuple[str, ...]:
    return tuple(
        f"{place}. {names[result.seat]} {result.points}"
        for place, result in enumerate(results, start=1)
    )
