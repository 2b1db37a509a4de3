import pytest

from bot.messages.request import Identity
from bot.registry import REGISTRY
from tests.support.chat import Chat

GUEST = Identity("guest:ann", "ann", verified=False)
TRUSTED_GUEST = Identity("guest:ann", "ann")
ACCOUNT = Identity("irc:ann", "ann")


@pytest.mark.parametrize(
    ("identity", "realm", "private", "line", "reason"),
    [
        (GUEST, "home", True, "give bob a", "A guest cannot use !give"),
        (TRUSTED_GUEST, "home", True, "link", "Only an account can use !link"),
        (ACCOUNT, "home", False, "link", "send !link to the bot"),
        (ACCOUNT, "discord:1", True, "link", "send !link to the bot"),
        (ACCOUNT, "home", False, "mydata", "send !mydata to the bot"),
    ],
)
async def test_a_missing_right_is_named(game, identity, realm, private, line, reason):
    chat = Chat(game, realm=realm)
    chat.identity = identity
    reply = await chat.send(line, private=private)
    assert not reply.ok
    assert reason in reply.summary


async def test_only_some_of_nights_actions_take_a_host_however_they_are_spelled(ann, game):
    await Chat(game, "bob").hosting().does("night start")
    hosts = "start rehearse next skip pause resume unpause extend stop END here"
    for action in (*hosts.split(), "hackem start"):
        assert "takes a host" in await ann.is_refused(f"night {action}")
    await ann.does("night", "night hall", "night join", "night standings")


async def test_a_look_up_makes_no_hero(ann):
    for command in REGISTRY.commands:
        if not command.is_play:
            await ann.send(command.examples[0])
            assert ann.hero is None, command.name


def test_play_is_told_from_the_rest():
    assert all(REGISTRY.find(name).is_play for name in ("dip", "give", "enter", "set"))
    assert not any(REGISTRY.find(name).is_play for name in ("item", "fame", "forgetme"))
