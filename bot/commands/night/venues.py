"""Where a host's night is held, and whether the host has a say there."""

from collections.abc import Iterable, Sequence

from bot.commands.framework.context import Context
from bot.commands.framework.permissions import hosts_in
from bot.messages.request import TERMINAL, Place, Platform
from bot.store.night.nights import NightKind
from bot.text.bad_input import BadInput
from bot.text.grammar import listed

NO_CHANNEL = (
    "That takes a channel in which the bot can post; in Discord it needs View Channel, "
    "Send Messages and Embed Links."
)
_NOT_THEIR_CHANNEL = (
    "The night's channel is not one of yours; that takes one of its operators, a moderator, "
    "or a host whom the moderators have named."
)
_PLATFORM_NAMES = {
    Platform.CONSOLE: "the terminal",
    Platform.DISCORD: "Discord",
    Platform.IRC: "IRC",
}


def places_for(context: Context, kind: NightKind) -> list[Place]:
    """This channel, and the realm's usual one on the other platform."""
    own = context.request.place
    is_shared = kind is NightKind.NIGHT and own != TERMINAL
    usual = context.tx.announcements.venues(context.request.realm) if is_shared else []
    by_platform = {place.platform: place for place in (*usual, own) if place}
    if not by_platform:
        raise BadInput(NO_CHANNEL)
    places = sorted(by_platform.values())
    check_say_over(context, places)
    return places


def check_say_over(context: Context, places: Sequence[Place]) -> None:
    if not hosts_in(context, places):
        raise BadInput(_NOT_THEIR_CHANNEL)


def platforms(places: Iterable[Place]) -> str:
    return listed(_PLATFORM_NAMES[place.platform] for place in places)


def remember(context: Context, place: Place) -> None:
    if place != TERMINAL:
        context.tx.announcements.set_venue(context.request.realm, place)


def remember_by_default(context: Context, place: Place) -> None:
    """Unless a moderator has chosen where announcements go."""
    if not context.realm.has_chosen_announce(place.platform):
        remember(context, place)
