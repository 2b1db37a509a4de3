"""The kind of round of the first two night rulesets, in which each entry has dips of its own.

No new night is of this kind. It finishes one that was open during an upgrade, and verifies exports.
"""

from collections.abc import Mapping, Sequence

from bot.features.night.rounds.forge.dealing import ForgeRound, deal_night
from bot.features.night.rounds.forge.scoring import points_for, rows_rolled
from bot.features.night.rounds.forge.text import best_text
from bot.features.night.rounds.kind import (
    STANDINGS_SHOWN,
    RoundKind,
    ScoredMove,
    StoredEntry,
    places,
)
from bot.features.night.scores import Result
from bot.messages.blocks import Section
from bot.messages.reply import Reply
from bot.text.grammar import counted
from bot.text.render.item_names import an_item


class ForgeRounds(RoundKind[ForgeRound]):
    round_type = ForgeRound

    def deal(self, count: int) -> list[ForgeRound]:
        return deal_night(self.rules, self._seed, count)

    def gain_and_loss(self, dealt: ForgeRound) -> tuple[int, int]:
        return dealt.stakes

    def take_move(self, dealt: ForgeRound, seat: int, work: str, dips: int) -> ScoredMove:
        item, worth, _ = self.piece(dealt, work)
        rows = rows_rolled(self._seed, dealt.number, seat, dips)
        points = points_for(worth, dealt.best.worth, dealt.stakes, rows)
        gamble = counted(dips, "dip") if dips else "no dips"
        told = f"{work} makes {an_item(item)}, worth {worth}, with {gamble}"
        return ScoredMove(work, dips, worth, points, told, item)

    def close(
        self,
        dealt: ForgeRound,
        _entries: Sequence[StoredEntry],
        names: Mapping[int, str],
        standings: Sequence[Result] = (),
    ) -> Reply:
        leaders = places(standings[:STANDINGS_SHOWN], names)
        return Reply(best_text(dealt), (Section("Standings", leaders),) if leaders else ())
