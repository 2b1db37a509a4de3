import pytest

from bot.rules.forge.dipping import Dipped


@pytest.mark.parametrize(
    ("line", "beatitude"),
    [
        ("dip hammer into holy water", "blessed"),
        ("dip a in b", "blessed"),
        ("dip a b", "blessed"),
        ("dip A Into the potion of holy water", "blessed"),
        ("dip my hammer in unholy water", "cursed"),
        ("dip a into c", "cursed"),
    ],
)
async def test_an_item_can_be_dipped_in_a_potion(sandbox, line, beatitude):
    await sandbox.does("wish holy water", "wish unholy water", line)
    assert (sandbox.hero.pack["a"].beatitude, len(sandbox.hero.pack.items)) == (beatitude, 2)


@pytest.mark.parametrize(
    ("line", "reason"),
    [
        ("dip holy water in hammer", "name a potion last"),
        ("dip a in b 10", "leave out the number"),
        ("dip a in z", "no item z"),
        ("dip a in healing", "potion of healing"),
    ],
)
async def test_a_dip_in_the_wrong_thing_costs_nothing(sandbox, line, reason):
    await sandbox.does("wish holy water", "wish potion of healing")
    assert reason in await sandbox.is_refused(line)


async def test_a_batch_with_nothing_to_gain_stops_and_says_how_luck_comes(sandbox):
    assert (await sandbox.does("set fire-resistance on", "set luck 5", "dip a 50")).endswith(
        "A blessing slips off: it takes Luck 6, not 5. Altars give Luck."
    )
    rows = [event.row for event in sandbox.reply.events if isinstance(event, Dipped)]
    assert rows.count("bless") == 1


async def test_a_batch_that_harm_ends_says_that_the_rust_is_still_there(sandbox):
    await sandbox.does("wish rusty mace", "set luck -1")
    assert (await sandbox.does("dip b 50")).endswith("It is still a rusty mace.")


async def test_the_potion_meant_is_the_one_that_can_be_drunk(sandbox):
    await sandbox.does("wish holy water", "wish potion of polymorph", "quaff potion")
    assert sandbox.hero.paying_drinks == 3
