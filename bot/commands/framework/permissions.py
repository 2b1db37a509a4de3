"""The rights that a command may declare. A new right is one more `Right` here."""

from collections.abc import Callable, Iterable
from dataclasses import dataclass

from bot.commands.framework.context import Context
from bot.messages.request import HOME_REALM
from bot.text.bad_input import BadInput


@dataclass(frozen=True, slots=True)
class Right:
    is_held: Callable[[Context], bool]
    refusal: str
    """`{command}` stands for the command's name, with its prefix."""


def _has_account(context: Context) -> bool:
    identity = context.request.identity
    return identity.verified and not identity.key.startswith(("guest:", "relay:"))


_SEND_IT_DIRECTLY = "That is private; send {command} to the bot in a direct message."

HOST = Right(
    lambda context: context.request.may_host or context.request.identity.admin,
    "That takes a host: an operator of the IRC channel, an admin of the bot, "
    "or someone with Manage Events in Discord.",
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
            raise BadInput(right.refusal.format(command=context.prefix + command_name))
