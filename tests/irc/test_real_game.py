"""The real game behind a scripted server, which can say what a real one seldom would."""

from dataclasses import replace

import pytest

from bot.game import Game
from tests.irc.running import HASTY, irc_settings, running_bot
from tests.support.stats import stats

COMMANDS_PER_MINUTE = 3
ABRUPT = replace(HASTY, hang_up=0)


@pytest.fixture
async def link(server, settings, clock):
    settings = irc_settings(
        settings,
        server.port,
        irc_admins=("wizard",),
        irc_relays=("bridge",),
        commands_per_minute=COMMANDS_PER_MINUTE,
    )
    async with Game.open(settings, clock=clock) as game, running_bot(game, settings, ABRUPT):
        yield await server.accept_into_channel()


async def ask(link, nick, text, tags=""):
    link.say(nick, text, tags=tags)
    return await link.reply()


async def test_a_borrowed_nick_gets_neither_the_pack_nor_an_admins_rights(link):
    await ask(link, "wizard", "!forge b c", "account=wizard")
    for _ in range(COMMANDS_PER_MINUTE):
        assert "h)" in await ask(link, "wizard", "!inv", "account=wizard")
        borrowed = await ask(link, "wizard", "!inv")
        assert "d)" in borrowed
        assert "h)" not in borrowed
    assert "d)" not in await ask(link, "wizard", "!inv")


async def test_a_guest_who_logs_in_keeps_their_hero(link):
    await ask(link, "ann", "!forge b c")
    assert "katana" in await ask(link, "ann", "!forge d h", "account=smith")


async def test_each_relayed_player_has_their_own_rate_limit(link):
    for _ in range(COMMANDS_PER_MINUTE):
        assert "d)" in await ask(link, "gateway", "<alice> !inv", "account=bridge")
    assert "d)" not in await ask(link, "gateway", "<alice> !inv", "account=bridge")
    assert "d)" in await ask(link, "gateway", "<bob> !inv", "account=bridge")


async def test_a_message_delivered_twice_applies_once(server, game, settings):
    async with running_bot(game, irc_settings(settings, server.port), ABRUPT):
        link = await server.accept_into_channel()
        for msgid in ("1", "1", "2"):
            link.say("ann", "!dip e", tags=f"msgid={msgid}")
        link.say("ann", "!recipe katana")
        await link.expect("katana =")
    assert (await stats(game)).actions == 2


async def test_a_phones_apostrophe_is_understood(link):
    answer = await ask(link, "ann", "!recipe executioner\N{RIGHT SINGLE QUOTATION MARK}s mace")
    assert "executioner's mace =" in answer


async def test_unread_words_are_not_repeated_in_the_channel(link):
    answer = await ask(link, "ann", "!recipe @everyone <@&1>")
    assert answer == "ann: Forgebot has no entry for that; search https://nethackwiki.com"
