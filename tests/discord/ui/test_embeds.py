from hypothesis import given, settings
from hypothesis import strategies as st

from bot.discord.ui.embeds import render
from bot.messages.reply import Reply, Section, Suggestion
from tests.discord.simulation import as_shown

DESCRIPTION_LIMIT = 4096


def pages_of(reply, prefix="!"):
    return [embed.description for embed in render(reply, "ann", prefix)]


def test_a_reply_is_one_column():
    reply = Reply(
        "forges a katana.",
        (Section("Pack", ("a) a hammer", "b) a katana")),),
        (Suggestion("Thirsty?", "quaff"),),
        narrated=True,
    )
    assert pages_of(reply) == [
        "ann forges a katana.\n\n**Pack**\na) a hammer\nb) a katana\n\nThirsty? `!quaff`"
    ]


def test_a_refusal_has_a_colour_of_its_own():
    (done,) = render(Reply("Yes."), "ann", "/")
    (refused,) = render(Reply("No.", ok=False), "ann", "/")
    assert done.colour != refused.colour


def test_a_heading_stays_with_its_first_entry():
    almost_a_page = Section("Weapons", ("w" * 1000,) * 4)
    reply = Reply("Pack.", (almost_a_page, Section("Armor", ("a" * 100,))))
    assert pages_of(reply)[1] == "**Armor**\n" + "a" * 100


texts = st.builds(str.__mul__, st.sampled_from(["x", "*", "\\", "a.b "]), st.integers(1, 5000))
sections = st.builds(Section, texts, st.lists(texts, max_size=4).map(tuple))


@settings(max_examples=25)
@given(st.builds(Reply, texts, st.lists(sections, max_size=3).map(tuple)))
def test_any_reply_fits_and_is_shown_whole(reply):
    pages = pages_of(reply)
    assert all(0 < len(page) <= DESCRIPTION_LIMIT for page in pages)
    written = [reply.summary]
    for section in reply.sections:
        written += [section.title, *section.entries]
    assert "".join("".join(map(as_shown, pages)).split()) == "".join(written).replace(" ", "")
