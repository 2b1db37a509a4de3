from dataclasses import replace
from fractions import Fraction as F  # noqa: N817

import pytest

from bot.rules.character.death import Died
from bot.rules.character.harm import WouldCostArtifact
from bot.rules.forge.quaffing import Quaffed, quaff
from bot.rules.forge.summons import EXTINCT_AFTER, Summoned, Summoning
from bot.rules.model.conditions import Condition
from bot.rules.model.hero import Deed
from bot.text.render.item_names import item_name
from tests.rules.workbench import event, happened, odds, play, smith


def row(turn):
    return event(turn, Quaffed).row


def test_the_table_for_those_who_like_fire():
    def outcome(turn):
        return row(turn), turn.hero.nutrition - 900, turn.hero.atlas.forge is not None

    assert odds(smith(form="salamander"), quaff, of=outcome) == {
        ("gulp", 50, True): F(1, 20),
        ("split", 0, False): F(1, 20),
        ("elemental", 0, True): F(2, 20),
        ("sip", 5, True): F(16, 20),
    }


@pytest.mark.parametrize(
    "settings", [{}, {"fire_resistance": "on", "hp": 999}, {"form": "newt", "unchanging": "on"}]
)
def test_anyone_else_dies(settings):
    results = odds(smith(**settings), quaff, of=lambda t: (row(t), t.hero.times(Deed.DEATH)))
    assert results == {("burned", 1): 1}


def test_a_borrowed_form_dies_instead_and_the_slime_stays():
    hero = play(smith(hp=7, form="newt", slimed="on"), quaff).hero
    assert (hero.form, hero.hp, hero.times(Deed.DEATH)) == (None, 7, 0)
    assert hero.has(Condition.SLIMED)


def test_a_fire_lover_is_cured_of_sliming():
    hero = smith(form="salamander", slimed="on")
    assert odds(hero, quaff, of=lambda turn: turn.hero.has(Condition.SLIMED)) == {False: 1}


@pytest.mark.parametrize(
    ("form", "flying", "dies", "loses_club"),
    [
        ("fire ant", "off", F(1, 20), F(1, 60)),
        ("fire ant", "on", 0, 0),
        ("magma elemental", "off", 0, F(1, 60)),
    ],
)
def test_a_broken_forge_submerges_whoever_is_not_flying(form, flying, dies, loses_club):
    hero = smith("club", variant="hackem", form=form, flying=flying)
    assert odds(hero, quaff, of=happened(Died)).get(True, 0) == dies
    assert odds(hero, quaff, of=lambda turn: "b" in turn.pack).get(False, 0) == loses_club


def test_fire_elementals_become_extinct():
    hero = replace(smith(form="salamander"), deeds={Deed.ELEMENTAL: EXTINCT_AFTER})
    results = odds(hero, quaff, of=lambda turn: event(turn, Summoning))
    assert results.keys() == {None, Summoning(Summoned.NO_ELEMENTAL, seen=True, demon="lava demon")}


def test_the_heir_gets_the_pack_with_forged_artifacts_reverted_and_some_of_it_cursed():
    def heirlooms(turn):
        return tuple(item_name(item) for _, item in turn.pack)

    hammer = "blacksmith hammer (5 charges)"
    assert odds(smith("+2 Shadowblade", "cursed Sting"), quaff, of=heirlooms) == {
        (hammer, "fixed +2 athame", "cursed Sting"): F(3, 4),
        (hammer, "cursed fixed +2 athame", "cursed Sting"): F(1, 4),
    }


@pytest.mark.parametrize(("luck", "inherited"), [(5, 0), (-5, -5)])
def test_dying_never_pays(luck, inherited):
    hero = smith(luck=luck, depth=9, flying="on", punished="on", hp=3)
    heir = play(replace(hero, discoveries=frozenset({"axe"})), quaff).hero
    assert (heir.luck, heir.depth, heir.hp, heir.discoveries) == (inherited, 4, 20, {"axe"})
    assert (heir.conditions, heir.pack.chained) == ({}, None)


def test_outside_the_sandbox_unmaking_an_artifact_takes_confirmation():
    with pytest.raises(WouldCostArtifact):
        play(smith("Glamdring", sandbox=False), quaff)
    assert play(smith("Glamdring", sandbox=False), quaff, confirmed=True).pack["b"].artifact is None
    assert play(smith("Glamdring", sandbox=False, form="newt"), quaff).pack["b"].artifact
    assert play(smith("Sting", sandbox=False), quaff).pack["b"].artifact
