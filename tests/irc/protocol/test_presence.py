import pytest

from bot.irc.protocol.message import Message
from bot.irc.protocol.presence import Presence


@pytest.mark.parametrize(
    ("casemapping", "same"),
    [
        ("ascii", ["BOT[^"]),
        ("rfc1459-strict", ["BOT[^", "bot{^"]),
        ("rfc1459", ["BOT[^", "bot{^", "bot{~"]),
    ],
)
def test_names_are_compared_as_the_server_compares_them(settings, casemapping, same):
    presence = Presence(settings, "bot[^", send=lambda _: None)
    presence.handle(Message("featurelist", ("bot[^", f"CASEMAPPING={casemapping}", "supported")))
    assert list(filter(presence.is_me, ["BOT[^", "bot{^", "bot{~"])) == same


def test_only_what_is_missing_is_asked_for(settings):
    sent = []
    two_channels = settings.model_copy(update={"irc_channels": ("#Forge", "#hack")})
    presence = Presence(two_channels, "Forgebot1", sent.append)
    presence.handle(Message("join", ("#forge",), "Forgebot1"))
    presence.handle(Message("join", ("#hack",), "ann"))
    presence.handle(Message("kick", ("#forge", "ann"), "op"))
    presence.handle(Message("nick", ("Forgebot",), "Forgebot1"))
    presence.restore()
    assert sent == ["JOIN #hack"]


@pytest.mark.parametrize("numeric", ["415", "470", "480", "486", "707", "716"])
async def test_solanums_numerics_are_logged(link, caplog, numeric):
    link.send(f":server {numeric} Forgebot #forge :No")
    await link.catch_up()
    assert "The server says of #forge: No" in caplog.messages


def test_a_ban_is_logged_once_and_not_at_every_retry(settings, caplog):
    presence = Presence(settings, "Forgebot", send=lambda _: None)
    for _ in range(3):
        presence.handle(Message("474", ("Forgebot", "#forge", "You are banned")))
    assert caplog.messages == ["The server says of #forge: You are banned"]
