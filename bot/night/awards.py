"""Gives out a finished night's titles and fame."""

from dataclasses import replace
from datetime import datetime

from bot.gamedata.loader import load_variant
from bot.rules.night.careers import after_night, is_a_real_night
from bot.rules.night.forge_round.scoring import Result, ranked
from bot.store.night.nights import Night, NightKind
from bot.store.records import Player
from bot.store.transaction import Transaction


def counts_for_titles(tx: Transaction, night: Night) -> bool:
    return bool(_contenders(tx, night))


def award(tx: Transaction, night: Night, now: datetime) -> None:
    variants = {seat.number: seat.variant for seat in tx.entries(night).seats()}
    contenders = _contenders(tx, night)
    for place, result, player in contenders:
        before = tx.careers.of(player.id)
        rivals_behind = sum(other > place for other, _, _ in contenders)
        career, fame = after_night(before, place, rivals_behind, result.points, now.date())
        tx.careers.save(player, career)
        variant = load_variant(variants[result.seat])
        if record := tx.players.find_hero(player, variant, sandbox=False):
            hero = replace(record.hero, laurels=record.hero.laurels + fame)
            tx.players.save_hero(player, record._replace(hero=hero))


def _contenders(tx: Transaction, night: Night) -> list[tuple[int, Result, Player]]:
    """Those with accounts, each with their place. None, if it was no real night."""
    table, schedule = tx.entries(night), night.schedule
    entries = table.entries(1, schedule.round)
    ids = {seat.number: seat.player_id for seat in table.seats()}
    contenders = [
        (place, result, player)
        for place, result in enumerate(ranked(entry.result for entry in entries), start=1)
        if (player_id := ids[result.seat])
        and (player := tx.players.player_with_id(player_id)).verified
    ]
    seats = {result.seat for _, result, _ in contenders}
    rivals = [
        sum(entry.round == number and entry.seat in seats for entry in entries)
        for number in range(1, schedule.round + 1)
    ]
    is_real = night.kind is NightKind.NIGHT and is_a_real_night(schedule.length, rivals)
    return contenders if is_real else []
