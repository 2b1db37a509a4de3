"""The round of the anvil and the lava, as a `RoundKind`."""

from collections.abc import Mapping, Sequence
from dataclasses import replace
from typing import Self

from bot.features.night.rounds.forge.dealing import Deal, deal_hands
from bot.features.night.rounds.forge.entry import written
from bot.features.night.rounds.forge.reading import read_entry
from bot.features.night.rounds.forge.rounds import ForgeDeal, closed_event, exported
from bot.features.night.rounds.forge.ruleset import load_night_ruleset
from bot.features.night.rounds.forge.solver import reach_of
from bot.features.night.rounds.forge.text import poorest_work
from bot.features.night.rounds.kind import ScoredMove, StoredEntry, Surface
from bot.features.night.rounds.lava.beats import POTS, PlayedRound, piece_of, play_round, roll_beat
from bot.features.night.rounds.lava.moves import Move
from bot.features.night.rounds.lava.stakes import load_stakes
from bot.features.night.rounds.lava.text import Narrator, tell_anvil
from bot.features.night.scores import Result
from bot.messages.json_forms import item_json
from bot.messages.reply import Reply
from bot.text.grammar import counted
from bot.text.render.item_names import an_item


class LavaRounds:
    round_type = Deal

    def __init__(self, ruleset: str, seed: str) -> None:
        self._ruleset = ruleset
        self._rules = load_night_ruleset(ruleset)
        self._stakes = load_stakes(ruleset)
        self._seed = seed

    @property
    def lava(self) -> Self:
        return self

    @property
    def most_beats(self) -> int:
        return self._stakes.beats

    def deal(self, count: int) -> list[Deal]:
        deals = deal_hands(self._rules, self._seed, count)
        for dealt in deals:
            reach_of(self._rules.variant, dealt.hand)  # It is cached, so that `tell` is quick.
        return deals

    def tell(self, dealt: Deal, heading: str, surface: Surface, *, with_help: bool) -> Reply:
        return tell_anvil(heading, self._ruleset, dealt, surface, with_help=with_help)

    def example(self, dealt: Deal) -> str:
        return poorest_work(self._rules.variant, dealt)

    def take_move(self, dealt: Deal, _seat: int, text: str, dips: str, standing: str) -> ScoredMove:
        """Scores the anvil alone, so that nothing stored before a round closes tells of a roll."""
        entry = read_entry(text, dips, standing)
        work, stays = written(entry.work), min(entry.dips, self.most_beats)
        item, worth, points = piece_of(self._ruleset, dealt, work)
        gamble = f", with {counted(stays, 'dip')}" * bool(stays)
        return ScoredMove(
            work,
            stays,
            worth,
            self._rows(dealt.number, stays),
            points,
            f"{work} makes {an_item(item)}, worth {worth}{gamble}",
            {"kind": "entered", "item": item_json(None, item), "worth": worth, "dips": stays},
        )

    def count_beats(self, dealt: Deal, entries: Sequence[StoredEntry]) -> int:
        return len(self._play(dealt, entries).lava.beats) if entries else 0

    def tell_beat(
        self,
        dealt: Deal,
        entries: Sequence[StoredEntry],
        names: Mapping[int, str],
        rolled: int,
        *,
        invites: bool,
    ) -> Reply:
        played = self._play(dealt, entries)
        narrator = Narrator(self._ruleset, self._seed, played, names)
        if not rolled:
            opened = {"kind": "lava_opened", "round": dealt.number}
            return replace(narrator.opening(invites=invites), events=(opened,))
        beat, told = played.lava.beats[rolled - 1], narrator.beat(rolled, invites=invites)
        if beat.row is None:
            return told
        dipping = [names[seat] for seat in beat.dippers if seat in names]
        event = {"kind": "lava_rolled", "beat": rolled, "outcome": beat.row, "dipping": dipping}
        return replace(told, events=(event,))

    def settle(self, dealt: Deal, entries: Sequence[StoredEntry]) -> dict[int, int]:
        scores = self._play(dealt, entries).lava.scores
        return {seat: score.points for seat, score in scores.items()}

    def close(
        self,
        dealt: Deal,
        entries: Sequence[StoredEntry],
        names: Mapping[int, str],
        standings: Sequence[Result] = (),
    ) -> Reply:
        narrator = Narrator(self._ruleset, self._seed, self._play(dealt, entries), names)
        return replace(narrator.ending(standings), events=(closed_event(dealt),))

    def export(self, dealt: Deal) -> ForgeDeal:
        return exported(dealt, gain=self._stakes.share, loss=self._stakes.fine)

    def rolls(self, entry: StoredEntry) -> list[str]:
        return self._rows(entry.round, entry.dips)

    def _rows(self, number: int, stays: int) -> list[str]:
        """Returns the rolls that a seat meets by staying so long. A disaster is the last."""
        rows = []
        for beat in range(1, stays + 1):
            rows.append(row := roll_beat(self._stakes, self._seed, number, beat))
            if row not in POTS:
                break
        return [row.value for row in rows]

    def _play(self, dealt: Deal, entries: Sequence[StoredEntry]) -> PlayedRound:
        moves = {e.seat: Move(e.work, stays=e.dips, quaffs=e.quaffs) for e in entries}
        return play_round(self._ruleset, self._seed, dealt, moves)
