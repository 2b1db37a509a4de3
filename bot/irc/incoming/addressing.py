"""Picks out the messages that are commands for the bot, and where to reply to each."""

import re
from functools import cache
from typing import NamedTuple

from bot.framework.signposts import signpost_for
from bot.irc.incoming.identity import identify, is_from_relay, read_relayed
from bot.irc.protocol.members import Members
from bot.irc.protocol.message import Message
from bot.irc.protocol.presence import Presence
from bot.irc.protocol.wire import plain
from bot.messages.origin import IRC_SERVER, Directory, Origin
from bot.messages.request import Identity, Request, split_command
from bot.registry import REGISTRY
from bot.settings import Settings

MORE = "more"
"""The adapter's own command: the next line of a long reply."""

_ADDRESSED = re.compile(r"(?P<at>@?)(?P<nick>[^\s:,]+)(?P<mark>\s*[:,]|\s)\s*(?P<text>.*)")
_INVISIBLE = re.compile(r"[\u200b-\u200f\u2060\ufeff]")
"""Bridges put these into a nick, so as not to highlight its owner."""
_EDIT_MARK = r"[(\[]edit(?:ed)?[)\]]"
_EDITED = re.compile(rf"^{_EDIT_MARK}|{_EDIT_MARK}$", re.IGNORECASE)
_BOT_TAGS = ("bot", "draft/bot", "inspircd.org/bot")


class Speech(NamedTuple):
    """One message from a person, from its arrival to its answer."""

    request: Request
    """Its command and arguments are empty until `with_command` finds them."""
    channel: str | None
    """None in private."""
    text: str = ""
    indent: str = ""
    """The space that `text` lost at its start, which tells the parts of a pasted screen apart."""
    direct: bool = False
    """It was said in private, or after the bot's nick, which `text` leaves out."""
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

    @property
    def conversation(self) -> tuple[str, str | None]:
        """The player and the place, so that nothing private is ever continued in a channel."""
        return self.speaker.key, self.channel


def read_speech(
    message: Message, presence: Presence, members: Members, settings: Settings, suffix: str = ""
) -> Speech | None:
    """Returns what a person said in a PRIVMSG, or None if the bot should stay out of it."""
    if not _is_chat(message) or presence.is_me(message.nick):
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
        if private or not (relayed := read_relayed(message, text, settings, suffix)):
            return None
        speaker, text = relayed
        if _EDITED.search(text):
            return None  # The bridge has already sent it once, and a command must not run twice.
    elif message.tags.keys().isdisjoint(_BOT_TAGS):
        speaker = identify(message, settings, suffix)
    else:
        return None

    if (addressed := _after_own_nick(text, presence, settings.prefix)) is not None:
        text, direct = addressed, True
    msgid = message.tags.get("msgid")
    channel = None if private else target
    # A relayed player must not pass for the bridge.
    operated = frozenset() if bridged else members.operated_by(message.nick)
    request = Request(
        speaker,
        "",
        prefix=settings.prefix,
        id=f"irc:{msgid}" if msgid else None,
        private=private,
        has_buttons=False,
        loses_lines=True,
        place=place,
        origin=_origin(speaker, channel, operated, settings),
        may_host=place.channel in operated if place else bool(operated),
        private_prefix="" if bridged else presence.private_prefix,
    )
    return Speech(request, channel, text, indent, direct, bridged)


def with_command(speech: Speech) -> Speech | None:
    """Fills in the command that was said. None if there is none for this bot."""
    text, request = speech.text, speech.request
    if speech.direct:  # The prefix is optional, and `help` can only mean ours.
        word, arguments = split_command(text.removeprefix(request.prefix))
        word = REGISTRY.direct_name(word.lower())
    else:
        word, arguments = split_command(text)
        word = word.removeprefix(request.prefix).lower() if text.startswith(request.prefix) else ""
    # In a channel, an unknown word is probably meant for another bot, and `Forgebot: ty` is talk.
    may_ask = speech.direct and (text.endswith("?") or len(text.split()) > 2 or signpost_for(text))
    if not word or not (request.private or may_ask or word == MORE or REGISTRY.find(word)):
        return None
    return speech._replace(request=request._replace(command=word, arguments=arguments))


def _after_own_nick(text: str, presence: Presence, prefix: str) -> str | None:
    """Returns what follows `Forgebot:`, `Forgebot,` or `@Forgebot`.

    A bare `Forgebot` may begin talk about the bot, so it counts only before the prefix or a
    command that changes nothing.
    """
    found = _ADDRESSED.fullmatch(text)
    if not (found and presence.is_me(_INVISIBLE.sub("", found["nick"]))):
        return None
    rest = found["text"]
    if found["at"] or found["mark"].strip() or rest.startswith(prefix):
        return rest
    command = REGISTRY.find(REGISTRY.direct_name(split_command(rest)[0].lower()))
    return rest if command and command.read_only else None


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


def _is_chat(message: Message) -> bool:
    """Whether a person is speaking, unlike the server and CTCP."""
    return (
        len(message.params) == 2
        and bool(message.userhost)
        and not message.params[1].startswith("\x01")
    )
