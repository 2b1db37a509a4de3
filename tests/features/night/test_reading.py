from datetime import timedelta

import pytest
from hypothesis import given
from hypothesis import strategies as st

from bot.features.night.rounds.forge.entry import written
from bot.features.night.rounds.forge.reading import read_work, split_dips
from bot.features.night.text.reading import read_extension, read_terms
from bot.text.bad_input import BadInput


@pytest.mark.parametrize(
    ("typed", "work", "dips"),
    [
        ("(a+b)+(c+d) dip 4", "(a+b)+(c+d)", 4),
        ("( A + B ) + ( C + D ), Dip 4.", "(a+b)+(c+d)", 4),
        ("[a,b]{c&d} dips: 4", "(a+b)+(c+d)", 4),
        ("(a+b)+(c+d)dip4", "(a+b)+(c+d)", 4),
        ("a b c", "(a+b)+c", 0),
        ("a+b dip 2;", "a+b", 2),
        ("a+(b+c) and 10 dips", "a+(b+c)", 10),
        ("forge a and b, then dip 3 times", "a+b", 3),
        ("dip x2 b with a", "b+a", 2),
        ("((a+b)) no dips", "a+b", 0),
        ("d+f 1 dip", "d+f", 1),
        ("d+c 2", "d+c", 2),
        ("ab+cd", "(a+b)+(c+d)", 0),
    ],
)
def test_an_entry_as_people_type_it(typed, work, dips):
    forging, count = split_dips(typed)
    assert (written(read_work(forging)), count or 0) == (work, dips)


@pytest.mark.parametrize(
    ("typed", "box", "cause"),
    [
        ("a", "", "at least two letters"),
        ("dip 3", "", "at least two letters"),
        ("dagger + spear", "", '"dagger" is no letter'),
        ("a+4+b", "", '"4" is no letter'),
        ("(a+b+c", "", "brackets"),
        (")a+b(", "", "brackets"),
        ("a+()+b", "", "brackets"),
        ("a+b dip", "", "0 to 10"),
        ("a+b dip 11", "", "0 to 10"),
        ("a+b dip -1", "", "0 to 10"),
        ("a+b dip 1e9", "", "0 to 10"),
        ("a+b dip \u00b2", "", "0 to 10"),
        ("a+b", "many", "0 to 10"),
        ("a+b dip 2", "3", "two numbers"),
        ("(" * 190 + "a+b" + ")" * 190, "", "more than a hand holds"),
    ],
)
def test_a_wrong_entry_names_its_fault(typed, box, cause):
    with pytest.raises(BadInput, match=cause):
        read_work(split_dips(typed, box)[0])


@given(st.recursive(st.sampled_from("abcdefgh"), lambda w: st.tuples(w, w), max_leaves=8))
def test_what_is_written_reads_back(part):
    assert read_work(written((part, "a"))) == (part, "a")


@pytest.mark.parametrize(
    ("typed", "box", "rounds", "seconds", "variant"),
    [
        ("", "", 5, 120, ""),
        ("3", "", 3, 120, ""),
        ("3 2", "", 3, 120, ""),
        ("3, 2", "", 3, 120, ""),
        ("3x2 Hack'EM", "", 3, 120, "hackem"),
        ("3 rounds of 90 seconds each", "", 3, 90, ""),
        ("2 min, 4 rounds", "", 4, 120, ""),
        ("10 minutes", "", 5, 600, ""),
        ("4 1,5", "", 4, 90, ""),
        ("", "0.5", 5, 30, ""),
        ("3 1m30", "", 3, 90, ""),
        ("3 rounds of a minute and a half", "", 3, 90, ""),
        ("1 min and 30 secs, 4 rounds", "", 4, 90, ""),
        ("2 min 4", "", 4, 120, ""),
        ("1 1h", "", 1, 3600, ""),
        ("2", "2M", 2, 120, ""),
        ("2", "45s", 2, 45, ""),
    ],
)
def test_a_hosts_terms(typed, box, rounds, seconds, variant):
    assert read_terms(typed, box) == (rounds, timedelta(seconds=seconds), variant)


@pytest.mark.parametrize(
    ("typed", "cause"),
    [
        ("0", "1 to 10 rounds"),
        ("11", "1 to 10 rounds"),
        ("-1", "no number of rounds"),
        ("1.5", "no number of rounds"),
        ("five", "no number of rounds"),
        ("3 0", "3 seconds to 60 minutes"),
        ("3 61", "3 seconds to 60 minutes"),
        ("3 2 1", "no length of time"),
        ("3 2 1m", "two lengths"),
    ],
)
def test_wrong_terms_name_their_fault(typed, cause):
    with pytest.raises(BadInput, match=cause):
        read_terms(typed)


@pytest.mark.parametrize(("typed", "seconds"), [("", 120), ("+1", 60), ("by 30 seconds", 30)])
def test_an_extension(typed, seconds):
    assert read_extension(typed).total_seconds() == seconds
