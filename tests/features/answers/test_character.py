"""Reading a described character, and saying what was assumed."""

import pytest

from bot.features.answers.character import Character, Strength, assumptions, take_character
from bot.rules.model.house_rules import Skill
from bot.text.bad_input import BadInput


def test_options_are_read_from_anywhere():
    assert take_character(
        "XL=9 katana str = 18/50, dex:14 vs newt luck=-2 skill=skil role=undead slayer "
        "race=dwarven align=law"
    ) == (
        Character("Undead Slayer", "dwarf", "lawful", 9, Strength(18, 50), 14, -2, Skill.SKILLED),
        "katana vs newt",
    )


@pytest.mark.parametrize("typed", ["18/**", "18/100", "18/00"])
def test_full_percentile_strength(typed):
    strength = take_character(f"str={typed}")[0].strength
    assert Strength(18, 99) < strength < Strength(19)
    assert str(strength) == "18/**"


@pytest.mark.parametrize(
    ("typed", "reason"),
    [
        ("xl=31", "a number from 1 to 30"),
        ("xl= dex=9", "Nothing follows xl="),
        ("str=17/50", "18/50 or 18/"),
        ("luck=14", "from -13 to 13"),
        ("role=plumber", "Valkyrie"),
        ("xl=3 level=4", "given twice"),
    ],
)
def test_a_bad_option_is_refused_with_what_would_fit(typed, reason):
    with pytest.raises(BadInput, match=reason):
        take_character(typed)


def test_only_what_was_used_and_unsaid_is_called_assumed():
    character = Character(luck=0).over(Character(xl=3, luck=5))
    assert character == Character(xl=3, luck=0)
    assert assumptions(character, "xl", "strength", "luck", "race") == "Assumed: Str 14, human."
    assert assumptions(character, "xl") == ""


def test_discords_option_holds_a_character_and_nothing_else():
    assert take_character("katana xl=3", "luck=2") == (Character(xl=3, luck=2), "katana")
    with pytest.raises(BadInput, match="describes no character"):
        take_character("katana", "xl=3 brave")
