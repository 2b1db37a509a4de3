"""Who gets a seat. Every new nick is a new guest, so guests share the seats of their host."""

from collections.abc import Collection

from bot.features.night.commands.current import todays_daily
from bot.features.night.store.entries import NightEntries, Participation
from bot.features.night.store.nights import Night, Nights
from bot.features.night.store.records import Careers, DailyRecords
from bot.framework.context import Context
from bot.framework.feature import PersonalData
from bot.store.records import Player
from bot.store.transaction import Transaction
from bot.text.bad_input import BadInput

MAX_SEATS = 500
SEATS_AT_THE_DAILY = 10_000
GUESTS_AT_A_NIGHT = 100
GUESTS_AT_THE_DAILY = 3
"""From one host. It is low, as each new guest gets fresh tries."""
BRIDGED_GUESTS_AT_THE_DAILY = 10
"""From all bridges together, as a relayed guest has no host of their own."""


def part_in(context: Context, night: Night) -> Participation:
    table = NightEntries(context.tx, night)
    return table.part_of(context.existing_player, context.request.identity.host)


def take_a_seat(context: Context, night: Night, part: Participation) -> None:
    if not part.is_seated:
        _check_for_a_seat(context, night, part)
        name = context.request.identity.name
        NightEntries(context.tx, night).add_seat(context.enlist(), part.seat, name)


def _check_for_a_seat(context: Context, night: Night, part: Participation) -> None:
    seats = SEATS_AT_THE_DAILY if night.is_daily else MAX_SEATS
    if part.seat > seats:
        raise BadInput(f"All {seats:,} seats are taken.")
    if not _is_a_guest(context):
        return
    host, most = context.request.identity.host, GUESTS_AT_A_NIGHT
    taken = part.fellow_guests
    if night.is_daily:
        most = GUESTS_AT_THE_DAILY if host else BRIDGED_GUESTS_AT_THE_DAILY
        taken += context.tx.accounts.generation(_vacated(context, night))
    if taken >= most:
        raise BadInput(
            f"{most} guests from {'your host' if host else 'bridges'} have entered already; "
            "log in to an account to enter."
        )


def _keep_seat_taken(context: Context) -> None:
    """Keeps a forgotten guest's seat counted, or forgetting would make room for a new nick."""
    player, daily = context.existing_player, _is_a_guest(context) and todays_daily(context)
    if daily and NightEntries(context.tx, daily).seat_of(player):
        context.tx.accounts.retire(_vacated(context, daily))


def _is_a_guest(context: Context) -> bool:
    """A guest whom the operator trusts counts as verified, but still has a host."""
    identity = context.request.identity
    return identity.host is not None or not identity.verified


def _vacated(context: Context, daily: Night) -> bytes:
    return context.digest("daily seat", daily.id, context.request.identity.host)


def _refuse_two_seats(context: Context, keys: Collection[str]) -> None:
    if all(Nights(context.tx).joined_by(key) for key in keys):
        raise BadInput("Both accounts are playing in a game night; link them once it is over.")


def _merge(tx: Transaction, kept: Player, other: Player) -> None:
    Careers(tx).join(kept, other)
    DailyRecords(tx).join(kept, other)


PERSONAL_DATA = PersonalData(
    nouns={
        "reminders": "night reminder",
        "early_joins": "early seat",
        "daily_records": "daily record",
    },
    forget=lambda context, _players, _keys: _keep_seat_taken(context),
    check_link=_refuse_two_seats,
    merge=_merge,
)
