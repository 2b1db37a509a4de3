"""The wording of a night's announcements, status and board."""

from dataclasses import replace
from datetime import datetime

from bot.messages.announcement import Announcement, Placing
from bot.messages.reply import Reply, Section
from bot.night.awards import counts_for_titles
from bot.night.export import fingerprint, record_of
from bot.night.progress import standings, takes_entries
from bot.night.text.round_opening import Spellers, brief, span
from bot.night.text.round_results import PODIUM, highlights, places, solution
from bot.rules.night.careers import FEWEST_RIVALS, FEWEST_ROUNDS
from bot.rules.night.events import NightEnded, NightStarted, RoundClosed
from bot.rules.night.forge_round.dealing import commitment
from bot.rules.night.schedule import LOBBY_LENGTH, LONGEST_PAUSE, Cue, PendingCue, Phase
from bot.store.night.nights import Night, NightKind
from bot.store.outbox import WaitingCue
from bot.store.transaction import Transaction
from bot.text.grammar import counted

STANDINGS_SHOWN = 5
STANDINGS_ON_THE_BOARD = 10
SEAL_DIGITS = 16
"""The start of the commitment, for a phone's screen."""


def title_of(night: Night) -> str:
    return f"{'Rehearsal' if night.kind is NightKind.REHEARSAL else 'Game night'} {night.number}"


class NightText:
    def __init__(self, tx: Transaction, night: Night, spellers: Spellers, now: datetime) -> None:
        self._tx = tx
        self._night = night
        self._schedule = night.schedule
        self._table = tx.entries(night)
        self._spellers = spellers
        self._now = now

    def announce(self, pending: WaitingCue) -> Announcement:
        cue = pending.call.cue
        return Announcement(
            pending.id,
            pending.channel,
            self.tell(pending.call),
            ticket=self._night.ticket if cue is Cue.DEAL else "",
            podium=self._placings()[:PODIUM] if cue is Cue.PODIUM else (),
            opens_a_lobby=cue is Cue.START and self._schedule.phase is Phase.LOBBY,
        )

    def tell(self, call: PendingCue) -> Reply:
        match call.cue:
            case Cue.START:
                return self._opening()
            case Cue.DEAL:
                # Its clock starts when this is sent.
                left = max(self._schedule.length, self._schedule.time_left(self._now))
                heading = f"{self._round_name(call.round)}, {span(left)}."
                return self._brief(heading, call.round, with_help=call.round == 1)
            case Cue.LAST_CALL:
                return Reply(f"Last call! {self.state()} {self._entered()}{self._how_to_check()}")
            case Cue.PAUSE:
                return Reply(
                    f"{self.state()} A host has {span(LONGEST_PAUSE)} for "
                    f"{self._spellers.spell('night resume')}, or the night ends."
                )
            case Cue.NEW_DEADLINE:
                return Reply(self.state())
            case Cue.REVEAL:
                return self._reveal(call.round)
            case Cue.PODIUM:
                return self._podium()

    def state(self) -> str:
        """Where the night stands, and for how much longer."""
        schedule = self._schedule
        name, left = self._round_name(schedule.round), span(schedule.time_left(self._now))
        if schedule.phase is Phase.ENDED:
            return f"{title_of(self._night)} is over."
        if schedule.phase is Phase.CALLED_OFF:
            return "This night was not played."
        if schedule.phase is Phase.LOBBY:
            when = "The lobby is paused" if schedule.paused_at else f"The first deal is in {left}"
            return f"{when}. {self._joined()} To play: {self._spellers.spell('join')}"
        if schedule.phase is Phase.BREAK:
            when = "the night is paused" if schedule.paused_at else f"the next deal is in {left}"
            return f"{name} is closed; {when}."
        if not (schedule.paused_at or takes_entries(self._tx, self._night)):
            return f"{name} is about to be dealt."
        if not (schedule.paused_at or schedule.time_left(self._now)):
            return f"{name} is closing."
        return f"{name} {'is paused, with' if schedule.paused_at else 'has'} {left} left."

    def status(self, heading: str) -> Reply:
        schedule = self._schedule
        is_dealt = takes_entries(self._tx, self._night)
        reply = self._brief(heading, schedule.round) if is_dealt else Reply(heading)
        table = self._standings(schedule.rounds_closed, STANDINGS_SHOWN)
        return replace(reply, sections=(*reply.sections, *table), events=())

    def board(self) -> Reply:
        schedule = self._schedule
        heading = f"{title_of(self._night)}. {self._round_name(schedule.round)}"
        paused = ", paused" * bool(schedule.paused_at)
        if schedule.is_over:
            heading = self.state()
        elif schedule.phase is Phase.LOBBY:
            heading = f"The lobby is open{paused}. {self._joined()}"
        else:
            heading += (
                f"{paused}. {self._entered()}" if schedule.is_open else f" is closed{paused}."
            )
        # Without the hand, which the deal next to it has.
        table = self._standings(schedule.rounds_closed, STANDINGS_ON_THE_BOARD)
        return Reply(heading, tuple(table))

    def _opening(self) -> Reply:
        night, schedule = self._night, self._schedule
        promise = commitment(night.seed)
        spell, _, has_buttons = self._spellers
        if has_buttons:
            proof = f"Seal {promise[:SEAL_DIGITS]} (see {spell('night proof')})."
        else:
            proof = f"The seed's SHA-256 is {promise}."
        when = invitation = ""
        if schedule.phase is Phase.LOBBY:
            # Its clock starts when this is sent.
            when = f" in {span(max(LOBBY_LENGTH, schedule.time_left(self._now)))}"
            how = "Press Join" if has_buttons else f"Say {spell('join')}"
            invitation = f"{how} to play; it is held only if somebody does. "
        return Reply(
            f"{title_of(night)} begins{when}: {counted(schedule.rounds, 'round')} of "
            f"{span(schedule.length)} at the {night.variant.title} forge. {invitation}"
            "All get the same hand, the best answer scores 100, and your last entry counts. "
            f"{proof}",
            events=(NightStarted(promise),),
        )

    def _brief(self, heading: str, number: int, *, with_help: bool = True) -> Reply:
        dealt = self._table.round(number)
        return brief(heading, self._night.variant, dealt, self._spellers, with_help=with_help)

    def _reveal(self, number: int) -> Reply:
        dealt, entries = self._table.round(number), self._table.entries(number, number)
        sections = list(highlights(self._night, dealt, entries, self._table.names()))
        # After the first they would repeat the round, and after the last the podium.
        if number > 1 and (number, self._schedule.phase) != (self._schedule.round, Phase.ENDED):
            sections += self._standings(number, STANDINGS_SHOWN)
        return Reply(
            f"Round {number} is closed, with {counted(len(entries), 'entry')}. {solution(dealt)}",
            tuple(sections),
            events=(RoundClosed(dealt),),
        )

    def _podium(self) -> Reply:
        night, placings = self._night, self._placings()
        match placings:
            case ():
                outcome = "nobody entered."
            case (alone,):
                outcome = f"{alone.name} played alone."
            case _:
                outcome = f"{placings[0].name} wins, in a field of {len(placings)}!"
        if placings and night.kind is NightKind.NIGHT and not counts_for_titles(self._tx, night):
            outcome += (
                f" No titles: those take {FEWEST_RIVALS} players with accounts, "
                f"and {FEWEST_ROUNDS} rounds of a minute or more."
            )
        proof = Section(
            "To verify",
            (
                f"seed {night.seed}",
                f"fingerprint {fingerprint(record_of(self._tx, night))}",
                f"{self._spellers.spell('night export')}",
            ),
        )
        return Reply(
            f"{title_of(night)} is over: {outcome}",
            (*self._standings(self._schedule.round, STANDINGS_SHOWN, titled=True), proof),
            events=(NightEnded(night.seed, placings),),
        )

    def _placings(self) -> tuple[Placing, ...]:
        names, results = (
            self._table.names(),
            standings(self._tx, self._night, self._schedule.round),
        )
        return tuple(Placing(names[result.seat], result.points) for result in results)

    def _standings(self, through: int, count: int, *, titled: bool = False) -> list[Section]:
        results = standings(self._tx, self._night, through)[:count]
        entries = places(results, self._table.names())
        if titled and self._night.kind is NightKind.NIGHT:
            players = {seat.number: seat.player_id for seat in self._table.seats()}
            titles = (self._title(players[result.seat]) for result in results)
            entries = tuple(entry + title for entry, title in zip(entries, titles, strict=True))
        return [Section("Standings", entries)] if entries else []

    def _title(self, player_id: int | None) -> str:
        title = player_id and self._tx.careers.of(player_id).title
        return f" ({title})" if title else ""

    def _round_name(self, number: int) -> str:
        return f"Round {number} of {self._schedule.rounds}"

    def _how_to_check(self) -> str:
        """For players who enter by private message, which their network may drop."""
        spell, in_private, _ = self._spellers
        if in_private("enter") == spell("enter"):
            return ""
        return f" Not confirmed? Send it again; to see yours: {in_private('enter')}"

    def _joined(self) -> str:
        return f"{len(self._table.seats())} joined so far."

    def _entered(self) -> str:
        number = self._schedule.round
        return f"{len(self._table.entries(number, number))} entered so far."
