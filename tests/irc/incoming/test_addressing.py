import pytest

from bot.irc.incoming.addressing import read_speech, with_command
from bot.irc.protocol.members import Members
from bot.irc.protocol.message import Message
from bot.irc.protocol.presence import Presence

BEHOLDERS_WORDS = """
    8ball asc beer booze coffee coltest commands dumplog goat hello help irclog lastasc lastgame
    lotg ping players pom porn potion race rcedit rng role rum rumor rumour sb scores scotch
    setmintc source status streak tea tell tequila time ttyrec variant vodka whereis whiskey whisky
    who d 2d6
"""


@pytest.fixture
def hear(settings):
    settings = settings.model_copy(update={"irc_channels": ("#forge",)})
    presence = Presence(settings, "Forgebot", send=lambda _: None)
    presence.handle(Message("join", ("#forge",), "Forgebot"))

    def hear(text, target="#forge", nick="ann", userhost="ann@home", prefix="!", **tags):
        message = Message("privmsg", (target, text), nick, userhost, tags)
        chosen = settings.model_copy(update={"prefix": prefix})
        speech = read_speech(message, presence, Members(presence), chosen)
        return speech and with_command(speech)

    return hear


@pytest.mark.parametrize(
    ("target", "text", "command", "arguments", "answered_in"),
    [
        ("#forge", "!dip a", "dip", "a", "#forge"),
        ("#FORGE", " \x02!CRAFT\x02  b c ", "craft", "b c", "#FORGE"),
        ("#forge", "Forgebot: dip a", "dip", "a", "#forge"),
        ("#forge", "forgebot, !dip a", "dip", "a", "#forge"),
        ("#forge", "Forgebot: Help dip", "forgehelp", "dip", "#forge"),
        ("#forge", "@Forgebot recipe katana", "recipe", "katana", "#forge"),
        ("#forge", "@forgebot: !dip a", "dip", "a", "#forge"),
        ("#forge", "@\u200bF\u200borgebot dip a", "dip", "a", "#forge"),
        ("#forge", "Forgebot : dip a", "dip", "a", "#forge"),
        ("#forge", "Forgebot !dip a", "dip", "a", "#forge"),
        ("#forge", "Forgebot recipe katana", "recipe", "katana", "#forge"),
        ("Forgebot", "@Forgebot dip a", "dip", "a", "ann"),
        ("#forge", "!more", "more", "", "#forge"),
        ("Forgebot", "dip a", "dip", "a", "ann"),
        ("FORGEBOT", "!help", "forgehelp", "", "ann"),
        ("#forge", "Forgebot: what makes a katana", "what", "makes a katana", "#forge"),
        ("#forge", "Forgebot: hi", "hi", "", "#forge"),
        ("Forgebot", "hello there", "hello", "there", "ann"),
    ],
)
def test_commands(hear, target, text, command, arguments, answered_in):
    call = hear(text, target)
    assert (call.request.command, call.request.arguments) == (command, arguments)
    assert call.target == answered_in
    assert call.request.private == (answered_in == "ann")


@pytest.mark.parametrize(
    "text",
    [
        "dip a",
        "!",
        "! dip a",
        "!help",
        "!lastgame",
        "!scores",
        "hi",
        "@dip",
        "bob: !dip a",
        "Forgebot: thanks",
        "@Forgebot thanks",
        "@Forgebot",
        "@Forgebot2 dip a",
        "@bob dip a",
        "Forgebot is a lot of fun",
        "Forgebot drop rates are low",
        "",
    ],
)
def test_other_talk_in_a_channel_is_left_alone(hear, text):
    assert hear(text) is None


@pytest.mark.parametrize(
    "circumstance",
    [
        {"bot": ""},
        {"nick": "Forgebot"},
        {"userhost": ""},
        {"target": "@#forge"},
        {"target": "$*"},
    ],
)
def test_only_live_chat_from_people_counts(hear, circumstance):
    assert hear("!dip a", **circumstance) is None


def test_beholders_commands_are_left_to_beholder(hear):
    assert [word for word in BEHOLDERS_WORDS.split() if hear(f"!{word}")] == []


def test_ctcp_is_not_a_command(hear):
    assert hear("\x01VERSION\x01", "Forgebot") is None


def test_the_operators_prefix_replaces_the_usual_one(hear):
    assert hear("!dip a", prefix="f.") is None
    assert hear("f.dip a", prefix="f.").request.prefix == "f."


def test_the_message_id_becomes_the_request_id(hear):
    assert hear("!dip a", msgid="1FB~7").request.id == "irc:1FB~7"
    assert hear("!dip a").request.id is None
