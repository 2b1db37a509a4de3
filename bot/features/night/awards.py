"""Ranks a night's players, and gives out a finished night's titles, fame and keepsake."""

from datetime import datetime

from bot.features.night.scores import (
    FEWEST_RIVALS,
    RIVALS_FOR_A_KEEPSAKE,
    Career,
    Keepsake,
    Result,
    after_night,
    is_a_real_night,
    ranked,
)
from bot.features.night.store.entries import NightEntries
from bot.features.night.store.nights import Night, NightKind
from bot.features.night.store.records import Careers
from bot.messages.blocks import Section
from bot.store.payouts import Due
from bot.store.records import Player
from bot.store.transaction import Transaction
from bot.text.render.item_names import an_item


def award(tx: Transaction, night: Night, now: datetime) -> None:
    if not (contenders := contenders_in(tx, night)):
        return
    variants = {seat.number: seat.variant for seat in NightEntries(tx, night).seats()}
    careers, shares = Careers(tx).of_each([player.id for _, _, player in contenders]), []
    for so_far, (place, result, player) in enumerate(contenders, start=1):
        rivals_behind = len(contenders) - so_far
        careers[player.id], fame = after_night(
            careers[player.id], place, rivals_behind, result.points, now.date()
        )
        if fame:
            shares.append(Due(player.id, variants[result.seat], fame))
    place, result, winner = contenders[0]
    # Fame shows that this is the winner's first night of the day, which alone counts.
    is_famed = any(share.player_id == winner.id for share in shares)
    if place == 1 and is_famed and contenders_in(tx, night, RIVALS_FOR_A_KEEPSAKE):
        keepsake = Keepsake(now.toordinal(), night.number, _finest_piece(tx, night, result.seat))
        careers[winner.id] = careers[winner.id].joined_with(Career(keepsakes=(keepsake,)))
    Careers(tx).save(night.realm, careers)
    tx.payouts.earn_fame(night.realm, shares, now)


def keepsakes_of(tx: Transaction, player: Player) -> tuple[Section, ...]:
    kept = reversed(Careers(tx).of(player.id).keepsakes)
    return (Section("Keepsakes", tuple(f"{it.piece} from game night {it.night}" for it in kept)),)


def _finest_piece(tx: Transaction, night: Night, seat: int) -> str:
    """Names the piece of the seat's highest-scoring round, or of the later of two."""
    table = NightEntries(tx, night)
    own = (entry for entry in table.entries(1, night.schedule.round) if entry.seat == seat)
    best = max(own, key=lambda entry: (entry.points, entry.round))
    return an_item(night.round_kind.piece(table.round(best.round), best.work).item)


def contenders_in(
    tx: Transaction, night: Night, fewest: int = FEWEST_RIVALS
) -> list[tuple[int, Result, Player]]:
    """Returns the players with accounts and their places, if the night counts for titles."""
    table, schedule = NightEntries(tx, night), night.schedule
    entries = table.entries(1, schedule.round)
    ids = {seat.number: seat.player_id for seat in table.seats()}
    players = tx.players.players_with_ids(list(filter(None, ids.values())))
    contenders = [
        (place, result, player)
        for place, result in enumerate(ranked(entry.result for entry in entries), start=1)
        if (player_id := ids[result.seat]) and (player := players[player_id]).verified
    ]
    seats = {result.seat for _, result, _ in contenders}
    rivals = [
        sum(entry.round == number and entry.seat in seats for entry in entries)
        for number in range(1, schedule.round + 1)
    ]
    is_real = night.kind is NightKind.NIGHT and is_a_real_night(schedule.length, rivals, fewest)
    return contenders if is_real else []
