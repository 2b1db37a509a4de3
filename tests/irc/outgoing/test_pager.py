import re

import pytest
from hypothesis import given
from hypothesis import strategies as st

from bot.irc.incoming.addressing import Speech
from bot.irc.outgoing.pager import UNFINISHED_REPLIES_KEPT, Pager
from bot.irc.protocol.wire import room_for_text
from bot.messages.blocks import Section
from bot.messages.buttons import Suggestion
from bot.messages.reply import Reply
from bot.messages.request import Identity, Request

SWORDS = tuple(f"sword number {number}" for number in range(60))
LONG = Reply("Recipes.", (Section("Weapons", SWORDS),), (Suggestion("Try", "recipe katana"),))


def call(nick="ann", channel="#forge"):
    return Speech(Request(Identity(f"irc:{nick}", nick), "cookbook"), channel)


def all_lines(reply, caller):
    pager = Pager("Forgebot")
    return [pager.start(caller, reply), *iter(lambda: pager.resume(caller), None)]


def test_a_reply_runs_together_in_one_line():
    reply = Reply(
        "finds a forge.",
        (Section("Pack", ("a) hammer", "b) dagger")), Section("Worn", ("mail, rusty", "helm"))),
        (Suggestion("Try", "forge b c"), Suggestion("Thirsty?", "quaff")),
        narrated=True,
    )
    assert all_lines(reply, call()) == [
        "ann: finds a forge. Pack: \x02a)\x02 hammer, \x02b)\x02 dagger. "
        "Worn: mail, rusty; helm. Try !forge b c · Thirsty? !quaff"
    ]


def test_in_private_the_reply_is_a_whole_sentence():
    assert all_lines(Reply("sips.", narrated=True), call(channel=None)) == ["ann sips."]


@pytest.mark.parametrize("summary", ["!dip takes an item.", "@tell bob", "\x02!kick bob"])
def test_no_line_starts_like_a_command(summary):
    [line] = all_lines(Reply(summary), call(channel=None))
    assert line.startswith("ann: ")


def test_a_users_words_stay_text():
    [line] = all_lines(Reply("No \x01ACTION\r\nQUIT @everyone <@&1> @bob."), call())
    assert line == "ann: No ACTION  QUIT @\u200beveryone <@\u200b&1> @\u200bbob."


def test_no_part_of_a_reply_can_ping_across_a_bridge():
    ping = "@\x02everyone"
    [line] = all_lines(Reply(ping, (Section(ping, (ping,)),), (Suggestion(ping, ping),)), call())
    assert line.count("@") == line.count("@\u200beveryone") == 5


def test_pack_letters_are_bold_in_narration_but_not_in_quoted_words():
    assert all_lines(Reply("forges h) an axe (a) b.", narrated=True), call()) == [
        "ann: forges \x02h)\x02 an axe (a) b."
    ]
    assert all_lines(Reply("No item x h) \x02axe.", ok=False), call()) == ["ann: No item x h) axe."]


@pytest.mark.parametrize("shift", range(7))
def test_bold_is_counted_and_closed_wherever_a_line_breaks(shift):
    reply = Reply("x" * shift + " a) b" * 200, (Section("Pack", ("c) d",) * 99),), narrated=True)
    lines = all_lines(reply, call())
    assert all(len(line.encode()) <= room_for_text("Forgebot", "#forge") for line in lines)
    assert sum(len(re.findall("\x02[ac]\\)\x02", line)) for line in lines) == 299


def test_a_long_reply_breaks_between_entries_and_keeps_its_suggestion_in_sight():
    first, *middle, last = lines = all_lines(LONG, call())
    assert first.endswith(", (!more) Try !recipe katana")
    assert middle
    assert all(re.fullmatch(r"ann: Weapons: sword .*\d, \(!more\)", line) for line in middle)
    assert last.endswith("sword number 59.")
    assert tuple(re.findall(r"sword number \d+", "\n".join(lines))) == SWORDS


wording = st.builds(str.__mul__, st.text("xé \N{FIRE}", max_size=8), st.integers(1, 80))


@given(wording, st.lists(wording, max_size=6), st.lists(wording, max_size=2))
def test_every_line_fits_as_relayed_and_nothing_is_lost(summary, entries, leads):
    channel = "#" + "c" * 49
    suggestions = tuple(Suggestion(lead, "dip") for lead in leads)
    reply = Reply(summary, (Section("Title", tuple(entries)),), suggestions)
    lines = all_lines(reply, call("n" * 30, channel))
    for line in lines:
        relayed = f":Guest1234567!~abcdefghij@{'h' * 63} PRIVMSG {channel} :{line}\r\n"
        assert len(relayed.encode()) <= 512
    for character in "xé\N{FIRE}":
        assert "".join(lines).count(character) == "".join([summary, *entries, *leads]).count(
            character
        )


def test_the_rest_belongs_to_one_player_in_one_place():
    pager = Pager("Forgebot")
    pager.start(call(channel=None), LONG)
    assert pager.resume(call()) is None
    assert pager.resume(call("bob", channel=None)) is None
    assert pager.resume(call(channel=None))


def test_a_new_reply_replaces_the_rest_of_the_last():
    pager = Pager("Forgebot")
    pager.start(call(), LONG)
    pager.start(call(), Reply("Short."))
    assert pager.resume(call()) is None


def test_the_oldest_unfinished_reply_is_forgotten():
    pager = Pager("Forgebot")
    for number in range(UNFINISHED_REPLIES_KEPT + 1):
        pager.start(call(f"p{number}"), Reply("long " * 100))
    assert pager.resume(call("p0")) is None
    assert pager.resume(call("p1"))
