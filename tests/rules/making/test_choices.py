from dataclasses import replace

import pytest

from bot.rules.making.choices import alternatives, choices
from tests.rules.workbench import smith


@pytest.mark.parametrize(("part", "stars", "offered"), [("+3", 1, 2), ("+3 mithril", 2, 3)])
def test_a_third_way_is_offered_only_for_a_piece_of_several_stars(part, stars, offered):
    hero = smith(f"{part} dagger", "spear", "2 darts", "iron club", "+7 katana", sandbox=False)
    hero = replace(hero, discoveries=frozenset(t.name for t in hero.variant.cookbook.results))
    found = alternatives(hero, choices(hero, lambda: None))
    assert [choice.piece.stars for choice in found] == [stars] * offered
