import pytest

from tests.support.chat import Chat


async def test_it_teaches_its_actions(opal):
    assert "!mod ban NAME [TERMS]" in await opal.does("mod")
    assert "is no action; choose ban, unban" in await opal.is_refused("mod kick bob")


@pytest.mark.storage
async def test_a_season_counts_fame_afresh_and_keeps_the_last(opal, ann, bob, game):
    elsewhere = Chat(game, "bob", realm="discord:1")
    await elsewhere.does("forge b c")
    await bob.does("forge b c")
    hero = bob.hero
    assert "ends season 1" in await opal.is_refused("mod season")
    await opal.does("mod season confirm")

    assert "No EvilHack smith" in await bob.does("fame")
    assert (bob.hero.fame, bob.hero.pack, bob.hero.discoveries) == (0, hero.pack, hero.discoveries)
    assert f"1. bob {hero.fame}" in await elsewhere.does("fame")
    for line in ("fame season 1", "fame last season"):
        assert f"1. bob {hero.fame}" in await ann.does(line)
    assert "in season 1 was bob" in await ann.does("fame long sword season 1")
    assert "this is season 2" in await ann.is_refused("fame season 3")

    await opal.does("mod undo bob confirm")
    assert "New this season. A first here!" in await bob.does("forge short sword + short sword")
    assert f"1. bob {hero.fame}" in await ann.does("fame")
    await opal.does("mod ban bob")
    assert "bob" not in await ann.does("fame season 1")
    assert "1 past standing\n  1 past first" in await bob.does("mydata")
