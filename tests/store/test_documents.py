from dataclasses import replace

import pytest
from hypothesis import given

from bot.errors import ForgebotError
from bot.store.documents import dump_hero, load_hero
from tests.rules.workbench import smith
from tests.support.strategies import heroes


@given(heroes())
def test_a_stored_hero_comes_back_the_same(hero):
    assert load_hero(hero.variant, dump_hero(hero)) == hero


def test_a_document_from_a_later_version_is_not_half_read():
    hero = smith()
    with pytest.raises(ForgebotError, match="version 3"):
        load_hero(hero.variant, dump_hero(hero).replace('"version":2', '"version":3'))


def test_each_save_has_its_own_pack_though_many_come_and_go():
    hero = smith("dagger")
    letter, dagger = next((letter, item) for letter, item in hero.pack if item.kind.stacks)
    for count in [*range(1, 21)] * 30:
        changed = replace(hero, pack=hero.pack.put(letter, dagger.times(count)))
        assert load_hero(hero.variant, dump_hero(changed)).pack[letter].quantity == count
        assert load_hero(hero.variant, dump_hero(replace(changed, hp=count))).hp == count
