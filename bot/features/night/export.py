"""Exports a finished night, and verifies an export from its seed and its entries alone.

`docs/reference/formats.md` has the format.
"""

from collections.abc import Iterator, Sequence
from functools import partial
from hashlib import sha256
from typing import Any, Generic, Literal, TypeAlias, TypeVar

from pydantic import Field, ValidationError

from bot.features.night.rounds import is_night_ruleset, rounds_of
from bot.features.night.rounds.forge.dealing import Deal
from bot.features.night.rounds.forge.reading import read_dips
from bot.features.night.rounds.forge.scoring import rows_rolled
from bot.features.night.rounds.kind import (
    MAX_ROUNDS,
    DealRecord,
    RoundKind,
    StoredEntry,
    StrictRecord,
)
from bot.features.night.rounds.lava.beats import has_lava
from bot.features.night.rounds.lava.record import (
    LavaRoundRecord,
    quaff_faults,
    round_faults,
    round_record,
)
from bot.features.night.scores import Result, ranked
from bot.features.night.store.entries import NightEntries
from bot.features.night.store.nights import Night, Nights
from bot.gamedata.loader import load_ruleset
from bot.messages.request import HOME_REALM
from bot.rules.core.outcomes import Refusal
from bot.store.transaction import Transaction
from bot.text.bad_input import BadInput

_FINGERPRINT_DIGITS = 32
FIRST_NIGHT_RULESETS = {"evilhack": "evilhack-night-1", "hackem": "hackem-night-1"}
"""By variant: those of the nights of release 0.2, whose exports name none."""


class EntryRecord(StrictRecord):
    seat: int
    arrival: int
    work: str
    dips: int
    worth: int
    rolls: list[str]
    points: int


class RoundRecord(StrictRecord):
    deal: DealRecord
    entries: list[EntryRecord]


class StandingRecord(StrictRecord):
    seat: int
    name: str
    points: int


R = TypeVar("R", bound=StrictRecord)


class _NightRecord(StrictRecord, Generic[R]):
    format: int
    kind: str
    number: int
    variant: str
    ruleset: str | None = None
    """Missing from the exports of release 0.2."""
    commitment: str
    seed: str
    rounds_planned: int
    rounds: list[R]
    standings: list[StandingRecord]


class NightWithOwnDips(_NightRecord[RoundRecord]):
    """A night of a ruleset without beats. Any change to this format would alter fingerprints."""

    format: Literal[1] = 1


class NightWithBeats(_NightRecord[LavaRoundRecord]):
    format: Literal[2] = 2


NightRecord: TypeAlias = NightWithOwnDips | NightWithBeats


class Export(StrictRecord):
    night: NightRecord = Field(discriminator="format")
    fingerprint: str


def export_numbered(tx: Transaction, realm: str, number: int | None) -> str | None:
    """Exports a night. A server that has joined the home realm falls back on home's."""
    tx.hold(HOME_REALM)
    night = Nights(tx).ended(realm, number)
    if night is None and realm in tx.realms.get(HOME_REALM).joined:
        night = Nights(tx).ended(HOME_REALM, number)
    return export(tx, night) if night else None


def export(tx: Transaction, night: Night) -> str:
    record = record_of(tx, night)
    return Export(night=record, fingerprint=fingerprint(record)).model_dump_json(indent=1)


def fingerprint(record: NightRecord) -> str:
    """Hashes what the seed cannot prove: who entered what, and when. The podium announces it."""
    # Format 1 leaves out the ruleset, which keeps the fingerprints of release 0.2.
    covered = record.model_dump_json(exclude={"ruleset"} if record.format == 1 else None)
    return sha256(covered.encode()).hexdigest()[:_FINGERPRINT_DIGITS]


def record_of(tx: Transaction, night: Night) -> NightRecord:
    kind, table = night.round_kind, NightEntries(tx, night)
    rounds = [(table.round(n), table.moves(n)) for n in range(1, night.schedule.round + 1)]
    names = table.names()
    common: dict[str, Any] = {
        "kind": night.kind.value,
        "number": night.number,
        "variant": night.variant.key,
        "ruleset": night.variant.ruleset,
        "commitment": commitment(night.seed),
        "seed": night.seed,
        "rounds_planned": night.schedule.rounds,
        "standings": [
            StandingRecord(seat=result.seat, name=names[result.seat], points=result.points)
            for result in ranked(entry.result for _, own in rounds for entry in own)
        ],
    }
    if night.has_lava:
        record = partial(round_record, night.variant.ruleset, night.seed)
        with_beats = [record(dealt, kind.export(dealt), own) for dealt, own in rounds]
        return NightWithBeats(**common, rounds=with_beats)
    with_dips = [
        RoundRecord(
            deal=kind.export(dealt), entries=[_entry_record(night.seed, each) for each in own]
        )
        for dealt, own in rounds
    ]
    return NightWithOwnDips(**common, rounds=with_dips)


def _entry_record(seed: str, entry: StoredEntry) -> EntryRecord:
    stored = {name: getattr(entry, name) for name in EntryRecord.model_fields if name != "rolls"}
    return EntryRecord(**stored, rolls=_rolls(seed, entry.round, entry))


def _rolls(seed: str, number: int, entry: StoredEntry | EntryRecord) -> list[str]:
    return [row.value for row in rows_rolled(seed, number, entry.seat, entry.dips)]


def commitment(seed: str) -> str:
    return sha256(seed.encode()).hexdigest()


class NotAnExport(Exception):
    """The text is no exported night. The message says why."""


def verify(name: str, text: str) -> str:
    try:
        exported = read_export(text)
    except NotAnExport as error:
        raise BadInput(f"{name} is not an exported game night ({error}).") from None
    if found := list(faults(exported)):
        raise BadInput("\n".join([f"{name} does not verify.", *found]))
    return (
        "Every hand, roll and score follows from the seed and the entries.\n"
        "Compare these with what the channel was told:\n"
        f"  at the start, SHA-256  {exported.night.commitment}\n"
        f"  at the end, fingerprint  {exported.fingerprint}"
    )


def read_export(text: str) -> Export:
    """Parses an export. Lines before the JSON are skipped, as a terminal puts the reply there."""
    try:
        return Export.model_validate_json(text[text.find("\n{") + 1 :])
    except ValidationError as error:
        problem = error.errors()[0]
        path = problem["loc"]
        where = ".".join(map(str, path[:1] + path[2:]))  # The second part is the format.
        cause = ": ".join(filter(None, (where, problem["msg"])))
        raise NotAnExport(f"{cause}; forgebot export writes one") from None


def faults(export: Export) -> Iterator[str]:
    """Yields each way in which the export differs from what its seed and entries give."""
    night = export.night
    ruleset = night.ruleset or FIRST_NIGHT_RULESETS.get(night.variant, "")
    if not is_night_ruleset(ruleset):
        yield "This Forgebot does not have the night's ruleset; a newer one may."
        return
    is_in_range = 1 <= len(night.rounds) <= night.rounds_planned <= MAX_ROUNDS
    if load_ruleset(ruleset).key != night.variant or not is_in_range:
        yield "No night has that variant and that number of rounds."
        return
    if has_lava(ruleset) != isinstance(night, NightWithBeats):
        yield f"No night of that ruleset has format {night.format}."
        return
    if commitment(night.seed) != night.commitment:
        yield "The seed is not the one that the commitment was made to."
    kind = rounds_of(ruleset, night.seed)
    rounds: Sequence[RoundRecord | LavaRoundRecord] = night.rounds
    for dealt, played in zip(kind.deal(night.rounds_planned), rounds, strict=False):
        yield from _faults_of_round(kind, night.seed, dealt, played)
    if isinstance(night, NightWithBeats):
        yield from quaff_faults(night.rounds)
    results = ranked(Result(e.seat, e.points, e.arrival) for each in rounds for e in each.entries)
    if [(s.seat, s.points) for s in night.standings] != [(r.seat, r.points) for r in results]:
        yield "The standings are not what the entries add up to."
    if fingerprint(night) != export.fingerprint:
        yield "The fingerprint is not that of this record."


def _faults_of_round(
    kind: RoundKind[Any], seed: str, dealt: Deal, played: RoundRecord | LavaRoundRecord
) -> Iterator[str]:
    if kind.export(dealt) != played.deal:
        yield f"Round {dealt.number}: the seed deals another hand, commission or stakes."
    if len({entry.seat for entry in played.entries}) < len(played.entries):
        yield f"Round {dealt.number}: a seat has more than one entry."
    if isinstance(played, LavaRoundRecord):
        yield from round_faults(kind.rules.variant.ruleset, seed, dealt, played)
    else:
        for entry in played.entries:
            for fault in _faults_of_entry(kind, seed, dealt, entry):
                yield f"Round {dealt.number}, seat {entry.seat}: {fault}."


def _faults_of_entry(
    kind: RoundKind[Any], seed: str, dealt: Deal, entry: EntryRecord
) -> Iterator[str]:
    try:
        scored = kind.take_move(dealt, entry.seat, entry.work, read_dips(str(entry.dips)))
    except Refusal:
        yield "the entry is not an answer to the hand"
        return
    if scored.worth != entry.worth:
        yield f"the entry is worth {scored.worth}, not {entry.worth}"
    if (rolls := _rolls(seed, dealt.number, entry)) != entry.rolls:
        yield f"the dips roll {', '.join(rolls) or 'nothing'}, and not as recorded"
    if scored.points != entry.points:
        yield f"the entry scores {scored.points}, not {entry.points}"
