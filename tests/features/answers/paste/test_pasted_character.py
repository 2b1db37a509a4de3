import pytest

from bot.features.answers.character import Character, Strength, assumptions, take_character
from bot.features.answers.paste.pasted_character import character_in
from bot.features.answers.paste.stock import StockSource, stock_of
from bot.gamedata.loader import load_ruleset
from bot.rules.model.house_rules import Skill
from tests.recordings import screen

GAMES = {"evilhack": load_ruleset("evilhack-0.9.3"), "hackem": load_ruleset("hackem-1.3.0")}
STATUS = (
    "Ann the Fighter  St:18/50 Dx:15 Co:19 In:8 Wi:10 Ch:8 Lawful\n"
    "Dlvl:12 $:310 HP:78(84) Pw:9(9) AC:-6 Xp:9/2811 T:8123"
)
ANN = Character("Valkyrie", None, "lawful", 9, Strength(18, 50), 15)
SKILLS = """\
 Pick a skill to advance:  (1 slot available)
 Weapon Skills
       dagger            [ Unskilled / Expert    ]  10%
 b -  long sword        [   Skilled / Expert    ] 100%
    #  two-handed sword  [    Expert / Expert    ]  MAX
       attack spells     [     Basic / Basic     ]  MAX
"""


def read(text, game="evilhack"):
    return character_in(GAMES[game], text)


@pytest.mark.parametrize(
    ("file", "shown"),
    [
        ("evilhack-tty-beside-map-samurai-130x45", ("Samurai", None, 1, (16, 0), 16)),
        ("evilhack-curses-panel-valkyrie-120x42", ("Valkyrie", "neutral", 1, (18, 2), 16)),
        ("hackem-curses-menu-pirate-140x45", ("Pirate", "neutral", 1, (18, 0), 14)),
        ("hackem-tty-barbarian-80x24", ("Barbarian", "neutral", 1, (18, 2), 18)),
        ("evilhack-tty-valkyrie-80x24", (None,) * 5),
    ],
)
def test_a_real_screen_gives_what_its_status_lines_show(file, shown):
    source = StockSource(GAMES[file.partition("-")[0]], screen(f"{file}.txt"))
    assert stock_of(source).character == Character(shown[0], None, *shown[1:])


@pytest.mark.parametrize(
    ("text", "character"),
    [
        (STATUS, ANN),
        (STATUS.replace("Xp:9/2811", "Exp:9").replace(" Lawful", "\nLawful"), ANN),
        (f"{STATUS.replace('Xp:9', 'Xp:8')}\n{STATUS}", ANN),
        ("ann, chaotic male dark elven Dark Knight", Character("Knight", "drow", "chaotic")),
        ("You are a lawful dwarven Cavewoman.", Character("Caveman", "dwarf", "lawful")),
        ("You were a Lama, a level 22 elven Priestess.", Character("Priest", "elf", xl=22)),
        ("You are a Wizard, level 26 male gnome.", Character("Wizard", "gnome", xl=26)),
        ("Your strength was 18/** (base:16).", Character(strength=Strength(18, 100))),
        ("Strength     :  9\nExperience   : 4/99", Character(xl=4, strength=Strength(9))),
        ("You were very lucky (7).", Character(luck=7)),
        ("You were very lucky.", Character(luck=5)),
        ("You are extremely unlucky.", Character(luck=-10)),
        ("Your luck was zero.", Character(luck=0)),
        ("St:99 Dx:26 Co:1\nXp:31 T:1", Character()),
        ("St:18 Dx:1 t - a sack\nAC:4 Xp:1 Tools", Character(strength=Strength(18))),
        ("a - a statue of Ann the Fighter", Character()),
    ],
)
def test_each_statement_is_read(text, character):
    assert read(text) == character


@pytest.mark.parametrize(
    ("game", "title", "level", "role"),
    [
        ("evilhack", "Woman-at-arms", "Xp:10", "Valkyrie"),
        ("evilhack", "Dark Baroness", "Xp:26", "Knight"),
        ("evilhack", "Necromancer", "Xp:22", "Wizard"),
        ("hackem", "Necromancer", "Xp:22", "Necromancer"),
        ("evilhack", "Adept", "Xp:9", "Priest"),
        ("evilhack", "Adept", "Xp:10", "Druid"),
        ("evilhack", "Aspirant", "Xp:1", None),
        ("hackem", "Aspirant", "Xp:1", "Priest"),
        ("evilhack", "Ninja", "HD:10", None),
    ],
)
def test_a_title_gives_the_role_only_if_it_settles_it(game, title, level, role):
    assert read(f"[Tim the Bold the {title}  ] St:9 Dx:9 Co:9\n{level} T:1", game).role == role


def test_skills_are_kept_by_weapon_and_an_option_overrules_them():
    who = read(f"{SKILLS}You have basic skill with pick-axe and can enhance that.")
    levels = [who.wielding(each).skill for each in ("dagger", "long sword", "pick-axe", "axe")]
    assert levels == [Skill.UNSKILLED, Skill.SKILLED, Skill.BASIC, None]
    assert who.wielding("two-handed sword").skill is Skill.EXPERT
    assert Character(skill=Skill.UNSKILLED).over(who).wielding("long sword").skill == 0


def test_an_answer_tells_the_paste_from_options_and_assumptions():
    who = Character(xl=20).over(read(STATUS))
    told = assumptions(who, "xl", "strength", "luck")
    assert (who.xl, told) == (20, "From your paste: Str 18/50. Assumed: Luck 0.")


def test_a_status_line_is_not_taken_for_options():
    line = " ".join(STATUS.split())
    assert take_character(f"{line} dex=20") == (Character(dexterity=20), line)


PASTE = f"a - a +0 long sword\n{STATUS}\nYou are extremely lucky.\nYou are skilled in long sword."


@pytest.mark.parametrize(
    ("line", "options", "told"),
    [
        ("item a vs troll", "xl=9 str=18/50 dex=15 luck=10 skill=skilled role=valk", "level 9"),
        ("item a vs troll xl=20", "str=18/50 dex=15 luck=10 skill=skilled role=valk", "Str 18/50"),
        ("odds dip rusty long sword", "luck=10", "Luck 10 or better (extremely lucky)."),
        ("odds affix ruby + a luck=0", "dexterity=15", "Dex 15."),
        ("odds ruby + a", "luck=10 dexterity=15", "Luck 10 or better"),
    ],
)
async def test_answers_use_the_remembered_character_and_say_so(ann, line, options, told):
    await ann.does("canforge a - a +0 long sword")
    assumed, typed = [(await ann.send(each)).events for each in (line, f"{line} {options}")]
    await ann.send("canforge", pasted=PASTE)
    assert f"From your paste: {told}" in await ann.does(line)
    assert assumed != ann.reply.events == typed


async def test_a_question_uses_it_too_but_not_about_another_game(ann):
    await ann.send("canforge", pasted=PASTE)
    assert "From your paste: Valkyrie." in await ann.does("ask what is the best weapon")
    assert "From your paste" not in await ann.does("item hackem katana vs troll")


async def test_a_card_credits_the_paste_only_if_it_bears_on_the_item(ann):
    await ann.send("canforge", pasted=PASTE)
    for name in ("katana", "Stormbringer"):
        assert "From your paste: lawful, Valkyrie." in await ann.does(f"item {name}")
    assert "From your paste" not in await ann.does("item ruby")
