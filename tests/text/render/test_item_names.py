import pytest
from hypothesis import given
from hypothesis import strategies as st

from bot.gamedata.loader import load_variant
from bot.text.bad_input import BadInput
from bot.text.parse.cleanup import tidy
from bot.text.parse.item import read_item
from bot.text.render.item_names import an_item, item_name
from tests.rules.workbench import item
from tests.support.strategies import items, variants


@given(st.data(), variants, st.sampled_from([item_name, an_item]))
def test_a_printed_item_reads_back_the_same(data, variant, printer):
    original = data.draw(items(variant))
    assert item(printer(original), variant.key) == original


@pytest.mark.parametrize(
    ("typed", "printed"),
    [
        ("LONG-SWORD", "a long sword"),
        ("longsword.", "a long sword"),
        ("\u201clong sword\u201d", "a long sword"),
        ("lo\u200bng\u00a0 sword", "a long sword"),
        ("\u22121 dagger", "a -1 dagger"),
        ("mithril +2 holy two handed sword", "a blessed +2 mithril two-handed sword"),
        ("three knives", "3 knives"),
        ("2x rubies", "2 rubies"),
        ("an uncursed +0 pair of dwarven boots (being worn)", "dwarvish boots"),
        ("drow dagger", "a dark elven dagger"),
        ("stone", "a rock"),
        ("stone dagger", "a stone dagger"),
        ("crystal plate mail", "crystal plate mail"),
        ("crystal dwarvish spear", "a gemstone dwarvish spear"),
        ("shield of reflection and warning", "a shield of reflection and warning"),
        ("helmet of fire", "a helmet of fire resistance"),
        ("blacksmith hammer (0:3)", "a blacksmith hammer (3 charges)"),
        ("eye of vecna", "The Eye of Vecna"),
        ("the cursed eye of vecna", "the cursed Eye of Vecna"),
        ("fire brand", "Fire Brand"),
    ],
)
def test_names_as_people_type_them(typed, printed):
    assert an_item(item(tidy(typed))) == printed


@pytest.mark.parametrize("text", ["blessed cursed axe", "iron steel axe", "+1 +2 axe", "2 3 darts"])
def test_a_contradiction_is_refused(text):
    with pytest.raises(BadInput, match="contradicts"):
        read_item(load_variant("evilhack"), text)
