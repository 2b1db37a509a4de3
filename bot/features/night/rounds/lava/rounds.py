"""The round of the anvil and the lava, as a `RoundKind`."""

from collections.abc import Mapping, Sequence
from dataclasses import replace

from bot.features.night.rounds.forge.dealing import Deal, deal_hands
from bot.features.night.rounds.forge.solver import reach_of
from bot.features.night.rounds.kind import RoundKind, ScoredMove, StoredEntry
from bot.features.night.rounds.lava.beats import LavaMove, PlayedRound, load_stakes, play_round
from bot.features.night.rounds.lava.text import Narrator
from bot.features.night.scores import Result
from bot.messages.reply import Reply
from bot.text.grammar import counted
from bot.text.render.item_names import an_item


class LavaRounds(RoundKind[Deal]):
    """Runs rounds with a shared lava. Banned players' moves count too, so no beat changes."""

    round_type = Deal

    def __init__(self, ruleset: str, seed: str) -> None:
        super().__init__(ruleset, seed)
        self._ruleset = ruleset
        self.stakes = load_stakes(ruleset)

    def deal(self, count: int) -> list[Deal]:
        deals = deal_hands(self.rules, self._seed, count)
        for dealt in deals:
            reach_of(self.rules.variant, dealt.hand)  # It is cached, so that `tell` is quick.
        return deals

    def gain_and_loss(self, _dealt: Deal) -> tuple[int, int]:
        return self.stakes.share, self.stakes.fine

    def take_move(self, dealt: Deal, _seat: int, work: str, dips: int) -> ScoredMove:
        """Scores the anvil alone, so that nothing stored before a round closes tells of a roll."""
        item, worth, points = self.piece(dealt, work)
        stays = min(dips, self.stakes.beats)
        gamble = f", with {counted(stays, 'dip')}" * bool(stays)
        told = f"{work} makes {an_item(item)}, worth {worth}{gamble}"
        return ScoredMove(work, stays, worth, points, told, item)

    def count_beats(self, dealt: Deal, entries: Sequence[StoredEntry]) -> int:
        """Returns how many beats these moves lead to. It reveals rolls, so never show it."""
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
        """Tells of that beat, or with 0 opens the lava. A seat without a name is banned."""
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
        return narrator.ending(standings)

    def _play(self, dealt: Deal, entries: Sequence[StoredEntry]) -> PlayedRound:
        moves = {e.seat: LavaMove(e.work, stays=e.dips, quaffs=e.quaffs) for e in entries}
        return play_round(self._ruleset, self._seed, dealt, moves)
