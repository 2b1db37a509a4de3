"""Picks out the messages that are commands for the bot, and where to reply to each."""

import re
from functools import cache
from typing import NamedTuple

from bot.commands.registry import direct_name, find_command
from bot.irc.incoming.identity import identify, identify_relayed, is_from_relay
from bot.irc.incoming.relay import read_relayed
from bot.irc.protocol.members import Members
from bot.irc.protocol.message import Message
from bot.irc.protocol.presence import Presence
from bot.irc.protocol.wire import plain
from bot.messages.origin import IRC_SERVER, Directory, Origin
from bot.messages.request import Identity, Place, Request, split_command
from bot.settings import Settings

MORE = "more"
"""The adapter's own command: the next line of a long reply."""

_ADDRESSED = re.compile(r"([^\s:,]+)[:,]\s*(.*)")
_BOT_TAGS = ("bot", "draft/bot", "inspircd.org/bot")


class Speech(NamedTuple):
    """One message from a person, which may or may not be a command."""

    speaker: Identity
    text: str
    channel: str | None
    """None in private."""
    direct: bool
    """Said in private, or after the bot's nick, which `text` leaves out."""
    id: str | None = None
    place: Place | None = None
    origin: Origin = Origin()
    may_host: bool = False
    private_prefix: str = ""
    """Empty for a relayed player, who has no private way to the bot."""
    relayed: bool = False
    indent: str = ""
    """The space that `text` lost at its start, which tells the parts of a pasted screen apart."""


class IncomingCommand(NamedTuple):
    """A request, and where it was made."""

    request: Request
    channel: str | None
    """None in private."""
    relayed: bool = False
    """The speaker is behind a bridge, and cannot be sent a message of their own."""
    stand_in: str = ""
    """What the speaker is called, if moderators have hidden their name."""

    @property
    def speaker(self) -> Identity:
        return self.request.identity

    @property
    def shown_name(self) -> str:
        return self.stand_in or self.speaker.name

    @property
    def target(self) -> str:
        return self.channel or self.speaker.name


def read_speech(
    message: Message, presence: Presence, members: Members, settings: Settings
) -> Speech | None:
    """What a person said in a PRIVMSG, or None if the bot should stay out of it."""
    if not _is_live_chat(message) or presence.is_me(message.nick):
        return None
    target, text = message.params
    private = presence.is_me(target)
    place = presence.place(target)
    if not (private or place):
        return None  # A broadcast, or a line that only a channel's operators can see.

    said = plain(text).rstrip()
    text, direct = said.lstrip(), private
    indent = said.removesuffix(text)
    if bridged := is_from_relay(message, settings):
        # A query with a bridge is not private, and a reply there might reach anyone or no one.
        if private or not (relayed := read_relayed(text)):
            return None
        speaker, text = identify_relayed(message, relayed, settings), relayed.text
    elif message.tags.keys().isdisjoint(_BOT_TAGS):
        speaker = identify(message, settings)
    else:
        return None

    if (addressed := _ADDRESSED.fullmatch(text)) and presence.is_me(addressed[1]):
        text, direct = addressed[2], True
    msgid = message.tags.get("msgid")
    channel = None if private else target
    # A relayed player must not pass for the bridge.
    operated = frozenset() if bridged else members.operated_by(message.nick)
    return Speech(
        speaker,
        text,
        channel,
        direct,
        id=f"irc:{msgid}" if msgid else None,
        place=place,
        origin=_origin(speaker, channel, operated, settings),
        may_host=place.channel in operated if place else bool(operated),
        private_prefix="" if bridged else presence.private_prefix,
        relayed=bridged,
        indent=indent,
    )


def read_call(speech: Speech, prefix: str) -> IncomingCommand | None:
    """The command in what was said, if there is one for this bot."""
    read = _read_direct if speech.direct else _read_overheard
    word, arguments = read(speech.text, prefix)
    private = speech.channel is None
    # In a channel, an unknown word is probably meant for another bot, and `Forgebot: ty` is talk.
    may_ask = speech.direct and (speech.text.endswith("?") or len(speech.text.split()) > 2)
    if not word or not (private or may_ask or word == MORE or find_command(word)):
        return None
    request = Request(
        speech.speaker,
        word,
        arguments,
        prefix=prefix,
        id=speech.id,
        private=private,
        has_buttons=False,
        place=speech.place,
        origin=speech.origin,
        may_host=speech.may_host,
        private_prefix=speech.private_prefix,
    )
    return IncomingCommand(request, speech.channel, speech.relayed)


def _origin(
    speaker: Identity, channel: str | None, operated: frozenset[str], settings: Settings
) -> Origin:
    channels = settings.irc_channels
    kind, _, account = speaker.key.partition(":")
    return Origin(
        IRC_SERVER,
        (channel.lower(),) if channel else (),
        badges=frozenset([account] if kind == "irc" else []),
        manages=not operated.isdisjoint(channels[:1]),
        operated=operated,
        directory=_directory(channels),
    )


@cache
def _directory(channels: tuple[str, ...]) -> Directory:
    return Directory({channel.lower(): channel for channel in channels})


def _is_live_chat(message: Message) -> bool:
    """False for the server, replayed history and CTCP."""
    return (
        len(message.params) == 2
        and bool(message.userhost)
        and "batch" not in message.tags
        and not message.params[1].startswith("\x01")
    )


def _read_direct(text: str, prefix: str) -> tuple[str, str]:
    """Said to the bot itself, so the prefix is optional and `help` can only mean ours."""
    word, arguments = split_command(text.removeprefix(prefix))
    return direct_name(word.lower()), arguments


def _read_overheard(text: str, prefix: str) -> tuple[str, str]:
    """Said to the whole channel, where `!help` belongs to other bots."""
    word, arguments = split_command(text)
    if not word.startswith(prefix):
        return "", ""
    return word.removeprefix(prefix).lower(), arguments
