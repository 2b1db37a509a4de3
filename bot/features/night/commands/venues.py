"""Where a host's night is held, and whether the host has a say there."""

from collections.abc import Iterable, Sequence
from dataclasses import replace

from bot.features.night.store.nights import NightKind
from bot.features.night.weekly import places_of
from bot.framework.context import Context
from bot.framework.permissions import hosts_in
from bot.messages.request import TERMINAL, Place, Platform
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
    usual = set(places_of(context.tx, context.request.realm) if is_shared else ()) - {TERMINAL}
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


def channels(context: Context, places: Iterable[Place]) -> str:
    return listed(_channel_name(context, place) for place in places)


def _channel_name(context: Context, place: Place) -> str:
    if place.platform is not Platform.DISCORD:
        return _PLATFORM_NAMES[place.platform] if place == TERMINAL else place.channel
    if place == context.request.place:
        return "this channel"
    directory = context.request.origin.directory
    return (directory and directory.channels.get(place.channel)) or "its channel in Discord"


def choose_for_announcements(context: Context, place: Place) -> None:
    """Sets the announce channel. It takes a moderator, so a host's trial cannot move the news."""
    realm, server = context.realm, context.request.origin.server
    chosen = replace(realm.on(server), has_chosen_announce=True)
    context.tx.announcements.set_venue(context.request.realm, place)
    context.tx.realms.save(context.request.realm, realm.with_server(server, chosen))


def ask_for_weekly(context: Context, place: Place | None) -> None:
    """Sets the weekly night's channel on one platform. None clears it on all of them."""
    realm = context.realm
    if place != TERMINAL:
        asked = {**realm.weekly_channels, place.platform.value: place.channel} if place else {}
        context.tx.realms.save(context.request.realm, replace(realm, weekly_channels=asked))
