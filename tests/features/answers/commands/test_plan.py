"""What `!plan` shops for, and what it says of the target."""

import pytest

from tests.support.chat import Chat


@pytest.fixture
def ann(game):
    return Chat(game, "ann")


@pytest.mark.parametrize(
    ("target", "words"),
    [
        ("mithril plate mail from nothing", "1 forging; find splint mail and mithril chain mail."),
        ("mithril plate mail from 2 mithril ring mails", "2 forgings; find splint mail."),
        ("tsurugi from nothing", "find 2 long swords and a two-handed sword."),
        ("tsurugi from katana", "1 forging; find a two-handed sword."),
        ("katana from 4 short swords", "3 forgings, with nothing missing."),
        ("katana from 3 short swords", "2 forgings; find a long sword."),
        ("rod from ruby, mace", "find 2 rubies. Held rubies count too, if new ones stack"),
        ("hackem katana from tough long sword, long sword", "find a long sword."),
        ("hackem barding from wooden plate mail, saddle", "1. saddle + wooden plate mail"),
        ("hackem bullet from iron chain, 2 darts", "= 14-18 "),
        ("1.2.2 mace from club, dagger", "find a war hammer."),
        ("exceptional rod", "blessed hammer and the mace at +5 or more"),
        ("wiki katana from nothing", "find 2 long swords."),
        ("exceptional katana", "blessed hammer and both parts at +5 or more, of normal quality;"),
        ("superior katana", "both parts at +3 or more, of normal quality; it comes out +0."),
        ("inferior katana", "with a cursed hammer: it works 80% of the time."),
        ("exceptional katana from 2 exceptional long swords", "with a blessed hammer."),
        ("exceptional katana from long sword, inferior long sword", "find a long sword."),
        ("exceptional Tempest", "It cannot be exceptional"),
        ("hackem superior katana", "It cannot be superior"),
    ],
)
async def test_a_plan(ann, target, words):
    assert words in await ann.does(f"plan {target}")


async def test_a_hero_is_told_what_lies_deeper(ann):
    await ann.does("inv")
    assert "a helmet (from depth 13)" in await ann.does("plan large shield")
    await ann.does("plan barding of reflection")
    assert ann.reply.sections[0].title == "Find"


async def test_what_no_recipe_makes_leads_on_to_another_command(ann):
    assert "!uses arrow" in await ann.is_refused("plan arrow")
    assert "!item Excalibur" in await ann.is_refused("plan excalibur")
