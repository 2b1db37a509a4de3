from dataclasses import replace
from fractions import Fraction as F  # noqa: N817

import pytest

from bot.gamedata.loader import load_variant
from bot.rules.character.death import Died, Killer
from bot.rules.character.epitaphs import OF_THE_HERO, OF_THE_ITEM
from bot.rules.forge.dipping import dip
from bot.rules.forge.quaffing import quaff
from bot.rules.model.catalogue import Condition
from tests.rules.workbench import event, odds, play, smith


def epitaph(turn):
    death = event(turn, Died)
    return death and death.epitaph.name


def test_every_row_names_a_cause_and_a_circumstance_that_exist():
    rows = load_variant("hackem").epitaphs.values()
    assert len({row.text for row in rows}) == len(rows) == 60
    assert {row.killer for row in rows} == set(Killer)
    assert {row.when for row in rows} - {None, *Condition} == {*OF_THE_HERO, *OF_THE_ITEM}


def test_a_game_has_no_epitaph_for_a_form_that_it_lacks():
    assert "sinking_in_lava/phoenix" not in load_variant("evilhack").epitaphs


def test_a_grave_from_before_the_details_names_a_row():
    assert set(Killer) <= load_variant("evilhack").epitaphs.keys()


def test_a_particular_epitaph_is_twenty_times_as_likely():
    chances = odds(smith(form="newt", unchanging="on"), quaff, of=epitaph)
    assert (chances["drinking_lava/newt"], chances["drinking_lava"]) == (F(20, 48), F(1, 48))


@pytest.mark.parametrize(
    ("dipped", "worn", "particular"),
    [
        ("mace", "", set()),
        ("cursed rusty mace", "", {"splash/cursed", "splash/rust"}),
        ("helmet", "b", {"worn_item/helmet"}),
    ],
)
def test_an_epitaph_fits_what_was_dipped(dipped, worn, particular):
    hero = smith(dipped, worn=worn, hp=1)
    names = odds(hero, dip, "b", of=epitaph).keys() - {None}
    assert {name for name in names if hero.variant.epitaphs[name].when} == particular


def test_none_comes_twice_while_another_fits():
    hero = smith()
    for deaths in range(1, 14):
        hero = play(hero, quaff).hero
        assert len(hero.epitaphs) == deaths
    assert play(hero, quaff).hero.epitaphs == hero.epitaphs


def test_a_full_collection_still_gives_one():
    hero = smith()
    assert epitaph(play(replace(hero, epitaphs=frozenset(hero.variant.epitaphs)), quaff))
