import re
from datetime import timedelta

import pytest

from bot.features.night.scores import Career, Keepsake
from bot.messages.request import Identity
from tests.features.night.evening import play_a_night


@pytest.mark.storage
async def test_the_winner_of_three_keeps_one_piece_a_day(evening, clock):
    ann, bob, cy = map(evening.player, ("ann", "bob", "cy"))
    await ann.does("inv")
    before = ann.reply.hero
    told = await play_a_night(evening, ann, bob, cy)
    piece = re.search(r"ann keeps (.+?) as a keepsake", told)[1]
    assert f"Keepsakes:\n  {piece} from game night 1" in await ann.does("hero")
    after = ann.reply.hero
    assert (after.pack, after.pages, after.stash) == (before.pack, before.pages, before.stash)
    assert piece in await bob.does("hero ann")
    assert "Keepsakes" not in await bob.does("hero")

    clock.now += timedelta(hours=1)
    assert "keepsake" not in await play_a_night(evening, ann, bob, cy)
    assert "game night 2" not in await ann.does("hero")


async def test_two_accounts_and_a_guest_earn_none(evening):
    ann, bob, cy = map(evening.player, ("ann", "bob", "cy"))
    cy.identity = Identity("guest:cy", "cy", verified=False, host="one")
    assert "keepsake" not in await play_a_night(evening, ann, bob, cy)
    assert "Keepsakes" not in await ann.does("hero")


def test_only_the_latest_three_are_kept():
    kept = [Keepsake(day, day, "a katana") for day in range(5)]
    one, other = Career(keepsakes=tuple(kept[::2])), Career(keepsakes=tuple(kept[1::2]))
    assert one.joined_with(other).keepsakes == tuple(kept[2:])
