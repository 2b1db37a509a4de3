"""Who gets a seat. Every new nick is a new guest, so guests share the seats of their host."""

from bot.commands.framework.context import Context
from bot.commands.night.current import todays_daily
from bot.store.night.entries import Part
from bot.store.night.nights import Night, NightKind
from bot.text.bad_input import BadInput

MAX_SEATS = 500
GUESTS_AT_A_NIGHT = 100
GUESTS_AT_THE_DAILY = 3
"""So few, as each brings fresh tries."""
BRIDGED_GUESTS_AT_THE_DAILY = 10
"""They have no host of their own."""


def check_for_a_seat(context: Context, night: Night, part: Part) -> None:
    if part.seat > MAX_SEATS:
        raise BadInput(f"All {MAX_SEATS} seats are taken.")
    if not _is_a_guest(context):
        return
    host, most = context.request.identity.host, GUESTS_AT_A_NIGHT
    taken = part.fellow_guests
    if night.kind is NightKind.DAILY:
        most = GUESTS_AT_THE_DAILY if host else BRIDGED_GUESTS_AT_THE_DAILY
        taken += context.accounts.generation(_vacated(context, night))
    if taken >= most:
        raise BadInput(
            f"{most} guests from {'your host' if host else 'bridges'} have entered already; "
            "log in to an account to enter."
        )


def keep_seat_taken(context: Context) -> None:
    """For a guest who is about to be forgotten, which would otherwise make room for a new nick."""
    player, daily = context.existing_player, _is_a_guest(context) and todays_daily(context)
    if player and daily and context.tx.entries(daily).seat_of(player):
        context.accounts.retire(_vacated(context, daily))


def _is_a_guest(context: Context) -> bool:
    """One whom the operator trusts counts as verified, and still has a host."""
    identity = context.request.identity
    return identity.host is not None or not identity.verified


def _vacated(context: Context, daily: Night) -> bytes:
    return context.digest("daily seat", daily.id, context.request.identity.host)
