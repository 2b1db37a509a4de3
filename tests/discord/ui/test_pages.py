"""A reply's text, as markdown."""

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from bot.discord.ui.pages import PAGE_LIMIT, pages_of
from bot.messages.blocks import Figure, Figures, Heading, ItemRow, Items, Section
from bot.messages.buttons import Suggestion
from bot.messages.reply import Reply
from bot.text.commands import as_command
from tests.discord.simulation import as_shown


def page_of(reply, speaker="ann", prefix="/"):
    (page,) = pages_of(reply, speaker, prefix, reply.suggestions)
    return page


def test_each_sentence_has_a_line_but_a_name_is_not_split():
    reply = Reply('hits for 2.5. It says "Ow!" Axe vs. imp? Yes', narrated=True, title="Hit")
    assert as_shown(page_of(reply, "Mr. T")).splitlines() == [
        "Mr. T hits for 2.5.",
        'It says "Ow!"',
        "Axe vs. imp?",
        "Yes",
    ]


@pytest.mark.parametrize(("prefix", "row"), [("/", "a hammer"), ("!", "b) a hammer")])
def test_only_those_who_type_see_letters(prefix, row):
    reply = Reply("Full.", (Items("Pack", (ItemRow("a hammer", letter="b"),)),), title="Bag")
    assert page_of(reply, prefix=prefix) == f"### Bag\nFull.\n\n**Pack**\n{row}"


@pytest.mark.parametrize(("prefix", "command"), [("/", "/dip item:d"), ("!", "!dip d")])
def test_a_hint_without_a_button_gives_its_command(prefix, command):
    reply = Reply("Rusty.", suggestions=(Suggestion("Mend it:", "dip d"),))
    assert as_shown(page_of(reply, prefix=prefix)) == f"Rusty.\nMend it: {command}"


def test_a_spread_stands_in_for_the_summary_and_keeps_what_is_added_to_it():
    spread = (Heading("Katana", "EvilHack"), Figures("", (Figure("Weight", "40"),)))
    reply = Reply("Katana: weight 40.", spread=spread).prefaced("So.").followed_by("It is sharp.")
    assert reply.summary == "So. Katana: weight 40. It is sharp."
    assert page_of(reply) == "So.\n### Katana\n-# EvilHack\n**Weight** 40\nIt is sharp."


@pytest.mark.parametrize(("width", "between"), [(16, " · "), (17, "\n")])
def test_figures_share_a_line_of_up_to_27_characters(width, between):
    figures = Figures("", (Figure("Luck", "0"), Figure("A", "1" * width)))
    assert page_of(Reply("Hi.", (figures,))) == f"Hi.\n**Luck** 0{between}**A** {'1' * width}"


@pytest.mark.parametrize("words", ["*ann*", "a_b_", "<@1>", ":fire:", "-# x", "# x", "x\\"])
def test_words_that_look_like_markup_stay_text_in_every_block(words):
    blocks = (
        Heading(words, words),
        Section(words, (words,)),
        Items("", (ItemRow(words),)),
        Figures("", (Figure(words, words),)),
    )
    page = page_of(Reply(words, blocks, title=words))
    assert as_shown(page).split("\n") == [*[words] * 4, "", *[words] * 3, f"{words} {words}"]
    assert words not in page.splitlines()


def test_no_line_ends_inside_a_command():
    page = page_of(Reply("word " * 97 + as_command("forge b c")))
    assert as_shown(page).splitlines()[-1] == "/forge first:b second:c"


texts = st.builds(str.__mul__, st.sampled_from(["x", "*", "\\", "a.b "]), st.integers(1, 5000))
sections = st.builds(Section, texts, st.lists(texts, min_size=1, max_size=4).map(tuple))


@settings(max_examples=25)
@given(st.builds(Reply, texts, st.lists(sections, max_size=3).map(tuple), title=texts))
def test_any_reply_fits_and_is_shown_whole(reply):
    pages = pages_of(reply, "ann", "!")
    assert max(map(len, pages)) <= PAGE_LIMIT
    written = [reply.title, reply.summary]
    for section in reply.sections:
        written += [section.title, *section.entries]
    assert "".join("".join(map(as_shown, pages)).split()) == "".join(written).replace(" ", "")


@pytest.mark.parametrize(
    ("line", "title", "figure"),
    [
        ("item katana", "Katana", "**To hit** +1 · **Material** steel\n"),
        ("item katana vs long sword", "Katana vs long sword", "**Cost** 80 vs 15\n"),
        ("recipe katana", "Katana", "**Forge** long sword + long sword"),
        ("forgehelp dip", "The dip command", "\n\n**Options**\n**item** "),
    ],
)
async def test_a_look_up_is_a_column_of_figures(ann, line, title, figure):
    page = page_of(await ann.send(line))
    assert page.startswith(f"### {title}\n")
    assert figure in page
    assert "In EvilHack" not in page
