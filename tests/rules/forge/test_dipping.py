from fractions import Fraction as F  # noqa: N817

import pytest

from bot.rules.character.death import Died
from bot.rules.character.harm import FormLost, Incinerated
from bot.rules.forge.dipping import ChainHint, Dipped, DippedWhileWorn, Reforged, dip
from bot.rules.forge.summons import Summoned, Summoning
from bot.rules.model.catalogue import Condition
from bot.text.events import tell
from bot.text.render.item_names import item_name, written_out
from tests.rules.workbench import event, happened, odds, play, smith


def row(turn):
    return getattr(event(turn, Dipped), "row", None)


def damage_on(wanted_row):
    return lambda turn: turn.hero.max_hp - turn.hero.hp if row(turn) == wanted_row else None


def test_the_table():
    assert odds(smith(), dip, "a", of=row) == {
        "nothing": F(5, 30),
        "sensation": F(4, 30),
        "repair": F(9, 30),
        "bless": F(2, 30),
        "demon": F(1, 30),
        "lava": F(1, 30),
        "flare": F(8, 30),
    }


@pytest.mark.parametrize(
    ("dipped", "luck", "changes"),
    [
        ("very rusty axe", -1, {}),
        ("very rusty axe", 0, {"rusty axe": F(9, 30)}),
        ("rusty very corroded axe", 5, {"rusty corroded axe": F(9, 30)}),
        ("rusty corroded axe", 5, {"corroded axe": F(9, 30)}),
        ("cursed rusty axe", 6, {"cursed axe": F(9, 30), "blessed rusty axe": F(2, 30)}),
        ("ruby", 13, {}),
        ("burnt fireproof club", 13, {}),
    ],
)
def test_repair_and_blessing_take_metal_and_luck(dipped, luck, changes):
    results = odds(smith(dipped, luck=luck, hp=99), dip, "b", of=lambda t: item_name(t.pack["b"]))
    assert results == {dipped: 1 - sum(changes.values()), **changes}


@pytest.mark.parametrize("luck", [-1, 0, 13])
@pytest.mark.parametrize("dipped", ["5 elven arrows", "saddle", "bone dagger", "Magicbane"])
def test_what_is_flammable_burns_exactly_once_on_every_row(dipped, luck):
    def ashes(turn):
        return "b" in turn.pack, sum(isinstance(e, Incinerated) for e in turn.events)

    assert odds(smith(dipped, luck=luck, hp=99), dip, "b", of=ashes) == {(False, 1): 1}


def test_a_splash_does_3d8():
    damage = odds(smith(hp=99), dip, "a", of=damage_on("lava"))
    assert set(damage) == {None, *range(3, 25)}
    assert (damage[3], damage[13]) == (F(1, 30 * 512), F(48, 30 * 512))


def test_with_bad_luck_the_forge_explodes_for_d30_and_scorches_the_pack():
    hero = smith("club", "fireproof club", luck=-1, hp=99)
    assert odds(hero, dip, "a", of=damage_on("lava")) == {
        None: F(29, 30),
        **dict.fromkeys(range(1, 31), F(1, 900)),
    }
    assert odds(hero, dip, "a", of=lambda t: (bool(t.hero.atlas.forge), "".join(t.pack.items))) == {
        (True, "abc"): F(29, 30),
        (False, "abc"): F(2, 90),
        (False, "ac"): F(1, 90),
    }


@pytest.mark.parametrize("luck", [-1, 0])
def test_fire_resistance_stops_the_lava(luck):
    hero = smith(luck=luck, fire_resistance="on")
    assert odds(hero, dip, "a", of=damage_on("lava")) == {None: F(29, 30), 0: F(1, 30)}


@pytest.mark.parametrize(
    ("settings", "hostile"),
    [
        ({"depth": 1}, F(81, 100)),
        ({"depth": 10}, F(9, 10)),
        ({"depth": 25}, 1),
        ({"amulet": "on"}, 1),
    ],
)
def test_the_lava_demon(settings, hostile):
    results = odds(smith(**settings), dip, "a", of=lambda t: event(t, Summoning))
    chances = {found.result: chance for found, chance in results.items() if found}
    assert chances[Summoned.NO_DEMON] == F(7, 240)
    assert chances[Summoned.HOSTILE_DEMON] == F(1, 240) * hostile
    assert chances.get(Summoned.TAME_DEMON, 0) == F(1, 240) * (1 - hostile)


def test_only_the_splash_can_kill_a_hero_at_one_hit_point():
    assert odds(smith(hp=1), dip, "a", of=happened(Died))[True] == F(1, 30)


def test_a_splash_ends_a_form_unless_the_hero_is_unchanging():
    fatal = F(1, 30) * F(35, 512)  # 3d8 of 20 or more
    assert odds(smith(form="newt"), dip, "a", of=happened(FormLost))[True] == fatal
    assert odds(smith(form="newt"), dip, "a", of=happened(Died)) == {False: 1}
    assert odds(smith(form="newt", unchanging="on"), dip, "a", of=happened(Died))[True] == fatal


def test_worn_metal_burns_for_1d8_and_skips_the_table():
    hero = smith("rusty helmet", worn="b")
    assert odds(hero, dip, "b", of=damage_on(None)) == dict.fromkeys(range(1, 9), F(1, 8))
    assert odds(hero, dip, "b", of=lambda t: event(t, DippedWhileWorn).hinted)[True] == F(1, 3)


def test_worn_metal_does_nothing_to_the_fire_resistant():
    turn = play(smith("rusty helmet", worn="b", fire_resistance="on"), dip, "b")
    assert (turn.hero.hp, turn.pack["b"].erosion) == (20, (1, 0))
    assert "cannot be reforged" in tell(turn.events)


def test_worn_leather_burns_away_for_2d6():
    damage = odds(smith("gloves", worn="b"), dip, "b", of=damage_on("flare"))
    assert set(damage) == {None, *range(2, 13)}
    assert damage[7] == F(8, 30) * F(1, 6)
    resistant = smith("gloves", worn="b", fire_resistance="on")
    assert odds(resistant, dip, "b", of=damage_on("flare")).keys() == {None, 0}
    assert play(resistant, dip, "b").pack.worn == set()


@pytest.mark.parametrize("letter", "abcd")
def test_any_dip_ends_sliming(letter):
    hero = smith("club", "helmet", worn="c", slimed="on", punished="on", wielded="a", hp=99)
    assert odds(hero, dip, letter, of=lambda turn: turn.hero.has(Condition.SLIMED)) == {False: 1}


@pytest.mark.parametrize("wielded", [None, "b"])
def test_the_ball_without_a_hammer_may_hint_and_then_rolls(wielded):
    hero = smith("lucern hammer", punished="on", wielded=wielded)
    results = odds(hero, dip, "c", of=lambda t: (happened(ChainHint)(t), happened(Dipped)(t)))
    assert results == {(True, True): F(1, 4), (False, True): F(3, 4)}


@pytest.mark.parametrize("wielded", "ab")
@pytest.mark.parametrize(
    ("skill", "breaks"), [("basic", F(1, 8)), ("skilled", F(1, 2)), ("expert", F(1, 2))]
)
def test_a_hammer_may_break_the_chain_whatever_the_luck(wielded, skill, breaks):
    hero = smith("war hammer", punished="on", wielded=wielded, skill=skill, luck=-5)
    results = odds(hero, dip, "c", of=lambda turn: (turn.pack.chained, row(turn)))
    assert results == {(None, None): breaks, ("c", None): 1 - breaks}


def test_the_blind_are_not_told_of_a_repair_but_get_it():
    def on_repair(turn):
        story = written_out(tell(turn.events), turn.pack, by_touch=False)
        return event(turn, Reforged) and (turn.pack["b"].erosion, story)

    assert odds(smith("rusty axe", blind="on"), dip, "b", of=on_repair).keys() == {
        None,
        ((0, 0), "dips b) a rusty axe. It feels mended: now an axe."),
    }
