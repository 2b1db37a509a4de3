import pytest


@pytest.mark.parametrize(
    ("line", "title"),
    [
        ("recipe katana", "EvilHack 0.9.3"),
        ("recipe hem katana", "Hack'EM 1.3.0"),
        ("recipe katana in hem", "Hack'EM 1.3.0"),
        ("recipe hackem 1.2.2 katana", "Hack'EM 1.2.2"),
        ("recipe v1.2.2 katana", "Hack'EM 1.2.2"),
        ("recipe wiki hackem katana", "Hack'EM"),
        ("canforge 122 darts, dagger", "EvilHack 0.9.3"),
        ("item dnh rakuyo", "dNetHack 3.25.0"),
    ],
)
async def test_an_answer_names_the_version_that_it_follows(ann, line, title):
    assert (await ann.does(line)).startswith(f"In {title}, ")


@pytest.mark.parametrize(
    ("line", "complaint"),
    [
        ("recipe evilhack 0.8.4 katana", 'Forgebot lacks version "0.8.4"; it has EvilHack 0.9.3'),
        ("recipe evilhack 1.2.2 katana", "EvilHack has no version 1.2.2; that is Hack'EM 1.2.2."),
        ("rules xnethack", 'covers EvilHack, Hack\'EM and dNetHack, not "xnethack"'),
        ("item slashem katana", 'not "slashem"'),
    ],
)
async def test_what_is_not_covered_is_said(ann, line, complaint):
    assert complaint in await ann.is_refused(line)


async def test_a_paste_keeps_its_version_and_a_hero_the_wikis_rules(ann):
    await ann.does("inv")
    assert (await ann.does("odds b + c")).startswith("In EvilHack, ")
    await ann.does("canforge 1.2.2 b - a long sword; c - a long sword")
    assert (await ann.does("odds b + c")).startswith("In Hack'EM 1.2.2, ")


@pytest.mark.parametrize(("sandbox", "is_said"), [("off", False), ("on", True)])
async def test_only_a_sandbox_hero_is_said_to_be_in_it(ann, sandbox, is_said):
    await ann.does(f"sandbox {sandbox}")
    for line in ("rules hackem", "hero", "inv"):
        await ann.does(line)
        assert (" in the sandbox" in ann.reply.summary) is is_said, line
