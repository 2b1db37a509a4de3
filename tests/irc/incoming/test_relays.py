"""Players who speak through a bridge."""

import pytest

from bot.irc.incoming.identity import LONGEST_NAME
from bot.irc.outgoing.reply_queue import PACED
from bot.irc.responder import BUSY, NO_MORE
from bot.messages.reply import Reply
from bot.messages.request import Identity
from tests.irc.client import BOT, CHANNEL


@pytest.fixture
async def link(server, start_bot):
    await start_bot(
        irc_relays=("Bridge", "ferry"), irc_admins=("bridge", "alice"), irc_line_interval=0.001
    )
    return await server.accept_into_channel()


def relay(link, text, account="bridge", target=CHANNEL):
    link.say("gateway", text, target, tags=f"account={account};bot")


async def test_decorated_names_are_one_player_who_is_never_an_admin(link, echo):
    for name in ("alice", "\x0304alice\x0f", "@alice", "a\u200blice", "\x02a\u2060lice\ufeff"):
        relay(link, f"<{name}> !dip a")
        assert await link.reply() == "alice: a"
    assert {(request.identity, request.private) for request in echo.requests} == {
        (Identity("relay:bridge::alice", "alice", verified=False), False)
    }


async def test_namesakes_on_other_networks_and_relays_are_other_players(link, echo):
    relay(link, f"[\x0303discord\x03] <Alice B> {BOT}: dip a")
    relay(link, "[matrix] <Alice B> !dip a")
    relay(link, "[discord] <Alice B> !dip a", account="ferry")
    assert [await link.reply() for _ in range(3)] == ["Alice B: a"] * 3
    assert [request.identity.key for request in echo.requests] == [
        "relay:bridge:discord:alice b",
        "relay:bridge:matrix:alice b",
        "relay:ferry:discord:alice b",
    ]


async def test_a_name_may_stand_in_square_brackets(link, echo):
    for line in ("[nora] !dip a", "[\x0304Nora\x0f] !dip a", "[matrix] [nora] !dip a"):
        relay(link, line)
        assert (await link.reply()).lower() == "nora: a"
    keys = [request.identity.key for request in echo.requests]
    assert keys == ["relay:bridge::nora", "relay:bridge::nora", "relay:bridge:matrix:nora"]


async def test_relayed_players_are_trusted_when_guests_are(server, start_bot, echo):
    await start_bot(irc_relays=("bridge",), irc_trust_guests=True)
    link = await server.accept_into_channel()
    relay(link, "<alice> !dip a")
    await link.reply()
    assert echo.requests[0].identity.verified


async def test_only_a_named_line_from_the_relays_account_in_a_channel_counts(link, echo):
    for name in ("", "\u200b", "@\x0304", "x" * (LONGEST_NAME + 1)):
        relay(link, f"<{name}> !dip a")
    relay(link, "!dip a")
    relay(link, "<alice> !dip a", target=BOT)
    link.say("bridge", "<alice> !dip a")
    link.say("bridge", "<alice> !dip a", tags="account=mallory")
    relay(link, "<bob> !dip b")
    assert await link.reply() == "bob: b"
    assert len(echo.requests) == 1


async def test_an_edit_runs_no_command_a_second_time(link, echo):
    for text in (
        "!dip d (edited)",
        "!dip d \x0314[Edited]\x03 ",
        f"@{BOT} dip d (edit)",
        "[edit] !dip d",
        "* !dip d",
    ):
        relay(link, f"<alice> {text}")
    relay(link, f"<alice> @{BOT} dip (edited) sword")
    assert await link.reply() == "alice: (edited) sword"
    assert len(echo.requests) == 1


@pytest.mark.parametrize(
    ("name", "shown"), [("!tell bob", "tell bob"), ("@everyone", "everyone"), ("@ .op", "op")]
)
async def test_a_name_neither_commands_another_bot_nor_pings(link, name, shown):
    relay(link, f"<{name}> !dip @here")
    assert await link.reply() == f"{shown}: @\u200bhere"


async def test_each_relayed_player_has_their_own_places_and_pages(link, echo):
    echo.prepared["long"] = Reply("word " * 100 + "end")
    for _ in range(PACED.per_player + 1):
        relay(link, "<alice> !dip slow")
    assert await link.reply() == f"alice: {BUSY}"
    relay(link, "<bob> !dip long")
    await link.reply()
    relay(link, "<cat> !more")
    assert await link.reply() == f"cat: {NO_MORE}"
    relay(link, "<bob> !more")
    assert (await link.reply()).endswith("word end")
