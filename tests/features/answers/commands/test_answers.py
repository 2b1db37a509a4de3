import asyncio
import re
import threading

import pytest

from bot.features.answers.planning import choosing
from tests.rules.workbench import item
from tests.support.chat import Chat

PASTE = """Weapons
a - a blessed +1 long sword (weapon in hand)
b - a rusty +0 long sword
c - 12 +2 runed arrows (in quiver)
Potions
d - 2 uncursed potions of holy water

Gems/Stones
e - a red gem
"""


@pytest.mark.parametrize(
    ("question", "words"),
    [
        (
            "odds mithril scimitar + steel spear",
            "this order makes steel trident (uncursed, +0); the other makes mithril trident",
        ),
        (
            "odds dagger + spear",
            "blessed hammer 90% normal, 9% superior, 1% exceptional; uncursed hammer normal; "
            "cursed hammer 80% inferior, 20% normal",
        ),
        ("odds +5 dagger + +5 spear hammer = Blessed", "exceptional"),
        ("odds +3 dagger + +3 spear", "blessed hammer superior but +0"),
        (
            "odds dagger of fire, spear",
            "The forge cools at 16.7%",
        ),
        ("odds darts + dagger", "The number is rolled: 3 at 75% or 4 at 25%."),
        ("odds hackem scimitar + long sword", "The material is rolled: silver at 70%, gold at 15%"),
        ("odds Sting + Orcrist", "The forge always cools. It takes a hammer charge."),
        ("uses rubies", "a ruby goes into 1 recipe.\nMakes:\n  rod (2 with mace)"),
        ("uses katanna", 'Taking "katanna" as katana.'),
        ("uses parazonium", "EvilHack 0.9.3 has no parazonium. In Hack'EM 1.3.0"),
        (
            "canforge 2 long swords; mace",
            "Can make now:\n  katana (long sword + long sword)\nOne item away:",
        ),
        ("canforge club, dagger", "mace (needs club of metal)"),
        ("canforge 2 copper arrows, copper spear", "dwarvish spear (needs spear of another metal)"),
        ("canforge 1 arrow, dagger", "spear (needs 2 arrows)"),
        ("canforge dagger, speer", 'Taking "speer" as spear'),
        ("canforge dagger, teapot", 'Not understood: "teapot"'),
        (
            "canforge a - a runed dagger named Sting, b - a runed broadsword named Orcrist",
            "(b + a)",
        ),
        ("canforge a - an elven dagger, b - a small shield", "Not metal, so of no use: a and b."),
        ("plan katana with long sword and long sword", "takes 1 forging, with nothing missing"),
        ("plan 2 +3 katanas from katana", "The plan is for one."),
        ("plan katana from katana", "one is held already"),
        (
            "plan hackem dented pot from a - a war hammer, b - a knife, "
            "c - a heavy war hammer (weapon in hand)",
            "takes 1 forging, with nothing missing. Read 3 items. Hammer c is kept",
        ),
        ("odds 2 long swords", "either order makes iron katana"),
        ("odds dip red-scaled rusty plate mail luck 6", "at Luck 6 can mend it (30%)"),
        (
            "plan katana from long sword, short sword",
            "takes 1 forging; find a long sword. Read 2 items.",
        ),
        ("plan spiked barding from plate mail, saddle, morning star", "1. saddle + plate mail"),
        ("plan mace from club, dagger", "find an iron club (any metal)."),
        ("plan dark elven mace from 2 dark elven daggers", "dark elven mace (in the dark)"),
        ("plan Ashmar from blacksmith hammer (0:0)", "The hammer has 0, so it must be recharged."),
        ("plan mithril katana from nothing", "find a long sword and a mithril long sword."),
    ],
)
async def test_an_answer_that_needs_no_hero(ann, question, words):
    assert words in await ann.does(question)
    assert ann.hero is None


@pytest.mark.parametrize(
    ("question", "words"),
    [
        ("odds club + dagger", "only metal and gemstone"),
        ("odds 1 arrow + dagger", "2 arrows from one stack"),
        ("odds 2 gold arrows + gold spear", "cannot be made of gold"),
        ("odds red gem + mace", "ruby"),
        ("odds xyzzy", "not two items"),
        ("odds dip axe luck=99", "from -13 to 13"),
        ("odds dagger + spear hammer=big", "choose blessed"),
        ("odds dip burnt teapot", "only its material counts"),
        ("odds pistol + pistol", "put hackem after"),
        ("plan arrow", "makes an arrow; !uses arrow"),
        ("plan wooden katana", "No chain of recipes"),
        ("plan gold dwarvish spear", "cannot be gold"),
        ("plan dnethack club", "the hammer offers only metalwork"),
        ("canforge " + "dagger, " * 2000, "within 8000"),
    ],
)
async def test_the_exact_reason_it_fails(ann, question, words):
    assert words in await ann.is_refused(question)


async def test_a_pasted_pack_typed_or_from_a_form(ann):
    typed = await ann.does(f"canforge {PASTE}")
    assert (await ann.send("canforge", pasted=PASTE)).plain_text("ann", "!") == typed
    assert "katana (b + a, once put away)" in typed
    assert "Read 5 items" in typed
    assert "may be ruby" in typed
    assert "makes +1 iron katana" in (await ann.send("odds a + b", pasted=PASTE)).summary
    assert "First put away a" in await ann.does(f"plan katana from {PASTE}")


async def test_with_no_list_it_is_the_heros_pack_less_the_hammer(ann):
    await ann.does("rules hackem", "inv")
    assert "long sword (b + c)" in await ann.does("canforge")
    assert "dented pot (a" not in ann.text
    assert "2. " in await ann.does("plan katana")
    assert "nothing missing" in ann.text


@pytest.mark.parametrize("target", ["mithril tsurugi", "dwarvish helm", "Armor of Retribution"])
async def test_the_printed_steps_work_in_the_sandbox(sandbox, target):
    await sandbox.does(f"plan {target} from 2 short swords, helmet")
    missing = re.split(", | and ", re.search(r"; find (.+?)\.", sandbox.text)[1])
    steps = sandbox.reply.sections[-1].entries
    await sandbox.does(*(f"wish {wanted}" for wanted in ("2 short swords", "helmet", *missing)))
    for step in steps:
        *parts, times = re.fullmatch(r"\d+\. (.+) \+ (.+) = .+?(?: \(x(\d+)\))?", step).groups()
        for _ in range(int(times or 1)):
            first = letter_of(sandbox.hero, parts[0])
            await sandbox.does(
                "set forge on", f"forge {first} {letter_of(sandbox.hero, parts[1], first)}"
            )
    assert target in sandbox.text


def letter_of(hero, text, besides=None):
    """A step names a material only where it is not the usual one."""
    wanted = item(text)
    alike = (
        k for k, held in hero.pack if (held.thing, held.material) == (wanted.thing, wanted.material)
    )
    return next(letter for letter in alike if letter != besides)


async def test_a_slow_plan_holds_up_no_other_player(ann, game, monkeypatch):
    started, release, find_tree = threading.Event(), threading.Event(), choosing.find_tree

    def slowly(*arguments):
        started.set()
        assert release.wait(10)
        return find_tree(*arguments)

    monkeypatch.setattr(choosing, "find_tree", slowly)
    planning = asyncio.create_task(ann.does("plan katana"))
    await asyncio.to_thread(started.wait, 10)
    await Chat(game, "bob").does("dip a")
    release.set()
    assert "find 2 long swords" in await planning
