"""The rights that a command may declare. A new right is one more `Right` here."""

from collections.abc import Callable, Iterable
from dataclasses import dataclass

from bot.framework.context import Context
from bot.messages.request import HOME_REALM, Place, Platform
from bot.text.bad_input import BadInput
from bot.text.commands import as_command


@dataclass(frozen=True, slots=True)
class Right:
    is_held: Callable[[Context], bool]
    refusal: str
    """`{command}` stands for the command's name, with its prefix."""


def _has_account(context: Context) -> bool:
    identity = context.request.identity
    return identity.verified and not identity.key.startswith(("guest:", "relay:"))


def _moderates(context: Context) -> bool:
    """Whether they moderate the request's own server. No right crosses to another realm."""
    origin = context.request.origin
    is_named = not origin.badges.isdisjoint(context.realm.on(origin.server).moderators)
    return context.request.identity.admin or origin.manages or is_named


def hosts_in(context: Context, places: Iterable[Place]) -> bool:
    """Whether a host's say reaches a night held there. An IRC operator's ends at their channel."""
    operated = context.request.origin.operated
    if operated is None or _hosts_the_realm(context):
        return True
    return any(place.platform is Platform.IRC and place.channel in operated for place in places)


def _hosts_the_realm(context: Context) -> bool:
    origin = context.request.origin
    is_named = not origin.badges.isdisjoint(context.realm.on(origin.server).hosts)
    return is_named or _moderates(context)


_SEND_IT_DIRECTLY = "That is private; send {command} to the bot in a direct message."

MODERATOR = Right(
    _moderates,
    "{command} takes a moderator, in this community's own server or IRC network: someone with "
    "Manage Server, an operator of the first IRC channel, or one whom they have named.",
)
HOST = Right(
    lambda context: context.request.may_host or _hosts_the_realm(context),
    "That takes a host: an operator of the IRC channel, a moderator, someone with Manage Events "
    "in Discord, or one whom the moderators have named.",
)
VERIFIED = Right(
    lambda context: context.request.identity.verified,
    "A guest cannot use {command}, as anyone could be using the nick; log in first.",
)
ACCOUNT = Right(_has_account, "Only an account can use {command}; log in first.")
"""Stricter than VERIFIED, which the operator can extend to guests."""
PRIVATE = Right(lambda context: context.request.private, _SEND_IT_DIRECTLY)
PRIVATE_AT_HOME = Right(
    lambda context: context.request.private and context.request.realm == HOME_REALM,
    _SEND_IT_DIRECTLY,
)
"""Not in a Discord server with a game of its own, though an answer can be private there."""


def check_rights(context: Context, rights: Iterable[Right], command_name: str) -> None:
    for right in rights:
        if not right.is_held(context):
            raise BadInput(right.refusal.format(command=as_command(command_name)))
