"""A short run of the simulation. `make balance` is the long one."""

import pytest

from bot.rules.dungeon.altars import Gifted
from bot.rules.dungeon.exploring import Explored
from tools.balance.heroes import early_luck, simulate


@pytest.mark.parametrize("variant", ["evilhack", "hackem"])
async def test_the_first_days(variant, tmp_path):
    players = [player for player, _, _ in await simulate(variant, 2, 2, tmp_path)]
    assert early_luck(players) >= 0.8
    assert not any(player.dead_ends for player in players)
    assert all(20 < len(player.hero.discoveries) < 80 for player in players)
    events = [event for player in players for event in player.events]
    assert any(isinstance(event, Gifted) for event in events)
    assert any(isinstance(event, Explored) and event.level_name for event in events)
