from dataclasses import replace

import pytest

from bot.gamedata.loader import load_variant
from bot.rules.dnethack import smithing
from bot.rules.dnethack.smithing import Smith, WontMake, WontMelt
from bot.rules.model.house_rules import Skill
from bot.text.parse.item import read_item
from bot.text.render.item_names import item_name

DNETHACK = load_variant("dnethack")
UNSKILLED, BASIC, SKILLED, EXPERT = Skill


def item(text):
    said = read_item(DNETHACK, text)
    return said.build(DNETHACK, said.thing).times(said.count or 1)


@pytest.mark.parametrize(
    ("practice", "skill"),
    [(19, UNSKILLED), (20, BASIC), (79, BASIC), (80, SKILLED), (179, SKILLED), (180, EXPERT)],
)
def test_practice_brings_each_advance(practice, skill):
    assert smithing.skill_from(DNETHACK, practice) is skill


@pytest.mark.parametrize(
    ("race", "role", "highest"),
    [
        ("dwarf", "Undead Hunter", EXPERT),
        ("gnome", None, SKILLED),
        ("human", "Undead Hunter", BASIC),
        ("human", "Knight", None),
    ],
)
def test_who_is_a_smith_in_the_real_game(race, role, highest):
    assert smithing.highest_skill(DNETHACK, race, role) is highest


@pytest.mark.parametrize(
    ("skill", "before", "after", "practice"),
    [
        (None, "rusty -1 axe", "rusty -1 axe", 0),
        (UNSKILLED, "very rusty corroded -1 axe", "axe", 3 + 2 + 1 + 2),
        (BASIC, "axe", "+1 axe", 2),
        (SKILLED, "+3 helmet", "+3 helmet", 0),
        (EXPERT, "+1 helmet", "+5 helmet", 8),
        (EXPERT, "burnt club", "burnt club", 0),
        (EXPERT, "rusty tin opener", "tin opener", 1),
    ],
)
def test_a_dip_mends_and_improves_metal_to_the_bonus(skill, before, after, practice):
    work = smithing.worked(DNETHACK, skill, item(before))
    assert (item_name(work.item), work.practice) == (after, practice)


@pytest.mark.parametrize(
    ("skill", "text", "result"),
    [
        (UNSKILLED, "plate mail", "225 iron ingots"),
        (UNSKILLED, "mithril plate mail", "112 mithril ingots"),
        (UNSKILLED, "gold club", "40 gold ingots"),
        (UNSKILLED, "3 cursed daggers", "30 iron ingots"),
        (UNSKILLED, "5 mithril arrows", "3 mithril ingots"),
        (SKILLED, "blessed +1 saber", "34 silver ingots"),
        (EXPERT, "blessed +4 saber", "34 blessed silver ingots"),
        (None, "axe", WontMelt.NO_SMITH),
        (BASIC, "+1 axe", WontMelt.ENCHANTED),
        (SKILLED, "+2 axe", WontMelt.ENCHANTED),
        (EXPERT, "+5 axe", WontMelt.ENCHANTED),
        (EXPERT, "club", WontMelt.NOT_METAL),
        (EXPERT, "Fire Brand", WontMelt.ARTIFACT),
        (EXPERT, "9 iron ingots", WontMelt.INGOT),
    ],
)
def test_what_melts_into_how_many_ingots(skill, text, result):
    refusal = smithing.wont_melt(DNETHACK, skill, item(text))
    assert (refusal or item_name(smithing.melted(DNETHACK, skill, item(text)))) == result


KATANA = frozenset([DNETHACK.kinds["katana"]])
GUNS = frozenset(["firearm"])


@pytest.mark.parametrize(
    ("smith", "name", "refusal"),
    [
        (Smith(None), "stilettos", None),
        (Smith(None), "orcish helm", WontMake.TOO_STRONG),
        (Smith(UNSKILLED), "dwarvish helm", None),
        (Smith(UNSKILLED), "helmet", WontMake.TOO_STRONG),
        (Smith(BASIC), "gauntlets", None),
        (Smith(BASIC), "chain mail", WontMake.TOO_STRONG),
        (Smith(SKILLED), "banded mail", None),
        (Smith(SKILLED), "archaic plate mail", WontMake.TOO_STRONG),
        (Smith(EXPERT), "high-elven plate", None),
        (Smith(EXPERT), "katana", WontMake.UNFAMILIAR),
        (Smith(BASIC, patterns=KATANA), "katana", WontMake.UNFAMILIAR),
        (Smith(SKILLED, patterns=KATANA), "katana", None),
        (Smith(None, frozenset(["long sword"])), "katana", None),
        (Smith(None, GUNS), "flintlock", None),
        (Smith(EXPERT, GUNS), "pistol", WontMake.FUTURE),
        (Smith(None, GUNS, role="Undead Hunter"), "pistol", None),
        (Smith(EXPERT), "gauntlets of power", WontMake.NEVER),
        (Smith(EXPERT), "leather armor", WontMake.NEVER),
        (Smith(EXPERT), "ingot", WontMake.NEVER),
    ],
)
def test_what_each_smith_can_make(smith, name, refusal):
    assert smithing.wont_make(DNETHACK, smith, DNETHACK.kinds[name]) is refusal


@pytest.mark.parametrize(
    ("hammer", "ingot", "made"),
    [
        ("uncursed", "uncursed", "uncursed"),
        ("blessed", "uncursed", "blessed"),
        ("uncursed", "blessed", "blessed"),
        ("blessed", "cursed", "uncursed"),
        ("cursed", "blessed", "uncursed"),
        ("cursed", "cursed", "cursed"),
    ],
)
def test_a_product_takes_after_the_ingots_the_hammer_and_the_skill(hammer, ingot, made):
    ingots, mark = item(f"{ingot} mithril ingot"), item(f"{hammer} smithing hammer").beatitude
    product = smithing.product(DNETHACK, EXPERT, DNETHACK.kinds["plate mail"], ingots, mark)
    assert product == item(f"{made} +5 mithril plate mail")
    assert smithing.practice_for(product) == 22


def test_ingots_stay_in_one_stack_past_the_usual_limit():
    ingots, arrows = item("900 iron ingots"), item("900 arrows")
    assert ingots.stacks_with(ingots)
    assert not arrows.stacks_with(arrows)
    assert not ingots.stacks_with(replace(ingots, material=DNETHACK.materials["gold"]))
