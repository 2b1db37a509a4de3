"""The wording of a night's announcements and status."""

from dataclasses import replace
from datetime import datetime, timedelta
from typing import NamedTuple

from bot.features.night.awards import contenders_in
from bot.features.night.export import commitment, fingerprint, record_of
from bot.features.night.progress import takes_entries
from bot.features.night.rounds.forge.text import commission_text, hand_section
from bot.features.night.rounds.kind import PODIUM, STANDINGS_SHOWN, places
from bot.features.night.schedule import LOBBY_LENGTH, LONGEST_PAUSE, Cue, NightPhase, PendingCue
from bot.features.night.scores import FEWEST_RIVALS, FEWEST_ROUNDS, Career, Result, ranked
from bot.features.night.store.entries import NightEntries
from bot.features.night.store.nights import Night, NightKind
from bot.features.night.store.records import Careers
from bot.messages.announcement import Act, Announcement
from bot.messages.blocks import Section, non_empty
from bot.messages.buttons import Suggestion
from bot.messages.pictures import Placing, Podium
from bot.messages.reply import Reply, Tone
from bot.store.outbox import WaitingCue
from bot.store.records import Player
from bot.store.transaction import Transaction
from bot.text.commands import as_command, as_private_command
from bot.text.grammar import counted, duration, listed

WHAT_COUNTS = (
    f"a night counts once {FEWEST_RIVALS} players have entered {FEWEST_ROUNDS} rounds "
    "of a minute or more"
)
_ACTS = {Cue.DEAL: Act.ANVIL, Cue.LAVA: Act.LAVA, Cue.BEAT: Act.LAVA, Cue.REVEAL: Act.RESULT}


class Surface(NamedTuple):
    """What a night's wording needs to know of where it is read."""

    has_buttons: bool = False
    enters_aside: bool = False
    """An entry is not given as other commands are, but in private."""
    says_hashes: bool = False
    """The hashes are said unasked, as the channel's log is the players' record of them."""


class NightText:
    def __init__(self, tx: Transaction, night: Night, surface: Surface, now: datetime) -> None:
        self._tx = tx
        self._night = night
        self._schedule = night.schedule
        self._table = NightEntries(tx, night)
        self._surface = surface
        self._now = now

    def announce(self, waiting: WaitingCue, pending: PendingCue) -> Announcement:
        is_awaited = pending.cue in _ACTS and pending == self._schedule.starting_cue
        return Announcement(
            waiting.id,
            waiting.channel,
            replace(self.tell(pending), title=self._night.title, tone=Tone.OCCASION),
            ticket=self._night.ticket if is_awaited else "",
            round=pending.round,
            act=_ACTS.get(pending.cue),
            beat=self._schedule.beat if is_awaited else 0,
        )

    def tell(self, pending: PendingCue) -> Reply:
        match pending.cue:
            case Cue.START:
                return self._opening()
            case Cue.DEAL:
                # Its clock starts when this is sent.
                left = max(self._schedule.length, self._schedule.time_left(self._now))
                heading = f"{self._round_name(pending.round)}, {span(left)}."
                return self._brief(heading, pending.round, with_help=pending.round == 1)
            case Cue.LAST_CALL:
                count = len(self._table.entries(pending.round, pending.round))
                return Reply(
                    f"Last call! {self.state()} {count} entered so far.{self._how_to_check()}"
                )
            case Cue.PAUSE:
                return Reply(
                    f"{self.state()} A host has {span(LONGEST_PAUSE)} for "
                    f"{as_command('night resume')}, or the night ends."
                )
            case Cue.NEW_DEADLINE:
                return Reply(self.state())
            case Cue.LAVA | Cue.BEAT:
                return self._beat(pending)
            case Cue.REVEAL:
                return self._reveal(pending.round)
            case Cue.PODIUM:
                return self._podium()

    def state(self) -> str:
        """Says where the night stands, and for how much longer."""
        schedule = self._schedule
        name, left = self._round_name(schedule.round), span(schedule.time_left(self._now))
        if schedule.phase is NightPhase.ENDED:
            return f"{self._night.title} is over."
        if schedule.phase is NightPhase.CALLED_OFF:
            return "This night was not played."
        if schedule.phase is NightPhase.LOBBY:
            when = "The lobby is paused" if schedule.paused_at else f"The first deal is in {left}"
            return (
                f"{when}. {len(self._table.seats())} joined so far. To play: {as_command('join')}"
            )
        if schedule.phase is NightPhase.BREAK:
            when = "the night is paused" if schedule.paused_at else f"the next deal is in {left}"
            return f"{name} is closed; {when}."
        if schedule.is_in_lava:
            when = "is paused" if schedule.paused_at else f"is rolled in {left}"
            return f"{name} is at the lava; beat {schedule.beat} {when}."
        if not (schedule.paused_at or takes_entries(self._tx, self._night)):
            return f"{name} is about to be dealt."
        if not (schedule.paused_at or schedule.time_left(self._now)):
            return f"{name} is closing."
        return f"{name} {'is paused, with' if schedule.paused_at else 'has'} {left} left."

    def status(self, heading: str, *, repeats_the_deal: bool = False) -> Reply:
        """Shows the standings, after any open round's commission and hand."""
        number, table = self._schedule.round, self.standings(self._schedule.rounds_closed)
        if not takes_entries(self._tx, self._night):
            return Reply(heading, table)
        if repeats_the_deal:
            deal = self._brief(heading, number)
            return Reply(deal.summary, (*deal.blocks, *table))
        dealt = self._table.round(number)
        return Reply(
            f"{heading} {commission_text(self._night.variant, dealt)}",
            (hand_section(dealt), *table),
            (Suggestion("Its recipes:", "hand", label="Recipes"),),
        )

    def standings(self, through: int) -> tuple[Section, ...]:
        leaders = self._table.standings(through)[:STANDINGS_SHOWN]
        return non_empty(Section("Standings", places(leaders, self._table.names())))

    def own_result(self, player: Player | None, number: int) -> str:
        """Tells a player their points and place once that round closed, if they have any."""
        seat = self._table.seat_of(player)
        results = self._table.standings(number)
        place = next((n for n, result in enumerate(results, start=1) if result.seat == seat), None)
        if place is None:
            return ""
        own = (entry.points for entry in self._table.entries(number, number) if entry.seat == seat)
        return (
            f"You scored {next(own, 0)} in round {number}, and are in place {place} of "
            f"{len(results)} with {counted(results[place - 1].points, 'point')}."
        )

    def closing_proof(self) -> str:
        night = self._night
        return f"seed {night.seed}, fingerprint {fingerprint(record_of(self._tx, night))}"

    def _opening(self) -> Reply:
        night, schedule = self._night, self._schedule
        promise = commitment(night.seed)
        has_buttons = self._surface.has_buttons
        proof = (
            f"their hash is {promise}" if self._surface.says_hashes else as_command("night proof")
        )
        when = invitation = ""
        if schedule.phase is NightPhase.LOBBY:
            # Its clock starts when this is sent.
            when = f" in {span(max(LOBBY_LENGTH, schedule.time_left(self._now)))}"
            how = "Press Join" if has_buttons else f"Say {as_command('join')}"
            invitation = f"{how} to play; it is held only if somebody does. "
        return Reply(
            f"{night.title} begins{when}: {counted(schedule.rounds, 'round')} of "
            f"{span(schedule.length)} at the {night.variant.title} forge. {invitation}"
            "All get the same hand, the best answer scores 100, and your last entry counts. "
            f"The dice are sealed: {proof}.",
            events=({"kind": "night_started", "commitment": promise},),
        )

    def _brief(self, heading: str, number: int, *, with_help: bool = True) -> Reply:
        dealt = self._table.round(number)
        return self._night.round_kind.tell(
            dealt, heading, has_buttons=self._surface.has_buttons, with_help=with_help
        )

    def _beat(self, pending: PendingCue) -> Reply:
        table, number = self._table, pending.round
        return self._night.lava.tell_beat(
            table.round(number),
            table.moves(number),
            table.shown_names(),
            pending.beat,
            invites=pending == self._schedule.starting_cue,
        )

    def _reveal(self, number: int) -> Reply:
        dealt, names = self._table.round(number), self._table.shown_names()
        moves = self._table.moves(number)
        closed = self._night.round_kind.close(dealt, moves, names, self._table.standings(number))
        entries = {entry.seat: entry for entry in moves if entry.seat in names}
        results = [
            {"name": names[seat], "worth": entries[seat].worth, "points": points}
            for seat, points, _ in ranked(entry.result for entry in entries.values())
        ]
        best = {"work": dealt.best.work, "worth": dealt.best.worth}
        return Reply(
            f"Round {number} is closed, with {counted(len(entries), 'entry')}. {closed.summary}",
            closed.blocks,
            events=({"kind": "round_closed", "round": number, "best": best, "results": results},),
        )

    def _podium(self) -> Reply:
        night, names = self._night, self._table.names()
        results = self._table.standings(self._schedule.round)
        placings = tuple(Placing(names[result.seat], result.points) for result in results)
        match placings:
            case ():
                outcome = "nobody entered."
            case (alone,):
                outcome = f"{alone.name} played alone."
            case _:
                outcome = f"{placings[0].name} wins, in a field of {len(placings)}!"
        placed = {result.seat for result in results}
        idle = [name for seat, name in self._table.shown_names().items() if seat not in placed]
        if placings and idle:
            outcome += f" {listed(idle, at_most=PODIUM)} joined, but entered nothing."
        if placings and night.kind is NightKind.NIGHT and not contenders_in(self._tx, night):
            outcome += f" No titles: {WHAT_COUNTS}.{' Guests do not count.' * self._has_guests()}"
        leaders = results[:STANDINGS_SHOWN]
        careers = self._careers(leaders)
        keepsakes = careers[0].keepsakes if careers else ()
        if kept := [each for each in keepsakes if each.night == night.number]:
            outcome += f" {placings[0].name} keeps {kept[0].piece} as a keepsake."
        titles = [f" ({career.title})" * bool(career.title) for career in careers]
        if self._surface.has_buttons:
            rows = (row + title for row, title in zip(places(leaders, names), titles, strict=True))
            table = Section("Standings", tuple(rows))
        else:  # The last round's result has just given the standings.
            titled = (it.name + title for it, title in zip(placings, titles, strict=False) if title)
            table = Section("Titles", tuple(titled))
        proof = self.closing_proof() if self._surface.says_hashes else as_command("night proof")
        final = [placing._asdict() for placing in placings]
        return Reply(
            f"{night.title} is over: {outcome}",
            (
                *[table] * bool(table.entries),
                Section("To check the dice", (proof,)),
                *[Podium("", placings[:PODIUM])] * bool(placings),
            ),
            events=({"kind": "night_ended", "seed": night.seed, "standings": final},),
        )

    def _has_guests(self) -> bool:
        ids = [seat.player_id for seat in self._table.seats() if seat.player_id]
        return not all(each.verified for each in self._tx.players.players_with_ids(ids).values())

    def _careers(self, results: list[Result]) -> list[Career]:
        """Returns each one's career. A rehearsal shows none, and a forgotten player has none."""
        ids = {seat.number: seat.player_id for seat in self._table.seats()}
        owners = (self._night.kind is NightKind.NIGHT and ids[result.seat] for result in results)
        return [Careers(self._tx).of(owner) if owner else Career() for owner in owners]

    def _round_name(self, number: int) -> str:
        return f"Round {number} of {self._schedule.rounds}"

    def _how_to_check(self) -> str:
        """Advises players who enter by private message, which their network may drop."""
        if not self._surface.enters_aside:
            return ""
        check = f" Not confirmed? Send it again; to see yours: {as_private_command('enter')}"
        dips = f"{as_command('dip')}, or {as_command('dip 3')} for three beats"
        ahead = f" Done? Book your place in the lava: {dips}."
        return ahead * self._night.has_lava + check


def span(time: timedelta) -> str:
    """Words a length of time, to the second if it is under ten minutes."""
    minutes, seconds = divmod(round(time.total_seconds()), 60)
    if minutes >= 10:
        return duration(time)
    if minutes and seconds:
        return f"{minutes} min {seconds} s"
    return counted(minutes, "minute") if minutes else counted(seconds, "second")
