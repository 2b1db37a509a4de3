"""`item` with a monster in the question."""

import pytest

from tests.recordings import FOLDER as RECORDINGS
from tools.recordings.asking import Asker
from tools.recordings.comparing import disagreements
from tools.recordings.damage import compare_damage
from tools.recordings.reading import read_rows


@pytest.mark.parametrize("variant", ["evilhack", "hackem"])
async def test_recorded_blows_agree(game, variant):
    rows = read_rows(RECORDINGS / f"damage-{variant}.tsv")
    assert rows
    assert await disagreements(compare_damage, Asker(game), variant, rows) == []


async def test_the_answer_gives_its_causes_and_omissions(ann):
    assert await ann.does("item silver saber vs vampire") == (
        "In EvilHack 0.9.3, silver saber vs vampire does 2-28 damage, 15 on average: "
        "1d8 against a small foe, +1d20 hated silver. "
        "Left out: skill, Strength, rings, poison and the monster's armor."
    )


@pytest.mark.parametrize(
    ("question", "answer"),
    [
        ("mace against the Vampire Lords", "mace vs vampire noble does"),
        ("vampire vs mace", "mace vs vampire does"),
        ("mace vs vampier", 'Taking "vampier" as vampire.'),
        ("mace vs vlad", "as Vlad the Impaler."),
        ("mace vs succubi", "vs succubus does"),
        ("mace vs elvenking", "vs elven royal does"),
        ("mace vs orb of fire", "vs orb of fire does"),
        ("mace vs large", "1d6 against a large foe"),
        ("katana vs lng sword", "katana vs long sword:"),
        ("hackem mace vs werebears", "to its animal form 1-6 damage"),
        ("hackem mace vs werebear in human form", "werebear (human form) does 2-7 damage"),
        ("bullwhip vs red dragon", "no damage: nothing from leather or softer"),
        ("Grayswandir vs Orcus", "Left out: Grayswandir's own bonus"),
        ("long sword of fire vs newt", "Left out: any bonus from its properties"),
        ("best weapon vs vampire", "Best first:\n  tsurugi (silver, two-handed) 19\n"),
        ("best one-handed forgeable weapon vs vampire", "Best first:\n  heavy mace (silver) 17\n"),
        ("lava demon", "is a monster. It takes +1d20 from silver; +1d4 from blessed weapons."),
    ],
)
async def test_questions_as_players_type_them(ann, question, answer):
    assert answer in await ann.does(f"item {question}")


async def test_only_a_forgeable_ranking_leaves_out_what_no_forge_makes(ann):
    assert "lightsaber" in await ann.does("item hackem best weapon vs newt")
    assert "lightsaber" not in await ann.does("item hackem best forgeable weapon vs newt")


async def test_a_letter_of_the_paste_is_a_weapon(ann):
    paste = (await ann.send("canforge", pasted="a - a blessed +2 silver mace\nb - a dagger")).paste
    (event,) = (await ann.send("item a vs vampire", last_paste=paste)).events
    assert (event["min"], event["max"], event["mean"]) == (6, 33, 19.5)


@pytest.mark.parametrize(
    ("question", "reason"),
    [
        ("mace vs dragon", "may be red dragon, sea dragon"),
        ("mace vs undead", "name one"),
        ("mace vs nosferatu", "put hackem after the command's name"),
        ("mace vs shambling horror", "invents the shambling horror anew"),
        ("plate mail vs newt", "name a weapon"),
        ("best weapon vs qwerty", "name a monster"),
        ("dnethack mace vs vampire", "no monsters for dNetHack"),
    ],
)
async def test_what_cannot_be_answered_says_why(ann, question, reason):
    assert reason in await ann.is_refused(f"item {question}")
