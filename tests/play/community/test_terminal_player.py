"""An unlinked terminal player holds no rank, first or record beside a community."""

import re

import pytest

from bot.game import Game
from bot.messages.request import Identity
from tests.features.night.evening import Evening, play_a_night, round_of
from tests.store.contents import released_file
from tests.support.chat import Chat


def in_terminal(game, name="Smith"):
    chat = Chat(game, name)
    chat.identity = Identity(f"console:{name.casefold()}", name, admin=True)
    return chat


@pytest.mark.storage
async def test_every_board_shows_them_alone_and_none_beside_a_community(game, clock, ann):
    smith, evening = in_terminal(game), Evening(game, clock)
    await smith.does("forge b c", "mod season confirm", "daily")
    dealt = await round_of(smith.game._writer, smith.reply.ticket)
    await smith.does(f"enter {dealt.best.work}")
    await play_a_night(evening, smith, in_terminal(game, "eve"), in_terminal(game, "fay"))
    await smith.does("boss attack", "quaff my lava")
    await evening.after(days=1)
    boards = ("fame", "fame season 1", "fame long sword season=1", "boss", "night hall", "graves")
    onlooker = in_terminal(game, "eve")
    for board in (*boards, "daily"):
        assert "Smith" in await onlooker.does(board), board
    await ann.does("forge b c")
    for board in (*boards, "daily"):
        assert "Smith" not in await ann.does(board), board
    assert "holds no rank or first" in await smith.does("fame")
    assert "unranked" in await ann.does("hero Smith")


@pytest.mark.storage
async def test_their_first_goes_to_the_next_who_forges_it(game, ann):
    await in_terminal(game).does("forge b c")
    assert "was Smith" in await in_terminal(game).does("fame long sword")
    assert "was ann" in await ann.does("forge b c", "fame long sword")


async def test_they_claim_no_first_and_rank_again_once_linked(game, ann):
    smith = in_terminal(game)
    await ann.does("inv")
    assert "Nobody has forged" in await smith.does("forge b c", "fame long sword")
    code = re.search(r"send link (\w+)", await smith.does("link"))[1]
    await Chat(game, "boss").does(f"link {code}")
    await smith.does("link confirm")
    assert "1. Smith" in await ann.does("fame")


async def test_so_it_is_in_a_database_of_an_earlier_release(settings, clock, tmp_path):
    url = f"sqlite:///{released_file('0.3.0', tmp_path / 'old.db')}"
    old = settings.model_copy(update={"database_url": url, "seed": None})
    async with Game.open(old, clock=clock) as game:
        assert "1. " in await in_terminal(game, "ann").does("fame")
        assert "No EvilHack smith is famous" in await Chat(game, "zed").does("inv", "fame")
