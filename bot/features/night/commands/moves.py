"""Takes a player's moves in a round. None can apply to a roll that has been made."""

from collections.abc import Callable, Sequence
from dataclasses import replace
from functools import partial, wraps

from bot.features.night.commands.current import text_of
from bot.features.night.commands.seating import part_in
from bot.features.night.progress import advance, beats_in, has_heard_of_beat, takes_entries
from bot.features.night.rounds.kind import ScoredMove, StoredEntry
from bot.features.night.rounds.lava.beats import trails
from bot.features.night.schedule import end_act
from bot.features.night.store.entries import NightEntries, Participation
from bot.features.night.store.nights import Night
from bot.framework.context import Context
from bot.framework.dispatch import or_refusal
from bot.messages.reply import MoveAnswer, Reply
from bot.text.commands import as_command, as_private_command

_FOR_THE_HERO = {"forge": "forge my ...", "dip": "dip my ...", "quaff": "quaff my lava"}

_Move = Callable[..., Reply]


def as_a_move(worth: MoveAnswer) -> Callable[[_Move], _Move]:
    """Marks a command's answers as a move's, and shows the way to the hero if one is refused."""

    def decorate(run: _Move) -> _Move:
        @wraps(run)
        def answer(context: Context, **values: str) -> Reply:
            reply = or_refusal(partial(run, context, **values), context.voice)
            if not reply.ok and reply.move is not MoveAnswer.LATE:
                reply = reply.followed_by(way_to_the_hero(context))
            return replace(reply, move=reply.move or worth)

        return answer

    return decorate


def way_to_the_hero(context: Context) -> str:
    line = _FOR_THE_HERO.get(context.command.name if context.command else "")
    has_played = context.existing_hero() is not None and context.record.actions > 0
    is_in_doubt = has_played and not context.request.ticket
    return f"For your hero: {as_command(line)}" if line and is_in_doubt else ""


def store_piece(
    context: Context, night: Night, part: Participation, scored: ScoredMove, steps: Sequence[str]
) -> None:
    """Makes a piece a seated player's entry."""
    table, standing = NightEntries(context.tx, night), part.entry
    # Sending it again, for want of a receipt, must not lose a tie.
    if (
        standing
        and standing.work == scored.work
        and (night.has_lava or standing.dips == scored.dips)
    ):
        arrival = standing.arrival
    else:
        arrival = table.next_arrival()
    piece = (scored.work, scored.dips, scored.worth, scored.points)
    quaffs = bool(standing and standing.quaffs)
    entry = StoredEntry(part.seat, night.schedule.round, arrival, *piece, quaffs)
    table.name_seat(part.seat, context.request.identity.name)
    table.enter(entry, steps)
    if standing is None:
        context.tx.announcements.note_change(night.id)  # Its board counts the entries.


def store_steps(context: Context, night: Night, part: Participation, steps: Sequence[str]) -> None:
    """Keeps a seated player's forgings, and any entry. Whoever forges again is not done."""
    table = NightEntries(context.tx, night)
    entry = part.entry or StoredEntry(part.seat, night.schedule.round, 0, "", 0, 0, 0)
    table.name_seat(part.seat, context.request.identity.name)
    table.enter(entry._replace(is_done=False), steps)


def finish(context: Context, night: Night) -> None:
    """Notes that a player with a piece is done. The anvil closes once all of a lobby are."""
    tx, part, schedule = context.tx, part_in(context, night), night.schedule
    if part.entry is None or not schedule.is_open:
        return
    _change(context, night, part, part.entry._replace(is_done=True))
    if schedule.has_lobby and not schedule.paused_at and NightEntries(tx, night).are_all_done():
        advance(tx, night, end_act(schedule, context.now, beats_in(tx, night)), context.now)


def stay(context: Context, night: Night, beats: int | None = None) -> Reply:
    """Keeps a player in for so many beats from the coming one, or for at least that one."""
    part, coming = part_in(context, night), max(night.schedule.beat, 1)
    entry = part.entry
    if refusal := _refuse_if_closed(context, night):
        return refusal
    if entry is None:
        return _no_piece(night)
    if entry.dips < coming - 1:
        return _late(f"you banked before beat {entry.dips + 1}, and are out until the next round.")
    if _is_for_a_past_beat(context, night):
        again = f"For beat {coming}, dip again."
        ahead = _staying(coming, entry.dips) if entry.dips >= coming else again
        return _late(f"beat {coming - 1} is rolled, and you were in it. {ahead}")
    asked = max(entry.dips, coming) if beats is None else coming - 1 + beats
    last = min(asked, night.lava.stakes.beats)
    _change(context, night, part, entry._replace(dips=last))
    finish(context, night)
    return Reply(_staying(coming, last), move=MoveAnswer.STAY)


def quaff(context: Context, night: Night) -> Reply:
    """Has a trailing player drink after the round's last beat, once a night."""
    part, table = part_in(context, night), NightEntries(context.tx, night)
    if refusal := _refuse_if_closed(context, night):
        return refusal
    if part.entry is None:
        return _no_piece(night)
    if drunk := [entry for entry in table.earlier_entries_of(part.seat) if entry.quaffs]:
        return _refused(f"One drink a night, and you had yours in round {drunk[0].round}.")
    results = table.standings(night.schedule.rounds_closed)
    totals = {result.seat: result.points for result in results}
    if not (part.entry.quaffs or trails(part.seat, totals)):
        return _refused("Only a player who trails may drink, and nobody is ahead of you.")
    _change(context, night, part, part.entry._replace(quaffs=True))
    return Reply(
        "You will drink after the last beat: double this round's points, or none.",
        move=MoveAnswer.OTHER,
    )


def _change(context: Context, night: Night, part: Participation, entry: StoredEntry) -> None:
    if entry != part.entry:
        NightEntries(context.tx, night).enter(entry, part.steps)
        context.tx.announcements.note_change(night.id)


def _refuse_if_closed(context: Context, night: Night) -> Reply | None:
    if not (night.schedule.is_in_lava or takes_entries(context.tx, night)):
        state = text_of(context, night).state()
        return _late(state) if night.schedule.round else _refused(f"Too early: {state}")
    named = context.request.ticket.split(".")[:2]
    if context.request.ticket and named != night.ticket.split(".")[:2]:
        return _late("that round is closed.")
    return None


def _is_for_a_past_beat(context: Context, night: Night) -> bool:
    """Tells whether the player chose before they could know of the last roll."""
    request = context.request
    if night.schedule.beat <= 1:
        return False
    if request.ticket:
        return request.ticket != night.ticket
    if request.heard_beat is not None:
        return request.heard_beat < night.schedule.beat
    return not has_heard_of_beat(context.tx, night, request.place)


def _staying(coming: int, last: int) -> str:
    if last < coming:
        return f"You bank before beat {coming}."
    return f"You are in for beat {last}." if last == coming else f"You are in through beat {last}."


def _no_piece(night: Night) -> Reply:
    if night.schedule.is_in_lava:
        return _late("you have no piece in this round. The next deal is open to all.")
    return _refused(f"You have no piece yet; make one with {as_private_command('forge')}")


def _late(why: str) -> Reply:
    return Reply(f"Too late: {why}", ok=False, move=MoveAnswer.LATE)


def _refused(why: str) -> Reply:
    return Reply(why, ok=False, move=MoveAnswer.OTHER)
