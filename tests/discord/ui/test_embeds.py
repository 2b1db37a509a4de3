import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from bot.discord.ui.embeds import NO_NAME, as_markdown, render
from bot.messages.reply import Card, Labelled, Reply, Section, Suggestion, Tone
from tests.discord.simulation import as_shown


def embed_of(reply, speaker="ann"):
    (embed,) = render(reply, speaker, "!")
    return embed


def fields_of(embed):
    return [(field.name, field.value) for field in embed.fields]


def test_a_reply_has_an_author_a_title_and_a_field_for_each_section():
    reply = Reply(
        "forges a katana.",
        (Section("Pack", ("a) a hammer", "b) a katana")),),
        (Suggestion("Thirsty?", "quaff"),),
        title="Forged",
        narrated=True,
    )
    embed = embed_of(reply, "ann_1")
    assert (embed.author.name, embed.title) == ("ann_1", "Forged")
    assert embed.description == r"ann\_1 forges a katana."
    assert fields_of(embed) == [
        ("Pack", "a) a hammer\nb) a katana"),
        ("What now", "Thirsty? `!quaff`"),
    ]


def test_each_tone_and_a_refusal_has_a_colour_of_its_own():
    replies = [Reply("No.", ok=False), *(Reply("Yes.", tone=tone) for tone in Tone)]
    assert len({embed_of(reply).colour for reply in replies}) == len(replies)


def test_a_card_stands_in_for_its_stretch_of_the_summary_and_no_more():
    card = Card("katana: weight 40.", "Katana", "EvilHack", (Labelled("Weight", "40"),))
    embed = embed_of(Reply("Taking katna as katana. katana: weight 40. It is sharp.", card=card))
    assert embed.title == "Katana"
    assert embed.description == (
        "Taking katna as katana.\n\n*EvilHack*\n\n**Weight** 40\n\nIt is sharp."
    )


@pytest.mark.parametrize("words", ["*ann*", "a_b_", "<@1>", ":fire:", "discord.gg/x", "x" * 257])
def test_a_heading_that_clients_could_read_as_markup_is_escaped_in_the_text_below(words):
    embed = embed_of(Reply("Yes.", (Section(words, ("one",)),), title=words))
    assert (embed.title, embed.fields[0].name) == (None, NO_NAME)
    assert as_shown(as_markdown(embed)) == f"{words}\nYes.\n\n{words}\none"


def test_a_long_section_goes_on_under_its_own_name():
    embed = embed_of(Reply("Pack.", (Section("Weapons", ("w" * 400,) * 3),)))
    assert [field.name for field in embed.fields] == ["Weapons", "Weapons, continued"]


def test_a_page_has_at_most_25_fields():
    pages = render(Reply("Many.", (Section("One", ("entry",)),) * 26), "ann", "!")
    assert [len(page.fields) for page in pages] == [25, 1]


texts = st.builds(str.__mul__, st.sampled_from(["x", "*", "\\", "a.b "]), st.integers(1, 5000))
labelled = st.lists(st.builds(Labelled, texts, texts), max_size=2).map(tuple)
sections = st.builds(Section, texts, st.lists(texts, max_size=4).map(tuple), labelled)


@settings(max_examples=25)
@given(st.builds(Reply, texts, st.lists(sections, max_size=3).map(tuple), title=texts), texts)
def test_any_reply_fits_and_is_shown_whole(reply, speaker):
    pages = render(reply, speaker, "!")
    for page in pages:
        assert len(page) <= 6000
        assert len(page.description or "") <= 4096
        assert max(len(page.title or ""), len(page.author.name)) <= 256
        assert all(0 < len(name) <= 256 and 0 < len(text) <= 1024 for name, text in fields_of(page))

    shown = [pages[0].title or ""]
    for page in pages:
        shown.append(page.description or "")
        for name, text in fields_of(page):
            shown += [text] if name == NO_NAME or name.endswith("ued") else [name, text]
    written = [reply.title, reply.summary]
    for section in reply.sections:
        written += [section.title, *(map("".join, section.labelled or section.entries))]
    assert "".join("".join(map(as_shown, shown)).split()) == "".join(written).replace(" ", "")


async def test_help_says_what_each_command_is_for(start):
    async with start() as discord:
        ann = discord.join("ann")
        text = await ann.read_on(await ann.slash("forgehelp"))
    assert "/forge Forge two items into a new one." in text
    assert "/forgetme Delete your heroes" in text


async def test_a_hero_is_a_column_of_figures(start):
    async with start() as discord:
        answer = await discord.join("ann").slash("hero")
    assert "**HP** ▰▰▰▰▰▰▰▰▰▰ 20/20\n**Luck** 0\n" in answer.markdown


@pytest.mark.parametrize(
    ("line", "title", "figure"),
    [
        ("item katana", "Katana", "**To hit** +1\n**Material** steel\n"),
        ("item katana vs long sword", "Katana vs long sword", "**Cost** 80 vs 15\n"),
        ("recipe katana", "Katana", "**Forge** long sword + long sword"),
    ],
)
async def test_an_item_a_comparison_and_a_recipe_are_cards(ann, line, title, figure):
    embed = embed_of(await ann.send(line))
    assert embed.title == title
    assert figure in embed.description
    assert "In EvilHack" not in embed.description
