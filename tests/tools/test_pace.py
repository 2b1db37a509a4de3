"""A short run of the simulation. `make balance` is the long one."""

from statistics import mean, median

import pytest

from bot.rules.character.gear import might_of_gear
from tools.balance.follower import ENDLESS, Follower
from tools.balance.heroes import fruitful, hero_on, share_known, simulate
from tools.balance.thinker import Thinker


@pytest.mark.parametrize("variant", ["evilhack", "hackem", "dnethack"])
async def test_a_follower_has_a_short_and_fruitful_first_week(variant, tmp_path):
    (player,) = await simulate(Follower, variant, 1, 7, tmp_path)
    commands = [len(visit.commands) for visit in player.visits]
    assert [line for visit in player.visits for line in visit.refused] == []
    assert max(commands) < ENDLESS / 3
    assert median(commands) <= 6
    assert median(visit.lines for visit in player.visits) <= 8
    assert mean(fruitful(player)) >= 0.9
    assert 0.25 < share_known(hero_on(player, 3)) < 0.45
    assert share_known(hero_on(player, 7)) < 0.7


async def test_thought_gives_mightier_gear(tmp_path):
    async def might(kind):
        players = await simulate(kind, "evilhack", 1, 3, tmp_path)
        return sum(might_of_gear(hero_on(player, 3)) for player in players)

    assert await might(Thinker) > await might(Follower)
