import re

import pytest
from hypothesis import given
from hypothesis import strategies as st

from bot.discord.ui.markdown import code, escape
from tests.discord.simulation import as_shown


@pytest.mark.parametrize(
    ("text", "escaped"),
    [
        ("**a** _b_ ~~c~~ ||d|| `e`", r"\*\*a\*\* \_b\_ \~\~c\~\~ \|\|d\|\| \`e\`"),
        ("@everyone <@&1> <#2> <t:3>", r"\@everyone \<\@&1\> \<\#2\> \<t\:3\>"),
        ("[*gift*](https://a.example)", r"\[\*gift\*\](https\://a\.example)"),
        ("discord.gg/forge", r"discord\.gg/forge"),
        ("# heading", r"\# heading"),
        ("-# small print", r"\-\# small print"),
        ("- item", r"\- item"),
        ("1. item", r"1\. item"),
        ("> quote", r"\> quote"),
        ("\\*", r"\\\*"),
        ("one\r\n- two", "one - two"),
    ],
)
def test_markup_is_escaped(text, escaped):
    assert escape(text) == escaped


def test_ordinary_game_text_is_left_alone():
    text = "Pack: h) a -1 executioner's mace (wielded), two-handed. Thirsty?"
    assert escape(text) == text


@given(st.text("\\*_~|`<>[]#@:.-/1a \n"))
def test_escaped_text_reads_the_same_and_has_no_markup_left(text):
    escaped = escape(text)
    assert as_shown(escaped) == " ".join(text.split())
    assert not set(re.sub(r"\\.", "", escaped)) & set("\\*_~|`<>[]#@")
    assert len(escaped) <= 2 * len(text)


def test_a_backtick_cannot_end_a_code_span():
    assert code("/dip *e*") == "`/dip *e*`"
    assert code("/dip ` *e*") == r"/dip \` \*e\*"
