import pytest

from bot.messages.request import Request


@pytest.mark.parametrize(
    "line",
    [
        "forge e f",
        "FORGE E F",
        "craft e+f",
        "forge e, f",
        "forge  e  and  f ",
        "forge dagger with spear",
        "forge a dagger + a spear",
        "forge the Dagger and my SPEAR.",
        "forge \u201cdagger\u201d \u2018spear\u2019",
        "forge +0 dagger + +0 spear",
        "forge daggers + f",
        "forge e) dagger + f) spear",
        "forge axe",
        "forge an axe",
    ],
)
async def test_ways_to_ask_for_an_axe(ann, line):
    assert "forges h) an axe" in await ann.does(line)


@pytest.mark.parametrize(
    "line", ["forge short sword + short sword", "forge 2 short swords", "forge long sword"]
)
async def test_items_that_are_alike_need_not_be_told_apart(ann, line):
    assert "forges h) a long sword" in await ann.does(line)


async def test_options_work_as_the_words_do(ann, game):
    request = Request(ann.identity, "forge", {"first": " Dagger ", "second": "F"}, prefix="/")
    reply = await game.handle(request)
    assert reply.summary.startswith("forges an axe")


async def test_a_capital_letter_is_its_own_slot_once_it_is_filled(sandbox):
    await sandbox.does("wish 25 axes", "wish katana")
    assert "A) an iron katana" not in await sandbox.does("wield a")
    assert "A) a katana" in await sandbox.does("wield A")


async def test_an_enchantment_is_not_a_separator(sandbox):
    await sandbox.does("wish +2 dagger", "wish dagger", "wish -1 spear")
    assert "a +2 axe" in await sandbox.does("forge +2 dagger + -1 spear")


async def test_of_two_that_fit_a_name_the_one_that_can_be_forged_is_meant(sandbox):
    await sandbox.does("wish 2 helmets", "wear b", "wish wooden dagger", "wish dagger")
    await sandbox.does("forge dagger + helmet")
    assert "".join(sandbox.hero.pack.items) == "abdf"


async def test_a_spare_hammer_is_forged_before_the_one_in_use(sandbox):
    await sandbox.does("rules hackem", "wish war hammer", "wish knife", "forge war hammer + knife")
    assert "".join(sandbox.hero.pack.items) == "ad"


@pytest.mark.parametrize("arrows", ["arrows", "2 arrows", "5 arrows", "2 b"])
async def test_a_count_may_be_the_recipes_or_the_stacks(sandbox, arrows):
    await sandbox.does("wish 5 arrows", "wish dagger", f"forge {arrows} + dagger")
    assert sandbox.hero.pack["b"].quantity == 3


async def test_making_a_thing_by_name_picks_the_better_order(sandbox):
    text = await sandbox.does("wish plate mail", "wish saddle", "forge barding")
    assert "forges d) barding." in text  # The other order gives leather.


@pytest.mark.parametrize(
    ("line", "left"),
    [
        ("drop b c", "adefg"),
        ("drop b, dagger and knife", "acdf"),
        ("drop 2 short swords", "adefg"),
        ("drop short sword, short sword", "adefg"),
        ("drop short sword", "acdefg"),
        ("drop E; f,", "abcdg"),
    ],
)
async def test_dropping_several(ann, line, left):
    await ann.does(line)
    assert "".join(ann.hero.pack.items) == left


async def test_dropping_part_of_a_stack(sandbox):
    await sandbox.does("wish 9 arrows", "drop 2 arrows, 3 b")
    assert sandbox.hero.pack["b"].quantity == 4
    assert "the pack has 1" in await sandbox.is_refused("drop 3 b, 2 b")


@pytest.mark.parametrize("count", ["-1", "0", "-5a", "1e9", "\u00b2", "9" * 5000, "6", "1.5"])
async def test_a_bad_count_moves_nothing(sandbox, count):
    await sandbox.does("wish 5 daggers")
    assert await sandbox.is_refused(f"drop {count} daggers")


@pytest.mark.parametrize(
    ("wishes", "line", "dropped"),
    [
        ("10 arrows", "drop an arrow", "an arrow"),
        ("10 arrows", "drop arrows", "10 arrows"),
        ("2 axes", "drop axes", "2 axes"),
        ("2 axes", "drop axe, b", "2 axes"),
        ("3 axes", "drop b c and d", "3 axes"),
        ("2 axes", "drop b+c", "2 axes"),
        ("heavy mace", "drop heavy-mace", "a heavy mace"),
        ("long sword", "drop sword", "a long sword"),
    ],
)
async def test_how_many_are_dropped(sandbox, wishes, line, dropped):
    assert await sandbox.does(f"wish {wishes}", line) == f"ann drops {dropped}."


@pytest.mark.parametrize(
    ("wishes", "words"),
    [
        ("3 rocks|flint stone", "stone"),
        ("helmet|orcish helm", "helm"),
        ("2 crossbow bolts", "crossbow"),
        ("heavy mace", "heavy"),
        ("Key of Law", "law"),
    ],
)
async def test_part_of_a_name_is_not_enough_where_it_would_be_a_guess(sandbox, wishes, words):
    await sandbox.does("rules hackem", *(f"wish {wanted}" for wanted in wishes.split("|")))
    assert "b) " in await sandbox.is_refused(f"drop {words}")


@pytest.mark.parametrize("line", ["forge long swords", "forge both long swords"])
async def test_a_plural_means_the_pair_and_not_the_thing_to_make(sandbox, line):
    assert "katana" in await sandbox.does("wish 2 long swords", "wish 2 short swords", line)


async def test_stacks_that_become_alike_merge(sandbox):
    await sandbox.does("wish arrow", "wish cursed arrow", "wield c", "wish holy water")
    assert "c) joins b)" in await sandbox.does("use d on c")
    assert "b) 2 arrows (wielded)" in await sandbox.does("inv")


async def test_the_list_of_pairs_promises_only_what_forging_gives(sandbox):
    await sandbox.does("set hammer blessed", "wish 2 +3 long swords", "wish 2 drow daggers")
    assert await sandbox.does("forge") == (
        "The pack can make 2 things.\nPairs:\n  b c: superior iron katana (new)\n"
        "  d d: dark elven mace (new) (in the dark)"
    )


@pytest.mark.parametrize(
    "line",
    [
        *("forge A M", "forge M + A", "forge M", "forge axe from M", "dip M", "dip M 3"),
        *("drop M", "drop A M", "offer M", "wield M", "wear M", "use M", "quaff M"),
        *("affix M A", "item M", "odds dip M"),
    ],
)
async def test_an_empty_capital_is_not_guessed_at_in_a_pack_that_uses_capitals(sandbox, line):
    await sandbox.does("wish 25 axes", "wish katana")
    assert await sandbox.is_refused(line) == (
        "There is no item M, and capitals count in this pack; for the item at m, type a small m."
    )


async def test_the_last_capital_sent_twice_does_not_take_its_small_letter(sandbox):
    await sandbox.does("wish 25 axes", "wish katana", "drop b", "drop A")
    assert "no item A" in await sandbox.is_refused("drop A")


@pytest.mark.parametrize(("other", "is_read"), [("c", True), ("C", False)])
async def test_a_pasted_capital_makes_capitals_count(ann, other, is_read):
    await ann.does(f"canforge b - a mace\n{other} - a dagger")
    assert (await ann.send("item B")).ok is is_read
