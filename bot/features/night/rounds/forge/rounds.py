"""The forge round as a `RoundKind`."""

from collections.abc import Iterator, Mapping, Sequence

from bot.features.night.rounds.forge.commissions import NotAsked
from bot.features.night.rounds.forge.dealing import Deal, ForgeRound, deal_night
from bot.features.night.rounds.forge.entry import carry_out, written
from bot.features.night.rounds.forge.reading import read_entry
from bot.features.night.rounds.forge.ruleset import load_night_ruleset
from bot.features.night.rounds.forge.scoring import (
    best_dips,
    is_disaster,
    percent_won,
    points_for,
    rows_rolled,
)
from bot.features.night.rounds.forge.solver import reach_of
from bot.features.night.rounds.forge.text import brief, example_for
from bot.features.night.rounds.kind import (
    PODIUM,
    STANDINGS_SHOWN,
    ScoredMove,
    StoredEntry,
    StrictRecord,
    Surface,
    places,
)
from bot.features.night.scores import Result, ranked
from bot.messages.blocks import Section
from bot.messages.json_forms import Json, item_json
from bot.messages.reply import Reply
from bot.rules.forge.dipping import DipRow
from bot.text.grammar import counted
from bot.text.render.item_names import an_item

_DISASTERS = {DipRow.DEMON: "called up a demon", DipRow.LAVA: "got a faceful of lava"}


class ForgeDeal(StrictRecord):
    """An exported deal. It has figures and the tables' names, so that no rewording alters it."""

    hand: dict[str, tuple[int, int, str, str]]
    aim: str
    metal: str
    named: str | None
    """The item or the monster that the commission names."""
    gain: int
    loss: int
    best_worth: int


class ForgeRounds:
    round_type = ForgeRound
    lava = None

    def __init__(self, ruleset: str, seed: str) -> None:
        self._ruleset = load_night_ruleset(ruleset)
        self._variant = self._ruleset.variant
        self._seed = seed

    def deal(self, count: int) -> list[ForgeRound]:
        rounds = deal_night(self._ruleset, self._seed, count)
        for dealt in rounds:
            reach_of(self._variant, dealt.hand)  # It is cached, so that `tell` is quick.
        return rounds

    def tell(self, dealt: ForgeRound, heading: str, surface: Surface, *, with_help: bool) -> Reply:
        return brief(heading, self._variant, dealt, surface, with_help=with_help)

    def example(self, dealt: ForgeRound) -> str:
        return example_for(self._variant, dealt)

    def take_move(
        self, dealt: ForgeRound, seat: int, text: str, dips: str, standing: str
    ) -> ScoredMove:
        entry = read_entry(text, dips, standing)
        item = carry_out(self._variant, dealt.hand, entry.work)
        worth = dealt.commission.worth(self._ruleset, item)
        if worth is None:
            raise NotAsked(item, dealt.commission.aim)
        work, rows = written(entry.work), rows_rolled(self._seed, dealt.number, seat, entry.dips)
        gamble = counted(entry.dips, "dip") if entry.dips else "no dips"
        return ScoredMove(
            work,
            entry.dips,
            worth,
            [row.value for row in rows],
            points_for(worth, dealt.best.worth, dealt.stakes, rows),
            f"{work} makes {an_item(item)}, worth {worth}, with {gamble}",
            {"kind": "entered", "item": item_json(None, item), "worth": worth, "dips": entry.dips},
        )

    def close(
        self,
        dealt: ForgeRound,
        entries: Sequence[StoredEntry],
        names: Mapping[int, str],
        standings: Sequence[Result] = (),
    ) -> Reply:
        best, named = dealt.best, [entry for entry in entries if entry.seat in names]
        sections = list(_highlights(self._seed, dealt, named, names))
        if standings and dealt.number > 1:  # After the first they would repeat the round.
            sections.append(Section("Standings", places(standings[:STANDINGS_SHOWN], names)))
        return Reply(
            f"The best was {best.work}, {an_item(best.item)} worth {best.worth}, "
            f"and the odds favoured {counted(best_dips(dealt.stakes), 'dip')}.",
            tuple(sections),
            events=(closed_event(dealt),),
        )

    def export(self, dealt: ForgeRound) -> ForgeDeal:
        return exported(dealt, *dealt.stakes)

    def rolls(self, entry: StoredEntry) -> list[str]:
        return [row.value for row in rows_rolled(self._seed, entry.round, entry.seat, entry.dips)]


def closed_event(dealt: Deal) -> Json:
    best = {"work": dealt.best.work, "worth": dealt.best.worth}
    return {"kind": "round_closed", "round": dealt.number, "best": best}


def exported(dealt: Deal, gain: int, loss: int) -> ForgeDeal:
    commission = dealt.commission
    named = commission.named or commission.foe
    return ForgeDeal(
        hand={
            letter: (item.quantity, item.enchantment, item.material.name, item.kind.name)
            for letter, item in dealt.hand.items()
        },
        aim=commission.aim.value,
        metal=commission.metal.name,
        named=named.name if named else None,
        gain=gain,
        loss=loss,
        best_worth=dealt.best.worth,
    )


def _highlights(
    seed: str, dealt: ForgeRound, entries: Sequence[StoredEntry], names: Mapping[int, str]
) -> Iterator[Section]:
    by_seat = {entry.seat: entry for entry in entries}
    rows = {e.seat: rows_rolled(seed, dealt.number, e.seat, e.dips) for e in entries}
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


def _outcome(dealt: ForgeRound, entry: StoredEntry, rows: Sequence[DipRow]) -> str:
    gamble = f", {counted(len(rows), 'dip')} {percent_won(dealt.stakes, rows):+}%" * bool(rows)
    return f"{entry.points} (worth {entry.worth}{gamble})"
