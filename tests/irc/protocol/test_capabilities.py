"""An offer that changes, and a bouncer's other habits, in the order that soju and ZNC send them."""

import pytest

from bot.messages.origin import Networks
from bot.messages.reply import Reply
from tests.irc.client import BOT
from tests.irc.protocol.test_registration import LOGIN, take_credentials


async def key_of(link, echo, tags):
    link.say("ann", "!dip a", tags=tags)
    await link.reply()
    return echo.requests[-1].identity.key


async def test_an_offer_between_the_login_and_the_welcome_is_taken(server, start_bot, echo):
    await start_bot(**LOGIN)
    link = await server.accept()
    await take_credentials(link)
    link.send(":server 903 * :Success")
    await link.expect("^CAP END")
    link.send(":server CAP * NEW :account-tag sasl=PLAIN", f":server 001 {BOT} :Welcome")
    await link.acknowledge()
    await link.admit()
    assert await key_of(link, echo, "account=ann") == "irc:ann"
    negotiation = [line for line in link.heard if line.startswith("CAP")]
    assert negotiation == ["CAP LS 302", "CAP REQ :sasl", "CAP END", "CAP REQ :account-tag"]


async def test_accounts_are_asked_for_each_time_they_return(link, echo, caplog):
    for _ in range(2):
        link.send(f":server CAP {BOT} NEW :account-tag away-notify")
        link.say("ann", "!dip untagged")
        await link.acknowledge()
        assert await key_of(link, echo, "account=ann") == "irc:ann"
        link.send(f":server CAP {BOT} NEW :account-tag", f":server CAP {BOT} DEL :account-tag")
    await link.catch_up()
    assert link.heard.count("CAP REQ :account-tag") == 2
    assert [request.arguments for request in echo.requests] == ["a", "a"]
    assert caplog.text.count("stopped reporting accounts") == 2


async def test_a_late_offer_that_is_then_refused_leaves_guests_playing(link, echo):
    link.send(f":server CAP {BOT} NEW :account-tag", f":server CAP {BOT} NAK :account-tag")
    assert (await key_of(link, echo, "")).startswith("guest:ann:")


async def test_echoes_are_not_awaited_once_they_are_withdrawn(server, start_bot, monkeypatch):
    monkeypatch.setattr("bot.irc.outgoing.in_flight.ECHO_TIMEOUT", 3600)
    await start_bot(irc_line_interval=0.001)
    link = await server.accept()
    await link.offer("echo-message")
    await link.acknowledge()
    await link.welcome()
    await link.admit()
    link.send(f":server CAP {BOT} DEL :echo-message")
    for word in ("one", "two"):
        link.say("ann", f"!dip {word}")
        assert await link.reply() == f"ann: {word}"


async def test_a_bouncer_off_its_network_is_neither_a_player_nor_a_network(
    server, start_bot, echo, caplog
):
    echo.networks = Networks("libera", "elsewhere")
    await start_bot()
    link = await server.accept()
    await link.offer()
    await link.welcome()
    link.send(
        f":*status!znc@znc.in PRIVMSG {BOT} :You are currently disconnected from IRC.",
        f":BouncerServ!BouncerServ@BouncerServ PRIVMSG {BOT} :error: no such command",
        f"@batch=1;account=ann :ann!a@b PRIVMSG {BOT} :dip old",
        f":server 005 {BOT} NETWORK=Libera :are supported",
    )
    await link.admit()
    assert await key_of(link, echo, "account=ann") == "irc:ann"
    assert len(echo.requests) == 1
    assert "The game began on" not in caplog.text


@pytest.mark.parametrize(
    ("mark", "asked"),
    [
        ("znc.in/batch", "batch"),
        ("soju.im/bouncer-networks", "batch"),
        ("znc.in/self-message", "batch echo-message"),  # Servers offer this one too.
    ],
)
async def test_a_bouncer_is_not_asked_for_echoes(server, start_bot, mark, asked):
    await start_bot(irc_line_interval=2)
    link = await server.accept()
    await link.offer(f"batch echo-message {mark}")
    assert (await link.expect("^CAP REQ :(.*)"))[1] == asked


@pytest.mark.parametrize(
    "words",
    ["Disconnected from IRC. Reconnecting...", "IRC connection timed out.  Reconnecting..."],
)
async def test_news_waits_while_znc_is_cut_off(server, link, echo, words):
    link.send(f":*status!znc@znc.in PRIVMSG {BOT} :{words}")
    link = await server.accept()
    echo.night.announce(Reply("Round 2 begins."))
    await link.offer()
    await link.welcome()
    await link.admit()
    assert "Round 2 begins." in await link.reply()
