"""Keeps play to the channels that moderators chose, and strangers' words out of every channel."""

from collections.abc import Callable
from dataclasses import fields, is_dataclass, replace
from typing import Any

from bot.framework.bans import bans_on_speaker
from bot.framework.context import Context
from bot.framework.declaration import Command
from bot.messages.reply import Reply
from bot.messages.request import Platform, Request
from bot.rules.model.items import Item
from bot.text.bad_input import BadInput, as_for_channel, as_for_sender
from bot.text.commands import with_prefix
from bot.text.grammar import listed

_NOT_WORDING = ("events", "paste", "hero", "tone", "ok", "narrated")
_WORDING = [field.name for field in fields(Reply) if field.name not in _NOT_WORDING]


def check_channel(context: Context, command: Command) -> None:
    """Refuses play that is out of place, unless the channel did not see it asked for."""
    # An entry is answered in private anyway, and a night may be held in any channel.
    is_confined = command.is_play and not command.confidential and not context.request.private
    if is_confined and _is_out_of_place(context):
        chosen = context.realm.on(context.request.origin.server).channels
        raise BadInput(f"The game is played in {listed(chosen.values(), 'or', at_most=5)}.")


def must_answer_privately(context: Context) -> bool:
    """Whether a ban or the channel hides the answer. Not on IRC, which limits private messages."""
    request = context.request
    if not (request.private or request.identity.key.startswith(f"{Platform.DISCORD}:")):
        return False
    return _is_out_of_place(context) or any(
        ban.until > context.now for ban in bans_on_speaker(context)
    )


def for_its_readers(request: Request, reply: Reply, *, is_private: bool) -> Reply:
    """Makes a reply that quotes its sender private or, where it cannot, drops the quotations."""
    choose = as_for_sender if request.private or is_private else as_for_channel
    has_quotation = False

    def reword(text: str) -> str:
        nonlocal has_quotation
        chosen = choose(text)
        has_quotation |= chosen != text
        return with_prefix(chosen, request.prefix, request.private_prefix)

    reply = reworded(reply, reword)
    is_private = is_private or (request.private and has_quotation)
    return replace(reply, private=True) if is_private else reply


def reworded(reply: Reply, reword: Callable[[str], str]) -> Reply:
    changes: dict[str, Any] = {
        name: new
        for name in _WORDING
        if (old := getattr(reply, name)) and (new := _reworded(old, reword)) != old
    }
    return replace(reply, **changes) if changes else reply


def _is_out_of_place(context: Context) -> bool:
    origin = context.request.origin
    chosen = context.realm.on(origin.server).channels if origin.channels else {}
    return bool(chosen) and chosen.keys().isdisjoint(origin.channels)


def _reworded(value: object, choose: Callable[[str], str]) -> object:
    """Changes each string, however deep, so that a new part of a reply needs no code here."""
    if isinstance(value, str):
        return choose(value)
    if isinstance(value, tuple):
        parts = [_reworded(part, choose) for part in value]
        return getattr(value, "_make", tuple)(parts)
    if is_dataclass(value) and not isinstance(value, type | Item):  # An item is only drawn.
        named = {f.name: _reworded(getattr(value, f.name), choose) for f in fields(value)}
        return replace(value, **named)
    return value
