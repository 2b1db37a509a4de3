"""Applies a move to a stored night. Its announcements and awards share the transaction."""

from dataclasses import replace
from datetime import datetime

from bot.gamedata.loader import load_variant
from bot.messages.request import Place
from bot.rules.night.careers import after_night
from bot.rules.night.forge_round.scoring import Result, ranked
from bot.rules.night.schedule import Call, Cue, Move, Phase
from bot.store.night.nights import Night, NightKind
from bot.store.transaction import Ledger


def advance(ledger: Ledger, night: Night, move: Move, now: datetime) -> Night:
    if move == Move(night.schedule):
        return night
    has_ended = move.schedule.phase is Phase.ENDED
    night = replace(night, schedule=move.schedule, ended_at=now if has_ended else None)
    ledger.nights.save(night)
    platforms = [place.platform for place in ledger.stages.places(night.id)]
    ledger.stages.post(night.id, platforms, move.calls)
    if has_ended and night.kind is NightKind.NIGHT:
        _award(ledger, night, now)
    return night


def bring_to(ledger: Ledger, night: Night, place: Place) -> None:
    """Hold a running night there too, and catch that channel up."""
    ledger.stages.set_place(night.id, place)
    calls = (Call(Cue.START, 1), Call(Cue.DEAL, night.schedule.round))
    ledger.stages.post(night.id, [place.platform], calls)


def takes_entries(ledger: Ledger, night: Night) -> bool:
    """Not until somebody has heard that the last round closed: an entry would be meant for that."""
    schedule = night.schedule
    closing = Call(Cue.REVEAL, schedule.round - 1)
    return schedule.is_open and (
        schedule.deadline is not None or not ledger.stages.is_unheard(night.id, closing)
    )


def standings(ledger: Ledger, night: Night, through: int) -> list[Result]:
    """Derived from the entries each time, so no round can be counted twice."""
    return ranked(entry.result for entry in ledger.table(night).entries(1, through))


def _award(ledger: Ledger, night: Night, now: datetime) -> None:
    seats = {seat.number: seat for seat in ledger.table(night).seats()}
    results = standings(ledger, night, night.schedule.round)
    for place, result in enumerate(results, start=1):
        seat = seats[result.seat]
        if seat.player_id is None:
            continue
        player = ledger.roster.player_with_id(seat.player_id)
        if not player.verified:
            continue
        before = ledger.careers.of(player.id)
        career, fame = after_night(before, place, len(results), result.points, now.date())
        ledger.careers.save(player, career)
        if record := ledger.roster.find_hero(player, load_variant(seat.variant), sandbox=False):
            hero = replace(record.hero, laurels=record.hero.laurels + fame)
            ledger.roster.save_hero(player, record._replace(hero=hero))
