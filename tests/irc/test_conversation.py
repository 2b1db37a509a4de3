"""Order, pacing and restraint, against a scripted server."""

from bot.irc.outgoing.reply_queue import PACED
from bot.irc.outgoing.token_bucket import BURST
from bot.irc.responder import BUSY, MISSES_ANSWERED_IN_A_ROW, NO_MORE
from bot.messages.reply import Reply


async def exhaust_burst(link):
    """The JOIN was the first line of it."""
    for _ in range(BURST - 1):
        link.say("warmup", "!dip a")
        await link.reply()


async def test_quoted_line_breaks_cannot_smuggle_in_a_command(link):
    link.say("ann", "!recipe x\x10r\x10nQUIT\rQUIT")
    assert await link.reply() == "ann: xrnQUIT QUIT"


async def test_a_slow_reply_holds_up_only_its_own_player(link, echo):
    link.say("ann", "!dip slow")
    link.say("ann", "!dip quick")
    link.say("bob", "!dip other")
    assert await link.reply() == "bob: other"
    echo.go_on.set()
    assert [await link.reply(), await link.reply()] == ["ann: slow", "ann: quick"]


async def test_more_waits_for_the_reply_that_it_continues(link, echo):
    echo.prepared["slow"] = Reply("word " * 100 + "end")
    link.say("ann", "!cookbook slow")
    link.say("ann", "!more")
    link.say("ann", "!more")
    await link.catch_up()
    echo.go_on.set()
    assert (await link.reply()).endswith("word (!more)")
    assert (await link.reply()).endswith("word end")
    assert await link.reply() == f"ann: {NO_MORE}"


async def test_a_quiet_reply_sends_nothing_and_frees_its_place(server, start_bot, echo):
    await start_bot(irc_line_interval=0.001)
    link = await server.accept_into_channel()
    echo.prepared["hush"] = Reply("Slow down.", quiet=True)
    for _ in range(PACED.per_player + 1):
        link.say("ann", "!dip hush")
        link.say("ann", "!dip a")
        assert await link.reply() == "ann: a"


async def test_an_auto_responder_is_not_argued_with_for_ever(link, echo):
    echo.prepared["gone fishing"] = Reply("gone fishing", ok=False)
    for _ in range(MISSES_ANSWERED_IN_A_ROW + 5):
        link.say("away", "Sorry, gone fishing", target="Forgebot")
    link.say("away", "dip a", target="Forgebot")
    link.say("away", "hello again", target="Forgebot")
    replies = [await link.reply("away") for _ in range(MISSES_ANSWERED_IN_A_ROW + 2)]
    assert replies == ["gone fishing"] * MISSES_ANSWERED_IN_A_ROW + ["a", "again"]


async def test_without_pacing_every_reply_has_its_own_line(link):
    for number in range(500):
        link.say("ann", f"!dip {number}")
    assert [await link.reply() for _ in range(500)] == [f"ann: {n}" for n in range(500)]


async def test_replies_share_a_line_only_when_the_burst_runs_out(server, start_bot):
    await start_bot(irc_line_interval=60)
    link = await server.accept_into_channel()
    link.send(*(f":{nick}!u@h PRIVMSG #forge :!dip a" for nick in ("ann", "bob", "cat", "dan")))
    assert [await link.reply() for _ in range(3)] == ["ann: a", "bob: a", "cat: a | dan: a"]


async def test_a_result_is_sent_before_an_earlier_look_up(link):
    link.send(":ann!u@h PRIVMSG #forge :!recipe axe", ":bob!u@h PRIVMSG #forge :!dip a")
    assert [await link.reply(), await link.reply()] == ["bob: a", "ann: axe"]


async def test_a_backlog_refuses_before_the_game_and_lets_pong_past(server, start_bot, echo):
    await start_bot(irc_line_interval=60)
    link = await server.accept_into_channel()
    await exhaust_burst(link)
    echo.requests.clear()
    for number in range(PACED.total * 3):
        link.say(f"player{number}", "!cookbook")
    await link.catch_up()
    await link.catch_up()
    assert link.heard[-3:] == ["PRIVMSG #forge :warmup: a", *["PONG :caught up"] * 2]
    assert len(echo.requests) == PACED.total


async def test_a_player_who_floods_is_told_once(server, start_bot, echo):
    await start_bot(irc_line_interval=0.01)
    link = await server.accept_into_channel()
    link.send(*[":ann!u@h PRIVMSG #forge :!dip slow"] * 20)
    assert await link.reply() == f"ann: {BUSY}"
    link.say("bob", "!dip a")
    assert await link.reply() == "bob: a"
    assert len(echo.requests) == PACED.per_player + 1
