from dataclasses import replace

import pytest

from bot.rules.making.routes import Router, Stored
from bot.rules.making.steps import forge_step
from bot.rules.surplus.room import scrap_price
from tests.rules.workbench import item, play, smith


def route_to(name, hero):
    route, _ = Router(hero).route(item(name).thing)
    return route


@pytest.mark.parametrize(("short", "lacking"), [(0, 0), (1, 1)])
def test_exactly_enough_scrap_buys_the_parts(short, lacking):
    hero = smith()
    price = sum(scrap_price(hero.variant, hero, item(name).kind) for name in ("dagger", "spear"))
    assert len(route_to("axe", replace(hero, scrap=price - short)).lacking) == lacking


@pytest.mark.parametrize("stashed", [1, 2])
def test_a_stashed_item_is_used_once(stashed):
    route = route_to("long sword", replace(smith(), stash=(item("short sword"),) * stashed))
    assert sum(isinstance(part, Stored) for part in route.parts) == stashed
    assert len(route.lacking) == 2 - stashed


def test_a_spare_hammer_does_not_push_out_a_part_that_a_later_step_needs():
    hero = smith("dagger", "spear", "wooden club", *["+3 mace"] * 48, sandbox=False)
    hero = replace(hero, pack=hero.pack.put("a", item("+3 mace")))
    turn = play(hero, forge_step, route_to("axe", hero).recipe, ["b", "c"], {"b", "c", "d"})
    assert turn.pack["d"] == item("wooden club")
