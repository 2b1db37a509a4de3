"""A private reply reaches the player who asked, or nobody."""

import asyncio

import pytest

from bot.irc.responder import ASK_IN_PRIVATE
from bot.messages.reply import Reply
from tests.irc.client import BOT, CHANNEL
from tests.irc.stage import staged
from tests.irc.virtual_time import in_virtual_time


@pytest.fixture(autouse=True)
def _secrets(echo):
    echo.prepared["slow"] = Reply("secret", private=True)
    echo.prepared["long"] = Reply("secret " * 100, private=True)


async def ask_for_a_secret(link):
    link.say("ann", "dip slow", target=BOT, tags="account=ann")
    await link.catch_up()


async def next_reply_to_ann(link, echo):
    """Her replies keep their order, so a secret that is still owed comes before this marker."""
    link.say("ann", "dip marker", target=BOT, tags="account=ann")
    await link.catch_up()
    echo.go_on.set()
    return await link.reply("ann")


async def test_it_is_delivered_whatever_others_do(link, echo):
    await ask_for_a_secret(link)
    link.send(":bob!b@h NICK rob", ":rob!b@h QUIT :Bye")
    assert await next_reply_to_ann(link, echo) == "secret"


@pytest.mark.parametrize(
    "sign",
    [
        ":ann!a@h NICK ann_away",
        ":ann!a@h QUIT :Bye",
        ":ann!a@h QUIT",
        ":bob!b@h NICK ann",
        ":bob!b@h NICK Ann",
        f":ann!other@h JOIN {CHANNEL}",
        f":ann!other@h PRIVMSG {BOT} :dip hush",
    ],
)
async def test_it_is_dropped_once_the_nick_changes_hands(link, echo, sign):
    echo.prepared["hush"] = Reply("", quiet=True)
    await ask_for_a_secret(link)
    link.send(sign)
    assert await next_reply_to_ann(link, echo) == "marker"


async def test_it_is_dropped_on_reconnecting(server, link, echo):
    await ask_for_a_secret(link)
    link.hang_up()
    assert await next_reply_to_ann(await server.accept_into_channel(), echo) == "marker"


async def test_its_later_pages_are_dropped_too(link, echo):
    link.say("ann", "dip long", target=BOT, tags="account=ann")
    await link.reply("ann")
    echo.prepared["slow"] = Reply("", quiet=True)
    await ask_for_a_secret(link)
    link.say("ann", "more", target=BOT, tags="account=ann")
    link.send(":ann!a@h QUIT :Bye")
    assert await next_reply_to_ann(link, echo) == "marker"


async def test_it_never_reaches_a_channel(link):
    link.say("ann", "!dip long")
    link.say("ann", "!more")
    assert await link.reply() == f"ann: {ASK_IN_PRIVATE}"
    assert "secret" not in await link.reply()


async def after_a_wait(stage, echo, seconds):
    """What the bot says when the game takes that long over a secret."""
    stage.whisper("ann", "dip slow")
    await asyncio.sleep(seconds)
    echo.go_on.set()
    return await stage.lines(60)


def questions(link):
    return [line for line in link.heard if line.startswith("USERHOST")]


@pytest.mark.parametrize(
    ("holder", "said"),
    [
        ("ann=+ann@ann.invalid ", ["ann secret"]),
        ("Ann*=-ann@ann.invalid", ["ann secret"]),
        ("ann=+eve@eve.invalid", []),
        ("", []),
    ],
)
@in_virtual_time
async def test_the_server_is_asked_who_has_a_nick_that_is_out_of_sight(
    echo, settings, holder, said
):
    async with staged(echo, settings) as stage:
        stage.link.tell_userhost = lambda _: stage.link.send(f":server 302 {BOT} :{holder}")
        assert await after_a_wait(stage, echo, 2.5) == said
        assert questions(stage.link) == ["USERHOST ann"]


@pytest.mark.parametrize(("seconds", "in_channel"), [(1.5, False), (30, True)])
@in_virtual_time
async def test_it_is_not_asked_without_cause(echo, settings, seconds, in_channel):
    async with staged(echo, settings) as stage:
        if in_channel:
            stage.link.send(f":ann!ann@ann.invalid JOIN {CHANNEL}")
        assert await after_a_wait(stage, echo, seconds) == ["ann secret"]
        assert questions(stage.link) == []


@in_virtual_time
async def test_it_waits_while_the_server_does_not_say(echo, settings):
    async with staged(echo, settings) as stage:
        stage.link.tell_userhost = lambda _: None
        assert await after_a_wait(stage, echo, 3) == []
        del stage.link.tell_userhost
        assert await stage.lines(20) == ["ann secret"]
