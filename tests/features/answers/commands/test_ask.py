import pytest

from bot.features.answers.questions.facts import topic_named, topic_names
from bot.gamedata.loader import load_variant, real_games

LINK = "https://nethackwiki.com/index.php?search="


@pytest.mark.parametrize(
    ("line", "command"),
    [
        ("ask what can I make with a long sword?", "uses long sword"),
        ("what can I make with a long sword", "uses long sword"),
        ("In Hack'EM, how do I make a pistol", "recipe hackem pistol"),
        ("ask 1.2.2 how do I make a mace", "recipe 1.2.2 mace"),
        ("item what is a katana", "item katana"),
        ("Tempest", "item Tempest"),
    ],
)
async def test_the_answer_is_the_commands_own_and_shows_it(ann, line, command):
    await ann.does(line)
    asked = ann.reply
    assert asked.suggestions[0].command == command
    await ann.does(command)
    assert (asked.summary, asked.sections) == (ann.reply.summary, ann.reply.sections)


@pytest.mark.parametrize("command", ["ask", "item", "recipe", "uses", "forgehelp"])
async def test_a_topic_is_answered_wherever_it_is_named(ann, command):
    assert "blessed hammer" in await ann.does(f"{command} exceptional")


@pytest.mark.parametrize(
    ("line", "search"),
    [
        ("ask who is @Izchak & co", "who+is+%40Izchak+%26+co"),
        ("why do nymphs steal", "why+do+nymphs+steal"),
        ("ask dnethack nymphs", "dNetHack+nymphs"),
    ],
)
async def test_a_miss_says_so_with_a_link(ann, line, search):
    told = await ann.is_refused(line)
    assert told.startswith("Forgebot has no entry for ")
    assert told.endswith(LINK + search)


async def test_a_miss_leads_to_the_item_that_was_named(ann):
    assert "see !item hackem katana" in await ann.is_refused("ask is a katana edible in hackem")


async def test_every_topic_leads_to_a_command_that_works(ann):
    for game in real_games(first=load_variant("evilhack")):
        for name in topic_names(game):
            assert topic_named(game, name).text in await ann.does(f"ask {game.key} {name}")
            await ann.does(*(hint.command for hint in ann.reply.suggestions))


async def test_a_misspelt_command_is_not_a_question(ann):
    assert "try !forge" in await ann.is_refused("froge dagger + spear")


async def test_a_question_knows_the_paste(ann):
    await ann.does("canforge a - a katana; b - a two-handed sword")
    assert "tsurugi (a + b)" in await ann.does("what can I make?")


@pytest.mark.parametrize(
    ("short", "full"),
    [
        ("recipe 2h sword", "recipe two-handed sword"),
        ("recipe hotg", "recipe Hammer of the Gods"),
        ("recipe AoR", "recipe Armor of Retribution"),
        ("uses xbow bolt", "uses crossbow bolt"),
        ("uses iron shoes", "uses dwarvish boots"),
        ("item hackem AoR", "item hackem amulet of reflection"),
        ("odds silver saber", "recipe silver saber"),
        ("cookbook drow", "cookbook dark elven"),
        ("canforge ls, ls", "canforge long sword, long sword"),
        ("odds b +3 ls + u +0 ls", "odds blessed +3 long sword + long sword"),
    ],
)
async def test_shorthand(ann, short, full):
    assert await ann.does(short) == await ann.does(full)


async def test_initials_that_fit_several_things_are_listed(ann):
    assert "cloak of displacement" in await ann.does("uses cod")
    assert "wand of sleep" in (told := await ann.is_refused("uses wos"))
    assert "wand of striking" in told


async def test_two_letters_are_never_shorthand_for_what_a_hero_holds(ann):
    await ann.is_refused("drop ls")


async def test_a_version_that_ends_a_pasted_screen_is_not_asked_for(ann):
    screen = "a - a katana\nb - a two-handed sword\nDlvl:3 HP:20(20) T:912 0.9.2"
    assert "tsurugi (a + b)" in await ann.does(f"canforge {screen}")


@pytest.mark.parametrize(
    "line", ["ask", "ask hackem", "ask 1.2.2", "ask hackem order", "ask 1.2.2 order"]
)
async def test_a_hint_stays_with_the_game_that_was_asked_about(ann, line):
    await ann.does("rules dnethack", line)
    await ann.does(ann.reply.suggestions[0].command)


async def test_my_item_is_the_one_in_the_paste(ann, game):
    rows = ("d - a very rusty dwarvish mattock", "e - a +2 long sword", "f - a silver long sword")
    game.keep_paste(ann.identity, "\n".join(rows))
    assert "very rusty dwarvish mattock" in await ann.does("ask is it safe to dip my mattock")
    assert "nothing to mend" in await ann.does("odds dip a mattock")
    assert "could be e or f" in await ann.is_refused("odds dip my long sword")
    assert "rusty long sword" in await ann.does("odds dip my rusty long sword")
    assert "nothing to mend" in await ann.does("odds dip my katana")


@pytest.mark.parametrize(
    ("weapon", "verdict"),
    [
        ("large long sword", "Yes: large long sword is two-handed in"),
        ("long sword", "No: long sword is one-handed in"),
        ("small two-handed sword", "No: small two-handed sword is one-handed in"),
    ],
)
async def test_a_dnethack_weapons_grip_follows_its_size(ann, weapon, verdict):
    assert (await ann.does(f"ask dnethack is a {weapon} two-handed")).startswith(verdict)
