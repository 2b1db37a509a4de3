"""Who counts as a moderator on IRC, for every command that takes one."""

from dataclasses import replace

import pytest

from bot.framework.permissions import MODERATOR
from bot.game import Game
from bot.registry import REGISTRY
from tests.irc.client import BOT, CHANNEL
from tests.irc.running import HASTY, irc_settings, running_bot

OTHER = "#other"
LINES = [f"!{c.name}" for c in REGISTRY.commands if MODERATOR in c.rights]


@pytest.fixture
async def link(server, settings, clock):
    own = {"irc_admins": ("wizard",), "irc_relays": ("bridge",), "irc_channels": (CHANNEL, OTHER)}
    settings = irc_settings(settings, server.port, **own)
    async with (
        Game.open(settings, clock=clock) as game,
        running_bot(game, settings, replace(HASTY, hang_up=0)),
    ):
        link = await server.accept_into_channel()
        link.send(f":{BOT}!bot@host JOIN {OTHER}", f":op!u@h MODE {OTHER} +o elsewhere")
        link.send(f":op!u@h MODE {CHANNEL} +oo opal bridge")
        link.say("opal", "!config moderators deputy")
        assert "is now deputy" in await link.reply()
        yield link


async def allowed(link, nick, text, target=CHANNEL, tags=""):
    link.say(nick, text, target=target, tags=tags)
    return "takes a moderator" not in await link.reply(nick if target == BOT else target)


async def test_who_may_moderate(link):
    speakers = {
        "the first channel's operator": (True, "opal", "", CHANNEL, ""),
        "the same, in another channel": (True, "opal", "", OTHER, ""),
        "the same, in private": (True, "opal", "", BOT, ""),
        "an admin": (True, "anyone", "", CHANNEL, "account=wizard"),
        "a named account": (True, "dep", "", CHANNEL, "account=Deputy"),
        "a member": (False, "ann", "", CHANNEL, "account=ann"),
        "a guest": (False, "ann", "", CHANNEL, ""),
        "an admin's borrowed nick": (False, "wizard", "", CHANNEL, ""),
        "a moderator's borrowed nick": (False, "deputy", "", CHANNEL, "account=ann"),
        "relayed by an opped bridge": (False, "bridge", "<opal> ", CHANNEL, "account=bridge"),
        "relayed under a named account": (False, "bridge", "<deputy> ", CHANNEL, "account=bridge"),
        "another channel's operator": (False, "elsewhere", "", OTHER, ""),
        "the same, in private ": (False, "elsewhere", "", BOT, ""),
    }
    for line in LINES:
        for who, (expected, nick, lead, target, tags) in speakers.items():
            assert await allowed(link, nick, lead + line, target, tags) == expected, (line, who)


async def test_the_nick_of_an_operator_who_left_carries_no_right(link):
    link.send(":opal!opal@opal.invalid QUIT :bye")
    assert not await allowed(link, "opal", "!config")


async def test_play_in_another_channel_is_pointed_to_the_chosen_one(link):
    link.say("opal", f"!config channels {CHANNEL.upper()}")
    await link.reply()
    link.say("ann", "!explore", target=OTHER)
    assert await link.reply(OTHER) == f"ann: The game is played in {CHANNEL}."
    link.say("ann", "!explore")
    assert "played in" not in await link.reply()


async def test_a_hidden_nick_is_not_repeated_in_the_channel(link):
    link.say("rude", "!inv")
    assert (await link.reply()).startswith("rude: ")
    link.say("opal", "!mod hide rude")
    stand_in = (await link.expect(r"shown as (player#\d+)"))[1]
    for line in ("!dip a", "!more", "!recipe katana"):
        link.say("rude", line)
        assert (await link.reply()).startswith(f"{stand_in}: ")


async def test_a_night_is_not_another_channels_operators_to_steer(link):
    link.say("elsewhere", "!night start", target=BOT)
    assert "not one of yours" in await link.reply("elsewhere")
    link.say("opal", "!night start")
    await link.expect("Round 1 of 5")
    for action in ("here", "stop", "pause", "next", "extend"):
        link.say("elsewhere", f"!night {action}", target=OTHER)
        assert "not one of yours" in await link.reply(OTHER)

    link.say("dep", "!night here", target=OTHER, tags="account=deputy")
    await link.expect(f"^PRIVMSG {CHANNEL} :dep moves game night 1 to {OTHER}")
    link.say("elsewhere", "!night stop", target=BOT)
    await link.expect(f"^PRIVMSG {OTHER} :elsewhere ends game night 1")
