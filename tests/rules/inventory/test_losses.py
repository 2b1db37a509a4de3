import pytest

from bot.rules.forge.quaffing import quaff
from bot.rules.inventory.losses import with_loss_noted
from tests.rules.workbench import odds, smith


@pytest.mark.parametrize(("depth", "luck", "falls"), [(1, 0, ()), (1, 1, (1,)), (6, -1, (3,))])
def test_a_death_records_only_what_it_lowered(depth, luck, falls):
    hero = smith(sandbox=False, depth=depth, luck=luck)

    def lowered(turn):
        loss = with_loss_noted(turn.hero, hero, turn.events).last_loss
        return tuple(fall.by for fall in loss.falls) if loss else ()

    assert odds(hero, quaff, of=lowered) == {falls: 1}
