import pytest

from bot.rules.model.items import census
from tests.support.granting import grant


async def state_of(*chats):
    heroes = [(await chat.send("hero")).hero for chat in chats]
    return [(census(h.belongings), h.pages, h.records_taken, h.stars) for h in heroes]


@pytest.fixture
async def before(ann, bob):
    """The two as they were before they forged a katana of two stars together."""
    await grant(ann, "+3 mithril long sword")
    await grant(bob, "long sword")
    await bob.does("drop d")
    state = await state_of(ann, bob)
    await ann.does("forge katana from h with @bob")
    await bob.does("forge accept")
    return state


@pytest.mark.parametrize("name", ["ann", "bob"])
async def test_undoing_either_side_undoes_both_once(ann, bob, opal, before, name):
    text = await opal.does(f"mod undo {name} confirm")
    assert "ann#1 gets a +3 mithril long sword back, in place of a +3 mithril katana" in text
    assert "bob#2 gets a long sword back" in text
    assert await state_of(ann, bob) == before
    assert "No record stands" in await ann.does("recipe katana")
    for either in ("ann", "bob"):
        assert "no loss on record" in await opal.is_refused(f"mod undo {either} confirm")


@pytest.mark.usefixtures("before")
async def test_a_helper_gets_nothing_back_once_the_piece_is_gone(ann, bob, opal):
    await ann.does("drop katana confirm")
    state = await state_of(ann, bob)
    assert "ann#1's pack has changed" in await opal.is_refused("mod undo bob confirm")
    assert await state_of(ann, bob) == state


@pytest.mark.usefixtures("before")
async def test_the_partner_keeps_a_later_loss_and_a_finer_page(bob, opal):
    for _ in range(2):
        await grant(bob, "blessed +3 mithril long sword")
    await bob.does("forge blessed long sword + blessed long sword confirm")
    finer = bob.hero.pages["katana"]
    await opal.does("mod undo ann confirm")
    await bob.does("hero")
    assert (bob.hero.pages["katana"], bob.hero.last_loss.cause) == (finer, "forging")
    assert finer.stars >= 3
