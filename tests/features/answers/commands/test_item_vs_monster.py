"""`item` with a monster in the question."""

import pytest


async def test_the_answer_leads_with_the_damage_and_says_what_it_assumed(ann):
    assert await ann.does("item +7 Grayswandir vs balrog str=18/** skill=expert") == (
        "In EvilHack 0.9.3, +7 Grayswandir vs balrog does about 35 damage a hit, and hits 100% of "
        "the time. That counts 1d8 against a large foe, +7 enchantment, +1d20 hated silver "
        "(halved), -1d5 for AC -5, double damage from Grayswandir, +5 for Str 18/** and +2 for "
        "skill. Assumed: level 18, Dex 14, Luck 0, human, no role's bonus. "
        "Left out: what you wear and the monster's armor."
    )


async def test_the_damage_event_still_leaves_out_the_wielder_and_the_artifact(ann):
    damage, swing = (await ann.send("item +7 Grayswandir vs balrog xl=5 str=16")).events
    assert (damage["kind"], damage["mean"]) == ("damage", 19)
    assert (swing["kind"], swing["hit"], swing["slays"], swing["mean"]) == ("swing", 0.5, 0, 29)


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
        ("hackem mace vs werebears", "(animal form) does about 3.5 damage"),
        ("hackem mace vs werebear in human form", "werebear (human form) does about 4.5 damage"),
        ("bullwhip vs red dragon", "nothing from leather or softer (thick skin) and a hit's least"),
        ("Grimtooth vs newt", "Left out: its disease"),
        ("cursed mace vs newt", "the one attack in seven that its curse spoils"),
        ("long sword of fire vs newt", "about 10.5 damage a hit"),
        ("long sword of fire vs red dragon", "no bonus from its property against this foe"),
        ("hackem long sword of rage and fire vs newt", "about 14 damage a hit"),
        ("Sting vs goblin", "; 10% of hits kill outright"),
        ("mace vs Orcus xl=1", "cannot hit it as you are"),
        ("dart vs newt", "Left out, since it is a missile: the chance to hit"),
        ("katana or Grayswandir vs newt", "Grayswandir (9 a hit, 99% to hit) beats katana (6.8"),
        ("katana vs Dramborleg against balrog", "Dramborleg (any hit kills, 87% to hit) beats"),
        ("mace or saber or katana vs newt", "Then:\n  "),
        ("katana vs Grayswandir str=16", "Grayswandir does about 10/10 a hit"),
        ("best weapon vs balrog", "the best weapon vs balrog is Dramborleg: any hit kills"),
        ("best weapon vs vampire role=priest", "Ordinary:\n  heavy mace (silver): 17 a hit"),
        ("best weapon vs vampire", "Ordinary:\n  tsurugi (silver, two-handed): 19 a hit"),
        ("best one-handed forgeable weapon vs vampire", "Ordinary:\n  heavy mace (silver): 17"),
        ("lava demon", "is a monster. It takes +1d20 from silver; +1d4 from blessed weapons."),
    ],
)
async def test_questions_as_players_type_them(ann, question, answer):
    assert answer in await ann.does(f"item {question}")


async def test_only_a_forgeable_ranking_leaves_out_what_no_forge_makes(ann):
    assert "lightsaber" in await ann.does("item hackem best weapon vs newt xl=20")
    assert "lightsaber" not in await ann.does("item hackem best forgeable weapon vs newt xl=20")


async def test_a_letter_of_the_paste_is_a_weapon(ann):
    paste = (await ann.send("canforge", pasted="a - a blessed +2 silver mace\nb - a dagger")).paste
    event, _ = (await ann.send("item a vs vampire", last_paste=paste)).events
    assert (event["min"], event["max"], event["mean"]) == (6, 33, 19.5)


@pytest.mark.parametrize(
    ("question", "reason"),
    [
        ("mace vs dragon", "may be red dragon, sea dragon"),
        ("mace vs undead", "name one"),
        ("mace vs nosferatu", "put hackem after the command's name"),
        ("mace vs shambling horror", "invents the shambling horror anew"),
        ("mace vs newt xl=99", "a number from 1 to 30"),
        ("xl=9", "Name an item too"),
        ("plate mail vs newt", "name a weapon"),
        ("best weapon vs qwerty", "name a monster"),
        ("dnethack mace vs vampire", "no monsters for dNetHack"),
    ],
)
async def test_what_cannot_be_answered_says_why(ann, question, reason):
    assert reason in await ann.is_refused(f"item {question}")
