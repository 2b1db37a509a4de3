"""Who may host, and what else a request says about where it was made."""

import pytest

from bot.messages.request import Place, Platform
from tests.irc.client import BOT, CHANNEL

FEATURES = f":server 005 {BOT} PREFIX=(qaohv)~&@%+ CHANMODES=beI,k,fl,imnt :are supported"
NAMES = f":server 353 {BOT} = {CHANNEL} :~own &adm @op[1] %half +voice ~@both ann {BOT}"
EVERYONE = ["own", "adm", "op[1]", "half", "voice", "both", "ann"]
HOSTS = {"own", "adm", "op[1]", "both"}


@pytest.fixture
def ask(link, echo):
    link.send(FEATURES, NAMES)

    async def ask(nick, target=CHANNEL, link=link):
        link.say(nick, "!dip a", target)
        await link.expect("^PRIVMSG ")
        return echo.requests[-1]

    return ask


@pytest.mark.parametrize(
    ("events", "gained", "lost"),
    [
        ([], [], []),
        ([":own!u@h MODE #FORGE +o-o ANN OP{1}"], ["ann"], ["op[1]"]),
        ([":own!u@h MODE #forge +hv ann ann", f":{BOT} MODE {BOT} +o"], [], []),
        ([":own!u@h MODE #forge +lbko 20 half voice ann"], ["ann"], []),
        ([":own!u@h MODE #forge -lmk+fo half voice ann"], ["ann"], []),
        ([":own!u@h MODE #forge +oo ann"], ["ann"], []),
        ([":own!u@h MODE #forge -qq both own"], [], ["own"]),
        ([":own!u@h MODE #elsewhere +o ann"], [], []),
        ([":ann!u@h QUIT", ":adm!u@h NICK ann"], ["ann"], ["adm"]),
        ([":adm!u@h NICK ADM"], [], []),
        ([":adm!u@h QUIT :*.net *.split", ":adm!thief@h JOIN #forge"], [], ["adm"]),
        ([":adm!u@h PART #forge", ":own!u@h KICK #forge both :Out"], [], ["adm", "both"]),
        ([f":own!u@h KICK #forge {BOT}", f":{BOT}!u@h JOIN #forge"], [], HOSTS),
        ([f":{BOT}!u@h JOIN #trap", f":server 353 {BOT} = #trap :@ann"], [], []),
    ],
)
async def test_operators_and_those_above_them_may_host(link, ask, events, gained, lost):
    link.send(*events)
    for target in (CHANNEL, BOT):
        hosts = {nick for nick in EVERYONE if (await ask(nick, target)).may_host}
        assert hosts == HOSTS.union(gained).difference(lost)


async def test_a_quiet_is_not_taken_for_an_owner(link, ask):
    libera = f":server 005 {BOT} PREFIX=(ov)@+ CHANMODES=eIbq,k,flj,imnt :are supported"
    link.send(libera, ":own!u@h MODE #forge +qo ann voice")
    assert not (await ask("ann")).may_host
    assert (await ask("voice")).may_host


async def test_ranks_are_forgotten_with_the_connection(server, link, ask):
    assert (await ask("own")).may_host
    link.hang_up()
    assert not (await ask("own", link=await server.accept_into_channel())).may_host


async def test_a_rank_holds_only_in_its_own_channel_and_in_private(server, start_bot, echo):
    await start_bot(irc_channels=(CHANNEL, "#other"))
    link = await server.accept_into_channel()
    link.send(f":{BOT}!u@h JOIN #other", f":server 353 {BOT} = #other :@ann")
    for target in (CHANNEL, "#other", BOT):
        link.say("ann", "!dip a", target)
        await link.expect("^PRIVMSG ")
    assert [request.may_host for request in echo.requests] == [False, True, True]


async def test_a_bridges_rank_is_not_lent_to_its_players(server, start_bot, echo):
    await start_bot(irc_relays=("bridge",))
    link = await server.accept_into_channel()
    link.send(f":server 353 {BOT} = {CHANNEL} :@bridge @ann")
    link.say("bridge", "<ann> !dip a", tags="account=bridge")
    await link.reply()
    [request] = echo.requests
    assert (request.may_host, request.private_prefix) == (False, "")


async def test_the_place_is_spelled_as_configured(ask):
    assert (await ask("ann", "#FORGE")).place == Place(Platform.IRC, CHANNEL)
    assert (await ask("ann", BOT)).place is None


async def test_the_private_prefix_follows_the_bots_nick(link, ask):
    link.send(f":{BOT}!u@h NICK Guest7")
    assert (await ask("ann")).private_prefix == "/msg Guest7 "
