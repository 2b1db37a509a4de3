from datetime import timedelta

import pytest

from bot.messages.origin import Origin
from bot.messages.request import DIRECT, Identity, Place, Platform
from tests.support.chat import Chat

SERVERS = {"home": ("1", "The Hearth"), "discord:9": ("9", "The Anvil"), "discord:8": ("8", "Slag")}


class TimedChat(Chat):
    """Each line takes a second, so that one realm is the last to be played in."""

    async def send(self, line, **request_fields):
        self.game._clock.now += timedelta(seconds=1)
        return await super().send(line, **request_fields)


def member(game, name, realm, *, server=None, manages=False):
    """A Discord user, in a server that plays in that realm or else in their direct messages."""
    chat = TimedChat(game, name, realm)
    chat.identity = Identity(f"discord:{name}", name)
    if realm == DIRECT:
        return chat
    number, title = SERVERS[server or realm]
    origin = Origin(number, (f"{number}0",), manages=manages, server_name=title)
    return chat.speaking(origin=origin, place=Place(Platform.DISCORD, f"{number}0"))


@pytest.fixture
def at_home(game):
    return member(game, "ann", "home")


@pytest.fixture
def in_server(game):
    return member(game, "ann", "discord:9")


@pytest.fixture
def direct(game):
    return member(game, "ann", DIRECT)
