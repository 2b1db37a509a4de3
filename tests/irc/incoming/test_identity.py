from hashlib import sha256

import pytest

from bot.irc.incoming.identity import identify
from bot.irc.protocol.message import Message
from bot.messages.request import Identity


@pytest.fixture
def speaker(settings):
    settings = settings.model_copy(update={"irc_admins": ("Wizard",)})

    def speaker(nick="Ann", userhost="ann@home.invalid", **tags):
        return identify(Message("privmsg", nick=nick, userhost=userhost, tags=tags), settings)

    return speaker


def test_an_account_is_one_player_under_any_nick_and_host(speaker):
    away = speaker("ann_away", "x@work.invalid", account="Ann")
    assert (away.key, away.name, away.verified) == ("irc:ann", "ann_away", True)


def test_keys_and_hashes_are_those_that_release_0_3_0_stored(speaker):
    guest = speaker("Ann", "~Ann@Host.example")
    assert (guest.key, guest.host) == ("guest:ann:c9b29754cffc4dd2", "97402d7173360846")
    assert speaker(account="Ann[x]").key == "irc:ann[x]"


def test_an_admin_is_an_account_and_never_a_nick(speaker):
    assert speaker("anyone", account="wiZARD").admin
    assert not speaker("Wizard").admin
    assert not speaker("Wizard", account="ann").admin


def test_someone_who_logs_in_brings_the_key_they_had_as_a_guest(speaker):
    assert speaker(account="smith").guest_key == speaker().key


@pytest.mark.parametrize("tags", [{}, {"account": "*"}, {"account": ""}, {"+account": "ann"}])
def test_without_an_account_the_speaker_is_a_guest_whose_host_is_not_stored(speaker, tags):
    origin = sha256(b"ann@home.invalid").hexdigest()[:16]
    guest = speaker(**tags)
    assert guest == Identity(f"guest:ann:{origin}", "Ann", verified=False, host=guest.host)
    assert int(guest.host, 16)


def test_a_guests_nick_from_another_host_is_another_player(speaker):
    assert speaker(userhost="ann@elsewhere.invalid").key != speaker().key


def test_accounts_that_only_some_networks_equate_stay_apart(speaker):
    assert speaker(account="ann[").key != speaker(account="ann{").key


async def test_an_account_leads_back_through_a_cloak_to_that_guest_alone(link, echo):
    link.say("ann", "!dip a")
    link.send(":ann!ann@ann.invalid CHGHOST ann user/ann")
    for tags, mask in [("@account=ann ", "ann@user/ann"), ("@account=eve ", "ann@user/eve")]:
        link.send(f"{tags}:ann!{mask} PRIVMSG #forge :!dip a")
    for _ in range(3):
        await link.reply()
    guest, registered, stranger = (request.identity for request in echo.requests)
    assert registered.guest_key == guest.key != stranger.guest_key
