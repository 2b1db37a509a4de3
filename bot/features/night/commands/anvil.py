"""Works a player's open hand, for `forge`, `enter` and `build`."""

from dataclasses import replace
from functools import cached_property

from bot.features.night.commands import moves
from bot.features.night.commands.current import night_for_a_move, note_opened, text_of
from bot.features.night.commands.daily import spend_a_try
from bot.features.night.commands.seating import part_in, take_a_seat
from bot.features.night.progress import takes_entries
from bot.features.night.rounds.forge.bench import Bench
from bot.features.night.rounds.forge.entry import written
from bot.features.night.rounds.forge.naming import read_forging
from bot.features.night.rounds.forge.reading import ASKED_FOR, is_in_letters, split_dips
from bot.features.night.rounds.forge.text import commission_text, hand_in_icons
from bot.features.night.rounds.kind import ScoredMove
from bot.features.night.schedule import NightPhase
from bot.features.night.store.entries import NightEntries, Participation
from bot.features.night.store.nights import Night
from bot.features.night.store.records import DailyRecords
from bot.features.night.text import anvil as words
from bot.features.night.text.daily import SHARE, no_tries_left, to_share, verdict
from bot.framework.context import Context
from bot.messages.reply import MoveAnswer, Reply
from bot.messages.request import Place
from bot.rules.core.outcomes import Refusal
from bot.text.bad_input import BadInput
from bot.text.commands import as_command, as_private_command
from bot.text.events import explain
from bot.text.grammar import counted
from bot.text.render.item_names import an_item


def open_anvil(context: Context, night: Night | None = None) -> "Anvil":
    night = night or night_for_a_move(context)
    if not night.is_daily and not takes_entries(context.tx, night):
        cause = "Too early" if night.schedule.phase is NightPhase.LOBBY else "Too late"
        raise BadInput(f"{cause}: {text_of(context, night).state()}")
    if context.request.ticket not in ("", night.ticket):
        raise BadInput(f"Too late: that round is closed; {as_command('night')} shows the open one.")
    return Anvil(context, night)


class Anvil:
    """An anvil is the speaker's place at a round: their bench, and any entry that they have."""

    def __init__(self, context: Context, night: Night) -> None:
        self._context, self._night = context, night
        self._dealt = NightEntries(context.tx, night).round(night.schedule.round)
        self._is_tapped = context.request.is_by_touch
        self.bench = Bench.from_steps(night.variant, self._dealt.hand, self._part.steps)

    def can_forge(self, text: str) -> bool:
        try:
            self.bench.forged(read_forging(self.bench, split_dips(text)[0]))
        except Refusal:
            return False
        return True

    def show(self, letter: str = "") -> Reply:
        makes = words.makes(self.bench, letter)
        if letter:
            about = f"{letter} is {an_item(self.bench.pieces[letter])}"
            lack = ", which forges with nothing here" * (not makes)
            return self._with_keys(Reply(f"{about}{lack}.", makes))
        summary = f"{self.standing()} {commission_text(self._night.variant, self._dealt)}"
        hand = hand_in_icons(self.bench.pieces)
        if self._is_tapped:
            return self._with_keys(Reply(summary, (hand,)))
        again = f" {as_private_command('forge again')} starts again." * bool(self.bench.made)
        return self._with_keys(Reply(summary + again, (hand, *makes)))

    def show_entry(self) -> Reply:
        if entry := self._part.entry:
            scored = self._scored(entry.work, entry.dips)
            return Reply(f"Your entry for {self._occasion}: {scored.description}.")
        shows = as_command("daily" if self._night.is_daily else "night")
        return Reply(
            f"You have no entry for {self._occasion}; {shows} shows the hand, "
            f"and a valid but poor entry is {self._example()}"
        )

    def try_out(self, text: str) -> Reply:
        """Says what a forging would make, and keeps nothing."""
        text, dips = split_dips(text)
        letter, work = self._forge(text)
        return Reply(
            words.would_make(self._night, self._dealt, work, self.bench.pieces[letter], dips)
        )

    def forge(self, text: str) -> Reply:
        """Takes a step. At the daily only a whole entry, written with a plus, costs a try."""
        forging, dips = split_dips(text)
        is_whole = "+" in forging and is_in_letters(forging) and not self._context.request.ticket
        if dips is not None or (self._night.is_daily and is_whole):
            return self.enter(text)
        is_new = not self._part.is_seated
        letter, work = self._forge(forging)
        self._take_a_seat()
        made = f"Forged {words.piece(self.bench, letter, with_letter=not self._is_tapped)}"
        going_on = "" if self._is_tapped else words.partners_of(self.bench, letter)
        if self._worth(letter) is None:
            self._keep_steps()
            asked = ASKED_FOR[self._dealt.commission.aim]
            reply = Reply(
                f"{made}, which is not {asked}. {self.standing()}",
                roll_call=self._places,
                roll_call_heading=f"Forged, but not {asked}:",
            )
        elif self._night.is_daily:
            self._keep_steps()
            to_try = f" {as_private_command('forge done')} spends a try on it."
            reply = Reply(f"{made} from today's hand." + to_try * (not self._is_tapped))
        else:
            reply = self._enter_step(made, work)
        way_back = moves.way_to_the_hero(self._context) if is_new else ""
        reply = replace(reply, roll_call_note=letter)
        return self._with_keys(reply.followed_by(going_on).followed_by(way_back))

    def enter(self, text: str, dips: str = "") -> Reply:
        """Enters a whole piece, or with dips alone changes the entry's."""
        entry, has_lava = self._part.entry, self._night.has_lava
        try:
            text, count = split_dips(text, dips)
            _, work = self._forge(text or (entry.work if entry else ""))
            kept = entry.dips if entry and has_lava else 0
            scored = self._scored(work, kept if count is None or self._night.is_daily else count)
        except Refusal as refusal:
            raise BadInput(f"{explain(refusal, self._context.voice)} {self._stands()}") from None
        self._take_a_seat(is_a_try=True)
        if self._night.is_daily:
            no_dips = "The daily has no lava, so nothing is dipped." * bool(count)
            return self._spend_a_try(scored).followed_by(no_dips)
        self._keep_piece(scored)
        if count is not None and has_lava:
            moves.finish(self._context, self._night)
        return self._receipt(f"Entered for {self._occasion}: {scored.description}.", scored)

    def start_again(self) -> Reply:
        self.bench = self.bench.cleared()
        if self._part.is_seated:
            self._keep_steps()
        return self._with_keys(Reply(f"The hand is as it was dealt. {self.standing()}"))

    def finish(self) -> Reply:
        if self._night.is_daily:
            if self.bench.newest is None:
                raise BadInput(f"Nothing is forged yet; {as_private_command('forge')} shows how.")
            return self.enter(written(self.bench.made[self.bench.newest]))
        if self._part.entry is None:
            raise BadInput(f"You have no entry yet; {as_private_command('forge')} shows how.")
        moves.finish(self._context, self._night)
        reply = Reply(f"Done. {self.standing()}" + " The lava is next." * self._night.has_lava)
        return self._with_keys(replace(reply, move=MoveAnswer.STAY), is_done=True)

    @cached_property
    def _part(self) -> Participation:
        return part_in(self._context, self._night)

    @property
    def _occasion(self) -> str:
        if self._night.is_daily:
            return "today's hand"
        return f"round {self._night.schedule.round} of {self._night.title.lower()}"

    @property
    def _places(self) -> tuple[Place, ...]:
        return tuple(self._context.tx.announcements.places(self._night.id))

    def _forge(self, text: str) -> tuple[str, str]:
        """Forges on the bench, and returns the result's letter and how it is written."""
        self.bench = self.bench.forged(read_forging(self.bench, text))
        *_, (letter, work) = self.bench.made.items()
        return letter, written(work)

    def _worth(self, letter: str) -> int | None:
        return self._dealt.commission.worth(self._night.round_kind.rules, self.bench.pieces[letter])

    def _scored(self, work: str, dips: int) -> ScoredMove:
        return self._night.round_kind.take_move(self._dealt, self._part.seat, work, dips)

    def _enter_step(self, made: str, work: str) -> Reply:
        before = self._part.entry
        scored = self._scored(work, before.dips if before else 0)
        self._keep_piece(scored)
        drop = f", down from {before.worth}" if before and before.worth > scored.worth else ""
        told = f"{made}, worth {scored.worth}{drop}. It is your entry."
        if self._night.schedule.has_lobby and not (before or self._is_tapped):
            told += f" Say {as_private_command('forge done')} when you have finished."
        return self._receipt(told, scored)

    def _spend_a_try(self, scored: ScoredMove) -> Reply:
        before = self._part.entry
        is_kept = not before or scored.worth >= before.worth
        record = spend_a_try(self._context, self._night, scored.work, scored.worth)
        if is_kept:
            self._keep_piece(scored)
        else:
            self._keep_steps()
        opening = f"Entered for {self._occasion}: " * is_kept
        told = f"{opening}{scored.description}. {verdict(record, scored.work, is_kept=is_kept)}"
        reply = Reply(told, events=(scored.event,), move=MoveAnswer.OTHER)
        if record.tries_left:
            return self._with_keys(reply, is_done=True)
        return replace(reply, blocks=(to_share(record),), suggestions=(SHARE,))

    def _receipt(self, summary: str, scored: ScoredMove) -> Reply:
        return Reply(summary, roll_call=self._places, events=(scored.event,))

    def _take_a_seat(self, *, is_a_try: bool = False) -> None:
        context, night = self._context, self._night
        take_a_seat(context, night, self._part)
        player = context.enlist()
        if self._night.is_daily:
            record = DailyRecords(context.tx).on(night.number, player)
            if not (record.tries_left or is_a_try):
                raise BadInput(no_tries_left(record, night.schedule.time_left(context.now)))
            if context.command and context.command.name == "forge":
                note_opened(context)

    def _keep_steps(self) -> None:
        moves.store_steps(self._context, self._night, self._part, self.bench.steps)

    def _keep_piece(self, scored: ScoredMove) -> None:
        moves.store_piece(self._context, self._night, self._part, scored, self.bench.steps)
        del self._part  # It is read again only if the reply needs it.

    def standing(self) -> str:
        entry = self._part.entry
        if self._night.is_daily:
            records = DailyRecords(self._context.tx)
            left = records.on(self._night.number, self._context.existing_player).tries_left
            return f"Today's hand has {counted(left, 'try')} left."
        if entry is None:
            return "You have no entry yet."
        item = self._night.round_kind.piece(self._dealt, entry.work).item
        return f"Your entry is {an_item(item)}, worth {entry.worth}."

    def _stands(self) -> str:
        if entry := self._part.entry:
            return f"Your entry {entry.work}{f' dip {entry.dips}' * bool(entry.dips)} stands."
        return f"Nothing is entered; a valid but poor entry is {self._example()}"

    def _example(self) -> str:
        return as_private_command(f"enter {self._night.round_kind.example(self._dealt)}")

    def _with_keys(self, reply: Reply, *, is_done: bool = False) -> Reply:
        if not self._context.request.has_buttons:
            return reply
        newest = self.bench.newest
        if self._night.is_daily:
            done = "Spend a try on it" if newest and self._worth(newest) is not None else ""
        else:
            done = "Done" if self._part.entry else ""
        goal = commission_text(self._night.variant, self._dealt)
        reply = replace(reply, title=self._occasion.capitalize())
        if is_done and not self._night.is_daily:
            return words.put_away(reply, self._night.ticket)
        return words.with_keys(reply, self.bench, goal, self._night.ticket, done * (not is_done))
