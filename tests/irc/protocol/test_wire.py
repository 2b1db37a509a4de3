import pytest
from hypothesis import given
from hypothesis import strategies as st

from bot.irc.protocol.wire import clip, encode_line, plain


@pytest.mark.parametrize(
    ("typed", "text"),
    [
        ("\x02long\x02 \x0304,12sword\x0f", "long sword"),
        ("\x04ff8800lava", "lava"),
        ("a\r\nQUIT\0", "a  QUIT"),
        ("\x01ACTION\x01", "ACTION"),
        ("\u202edrows", "drows"),
        ("épée\t\N{CROSSED SWORDS}", "épée \N{CROSSED SWORDS}"),
    ],
)
def test_only_text_is_left(typed, text):
    assert plain(typed) == text


@pytest.mark.parametrize("room", [2, 3, 4, 5])
def test_a_character_on_the_boundary_is_left_out_whole(room):
    assert clip("ab\N{FIRE}", room) == "ab"


@given(st.text("a \r\n\0\N{FIRE}", max_size=20), st.integers(1, 600))
def test_any_text_is_sent_as_one_valid_line(text, repeats):
    sent = encode_line(text * repeats)
    assert len(sent) <= 512
    assert sent.endswith(b"\r\n")
    assert set(sent[:-2].decode()).isdisjoint("\r\n\0")
