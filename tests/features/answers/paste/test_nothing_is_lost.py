"""Every lettered line of a paste is read or named, whatever a chat has done to it."""

import random
import re
import textwrap

import pytest

from bot.console.session import Session
from bot.features.answers.paste.pasted_character import character_in
from bot.features.answers.paste.pasted_pack import read_pack
from bot.features.answers.paste.stock import reading_notes
from bot.gamedata.loader import load_ruleset
from bot.text.render.item_names import item_name
from tests.recordings import recorded, screen

GAMES = {"evilhack": load_ruleset("evilhack-0.9.3"), "hackem": load_ruleset("hackem-1.3.0")}
EVILHACK = GAMES["evilhack"]
LETTERED = re.compile(r"(?<!\S)([a-zA-Z$])(?: -|\)) (?![a-zA-Z] - )\S")
every_capture = pytest.mark.parametrize("truth", recorded("screens"), ids=lambda t: t["file"])

QUOTES = (">", "> ", ">> ", "> > ")
LOGS = (
    *("[20:15:00] <ann> ", "20:15 < ann> ", "[8:15 PM] <@a|b> ", "<ann_> ", "(20:15) "),
    *("2030-01-31 20:15:00\tann\t", "20:15:00    ann | ", "[2030-01-31T20:15:00Z] <ann> "),
)
FENCES = ("```{}```", "```\n{}\n```", "```text\n{}```", "\ufeff{}")
SPACINGS = (
    lambda text: text.replace(" ", "\u00a0"),
    lambda text: text.replace(" - ", "\t-\t"),
    lambda text: re.sub("(?m)^ {8}", "\t", text),
    lambda text: re.sub("(?m) +$", "", text),
)


def mangled(text, dice, *, wraps):
    rows = text.strip("\n").splitlines()
    if wraps:
        width = dice.randrange(30, 90)
        rows = [part for row in rows for part in textwrap.wrap(row, width, break_on_hyphens=False)]
    if dice.random() < 0.7:
        rows = dice.choice(SPACINGS)("\n".join(rows)).splitlines()
    lead = dice.choice(("", *QUOTES)) + dice.choice(("", "", "", *LOGS))
    lead += " " * (lead.endswith(">") and dice.random() < 0.5)
    text = dice.choice(("{}", *FENCES)).format("\n".join(lead + row for row in rows))
    return text.replace("\n", dice.choice(("\n", "\r\n")))


def accounted_for(pack):
    """Returns the letters that were read, and those that the notes name as unread."""
    told = " ".join(reading_notes(pack))
    unread = {e.letter for e in (*pack.unknown, *pack.replaced, *pack.cut_off)} - {None}
    named = {each for each in unread if re.search(rf"(?<!\w){re.escape(each)}[),.\ufffa ]", told)}
    return ({entry.letter for entry, _ in pack.described} - {None}) | named


def items(pack):
    return [(line.letter, item_name(line.item), line.in_bag) for line in pack.lines]


@every_capture
def test_a_captures_letters_are_all_accounted_for_and_match_its_title(truth):
    text = screen(truth["file"])
    pack, letters = read_pack(GAMES[truth["game"]], text), set(LETTERED.findall(text))
    assert accounted_for(pack) == letters
    assert pack.understood - pack.in_bags + len(pack.cut_off) == len(letters)
    assert len(letters - {"$"}) == int(re.search(r"\((\d+)/52", text)[1])


@every_capture
def test_a_mangled_capture_reads_as_the_clean_one(truth):
    game, text, dice = GAMES[truth["game"]], screen(truth["file"]), random.Random(truth["file"])
    clean = read_pack(game, text)
    for _ in range(15):
        pack = read_pack(game, paste := mangled(text, dice, wraps=False))
        assert (items(pack), pack.understood) == (items(clean), clean.understood), paste
        assert character_in(game, paste) == character_in(game, text), paste


@every_capture
def test_a_wrapped_capture_has_every_letter_read_or_named(truth):
    game, text, dice = GAMES[truth["game"]], screen(truth["file"]), random.Random(truth["file"])
    for _ in range(15):
        paste = mangled(text, dice, wraps=True)
        assert accounted_for(read_pack(game, paste)) >= set(LETTERED.findall(text)), paste


@pytest.mark.parametrize(
    "first",
    [
        "a - a +2 elven\nshort sword",
        "a - a +2 elven short sw\nord",
        "a\n- a +2 elven short sword",
        "a -\na +2 elven short sword",
        "a - a +2 elven short sword (alternate\nweapon; not wielded)",
        "a - a +2 elven short sword\n(weapon in hand)",
        "a - a +2 elven short sword named\nBob",
        "**a - a +2 elven short sword**",
        '"a - a +2 elven short sword"',
        "`a - a +2 elven short sword`",
        "a  -  a +2 elven short sword",
        "a-a +2 elven short sword",
        "Inventory:\na - a +2 elven short sword\nAnn, today at noon",
        "a - a +2 elven short sword\nInventory:",
    ],
)
def test_an_odd_line_is_one_item_and_costs_no_other(first):
    pack = read_pack(EVILHACK, f"{first}\nb - a mace")
    assert items(pack) == [("a", "+2 elven short sword", False), ("b", "mace", False)]
    assert (pack.understood, pack.unread) == (2, 0)


@pytest.mark.parametrize(
    "first", ["a dagger", "a dagger named Bob", "a dagger (wielded)", "a dagger (wie"]
)
def test_a_typed_item_under_a_line_is_not_its_end(first):
    assert read_pack(EVILHACK, f"a - {first}\nlong sword").understood == 2


@pytest.mark.parametrize("name", ["Excalibur\nYou feel hungry.", "\nExcalibur", "Exca\nlibur"])
def test_the_next_row_neither_hides_an_artifact_nor_is_missed_as_its_name(name):
    pack = read_pack(EVILHACK, f"a - a long sword named {name}")
    assert (pack.artifacts, pack.lines, pack.unread) == (["Excalibur"], [], 0)


@pytest.mark.parametrize("gap", ["\n", "   "])
def test_a_skills_letter_is_no_item(gap):
    pack = read_pack(EVILHACK, f"a - a mace{gap}b -  long sword  [ Basic / Expert ] 100%")
    assert (items(pack), pack.unread) == ([("a", "mace", False)], 0)


async def test_a_letter_used_twice_and_slots_that_never_came_are_told(ann):
    told = await ann.does("canforge Inventory: 9/700 weight (3/52 slots)\na - a mace\na - an axe")
    assert "The paste lacks 2 of the pack's 3 slots." in told
    assert 'another line has the same letter: a) "a mace".' in told
    assert "axe" in await ann.does("item a")


PACK = "a - a +2 long sword\nb - a sack containing 2 items\n"
BAGS = {
    "tty": "Contents of the sack:\n\n  2 daggers\n  a +0 elven short sword\n--More--",
    "tty beside the map": """\
                 Contents of the sack:
   -------
   |.a.@.|         2 daggers
   |.....+##       a +0 elven short sword
   -------       --More--
Ann the Digger  St:9 Dx:9 Co:9""",
    "tty with a long line": "Contents of the sack:\n\n  2 daggers\na +0 elven\nshort sword",
    "curses beside the panel": """\
│You open it.┌─────────────────────┐│Inventory:          │
│            │Contents of the sack:││ a) +2 long sword   │
│ |.@.|      │                     ││Tools               │
│ -----      │  2 daggers          ││ b) sack            │
│            │  a +0 elven         ││                    │
│            │short sword          ││                    │
│            └─────────────────────┘│                    │""",
    "tty menu": """\
         Take out what?

  |.@.|  Weapons  (')')
  -----  a - 2 daggers
         (1 of 2)
         a + a +0 elven short sword
         (2 of 2)""",
    "curses menu": """\
┌────────────────────────────┐│Inventory:          │
│Take out what?              ││ a) +2 long sword   │
│Weapons                     ││ b) sack            │
│ a) 2 daggers               ││                    │
│<b> a +0 elven short sword  ││                    │
└────────────────────────────┘│                    │""",
}
IN_ALL = [
    ("a", "+2 long sword", False),
    (None, "2 daggers", True),
    (None, "elven short sword", True),
]


@pytest.mark.parametrize("window", BAGS)
@pytest.mark.parametrize("spacing", [str, lambda text: re.sub("(?m)^ +| +(?= )", "", text)])
def test_a_bags_window_holds_its_items_and_no_others(window, spacing):
    pack = read_pack(EVILHACK, spacing(f"{PACK}{BAGS[window]}\nz - a mace\naxe, dagger"))
    assert items(pack)[:4] == [*IN_ALL, ("z", "mace", False)]
    assert (pack.understood, pack.in_bags, pack.unread) == (7, 2, 0)


@pytest.mark.parametrize("lead", ["", ">", "[20:15:00] <ann> "])
@pytest.mark.parametrize("window", ["tty", "tty menu", "curses beside the panel"])
async def test_a_paste_may_come_a_line_at_a_time(game, lead, window):
    session, rows = Session(game, "ann", "!"), f"{PACK}{BAGS[window]}".splitlines()
    for row in ("```text", *(lead + row for row in rows if row), "```"):
        assert (await session.answer(row)).reply.quiet, row
    assert "Read 4 items, 2 of them in bags." in (await session.answer("canforge")).reply.summary


async def test_status_lines_and_skills_pasted_later_join_the_pack(game):
    session = Session(game, "ann", "!")
    for row in (
        *("a - a +0 long sword", "canforge", "Ann the Fighter  St:17 Dx:9 Co:9"),
        *(" Weapon Skills", " a -  long sword  [ Skilled / Expert ] 100%", "item a vs troll"),
    ):
        reply = (await session.answer(row)).reply
    assert re.search("From your paste: Str 17, Dex 9, .*weapon skills", reply.plain_text("", ""))
