"""Finds the game night that a request is about."""

from bot.commands.framework.context import Context
from bot.gamedata.loader import all_variants, load_ruleset
from bot.messages.request import HOME_REALM, Platform
from bot.night.daily import day_number
from bot.night.progress import takes_entries
from bot.night.text.announcements import NightText
from bot.night.text.round_opening import Spellers
from bot.rules.model.variant import Variant
from bot.rules.night.forge_round.dealing import Round
from bot.store.night.nights import Night, NightKind
from bot.text.bad_input import BadInput


def running_night(context: Context) -> Night | None:
    """The realm's own. A direct message has no server, so it finds the night its sender is in."""
    request, nights = context.request, context.tx.nights
    is_direct = request.realm == HOME_REALM and request.private and request.place is None
    if is_direct:
        night = nights.joined_or_running(request.identity.key, request.realm)
    else:
        night = nights.running(request.realm)
    return night if night and _is_for(context, night) else None


def _is_for(context: Context, night: Night) -> bool:
    """A rehearsal is not for other channels, nor a night in the terminal for chat."""
    own, places = context.request.place, context.tx.announcements.places(night.id)
    if own in places:
        return True
    is_in_chat = any(place.platform is not Platform.CONSOLE for place in places)
    return is_in_chat and (night.kind is NightKind.NIGHT or own is None)


def todays_daily(context: Context) -> Night | None:
    """None until it has been dealt."""
    number = day_number(context.now)
    return context.tx.nights.numbered(context.request.realm, NightKind.DAILY, number)


def open_hand(context: Context) -> tuple[Night, Round] | None:
    """The hand that an entry would go to: a night's open round, or with no night, the daily."""
    night = running_night(context)
    if night and not takes_entries(context.tx, night):
        return None
    night = night or todays_daily(context)
    return (night, context.tx.entries(night).round(night.schedule.round)) if night else None


def required_hand(context: Context) -> tuple[Night, Round]:
    """The open hand, which must be the one whose button was pressed, if one was."""
    hand, ticket, spell = open_hand(context), context.request.guard, context.spell
    if hand and ticket in ("", hand[0].ticket):
        return hand
    night, daily = running_night(context), todays_daily(context)
    if daily and ticket == daily.ticket:
        raise BadInput(f"The daily hand waits until the game night ends; see {spell('night')}.")
    cause = "Too late: that hand is closed" if ticket else "No hand is open"
    advice = f"{spell('night')} shows the night" if night else f"{spell('daily')} shows today's"
    raise BadInput(f"{cause}; {advice}.")


def playable(variant: Variant) -> Variant:
    """The ruleset of the variant's nights, or else of the first variant that has them."""
    names = (each.night_ruleset for each in (variant, *all_variants()))
    return load_ruleset(next(filter(None, names)))


def spellers_of(context: Context) -> Spellers:
    return Spellers(context.spell, context.spell_in_private, context.request.has_buttons)


def text_of(context: Context, night: Night) -> NightText:
    return NightText(context.tx, night, spellers_of(context), context.now)
