"""The message that shows a lobby or a round as it stands, where one can be edited in place.

It is worded from the night's state alone, so a restart or a deletion loses nothing.
"""

from collections.abc import Iterable, Sequence
from dataclasses import replace

from bot.features.night.rounds.forge.dealing import Deal
from bot.features.night.rounds.forge.text import commission_text, hand_in_icons
from bot.features.night.rounds.kind import PODIUM, StoredEntry
from bot.features.night.rounds.lava.text import stakes_text
from bot.features.night.schedule import NightPhase
from bot.features.night.scores import ranked
from bot.features.night.store.entries import NightEntries
from bot.features.night.store.nights import Night
from bot.messages.blocks import Block, Heading, ItemRow, Items, Section, Text
from bot.messages.buttons import Button, Style
from bot.messages.reply import Reply, Tone
from bot.messages.request import Ticket
from bot.store.transaction import Transaction
from bot.text.grammar import counted
from bot.text.render.item_names import item_name

# With these, a crowd's round is about 600 pixels high on a phone.
PIECES_SHOWN = 3
PLACES_SHOWN = 7
NAMES_SHOWN = 8


class BoardText:
    def __init__(self, tx: Transaction, night: Night, number: int) -> None:
        """Words the round of that number, or with 0 the lobby."""
        self._tx, self._night, self._number = tx, night, number
        self._schedule, self._kind = night.schedule, night.round_kind
        self._table = NightEntries(tx, night)
        self._names = self._table.shown_names()
        self._moves = self._table.moves(number)
        self._shown = [move for move in self._moves if move.seat in self._names]

    def reply(self) -> Reply:
        if not self._number:
            return self._lobby()
        if self._number <= self._schedule.rounds_closed:
            return self._result()
        return self._lava() if self._schedule.is_in_lava else self._anvil()

    def _lobby(self) -> Reply:
        night, schedule = self._night, self._schedule
        if schedule.phase is NightPhase.CALLED_OFF:
            return self._screen(night.title, "This night was not played.")
        return self._screen(
            night.title,
            f"{counted(schedule.rounds, 'round')} at the {night.variant.title} forge. "
            "All get the same hand: forge the best piece, then dare the lava. "
            "The night is held only if somebody joins.",
            self._roll_call("Joined", self._names),
            buttons=[Button("Join", "join", style=Style.PRIMARY)],
        )

    def _anvil(self) -> Reply:
        done = sum(move.is_done for move in self._shown)
        leaders = self._table.standings(self._number - 1)[:PODIUM]
        leading = ", ".join(f"{self._names[each.seat]} {each.points}" for each in leaders)
        return self._screen(
            self._act("the anvil"),
            commission_text(self._night.variant, self._dealt),
            [
                hand_in_icons(self._dealt.hand),
                Section("So far", (f"{len(self._shown)} with a piece, {done} done",)),
                *[Section("Leading", (leading,))] * bool(leading),
            ],
            buttons=[Button("Forge", "forge", style=Style.PRIMARY), Button("Recipes", "hand")],
        )

    def _lava(self) -> Reply:
        coming = self._schedule.beat
        stakes = stakes_text(self._night.lava.stakes, len(self._moves))
        buttons = [Button("Dip", "dip", style=Style.PRIMARY), Button("Dip three times", "dip 3")]
        if self._number > 1:  # Nobody trails before then.
            buttons.append(Button("Quaff: all or nothing", "quaff", style=Style.DEADLY))
        dippers = (move.seat for move in self._shown if move.dips >= coming)
        drinkers = (move.seat for move in self._shown if move.quaffs)
        return self._screen(
            self._act("the lava"),
            "",
            [
                self._pieces(),
                self._beat(coming - 1) if coming > 1 else Section("Stakes", (stakes,)),
                *self._roll_call(
                    f"In for beat {coming}", dippers, "Nobody yet. To keep your points, wait."
                ),
                *self._roll_call("Quaffing", drinkers),
            ],
            buttons=buttons,
        )

    def _result(self) -> Reply:
        closed = self._kind.close(self._dealt, self._moves, self._names)
        ending = closed.summary.replace(f" {self._dealt.best.work},", "")  # Tapping has no letters.
        night = self._night
        rolls = night.lava.count_beats(self._dealt, self._moves) if night.has_lava else 0
        return self._screen(
            self._act("the result"),
            "",
            [
                *([self._beat(rolls)] if rolls else []),
                Section("In the end", (ending,)),
                self._places(),
            ],
            buttons=[Button("My result", f"night result {self._number}")] if self._shown else [],
        )

    @property
    def _dealt(self) -> Deal:
        return self._table.round(self._number)

    def _act(self, name: str) -> str:
        return f"Round {self._number} of {self._schedule.rounds}: {name}"

    def _pieces(self) -> Items:
        best = sorted(self._shown, key=lambda move: -move.worth)[:PIECES_SHOWN]
        rows = [self._piece(move) for move in best]
        rest = len(self._shown) - len(best)
        return Items("Pieces", (*rows, *[ItemRow(f"and {rest} more")] * bool(rest)))

    def _piece(self, move: StoredEntry) -> ItemRow:
        item = self._kind.piece(self._dealt, move.work).item
        return ItemRow(f"{self._names[move.seat]}: {item_name(item)} ({move.points})", item)

    def _beat(self, rolled: int) -> Section:
        lava = self._night.lava
        told = lava.tell_beat(self._dealt, self._moves, self._names, rolled, invites=False)
        return Section(f"Beat {rolled}", (told.summary.removeprefix(f"Beat {rolled}. "),))

    def _places(self) -> Section:
        totals = {each.seat: each.points for each in self._table.standings(self._number)}
        results = ranked(move.result for move in self._shown)
        rows = [
            f"{place}. {self._names[each.seat]} {each.points}"
            + f" (total {totals[each.seat]})" * (self._number > 1)
            for place, each in enumerate(results[:PLACES_SHOWN], start=1)
        ]
        rest = len(results) - len(rows)
        return Section(
            "Points", (*rows, *[f"and {rest} more"] * bool(rest)) or ("Nobody entered.",)
        )

    def _roll_call(self, title: str, seats: Iterable[int], if_none: str = "") -> list[Block]:
        names = [self._names[seat] for seat in seats]
        rest = f" and {len(names) - NAMES_SHOWN} more" * (len(names) > NAMES_SHOWN)
        line = ", ".join(names[:NAMES_SHOWN]) + rest or if_none
        return [Section(title, (line,))] if line else []

    def _screen(
        self, title: str, text: str, blocks: Sequence[Block] = (), buttons: Sequence[Button] = ()
    ) -> Reply:
        night, is_current = self._night, self._number == self._schedule.round
        ticket = Ticket(night.ticket if is_current else f"{night.id}.{self._number}")
        paused = "Paused" if self._schedule.paused_at and is_current else ""
        return Reply(
            f"{title}. {text}".strip(),
            tuple(blocks),
            tone=Tone.OCCASION,
            spread=(Heading(title, paused), Text(text)),
            actions=tuple(replace(each, guard=ticket, for_anyone=True) for each in buttons),
        )
