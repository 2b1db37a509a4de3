from dataclasses import replace

import pytest

from bot.rules.character.gear import best_gear
from tests.rules.workbench import smith


@pytest.mark.parametrize(
    ("items", "worn", "expected"),
    [
        (["tsurugi", "dagger", "small shield"], "", ("b", "")),
        (["tsurugi", "katana", "+5 large shield"], "", ("c", "d")),
        (["tsurugi", "dagger", "small shield"], "d", ("c", "d")),
    ],
)
def test_two_hands_are_weighed_against_a_weapon_and_shield(items, worn, expected):
    hero = replace(smith(*items, worn=worn), discoveries=frozenset([*items, "large shield"]))
    wielded, on = best_gear(hero)
    assert (wielded, "".join(on)) == expected


async def test_the_forged_weapon_strikes_until_the_player_chooses(ann):
    assert "with the long sword" in await ann.does("forge b c", "strike")
    assert "until !wield auto" in await ann.does("wield dagger")
    assert "with the dagger" in await ann.does("forge d h", "explore", "strike")
    assert "Now wielding i) katana" in await ann.does("wield auto")
    await ann.does("wield nothing", "explore")
    assert ann.hero.pack.wielded is None


async def test_armor_put_on_unasked_is_never_in_the_way(sandbox):
    await sandbox.does("wish 2 daggers", "wish 2 helmets")
    assert "wearing d) helmet" in await sandbox.does("wear auto")
    assert "still worn" not in await sandbox.does("dip d")
    assert "wearing c) helmet" in await sandbox.does("forge b d")


async def test_chosen_armor_stays_on_or_off(sandbox):
    await sandbox.does("wish dagger", "wish helmet", "wear c")
    assert "small shield (new) (c is worn)" in await sandbox.does("forge")
    assert "!remove c" in await sandbox.is_refused("forge b c")
    await sandbox.does("remove c", "explore")
    assert "c" not in sandbox.hero.pack.worn
    assert "wearing c) helmet" in await sandbox.does("wear auto")


async def test_dropping_junk_names_all_of_it(sandbox):
    clubs = [f"-{n} club" for n in range(1, 12)]
    await sandbox.does("wish tsurugi", "wish katana", *(f"wish {club}" for club in clubs))
    for line in ("drop junk", "inv smelted"):
        text = await sandbox.does(line)
        assert all(club in text for club in clubs)
    assert (len(sandbox.hero.pack.items), sandbox.hero.scrap) == (3, 11)


async def test_what_is_too_good_to_smelt_can_be_fetched(sandbox):
    await sandbox.does("wish 50 +4 clubs", "wish +3 club")
    searches = [await sandbox.does("explore") for _ in range(10)]
    assert any("stash takes a +3 club" in search for search in searches)
    assert "a +3 club from the stash" in await sandbox.does("fetch +3 club")
    assert "!inv stash" in await sandbox.is_refused("fetch katana")


async def test_a_count_finds_the_plain_ones(sandbox):
    await sandbox.does("wish 2 maces", "wish rusty mace")
    assert await sandbox.does("drop 2 maces") == "ann drops 2 maces."
