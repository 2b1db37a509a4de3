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
        ("exceptional rod", "bless the hammer with holy water and enchant the mace to +5"),
        ("wiki katana from nothing", "find 2 long swords."),
        ("superior katana", "enchant both parts to +3 with scrolls."),
        ("inferior katana", "It works 80% of the time. First curse the hammer"),
        (
            "exceptional katana from 2 exceptional long swords",
            "First bless the hammer with holy water. ",
        ),
        ("exceptional katana from long sword, inferior long sword", "find a long sword."),
        ("exceptional katana from 2 +5 superior long swords", "find a long sword."),
        ("exceptional katana from 4 exceptional short swords, 2 long swords", "3 forgings"),
        ("exceptional plate mail", "a lucky blessed one at +3"),
        ("+5 katana from 2 long swords, +5 short sword, short sword", "2 forgings, with nothing"),
        ("+5 katana from 2 +5 long swords, blessed blacksmith hammer", "make the hammer uncursed"),
        ("+9 katana from nothing", "Neither these parts nor safe scrolls give it +9."),
        (
            "blessed katana from blessed long sword, long sword",
            "1. long sword + blessed long sword",
        ),
        ("rustproof katana from 2 long swords", "and some other work. Afterwards, proof it"),
        (
            "katana of fire dex=18 luck=3",
            "find 2 long swords and a ruby. It works 41% of the time.",
        ),
        ("katana from long sword of fire and frost, long sword", "= iron katana of fire and frost"),
        ("katana of frost from long sword of fire and frost, long sword", "with nothing missing"),
        ("hackem katana from long sword of fire and toughness, long sword", "find a long sword."),
        ("katana from long sword of fire, long sword of frost", "will be lost: only one part's"),
        ("katana from rustproof long sword, long sword", "The proofing is lost"),
        ("katana from ruby-studded long sword, long sword", "The set ruby will be lost"),
        ("katana from superior long sword, long sword", "The superior quality is lost"),
        ("katana from 2 long swords, cursed blacksmith hammer", "An uncursed hammer would make"),
        ("katana from inferior long sword, 2 long swords", "1. long sword + long sword"),
        ("katana from long sword, long sword, +4 long sword", "= +4 iron katana"),
        ("katana from a - a long sword; b - a long sword", "find a blacksmith hammer."),
        ("rusty dagger from nothing", "That is not all you asked for."),
        ("best weapon from nothing role=wizard", " dagger takes"),
        ("best armor from nothing race=giant", " helm takes"),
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


def planned(chat):
    return next(event for event in chat.reply.events if event["kind"] == "planned")


async def test_the_better_metal_is_kept_and_a_lost_enchantment_is_told_of(ann):
    text = await ann.does(
        "plan katana from +3 mithril long sword, +7 long sword, blessed blacksmith hammer"
    )
    assert "The +7 is lost, leaving +0" in text
    assert "An uncursed one makes a +7 mithril katana." in text
    made = planned(ann)["item"]
    assert (made["material"], made["quality"], made["enchantment"]) == ("mithril", "superior", 0)


async def test_a_part_that_comes_out_unenchanted_is_enchanted_again(ann):
    text = await ann.does(
        "plan exceptional katana from 2 +5 short swords, +5 long sword, blessed blacksmith hammer"
    )
    assert "nothing missing" not in text
    assert "Before step 2, enchant the exceptional long sword to +5" in text
    assert "Without that it works 1.1% of the time." in text
    assert planned(ann)["chance"] == 1


async def test_a_property_moved_along_a_chain_risks_the_forge_at_each_step_but_the_last(ann):
    text = await ann.does(
        "plan katana of fire from dagger of fire, 2 crossbow bolts, short sword, long sword"
    )
    assert "nothing missing" not in text
    assert "may cool the forge at step 1 or 2" in text
    assert planned(ann)["chance"] == pytest.approx(25 / 36)


async def test_a_coating_that_no_forging_gives_is_owned_up_to(ann):
    assert "will not come out poisoned" in await ann.does("plan poisoned shuriken from nothing")
    assert "come out" not in await ann.does("plan shuriken from nothing")
