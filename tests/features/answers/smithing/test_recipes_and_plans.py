import re

import pytest

SMITH = "race=dwarf smithing=expert"


@pytest.mark.parametrize(
    ("thing", "words"),
    [
        ("mithril plate mail", ["= 112 mithril ingots", "Expert smithing", "At +0: AC 7, DR 7"]),
        ("plate mail", ["= 225 iron ingots", "AC 6, DR 6", "112 mithril (AC 7, DR 7)"]),
        ("plate mail race=gnome", ["small plate mail = 112 iron ingots"]),
        ("banded mail", ["takes Skilled smithing", "+2 at Skilled and +5 at Expert."]),
        ("katana from lead", ["= 60 lead ingots", "1d8/1d10", "You must have identified one."]),
        ("long sword", ["+1 at Basic, +2 at Skilled and +5 at Expert", "one of each cancels"]),
        ("pistol", ["and an Undead Hunter"]),
        ("box", ["= 933 iron ingots"]),
        ("Fire Brand", ["it is an artifact. Dip it in a forge"]),
        ("gauntlets of power", ["as it is magical"]),
        ("harmonium plate", ["a craft that no hero has"]),
        ("spoon", ["rules it out by name"]),
        ("leather armor", ["it is usually of leather"]),
        ("scroll of fire", ["only weapons, armor and tools"]),
        ("wooden katana", ["no smith can make a katana of wood"]),
        ("mace and flail", ["joins no two items"]),
    ],
)
async def test_a_recipe_gives_ingots_skill_and_result_or_says_why_not(ann, thing, words):
    text = await ann.does(f"recipe dnethack {thing}")
    assert text.startswith("In dNetHack 3.25.0, ")
    assert [each for each in words if each not in text] == []


@pytest.mark.parametrize("command", ["recipe", "plan", "uses"])
async def test_an_item_that_the_tables_lack_is_not_answered_from_another_game(ann, command):
    assert "has no entry" in await ann.is_refused(f"{command} dnethack Excalibur")


@pytest.mark.parametrize(
    ("thing", "words"),
    [
        ("long sword", "a smith (a dwarf, gnome or Undead Hunter) melts a long sword into 40 iron"),
        ("+1 large mace", "a Skilled smith melts a large +1 mace into 60 iron ingots"),
        ("+5 mace", "too well enchanted for any smith"),
        ("club", "is no metal"),
        ("Frost Brand", "A dip in a fountain reshapes it"),
        ("mithril", "!canforge dnethack 200 mithril ingots"),
    ],
)
async def test_a_thing_is_used_for_its_metal(ann, thing, words):
    assert words in await ann.does(f"uses dnethack {thing}")


def steps(ann):
    return list(ann.reply.sections[0].entries)


async def test_a_plan_melts_what_is_held_and_names_what_is_missing(ann):
    held = "2 mithril long swords, 30 mithril ingots, mace"
    text = await ann.does(f"plan dnethack mithril plate mail race=dwarf from {held}")
    assert text.startswith(
        "In dNetHack 3.25.0, +5 mithril plate mail (AC 9, DR 10) = 112 mithril ingots; "
        "you lack 42 mithril ingots and Expert smithing."
    )
    assert steps(ann) == [
        "1. Melt 2 mithril long swords (40) into 40 mithril ingots, to add to the 30 that you hold",
        "2. Find 42 more mithril ingots, or that weight of mithril to melt",
        "3. Make it of 112 mithril ingots",
    ]
    (planned,) = ann.reply.events
    assert (planned["item"]["enchantment"], planned["chance"]) == (5, 1)


async def test_a_plan_melts_no_more_than_it_must_and_keeps_its_pattern(ann):
    pack = "a - a katana {40}\nb - a ring mail {125}\nc - a war hammer {50}\nd - a dagger {10}\n"
    await ann.send(f"plan katana {SMITH}", pasted=pack + "k - a blessed smithing hammer {40}")
    assert "a blessed +5 katana (1d10/1d12) = 40 iron ingots; you have the metal" in ann.text
    assert steps(ann) == [
        "1. Melt c) war hammer (50) into 50 iron ingots",
        "2. Make it of 40 iron ingots, keeping a to copy, which leaves 10",
    ]


async def test_a_plan_with_no_metal_named_takes_one_that_suffices(ann):
    text = await ann.does(
        f"plan dnethack plate mail {SMITH} from 200 iron ingots, 112 mithril ingots"
    )
    assert "= 112 mithril ingots; you have the metal for it" in text


@pytest.mark.parametrize(
    ("target", "words", "chance"),
    [
        ("+2 long sword race=dwarf", "you lack 40 iron ingots and Skilled smithing", 1),
        ("+3 long sword race=gnome", "cannot make it above +2", 0),
        ("rustproof long sword", "No smith can proof it", 0),
        ("large chain mail", "= 300 iron ingots", 1),
        (f"best armor {SMITH}", "+5 mithril plate mail", 1),
    ],
)
async def test_a_plan_owns_up_to_what_smithing_cannot_give(ann, target, words, chance):
    assert words in await ann.does(f"plan dnethack {target} from nothing")
    assert ann.reply.events[0]["chance"] == chance


@pytest.mark.parametrize("race", ["human", "gnome"])
async def test_armor_beyond_the_races_reach_is_refused(ann, race):
    assert "cannot reach" in await ann.is_refused(f"plan dnethack plate mail race={race}")


@pytest.mark.parametrize(
    ("thing", "uses"),
    [
        ("helmet", []),
        ("bullwhip", []),
        ("dart", ["make more"]),
        ("club", ["take its form"]),
        ("war hammer", ["Wielded", "make more", "take its form"]),
        ("smithing hammer", ["Applied", "Wielded", "make more", "take its form"]),
    ],
)
async def test_a_thing_is_given_only_the_other_uses_that_it_has(ann, thing, uses):
    text = await ann.does(f"uses dnethack {thing}")
    assert re.findall("Applied|Wielded|make more|take its form", text) == uses
