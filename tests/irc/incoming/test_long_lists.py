"""Packs that take more than one message."""

from types import SimpleNamespace

from bot.framework.arguments import MAX_LIST
from bot.framework.pastes import LONGEST_PAUSE, TOO_LONG
from bot.irc.incoming.addressing import Speech
from bot.irc.incoming.multiline import Listener
from bot.messages.request import Identity, Paste, Request
from bot.text.parse.screen_marks import MAX_ROWS
from tests.irc.client import BOT
from tests.recordings import screen

PACK = ["Coins", "$ - 7 gold pieces", "Weapons", "a - a dagger", "i - a spear"]


async def test_a_private_paste_is_silent_and_serves_its_owner_anywhere(link, echo):
    for line in PACK:
        link.say("ann", line, target=BOT)
    link.say("ann", "canforge", target=BOT)
    assert await link.reply("ann") == "canforge"
    for nick in ("ann", "bob"):
        link.say(nick, "!plan axe")
        await link.reply()
    assert [request.last_paste for request in echo.requests] == [Paste("\n".join(PACK))] * 2 + [
        None
    ]


async def test_a_whole_screen_draws_no_reply_and_keeps_its_columns(link, echo):
    rows = [
        row.rstrip() for row in screen("hackem-tty-barbarian-80x24").splitlines() if row.strip()
    ]
    for row in (*rows, "canforge"):
        link.say("ann", row, target=BOT)
    assert await link.reply("ann") == "canforge"
    assert [request.last_paste.text.splitlines() for request in echo.requests] == [rows]


async def test_inventory_lines_in_a_channel_are_only_talk(link, echo):
    link.say("ann", "a - a dagger")
    link.say("ann", "!canforge")
    await link.reply()
    assert [request.last_paste for request in echo.requests] == [None]


async def test_an_overlong_paste_is_warned_about(link):
    for _ in range(MAX_ROWS + 1):
        link.say("ann", "# - a rock", target=BOT)
    assert await link.reply("ann") == TOO_LONG


async def test_a_list_continues_in_the_same_players_next_message_there(link):
    link.say("ann", "!canforge dagger,")
    link.say("bob", "me too")
    link.say("ann", "a - a secret", target=BOT)
    link.say("ann", "spear;")
    link.say("ann", f"{BOT}: axe")
    assert await link.reply() == "ann: dagger, spear; axe"


async def test_a_list_continues_in_private_without_a_prefix(link):
    link.say("ann", "canforge a - a dagger,", target=BOT)
    link.say("ann", "b - a spear", target=BOT)
    assert await link.reply("ann") == "a - a dagger, b - a spear"


async def test_a_new_command_abandons_the_list_and_other_commands_never_wait(link):
    link.say("ann", "!canforge dagger,")
    link.say("ann", "!dip a,")
    link.say("ann", "spear")
    link.say("ann", "!dip b")
    assert [await link.reply(), await link.reply()] == ["ann: a,", "ann: b"]


async def test_an_endless_list_is_handed_over_once_it_is_too_long(link, echo):
    link.say("ann", "!canforge dagger,")
    for _ in range(MAX_LIST // 400):
        link.say("ann", "x" * 399 + ",")
    await link.reply()
    (request,) = echo.requests
    assert MAX_LIST < len(request.arguments) < MAX_LIST + 400


def test_talk_long_after_an_unfinished_list_is_not_part_of_it(clock):
    calls = []
    listener = Listener(SimpleNamespace(accept=calls.append), None, clock)
    speech = Speech(Request(Identity("irc:ann", "ann"), ""), "#forge")
    for pause, words in ((LONGEST_PAUSE * 2, "hello"), (LONGEST_PAUSE, "spear")):
        listener.hear(speech._replace(text="!canforge axe,"))
        clock.now += pause
        listener.hear(speech._replace(text=words))
    assert [call.request.arguments for call in calls] == ["axe, spear"]
