"""Who can use what. The amounts are from the games' source."""

import pytest

from bot.features.answers.almanac import best
from bot.features.answers.almanac.loading import almanacs_from
from bot.features.answers.character import RACES, ROLES, take_character
from bot.features.answers.gear import replies, training, use
from bot.features.answers.gear.rows import gear_rules
from bot.features.answers.gear.touch import touch
from bot.gamedata.loader import load_variant
from bot.text.bad_input import BadInput

EVIL, HACKEM, DNH = (almanacs_from(load_variant(k))[0] for k in ("evilhack", "hackem", "dnethack"))


def who(options=""):
    return take_character(options)[0]


def thing(almanac, name):
    material, _, kind = name.rpartition("/")
    entry = almanac.entries[kind]
    return entry.made_of(almanac.variant.materials[material]) if material else entry


@pytest.mark.parametrize("almanac", [EVIL, HACKEM])
def test_every_word_of_a_row_names_something(almanac):
    rules = gear_rules(almanac.variant)
    rows = [*rules.ac.values(), *rules.limits, *rules.casting, *rules.hatreds.values()]
    rows += [*rules.skill_caps.values(), rules.one_handed_for]
    words = {word for entry in almanac.entries.values() for word in rules.words_for(entry)}
    words |= {"heavy shield", "blessed"}
    tempers = rules.artifacts.values()
    assert {word for row in rows for word in (*row.items, *row.but_not)} <= words
    assert {*rules.artifacts, *rules.upgrades, *rules.upgrades.values()} <= {*almanac.entries}
    assert {race for row in rows for race in row.races} <= {*rules.races} <= {*RACES}
    assert {race for each in tempers for race in each.bane_of} <= {*RACES, "cross-aligned"}
    roles = {role for row in rows for role in (*row.roles, *row.not_roles)}
    roles |= {role for each in tempers for role in (*each.adopted_by, *each.refuses)}
    assert roles <= {*ROLES, "caster", "unknown"}
    skills = {skill for row in rules.skill_caps.values() for skill in row.skills}
    assert skills <= use.skills_of(almanac.variant)


@pytest.mark.parametrize(
    ("name", "options", "ac"),
    [
        ("Ashmar", "", 8),
        ("Ashmar", "race=dwarf", 11),
        ("Armor of Retribution", "", 12),
        ("Bracers of the First Circle", "", 5),
        ("Bracers of the First Circle", "role=druid", 10),
        ("orcish helm", "race=orc", 3),
        ("dark elven gloves", "race=drow", 2),
        ("bone/plate mail", "race=draugr", 8),
    ],
)
def test_ac_counts_artifact_race_and_role(name, options, ac):
    assert use.armor_class(who(options), thing(EVIL, name)) == ac


@pytest.mark.parametrize(
    ("name", "dexterity", "lost"),
    [
        ("plate mail", 14, 0),
        ("plate mail", 15, 1),
        ("plate mail", 24, 5),
        ("mithril/plate mail", 24, 0),
    ],
)
def test_a_rigid_suit_cancels_dexterity(name, dexterity, lost):
    assert use.dexterity_ac_lost(who(f"dex={dexterity}"), thing(EVIL, name)) == lost


@pytest.mark.parametrize(
    ("almanac", "name", "options", "blasted", "refused", "mean"),
    [
        (EVIL, "Gauntlets of Purity", "align=neutral", 1, False, 66),
        (EVIL, "Grayswandir", "align=neutral", 0.25, False, 10),
        (EVIL, "Grayswandir", "role=infidel", 0.25, False, 10),
        (EVIL, "Excalibur", "align=lawful role=valk", 0, False, None),
        (EVIL, "Excalibur", "align=chaotic role=knight", 0, False, None),
        (EVIL, "Mjollnir", "align=chaotic role=priest", 0, False, None),
        (EVIL, "Shadowblade", "align=chaotic race=elf", 1, False, 22),
        (EVIL, "Shadowblade", "align=lawful race=elf", 1, True, 22),
        (EVIL, "Sunsword", "align=lawful race=drow", 0.25, False, 10),
        (EVIL, "Wand of Orcus", "align=chaotic", 1, False, 22),
        (HACKEM, "Sting", "align=chaotic", 0, False, None),
        (HACKEM, "Fire Brand", "role=ice mage", 0, True, None),
    ],
)
def test_touching(almanac, name, options, blasted, refused, mean):
    met = touch(who(options), thing(almanac, name))
    assert (met.blasted, met.refused, met.mean_blast) == (blasted, refused, mean)


@pytest.mark.parametrize(
    ("almanac", "name", "options", "fits"),
    [
        (EVIL, "large splint mail", "race=giant role=samurai", True),
        (EVIL, "large splint mail", "race=giant role=valk", False),
        (EVIL, "large splint mail", "race=human role=samurai", False),
        (HACKEM, "large splint mail", "race=giant role=valk", True),
        (EVIL, "red dragon scales", "race=giant", False),
        (HACKEM, "red dragon scales", "race=giant", True),
        (EVIL, "robe", "race=tortle", False),
        (HACKEM, "robe", "race=tortle", True),
        (HACKEM, "large robe", "race=tortle", False),
        (EVIL, "plate mail", "race=centaur", True),
        (EVIL, "speed boots", "race=centaur", False),
        (EVIL, "silver/saber", "race=vampire", False),
        (HACKEM, "saber", "race=vampire", True),
        (EVIL, "Sting", "race=orc", False),
        (HACKEM, "Sword of Balance", "align=lawful", False),
        (EVIL, "Gauntlets of Purity", "role=infidel", False),
    ],
)
def test_limits(almanac, name, options, fits):
    answer = replies.can_use(who(options), thing(almanac, name))
    assert answer.startswith("Yes, you can " if fits else "No, you cannot ")


@pytest.mark.parametrize(
    ("almanac", "options", "skill", "cap"),
    [
        (EVIL, "role=valk", "saber", "basic"),
        (EVIL, "role=valk", "shield", "master"),
        (EVIL, "role=wizard", "trident", None),
        (EVIL, "role=wizard race=tortle", "trident", "basic"),
        (EVIL, "role=monk race=tortle", "trident", "expert"),
        (EVIL, "role=knight race=centaur", "riding", None),
        (HACKEM, "role=wizard race=tortle", "trident", None),
        (HACKEM, "role=undead slayer race=vampire", "long sword", "expert"),
    ],
)
def test_skill_caps(almanac, options, skill, cap):
    assert use.skill_cap(almanac.variant, who(options), skill) == cap


def test_a_cap_is_answered_yes_or_no():
    asked = (EVIL.variant, who("role=valk"), "saber")
    assert training.can_train(*asked, "expert") == (
        "No, in EvilHack 0.9.3 a Valkyrie can reach only Basic in saber."
    )
    assert training.can_train(*asked, "basic").startswith("Yes")
    assert "Master in shield; Expert in " in training.all_caps(*asked[:2])
    assert "up to Expert for Archeologist." in training.can_train(
        EVIL.variant, who(), "saber", "expert"
    )


@pytest.mark.parametrize(
    ("options", "names", "opening"),
    [
        ("", "Excalibur+Grayswandir", "Yes, in EvilHack 0.9.3 you can two-weapon Excalibur and"),
        ("", "Excalibur+Stormbringer", "No, in EvilHack 0.9.3 a lawful and a chaotic artifact"),
        ("role=knight align=chaotic", "Excalibur+Stormbringer", "Yes"),
        ("role=wizard", "dagger", "No, in EvilHack 0.9.3 a Wizard cannot"),
        ("", "battle-axe+axe", "No, in EvilHack 0.9.3 battle-axe takes both hands"),
        ("race=giant", "battle-axe+axe", "Yes"),
        ("race=giant", "bow+axe", "No"),
        ("", "Wand of Orcus+axe", "Yes"),
        ("", "axe+Wand of Orcus", "No"),
        ("", "Wand of Orcus+Fire Brand", "No"),
    ],
)
def test_two_weapons(options, names, opening):
    weapons = [thing(EVIL, name) for name in names.split("+")]
    assert training.can_pair(EVIL.variant, who(options), *weapons).startswith(opening)


@pytest.mark.parametrize(
    ("almanac", "options", "warns"),
    [(EVIL, "", True), (EVIL, "str=25", False), (HACKEM, "", False)],
)
def test_a_heavy_second_weapon(almanac, options, warns):
    pair = thing(almanac, "dagger"), thing(almanac, "long sword")
    answer = training.can_pair(almanac.variant, who(options), *pair)
    assert ("weight of 40 takes Skilled two-weapon skill or Str 25" in answer) is warns


@pytest.mark.parametrize(
    ("almanac", "name", "options", "hampers"),
    [
        (EVIL, "crystal plate mail", "role=wizard", False),
        (EVIL, "jacket", "role=wizard", True),
        (EVIL, "Gauntlets of Purity", "role=wizard", False),
        (EVIL, "Gauntlets of Purity", "role=druid", True),
        (EVIL, "small shield", "role=valk", False),
        (EVIL, "elven shield", "role=valk", True),
        (HACKEM, "robe of protection", "role=wizard", False),
        (HACKEM, "Mirrorbright", "role=wizard", False),
        (HACKEM, "mithril/helm of brilliance", "", False),
    ],
)
def test_casting(almanac, name, options, hampers):
    answer = replies.casting_in(who(options), thing(almanac, name))
    assert answer.startswith("Yes" if hampers else "No")


def test_answers_on_armor_open_with_the_verdict():
    mithril = EVIL.variant.materials["mithril"]
    assert replies.casting_in_material(EVIL, who(), mithril).startswith("Yes, mithril is metal")
    assert (
        "Wizard is crystal plate mail, at AC 7." in best.to_cast_in(EVIL, who("role=wiz")).summary
    )
    assert "a giant fits no suit, shirt or cloak" in replies.what_fits(EVIL, who("race=giant"))


def test_upgrading():
    assert replies.upgrading(thing(HACKEM, "dwarvish short sword")).startswith(
        "In Hack'EM 1.3.0, dwarvish short sword upgrades into orcish short sword, at +0"
    )
    assert "pistol has no upgrade" in replies.upgrading(thing(HACKEM, "pistol"))
    assert "cannot be upgraded" in replies.upgrading(thing(HACKEM, "Excalibur"))
    assert "has no upgrading" in replies.upgrading(thing(EVIL, "long sword"))


@pytest.mark.parametrize(
    ("almanac", "options"), [(DNH, ""), (EVIL, "role=jedi"), (HACKEM, "race=drow")]
)
def test_what_is_not_known_is_refused(almanac, options):
    with pytest.raises(BadInput):
        replies.can_use(who(options), thing(almanac, "long sword"))


@pytest.mark.parametrize(
    ("question", "fact"),
    [
        ("Ashmar vs mithril elven shield", "AC 8 vs 4"),
        ("Ashmar vs mithril elven shield race=dwarf", "AC 11 vs 4"),
        ("Ashmar race=elf", "You can wear Ashmar, but it blasts you on each touch for 4d10 (22 "),
        ("Excalibur race=dwarf", "That is if you are lawful; if not, it blasts"),
        (
            "long sword race=elf",
            "costs a point of Luck and stops you healing, unless you wear gloves",
        ),
        ("saber role=valk", "A Valkyrie can reach Basic in saber."),
        ("bracers role=valk", "Shield skill adds up to 4 AC more, at Master."),
        ("helmet role=wizard", "A metal helm makes spells harder."),
        ("best body armor for a dwarf valk", "adamantine dwarvish chain mail 9"),
        ("best forged artifact for a wizard", "blasts all but the drow race"),
        ("best armor for orcs", "Mithril is left out"),
        ("orcish helms by AC race=orc", "orcish helm 3"),
        ("hackem saber", "It upgrades into rapier."),
        ("hackem katana race=drow", "has no drow heroes"),
    ],
)
async def test_item_tells_what_matters_to_the_character(ann, question, fact):
    assert fact in await ann.does(f"item {question}")


@pytest.mark.parametrize(
    ("question", "absent"),
    [("Excalibur", "blast"), ("plate mail", "spell"), ("best armor for a giant", "plate mail")],
)
async def test_item_leaves_out_what_does_not(ann, question, absent):
    assert absent not in await ann.does(f"item {question}")


async def test_a_ranking_against_a_monster_leaves_out_what_cannot_be_wielded(ann):
    assert "(silver" in await ann.does("item best weapon vs balrog race=human")
    assert "(silver" not in await ann.does("item best weapon vs balrog race=vampire")
