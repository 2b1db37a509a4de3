import pytest

from bot.messages.origin import Origin
from tests.support.chat import Chat


@pytest.fixture(autouse=True)
async def _bob(game):
    chat = Chat(game, "Big Bob")
    await chat.does("forge b c", "wield h", "rules hackem", "inv", "rules evilhack", "sandbox on")


@pytest.mark.parametrize("name", ["Big Bob", "bigbob", "@BIG BOB", "big bob#1"])
async def test_a_profile_shows_the_real_hero(ann, name):
    text = await ann.does(f"hero {name}")
    for shown in ("Player Big Bob#1 plays EvilHack.", "rank 1", "1 first", "long sword", "Hack'EM"):
        assert shown in text


async def test_a_profile_respects_the_moderators(game, ann):
    opal = Chat(game, "opal").speaking(origin=Origin("irc", manages=True))
    await opal.does("mod hide bigbob")
    assert "Player player#1 plays" in await ann.does("hero bigbob")
    assert "Bob" not in ann.text + ann.reply.title
    await opal.does("mod ban bigbob")
    assert "no profile" in await ann.is_refused("hero player#1")


async def test_a_name_does_not_take_the_place_of_a_role(game, ann):
    for name in ("Monk", "elven lady", "new guy"):
        await Chat(game, name).does("inv")
    assert "Nobody called" in await ann.is_refused("hero zed")
    assert "no role to choose" in await ann.is_refused("hero new Monk")
    await ann.does("rules dnethack", "hero monk")
    assert ann.hero.calling.role == "Monk"
    for name in ("@monk", "elven lady", "new guy"):
        assert "plays EvilHack" in await ann.does(f"hero {name}")
    assert "is no role" in await ann.is_refused("hero elven plumber")
