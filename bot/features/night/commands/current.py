"""Finds the game night or the daily hand that a request is about."""

from datetime import datetime, timedelta

from bot.features.night.daily import day_number
from bot.features.night.store.dailies import OpenedHands
from bot.features.night.store.entries import NightEntries
from bot.features.night.store.nights import Night, NightKind, Nights
from bot.features.night.text.announcements import NightText, Surface
from bot.framework.context import Context
from bot.framework.declaration import Command
from bot.gamedata.loader import all_variants, load_ruleset
from bot.messages.request import Platform, Request
from bot.rules.model.variant import Variant
from bot.store.transaction import Transaction
from bot.text.bad_input import BadInput
from bot.text.commands import as_command

MOVES = ("forge", "dip", "quaff")
STRAGGLING = timedelta(minutes=2)
"""For this long after a night ends, a move is taken to be meant for it."""


def running_night(context: Context) -> Night | None:
    night = Nights(context.tx).running(context.request.realm)
    return night if night and _is_for(context, night) else None


def _is_for(context: Context, night: Night) -> bool:
    """A rehearsal is not for other channels, nor a night in the terminal for chat."""
    own, places = context.request.place, context.tx.announcements.places(night.id)
    if own in places:
        return True
    is_in_chat = any(place.platform is not Platform.CONSOLE for place in places)
    return is_in_chat and (night.kind is NightKind.NIGHT or own is None)


def is_there(context: Context, night: Night) -> bool:
    """Tells whether the speaker is in one of the night's channels, or in a thread of one."""
    request = context.request
    return any(
        place == request.place or place.channel in request.origin.channels
        for place in context.tx.announcements.places(night.id)
    )


def is_seated(context: Context, night: Night) -> bool:
    return NightEntries(context.tx, night).seat_of(context.existing_player) is not None


def note_opened(context: Context) -> None:
    with context.tx.upkeep():
        for key in (_opener(context), _opener(context, _actions(context))):
            OpenedHands(context.tx).note(key, context.now)


def opened_at(context: Context) -> datetime | None:
    """Returns when the speaker was at the daily hand, if that was lately."""
    if not Nights(context.tx).has_dailies(context.request.realm):
        return None
    return OpenedHands(context.tx).when(_opener(context), context.now)


def has_turned_to_the_hero(context: Context) -> bool:
    """Tells whether the hero has acted since the speaker was at the daily hand."""
    return not OpenedHands(context.tx).when(_opener(context, _actions(context)), context.now)


def _actions(context: Context) -> int:
    return context.record.actions if context.existing_hero() else 0


def _opener(context: Context, *more: int) -> bytes:
    return context.digest("opened", context.request.realm, context.request.identity.key, *more)


def todays_daily(context: Context) -> Night | None:
    """Returns today's hand, if it has been dealt."""
    number = day_number(context.tx, context.request.realm, context.now)
    return Nights(context.tx).numbered(context.request.realm, NightKind.DAILY, number)


def check_is_not_for_the_daily(context: Context, night: Night) -> None:
    """Refuses a button of the daily hand while that night runs."""
    ticket = context.request.ticket
    daily = ticket not in ("", night.ticket) and todays_daily(context)
    if daily and ticket == daily.ticket:
        see = as_command("night")
        raise BadInput(f"The daily hand waits until the game night ends; see {see}.")


def playable(variant: Variant) -> Variant:
    """Returns the ruleset of the variant's nights, or of the first variant that has nights."""
    names = (each.night_ruleset for each in (variant, *all_variants()))
    return load_ruleset(next(filter(None, names)))


def surface_of(context: Context) -> Surface:
    return Surface(context.request.has_buttons, bool(context.request.private_prefix))


def text_of(context: Context, night: Night) -> NightText:
    return NightText(context.tx, night, surface_of(context), context.now)


def realm_of_hand(tx: Transaction, request: Request, command: Command | None) -> str | None:
    """Returns the realm of the night that a direct message is about, if it is about one."""
    night = Nights(tx).with_ticket(request.ticket) if request.ticket else None
    is_pinned = request.pin and not request.ticket
    is_about_a_hand = command and (
        command.confidential or command.shows_a_hand or command.name in MOVES
    )
    if is_about_a_hand and not (night or is_pinned):
        night = Nights(tx).joined_by(request.identity.key)
    return night.realm if night else None


def night_for_a_move(context: Context) -> Night:
    """Returns the running night or else the daily, unless a button was made for another."""
    ticket, night = context.request.ticket, running_night(context)
    if night:
        check_is_not_for_the_daily(context, night)
        return night
    daily = todays_daily(context)
    if daily and ticket == daily.ticket:
        return daily
    last = Nights(context.tx).ended(context.request.realm)
    if last and last.ended_at and abs(context.now - last.ended_at) < STRAGGLING:
        opened = opened_at(context)
        if daily and opened and opened > last.ended_at and not ticket:
            return daily
        raise BadInput("Too late: the game night is over. The daily hand takes entries again soon.")
    if ticket:
        raise BadInput(f"Too late: that hand is closed; {as_command('daily')} shows today's.")
    if daily:
        return daily
    raise BadInput(
        f"No game night is running here; {as_command('daily')} deals a hand for today. "
        "To join one in a Discord server, make your first entry there."
    )
