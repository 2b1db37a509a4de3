from hashlib import sha256

import pytest

from bot.irc.identity import identify
from bot.irc.message import Message
from bot.request import Identity


def speaker(nick="Ann", userhost="ann@home.invalid", **tags):
    return identify(Message("privmsg", nick=nick, userhost=userhost, tags=tags))


def test_an_account_is_one_player_under_any_nick_and_host():
    assert speaker("ann_away", "x@work.invalid", account="Ann") == Identity("irc:ann", "ann_away")


@pytest.mark.parametrize("tags", [{}, {"account": "*"}, {"account": ""}, {"+account": "ann"}])
def test_without_an_account_the_speaker_is_a_guest_whose_host_is_not_stored(tags):
    origin = sha256(b"ann@home.invalid").hexdigest()[:16]
    assert speaker(**tags) == Identity(f"guest:ann:{origin}", "Ann", verified=False)


def test_a_guests_nick_from_another_host_is_another_player():
    assert speaker(userhost="ann@elsewhere.invalid").key != speaker().key


def test_accounts_that_only_some_networks_equate_stay_apart():
    assert speaker(account="ann[").key != speaker(account="ann{").key
