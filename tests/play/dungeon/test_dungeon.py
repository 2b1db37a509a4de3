from dataclasses import replace
from datetime import timedelta

import pytest

from bot.rules.inventory.wishing import NoWishes, wish
from bot.text.commands import with_prefix
from bot.text.events import Voice, explain
from tests.rules.workbench import item, play, smith


async def test_torches_run_out_come_back_hourly_and_are_capped(ann, clock):
    await ann.does(*["explore"] * 10)
    clock.now += timedelta(minutes=45)
    assert (
        await ann.is_refused("explore")
        == "The torches are used up; the next is ready in 15 minutes."
    )
    clock.now += timedelta(minutes=15)
    assert "1 torch\n" in await ann.does("hero")
    clock.now += timedelta(days=3)
    assert "48 torches" in await ann.does("hero")


async def test_exploring_relights_the_home_forge(sandbox):
    await sandbox.does("set forge off", "explore", "dip a")


async def test_the_map_leads_to_a_dark_forge_and_back(sandbox):
    await sandbox.does("wish 2 dark elven daggers")
    for _ in range(60):
        if "dark forge" not in await sandbox.does("map"):
            await sandbox.does("explore")
            await sandbox.send("drop " + " ".join(set(sandbox.hero.pack.items) - set("ab")))
    await sandbox.does("set stunned off", "set confused off", "set strength 9")
    assert "!goto dark forge" in await sandbox.is_refused("forge b b")
    await sandbox.does("goto dark forge", "forge b b", "goto altar")
    assert "!goto forge" in await sandbox.is_refused("dip a")
    assert await sandbox.does("goto home") == "ann walks to the forge in Goblin Town."
    assert "The map has no" in await sandbox.is_refused("goto 99")


def test_a_wand_grants_one_modest_wish():
    hero = smith("wand of wishing", "Sting", sandbox=False)
    after = play(hero, wish, item("blessed +3 Orcrist"), 1).hero
    assert [held.thing.name for _, held in after.pack][1:] == ["Sting", "Orcrist"]
    with pytest.raises(NoWishes):
        play(after, wish, item("axe"), 1)
    assert play(replace(after, wishes=1), wish, item("dart"), 20).hero.wishes == 0


@pytest.mark.parametrize(
    ("wanted", "count", "words"),
    [
        ("+4 axe", 1, "from -3 to 3"),
        ("dart", 21, "from 1 to 20"),
        ("Sting", 1, "only one"),
        ("Tempest", 1, "only from the forge"),
        ("wand of wishing", 1, "No wish can bring"),
        ("Amulet of Yendor", 1, "No wish can bring"),
    ],
)
def test_an_immodest_wish_is_refused(wanted, count, words):
    hero = smith("wand of wishing", "Sting", sandbox=False)
    with pytest.raises(Exception) as caught:  # noqa: PT011 - `explain` takes only a refusal
        play(hero, wish, item(wanted), count)
    assert words in with_prefix(explain(caught.value, Voice(hero.variant, sandbox=False)), "!")
