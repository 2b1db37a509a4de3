from collections import Counter

import pytest

from bot.rules.model.hero import Deed
from bot.rules.model.items import census
from tests.support.chat import Chat


async def held(chat):
    return Counter(item for _, item in (await chat.send("inv")).hero.pack)


@pytest.mark.parametrize("loss", ["drop b", "drop 1 arrow", "forge b c", "give ann b"])
async def test_a_loss_is_undone_once_after_asking(opal, ann, bob, loss):
    await opal.does("mod grant bob 5 arrows confirm")
    before = await held(bob), await held(ann)
    await bob.does(loss)
    assert "add confirm" in await opal.is_refused("mod undo bob")
    assert (await held(bob), await held(ann)) != before
    await opal.does("mod undo bob confirm")
    assert (await held(bob), await held(ann)) == before
    assert "no loss" in await opal.is_refused("mod undo bob confirm")


@pytest.mark.parametrize(("dropped", "price"), [((), 2), (("drop all spears",), 5)])
async def test_undoing_a_make_returns_its_scrap(opal, bob, dropped, price):
    await opal.does("mod grant bob 25 wooden clubs confirm")
    await bob.does("drop junk", *dropped)
    before, scrap = await held(bob), bob.hero.scrap
    await bob.does("make javelin confirm")
    spent = scrap - bob.hero.scrap
    assert spent == price
    assert f"{spent} scrap back" in await opal.does("mod undo bob confirm")
    assert (await held(bob), bob.hero.scrap) == (before, scrap)


async def wealth(chat):
    hero = (await chat.send("inv")).hero
    return census(hero.belongings), hero.scrap, hero.smelted


async def test_undoing_a_drop_of_junk_takes_its_scrap(opal, bob):
    await opal.does("mod grant bob 25 wooden clubs confirm")
    before = await wealth(bob)
    await bob.does("drop junk")
    assert f"in place of {bob.hero.scrap} scrap" in await opal.does("mod undo bob confirm")
    assert await wealth(bob) == before


@pytest.mark.parametrize("line", ["make katana confirm", "make all confirm"])
@pytest.mark.parametrize("clubs", [(), (25, 20)], ids=["room", "a full pack"])
async def test_a_whole_make_is_undone(opal, bob, line, clubs):
    await opal.does("inv", *(f"mod grant bob {count} wooden clubs confirm" for count in clubs))
    before = await wealth(bob)
    await bob.does(line)
    assert bob.hero.times(Deed.FORGE) > 1
    await opal.does("mod undo bob confirm")
    assert await wealth(bob) == before


async def test_a_gift_is_taken_back_from_the_stash(opal, ann, bob):
    await ann.does("inv")
    for grant in ("ann 25 clubs", "ann 20 clubs", "bob +3 katana"):
        await opal.does(f"mod grant {grant} confirm")
    before = await wealth(bob), await wealth(ann)
    assert "stash" in await bob.does("give ann katana")
    await opal.does("mod undo bob confirm")
    assert (await wealth(bob), await wealth(ann)) == before


async def test_a_death_is_undone_with_its_depth(opal, bob):
    await bob.does("explore all")
    depth, before = bob.hero.depth, await wealth(bob)
    await bob.does("quaff confirm")
    assert bob.hero.depth < depth
    assert f"depth {depth}" in await opal.does("mod undo bob confirm")
    assert (await wealth(bob), bob.hero.depth) == (before, depth)


async def test_a_burnt_dip_comes_back_and_the_dice_go_on(opal, bob):
    await opal.does("mod grant bob wooden spear confirm")
    before = await held(bob)
    await bob.does("dip wooden spear")
    assert "Last loss:\n  fire" in await opal.does("mod inspect bob")
    await opal.does("mod undo bob confirm")
    assert await held(bob) == before
    assert "#2 quaff" in await bob.does("quaff confirm", "rolls")


async def test_a_death_is_undone_in_place_but_for_what_has_changed(opal, bob):
    await opal.does("mod grant bob Glamdring confirm", "mod grant bob 20 helmets confirm")
    await bob.does("wield Glamdring")
    before = await held(bob)
    await bob.does("quaff confirm")
    assert await held(bob) != before
    await opal.does("mod undo bob confirm")
    assert await held(bob) == before
    assert bob.hero.pack.weapon.artifact.name == "Glamdring"


async def test_nothing_is_made_twice(opal, ann, bob):
    await opal.does("mod grant bob Sting confirm")
    await ann.does("inv")
    await bob.does("give ann Sting")
    await ann.does("drop Sting confirm")
    assert "no longer has" in await opal.is_refused("mod undo bob confirm")
    await opal.does("mod grant ann Sting confirm")
    assert "nothing is undone" in await opal.is_refused("mod undo ann confirm")


async def test_a_gift_is_not_taken_from_whoever_has_the_receivers_number_now(opal, bob, game):
    await opal.does("inv")
    cy = Chat(game, "cy")
    await cy.does("inv")
    await bob.does("give cy b")
    await cy.does("forgetme confirm")
    await Chat(game, "dee").does("inv")
    assert "is gone" in await opal.is_refused("mod undo bob confirm")


@pytest.mark.parametrize(
    ("item", "complaint"),
    [
        ("", "item is missing"),
        ("+2 mithril katana", "puts a +2 mithril katana in the EvilHack pack of bob#1"),
        ("50 helmets confirm", "no room"),
        ("2 Sting confirm", "one Sting to a hero"),
        ("0 arrows confirm", "count"),
    ],
)
@pytest.mark.usefixtures("bob")
async def test_a_grant_is_refused_with_the_cause(opal, item, complaint):
    assert complaint in await opal.is_refused(f"mod grant bob {item}")
