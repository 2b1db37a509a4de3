from dataclasses import replace
from fractions import Fraction as F  # noqa: N817

import pytest

from bot.rules.character.death import Died
from bot.rules.effects.using import use
from bot.rules.forge.pages import credit_forging
from bot.rules.forge.quaffing import Quaffed, quaff
from bot.rules.forge.stars import own_piece
from bot.rules.forge.summons import EXTINCT_AFTER, Summoned, Summoning
from bot.rules.model.catalogue import Condition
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


def test_only_a_real_death_unmakes_an_artifact_and_only_a_forged_one():
    assert play(smith("Glamdring", sandbox=False), quaff).pack["b"].artifact is None
    assert play(smith("Glamdring", sandbox=False, form="newt"), quaff).pack["b"].artifact
    assert play(smith("Sting", sandbox=False), quaff).pack["b"].artifact


def fiery(*items, **settings):
    hero = smith(*items, **settings)
    return hero.in_form(hero.variant.forms["salamander"], drinks=hero.variant.house.paying_drinks)


@pytest.mark.parametrize(
    ("variant", "forge", "swims"),
    [("evilhack", "on", 1), ("hackem", "on", 1), ("evilhack", "off", F(4, 10))],
)
def test_a_potion_at_a_forge_gives_a_form_that_swims_in_lava(variant, forge, swims):
    hero = smith("potion of polymorph", variant=variant, forge=forge)
    assert odds(hero, use, "b", of=lambda turn: turn.hero.form.likes_lava)[True] == swims


@pytest.mark.parametrize(("luck", "paid"), [(5, (6, False, 0)), (6, (6, True, 1))])
def test_in_dnethack_a_sip_at_luck_6_proofs_an_own_piece_for_a_star(luck, paid):
    def ritual(turn):
        credit_forging(turn, "d", flawed=False)
        use(turn, "b")
        quaff(turn)

    def outcome(turn):
        piece = own_piece(turn.variant, turn.pack, "d")
        return turn.hero.luck, piece.item.proofed, piece.stars

    hero = smith("potion of polymorph", "+2 axe", "mace", variant="dnethack", luck=luck)
    assert odds(hero, ritual, of=outcome) == {paid: F(17, 20), (luck, False, 0): F(3, 20)}


def test_a_sip_pays_luck_and_a_gulp_a_wish_too():
    def outcome(turn):
        return row(turn), turn.hero.luck, turn.hero.wishes, turn.hero.paying_drinks

    assert odds(fiery("mace", luck=5), quaff, of=outcome) == {
        ("gulp", 6, 1, 2): F(1, 20),
        ("split", 5, 0, 2): F(1, 20),
        ("elemental", 5, 0, 2): F(2, 20),
        ("sip", 6, 0, 2): F(16, 20),
    }


def test_at_luck_6_a_sip_enchants_the_metal_that_is_nearest_to_a_star():
    def outcome(turn):
        return turn.hero.luck, *(turn.pack[letter].enchantment for letter in "bcd")

    hero = fiery("mace", "+2 axe", "+3 katana", luck=6)
    assert odds(hero, quaff, of=outcome) == {(6, 0, 3, 3): F(17, 20), (6, 0, 2, 3): F(3, 20)}


def test_a_potion_pays_for_three_drinks_and_no_more():
    def ritual(turn):
        use(turn, "b")
        for _ in range(4):
            if turn.atlas.forge:
                quaff(turn)

    assert max(odds(smith("potion of polymorph"), ritual, of=lambda t: t.hero.luck)) == 3
