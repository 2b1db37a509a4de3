"""A round as an export has it, and the check that it follows from the seed and its moves."""

from collections import Counter
from collections.abc import Iterator, Sequence

from bot.features.night.rounds.forge.dealing import Deal
from bot.features.night.rounds.kind import DealRecord, StoredEntry, StrictRecord
from bot.features.night.rounds.lava.beats import (
    LavaMove,
    PlayedLava,
    load_stakes,
    play_round,
    trails,
)
from bot.rules.core.outcomes import Refusal


class MoveRecord(StrictRecord):
    seat: int
    arrival: int
    work: str
    stays: int
    quaffs: bool
    worth: int
    points: int


class BeatRecord(StrictRecord):
    beat: int
    outcome: str
    dipping: list[int]
    gains: int


class LavaRoundRecord(StrictRecord):
    deal: DealRecord
    entries: list[MoveRecord]
    beats: list[BeatRecord]
    quaff_survived: bool | None
    """It is None if nobody drank."""


def round_record(
    ruleset: str, seed: str, dealt: Deal, deal: DealRecord, entries: Sequence[StoredEntry]
) -> LavaRoundRecord:
    """Gives the scores as they were stored, so that verifying checks what the players were told."""
    moves = [
        MoveRecord(
            seat=entry.seat,
            arrival=entry.arrival,
            work=entry.work,
            stays=entry.dips,
            quaffs=entry.quaffs,
            worth=entry.worth,
            points=entry.points,
        )
        for entry in entries
    ]
    lava = play_round(ruleset, seed, dealt, _by_seat(moves)).lava
    return LavaRoundRecord(
        deal=deal, entries=moves, beats=_beats(lava), quaff_survived=_quaff_survived(lava)
    )


def round_faults(ruleset: str, seed: str, dealt: Deal, record: LavaRoundRecord) -> Iterator[str]:
    name = f"Round {dealt.number}"
    try:
        _, pieces, lava = play_round(ruleset, seed, dealt, _by_seat(record.entries))
    except Refusal:
        yield f"{name}: an entry is not an answer to the hand."
        return
    beats = _beats(lava)
    if len(beats) != len(record.beats):
        yield f"{name}: the seed and the moves give {len(beats)} beats, not {len(record.beats)}."
    for due, recorded in zip(beats, record.beats, strict=False):
        yield from (f"{name}, beat {due.beat}: {fault}." for fault in _beat_faults(due, recorded))
    if _quaff_survived(lava) != record.quaff_survived:
        yield f"{name}: the quaff did not end as recorded."
    for entry in record.entries:
        where = f"{name}, seat {entry.seat}"
        if entry.seat not in pieces or not 0 <= entry.stays <= load_stakes(ruleset).beats:
            yield f"{where}: no such move can be made."
            continue
        if (worth := pieces[entry.seat].worth) != entry.worth:
            yield f"{where}: the entry is worth {worth}, not {entry.worth}."
        if (points := lava.scores[entry.seat].points) != entry.points:
            yield f"{where}: the entry scores {points}, not {entry.points}."


def quaff_faults(rounds: Sequence[LavaRoundRecord]) -> Iterator[str]:
    totals: Counter[int] = Counter()
    quaffers: set[int] = set()
    for number, played in enumerate(rounds, start=1):
        for seat in (entry.seat for entry in played.entries if entry.quaffs):
            if seat in quaffers or not trails(seat, totals):
                yield f"Round {number}, seat {seat}: only a trailing player may quaff, and once."
            quaffers.add(seat)
        totals.update({entry.seat: entry.points for entry in played.entries})


def _beat_faults(due: BeatRecord, recorded: BeatRecord) -> Iterator[str]:
    if due.outcome != recorded.outcome:
        yield f"the seed rolls {due.outcome}, and not as recorded"
    if (due.beat, due.dipping) != (recorded.beat, recorded.dipping):
        yield "the moves have other seats dipping"
    if due.gains != recorded.gains:
        yield f"the dippers stand at {due.gains}, not {recorded.gains}"


def _by_seat(entries: Sequence[MoveRecord]) -> dict[int, LavaMove]:
    return {each.seat: LavaMove(each.work, each.stays, each.quaffs) for each in entries}


def _beats(lava: PlayedLava) -> list[BeatRecord]:
    """Leaves out a last beat at which nobody dipped, as it had no roll."""
    return [
        BeatRecord(beat=it.number, outcome=it.row.value, dipping=list(it.dippers), gains=it.after)
        for it in lava.beats
        if it.row
    ]


def _quaff_survived(lava: PlayedLava) -> bool | None:
    return lava.is_quaff_survived if lava.quaffers else None
