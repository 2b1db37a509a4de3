"""A short run of the simulation. `make balance` is the long one."""

from collections import Counter
from statistics import mean, median

import pytest

from bot.gamedata.loader import all_variants
from tools.balance.follower import ENDLESS, Follower
from tools.balance.guardians import trials_of
from tools.balance.heroes import first_tries, fruitful, hero_on, longest_wait, share_known, simulate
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
    assert longest_wait(player) <= 3
    assert 0.25 < share_known(hero_on(player, 3)) < 0.45
    assert share_known(hero_on(player, 7)) < 0.7


async def test_thought_wins_more_first_fights(tmp_path):
    async def wins(kind):
        return mean(first_tries(await simulate(kind, "hackem", 2, 5, tmp_path)))

    assert await wins(Thinker) > await wins(Follower)


@pytest.mark.parametrize("variant", all_variants(), ids=repr)
def test_each_guardian_calls_for_a_forging_and_no_weapon_suits_most(variant):
    rows = list(trials_of(variant, trials=100))
    assert min(forged.chance - plain.chance for _, plain, forged, _ in rows) >= 0.3
    assert max(Counter(best.weapon for *_, best in rows).values()) <= len(rows) / 2
