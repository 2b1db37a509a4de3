from dataclasses import replace

import pytest

from bot.features.night.export import faults, read_export
from tests.support.chat import Chat


@pytest.mark.storage
async def test_a_hidden_name_is_shown_nowhere(opal, ann, bob, game, evening):
    await evening.orders("next")
    announced = await game.export_night("home", 1)
    assert "bob" not in await opal.does("mod hide bob")
    while not bob.hero.times("death"):
        assert (await bob.does("quaff confirm")).startswith("player#1 ")

    views = ("fame", "fame long sword", "graves", "night hall", "night", "night export")
    for chat, lines in (
        (bob, views),
        (ann, ("give bob b", "give player#1 c")),
        (opal, ("mod log", "mod inspect bob", "mod season confirm", "fame season 1")),
    ):
        for line in lines:
            assert "bob" not in await chat.does(line)
            assert "player#1" in chat.text or "confirm" in line
    assert not list(faults(read_export(await game.export_night("home", 1))))

    await opal.does("mod unhide player#1")
    assert "bob" in await ann.does("graves")
    assert await game.export_night("home", 1) == announced


async def test_hiding_follows_the_player_and_the_name_but_spares_a_namesake(opal, bob, game):
    namesake, newcomer = Chat(game, "real"), Chat(game, "BOB")
    namesake.identity = replace(namesake.identity, name="bob")
    newcomer.identity = replace(newcomer.identity, key="test:new")
    await namesake.does("inv")
    await opal.does("mod hide bob#1")
    bob.identity = replace(bob.identity, name="b0b")
    assert (await bob.does("drop b")).startswith("player#1 ")
    assert (await namesake.does("drop b")).startswith("bob ")
    assert (await newcomer.does("drop b")).startswith("player#4 ")
