"""A finished night as a file that anyone can check. `docs/players/game-night.md` has the format."""

from hashlib import sha256
from typing import Literal

from pydantic import BaseModel, ConfigDict

from bot.rules.night.forge_round.dealing import Round, commitment
from bot.rules.night.forge_round.scoring import ranked, rows_rolled
from bot.store.night.entries import StoredEntry
from bot.store.night.nights import Night
from bot.store.transaction import Transaction

_FINGERPRINT_DIGITS = 32


class _Strict(BaseModel):
    model_config = ConfigDict(extra="forbid", frozen=True, strict=True)


class DealRecord(_Strict):
    """In figures and the tables' own names, so that no change of wording alters it."""

    hand: dict[str, tuple[int, int, str, str]]
    aim: str
    metal: str
    named: str | None
    """The item or the monster that the commission names."""
    gain: int
    loss: int
    best_worth: int


class EntryRecord(_Strict):
    seat: int
    arrival: int
    work: str
    dips: int
    worth: int
    rolls: list[str]
    points: int


class RoundRecord(_Strict):
    deal: DealRecord
    entries: list[EntryRecord]


class StandingRecord(_Strict):
    seat: int
    name: str
    points: int


class NightRecord(_Strict):
    format: Literal[1] = 1
    kind: str
    number: int
    variant: str
    ruleset: str | None = None
    """Missing from the exports of release 0.2."""
    commitment: str
    seed: str
    rounds_planned: int
    rounds: list[RoundRecord]
    standings: list[StandingRecord]


class Export(_Strict):
    night: NightRecord
    fingerprint: str


def export(tx: Transaction, night: Night) -> str:
    record = record_of(tx, night)
    return Export(night=record, fingerprint=fingerprint(record)).model_dump_json(indent=1)


def fingerprint(record: NightRecord) -> str:
    """Announced with the podium. It covers what the seed cannot: who entered what, and when."""
    # The ruleset shows in the deals, and leaving it out keeps the fingerprints already announced.
    covered = record.model_dump_json(exclude={"ruleset"})
    return sha256(covered.encode()).hexdigest()[:_FINGERPRINT_DIGITS]


def record_of(tx: Transaction, night: Night) -> NightRecord:
    table, played = tx.entries(night), night.schedule.round
    # A ban does not rewrite the record.
    names, entries = table.names(), table.entries(1, played, with_banned=True)
    return NightRecord(
        kind=night.kind.value,
        number=night.number,
        variant=night.variant.key,
        ruleset=night.variant.ruleset,
        commitment=commitment(night.seed),
        seed=night.seed,
        rounds_planned=night.schedule.rounds,
        rounds=[
            RoundRecord(
                deal=deal_record(table.round(number)),
                entries=[_entry_record(night, entry) for entry in entries if entry.round == number],
            )
            for number in range(1, played + 1)
        ],
        standings=[
            StandingRecord(seat=result.seat, name=names[result.seat], points=result.points)
            for result in ranked(entry.result for entry in entries)
        ],
    )


def deal_record(dealt: Round) -> DealRecord:
    commission = dealt.commission
    named = commission.named or commission.foe
    return DealRecord(
        hand={
            letter: (item.quantity, item.enchantment, item.material.name, item.kind.name)
            for letter, item in dealt.hand.items()
        },
        aim=commission.aim.value,
        metal=commission.metal.name,
        named=named.name if named else None,
        gain=dealt.stakes.gain,
        loss=dealt.stakes.loss,
        best_worth=dealt.best.worth,
    )


def _entry_record(night: Night, entry: StoredEntry) -> EntryRecord:
    rows = rows_rolled(night.seed, entry.round, entry.seat, entry.dips)
    return EntryRecord(
        seat=entry.seat,
        arrival=entry.arrival,
        work=entry.work,
        dips=entry.dips,
        worth=entry.worth,
        rolls=[row.value for row in rows],
        points=entry.points,
    )
