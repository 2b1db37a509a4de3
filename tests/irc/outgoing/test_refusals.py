"""Each kind of refusal, in the form that its server gives it, at the default pace."""

import pytest

from bot.irc.outgoing.held_lines import HEADING
from bot.irc.outgoing.refusals import LIFETIME
from bot.irc.session import Timings
from bot.messages.blocks import Section
from bot.messages.reply import Reply
from tests.irc.client import BOLD, BOT, CHANNEL
from tests.irc.scripted import OTHER_CHANNEL, Link
from tests.irc.stage import now, real_night, staged
from tests.irc.virtual_time import in_virtual_time

MASK = f"{BOT}!forgebot@bot.invalid"
SLOW = Timings(poll=5)


class Refusing(Link):
    """A server without echoes, which answers a message with what `refusal` returns, if anything."""

    def __init__(self, reader, writer):
        super().__init__(reader, writer)
        self.refusal = lambda _target, _text: None
        self.refused = []

    async def read_line(self):
        while (line := await super().read_line()) and not self._takes(line):
            self.heard.pop()
        return line

    def _takes(self, line):
        match line.split(" ", 2):
            case ["PRIVMSG", target, text] if answer := self.refusal(target, text[1:]):
                self.refused.append(text[1:])
                self.send(f":server {answer}")
                return False
            case ["PRIVMSG", _, _]:
                self.acknowledge_line(line)
        return True

    def acknowledge_line(self, line):
        pass


class Echoing(Refusing):
    async def offer(self, capabilities="echo-message"):
        await super().offer(capabilities)
        await self.acknowledge()

    def acknowledge_line(self, line):
        self.send(f":{MASK} {line}")


either_server = pytest.mark.parametrize("link", [Echoing, Refusing])


def if_it_has(word, answer=f"404 {BOT} {CHANNEL} :Cannot send to channel"):
    return lambda _target, text: word in text and answer


def if_it_is_for(closed, answer):
    return lambda target, _text: target == closed and answer


def lines_of(*words):
    return Reply("", (Section("", tuple(f"{word} {'x' * 300}." for word in words)),))


def openings(lines):
    return [line.split()[1] for line in lines]


@either_server
@pytest.mark.parametrize("numeric", [404, 408])
@in_virtual_time
async def test_a_channel_that_refuses_formatting_gets_plain_lines(echo, settings, link, numeric):
    async with staged(echo, settings, link=link) as stage:
        stage.link.refusal = if_it_has(BOLD, f"{numeric} {BOT} {CHANNEL} :No formatting")
        for letter in "ab":
            echo.prepared[letter] = Reply(f"dips {letter}) an axe.", narrated=True)
            stage.link.say("ann", f"!dip {letter}")
            assert await stage.lines(1) == [f"{CHANNEL} ann: dips {letter}) an axe."]
        stage.link.refusal = lambda *_: None
        stage.whisper("bob", "dip a")
        assert BOLD in await stage.link.reply("bob")
    assert len(stage.link.refused) == 1


@either_server
@in_virtual_time
async def test_a_night_deals_in_a_channel_that_refuses_formatting(settings, link):
    async with real_night(settings, "!night start 1 0.5", Timings(poll=2), link=link) as stage:
        stage.link.refusal = if_it_has(BOLD)
        assert " ".join(await stage.lines(15)).count("Hand: a)") == 1
        assert "is over" in " ".join(await stage.lines(90))
    assert stage.link.refused


@in_virtual_time
async def test_formatting_returns_if_it_was_not_the_cause(echo, settings):
    echo.prepared["a"] = Reply("dips a) an axe.", narrated=True)
    async with staged(echo, settings, link=Echoing) as stage:
        stage.link.refusal = if_it_has("")
        stage.link.say("ann", "!dip a")
        await stage.listen(5)
        stage.link.refusal = lambda *_: None
        stage.link.send(f":op!u@h MODE {CHANNEL} -m")
        assert len(await stage.lines(5)) == 1
        stage.link.say("ann", "!dip a")
        assert BOLD in await stage.link.reply()


@in_virtual_time
async def test_a_filtered_line_of_an_announcement_is_dropped_alone(echo, settings, caplog):
    async with staged(echo, settings, link=Echoing) as stage:
        stage.link.refusal = if_it_has("rude")
        echo.night.announce(lines_of("one", "rude", "three"))
        echo.night.announce(Reply("Next."))
        assert openings(await stage.lines(6)) == ["one", "three", "Next."]
        assert not echo.night.unsent
    assert len(stage.link.refused) == 2
    assert caplog.text.count("Dropped a line") == 1


@either_server
@in_virtual_time
async def test_a_filtered_reply_holds_up_no_other_and_is_given_up(echo, settings, link):
    async with staged(echo, settings, SLOW, link=link) as stage:
        stage.link.refusal = if_it_has("rude")
        stage.link.say("ann", "!dip rude")
        await stage.listen(1)
        stage.link.say("bob", "!dip b")
        assert await stage.lines(1) == [f"{CHANNEL} bob: b"]
        assert await stage.lines(3 * LIFETIME) == []
    assert len(stage.link.refused) == (2 if link is Echoing else 4)


@in_virtual_time
async def test_many_filtered_lines_do_not_starve_a_good_one(echo, settings):
    async with staged(echo, settings, link=Echoing) as stage:
        stage.link.refusal = if_it_has("rude")
        echo.night.announce(lines_of("rude1", "rude2", "rude3", "rude4", "good"))
        assert openings(await stage.lines(45)) == ["good"]
        assert not echo.night.unsent


@pytest.mark.parametrize("numeric", [404, 439, 477])
@in_virtual_time
async def test_a_closed_channel_delays_no_other_and_is_given_up(echo, settings, numeric):
    channels = (CHANNEL, OTHER_CHANNEL)
    async with staged(echo, settings, Timings(poll=2), Echoing, irc_channels=channels) as stage:
        stage.link.send(f":{MASK} JOIN {OTHER_CHANNEL}")
        stage.link.refusal = if_it_is_for(OTHER_CHANNEL, f"{numeric} {BOT} {OTHER_CHANNEL} :No")
        echo.night.announce(Reply("Unheard."), OTHER_CHANNEL)
        for text in ("One.", "Two."):
            echo.night.announce(Reply(text))
            assert await stage.lines(3) == [f"{CHANNEL} {text}"]
            assert len(echo.night.unsent) == 1
        await stage.listen(LIFETIME - 30)
        assert echo.night.unsent
        await stage.listen(LIFETIME)
    assert not echo.night.unsent
    assert len(stage.link.refused) == (5 if numeric == 404 else 21)


@either_server
@in_virtual_time
async def test_a_muted_announcement_goes_on_in_order_and_repeats_nothing(echo, settings, link):
    async with staged(echo, settings, link=link) as stage:
        stage.link.refusal = if_it_has("later")
        echo.night.announce(lines_of("first", "later1", "later2", "later3"))
        said = await stage.lines(20)
        stage.link.refusal = lambda *_: None
        stage.link.send(f":op!u@h MODE {CHANNEL} +v {BOT}")
        said += await stage.lines(120)
    assert openings(said) == ["first", "later1", "later2", "later3"]


@in_virtual_time
async def test_unrealircds_flooded_channel_is_retried_soon_and_keeps_its_bold(echo, settings):
    echo.prepared["a"] = Reply("dips a) an axe.", narrated=True)
    flooded = f"404 {BOT} {CHANNEL} :Channel is being flooded. Message not delivered. ({CHANNEL})"
    async with staged(echo, settings, link=Echoing) as stage:
        stage.link.refusal = if_it_has("", flooded)
        stage.link.say("ann", "!dip a")
        await stage.listen(5)
        stage.link.refusal = lambda *_: None
        assert len(await stage.lines(3)) == 1
    assert BOLD in stage.link.heard[-1]


class Conversations:
    """UnrealIRCd's limit: ten recent nicks, a new one every 15 s, and 2 s more for each refusal."""

    def __init__(self):
        self._recent, self._next = [], now() - 9 * 15

    def __call__(self, target, _text):
        if target == CHANNEL or target in self._recent[-10:]:
            return None
        if now() < self._next:
            self._next += 2
            wait = f"Please wait {int(self._next - now())} seconds"
            return f"439 {BOT} {target} :Message target change too fast. {wait}"
        self._next += 15
        self._recent.append(target)
        return None


@either_server
@in_virtual_time
async def test_unrealircds_limit_on_conversations_loses_no_answer(echo, settings, caplog, link):
    players = [f"player{number}" for number in range(25)]
    async with staged(echo, settings, SLOW, link=link) as stage:
        stage.link.refusal = Conversations()
        stage.seat(*players)
        for nick in players:
            stage.whisper(nick, "dip secret")
        said = await stage.lines(60)
        stage.link.say("ann", "!dip a")
        soon = await stage.lines(5)
        assert f"{CHANNEL} ann: a" in soon
        said += soon + await stage.lines(260)
    assert [said.count(f"{nick} secret") for nick in players] == [1] * 25
    assert 0 < len(stage.link.refused) <= (15 if link is Echoing else 60)
    assert "To fetch" not in str(said)
    assert "ChanServ" not in caplog.text
    assert caplog.text.count("The server says of player24") <= 1


@pytest.mark.parametrize(
    ("link", "answer"),
    [
        (Echoing, f"477 {BOT} ann :You need an account"),
        (Echoing, f"494 {BOT} ann :cannot answer you"),
        (Echoing, f"531 {BOT} ann :No private messages"),
        (Refusing, f"716 {BOT} ann :is in +g mode"),
        (Refusing, f"486 {BOT} :Identify to message ann"),
        (Refusing, f"493 {BOT} :Share a channel with ann"),
    ],
)
@in_virtual_time
async def test_a_player_who_blocks_messages_is_named_once_and_can_fetch(
    echo, settings, link, answer
):
    async with staged(echo, settings, SLOW, link=link) as stage:
        stage.seat("ann")
        stage.link.refusal = if_it_is_for("ann", answer)
        stage.whisper("ann", "dip secret")
        stage.whisper("bob", "dip b")
        assert await stage.lines(200) == [
            "bob b",
            f"{CHANNEL} {HEADING}: ann. To fetch yours: /msg {BOT} more",
        ]
        stage.link.refusal = lambda *_: None
        stage.whisper("ann", "more")
        assert await stage.lines(2) == ["ann secret"]


@either_server
@pytest.mark.parametrize(
    "answer",
    [
        f"401 {BOT} ann :Refused",
        f"417 {BOT} :Refused",
        "FAIL PRIVMSG INVALID_UTF8 :Refused",
        f"599 {BOT} ann :Refused",
    ],
)
@in_virtual_time
async def test_a_hopeless_line_is_dropped_at_once_and_logged(echo, settings, caplog, link, answer):
    async with staged(echo, settings, SLOW, link=link) as stage:
        stage.link.refusal = if_it_is_for("ann", answer)
        stage.whisper("ann", "dip a")
        stage.whisper("bob", "dip b")
        assert await stage.lines(1) == ["bob b"]
        await stage.listen(120)
    assert stage.link.refused == ["a"]
    assert caplog.text.count("Refused") == 1


async def test_an_unknown_refusal_is_logged_once_whoever_it_names(link, caplog):
    for nick in ("ann", "bob"):
        link.send(f":server 599 {BOT} {nick} :Not {nick}", f":server FAIL * ODD {nick} :Not {nick}")
    link.send(f":server 422 {BOT} :No MOTD", f":server 301 {BOT} ann :Away")
    await link.catch_up()
    assert [message for message in caplog.messages if "server refused" in message] == [
        "The server refused something with 599: Not ann",
        "The server refused something with FAIL * ODD: Not ann",
    ]


async def test_a_line_that_the_server_quotes_back_is_not_logged(link, caplog):
    link.send(f":server 408 {BOT} {CHANNEL} :No control codes. Not sent: ann: secret")
    await link.catch_up()
    assert caplog.messages[-1] == f"The server says of {CHANNEL}: No control codes."
