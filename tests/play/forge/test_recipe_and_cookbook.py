import pytest

from bot.gamedata.loader import all_variants, real_game
from bot.messages.origin import Origin
from bot.registry import REGISTRY
from tests.support.chat import Chat


@pytest.mark.parametrize(
    ("question", "answer"),
    [
        ("katana", "In EvilHack 0.9.3, katana = long sword + long sword."),
        ("a blessed Katana", "In EvilHack 0.9.3, katana = long sword + long sword."),
        ("katana named Snickersnee II", "In EvilHack 0.9.3, katana = long sword + long sword."),
        ("shuriken", "In EvilHack 0.9.3, 3-4 shuriken = 2 darts + dagger."),
        (
            "tsurgi",
            'Taking "tsurgi" as tsurugi. In EvilHack 0.9.3, tsurugi = katana + two-handed sword.',
        ),
        (
            "Hack\u2019EM battle axe",
            "In Hack'EM 1.3.0, battle-axe = axe + broadsword, or axe + axe.",
        ),
        (
            "executioner\u2019s mace",
            "EvilHack 0.9.3 has no executioner's mace. "
            "In Hack'EM 1.3.0, executioner's mace = heavy mace + spiked chain.",
        ),
        ("dagger spear", "In EvilHack 0.9.3, axe = dagger + spear."),
        (
            "hackem shotgun shells",
            "In Hack'EM 1.3.0, 3-4 shotgun shells = iron chain + 2 bullets.",
        ),
        ("flail and mace", "In EvilHack 0.9.3, war hammer = mace + flail."),
        (
            "dagger + knife",
            "In EvilHack 0.9.3, dagger + knife makes nothing. In Hack'EM 1.3.0, "
            "parazonium = dagger + knife.",
        ),
        (
            "mace",
            "In EvilHack 0.9.3, mace = club + dagger. The club must be of metal, unlike most.",
        ),
        (
            "glamdring",
            "In EvilHack 0.9.3, Glamdring = Orcrist + Sting. "
            "It cools the forge and spends a hammer charge. Against orcs: +1d8 to hit and "
            "double damage. Wielded: shock resistance, warning of orcs, protection.",
        ),
        (
            "hackem barding",
            "In Hack'EM 1.3.0, barding = plate mail + saddle. Pick the saddle first.",
        ),
        (
            "ruby",
            "No EvilHack 0.9.3 recipe makes a ruby.\nIt goes into:\n  2 rubies + mace = rod",
        ),
    ],
)
async def test_recipe(ann, question, answer):
    assert await ann.does(f"recipe {question}") == answer


@pytest.mark.parametrize("variant", all_variants(), ids=repr)
async def test_every_result_can_be_asked_for_by_name(ann, variant):
    for result in variant.cookbook.results:
        text = await ann.does(f"recipe {variant.key} {result.name}")
        assert text.startswith(f"In {real_game(variant).title}, ")
        assert text.count(" + ") == len(variant.cookbook.making(result))


@pytest.mark.parametrize(("key", "recipes"), [("evilhack", 109), ("hackem", 113)])
async def test_the_chapters_hold_every_recipe(ann, key, recipes):
    await ann.does(f"cookbook {key}")
    chapters = len(ann.reply.sections[-1].entries)
    texts = [await ann.does(f"cookbook {key} {number}") for number in range(1, chapters + 1)]
    assert texts[0].startswith("How forging works")
    assert "".join(texts).count(" = ") == recipes


@pytest.mark.parametrize("line", ["recipe", "recipe hackem", "recipe dnethack", "recipe 1.2.2"])
async def test_a_recipe_of_nothing_offers_three_that_can_be_read(ann, line):
    assert "Name a thing" in await ann.does(line)
    offered = [hint.command for hint in ann.reply.suggestions]
    assert len(offered) == 3
    for command in offered:
        assert command.startswith(line)
        assert " = " in await ann.does(command)


async def test_a_recipe_of_nothing_starts_with_the_nearest_new_page(ann):
    await ann.does("forge b c", "drop e f g", "recipe")
    assert ann.reply.suggestions[0].command == "recipe katana"
    await ann.does("forge d h", "recipe")
    assert "recipe katana" not in ann.text


async def test_the_cookbook_shows_progress(ann):
    await ann.does("forge b c", "forge d h")
    assert "2/108 forged" in await ann.does("cookbook")
    assert "weapons 2/58" in ann.text
    assert "katana = long sword + long sword \u2713\n" in await ann.does("cookbook Weapon")
    assert "0/103 forged" in await ann.does("cookbook hackem")


@pytest.mark.parametrize(
    ("command", "example"),
    [pytest.param(c, example, id=example) for c in REGISTRY.runnable for example in c.examples],
)
async def test_every_example_works_and_is_in_the_help(ann, command, example):
    for line in command.setup:
        name, _, words = line.removeprefix("<").rpartition("> ")
        chat = Chat(ann.game, name or "ann").hosting()
        await chat.speaking(origin=Origin("irc", manages=True)).does(words)
    await ann.hosting().speaking(origin=Origin("irc", manages=True)).does(example)
    assert f"!{example}" in await ann.does(f"forgehelp !{command.name}")
