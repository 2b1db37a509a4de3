"""Altars, sinks, fountains and earthquakes."""

from dataclasses import replace
from fractions import Fraction as F  # noqa: N817

import pytest

from bot.rules.character.travel import NoneKnown
from bot.rules.core.dice import SeededDice
from bot.rules.dungeon.altars import Gifted, Unworthy, offer
from bot.rules.dungeon.fountains_and_sinks import SinkChanged, drink_from_fountain
from bot.rules.effects.using import pour_down_sink, use
from bot.rules.forge.site import ForgeLost
from bot.rules.model.known_map import DungeonFeature, Site
from tests.rules.workbench import event, odds, play, smith


def near(feature, hero, *discoveries):
    atlas, _ = hero.atlas.note(Site(feature, 5))
    return replace(hero, atlas=atlas, discoveries=frozenset(discoveries))


def gift(turn):
    return event(turn, Gifted) and event(turn, Gifted).item.artifact.name


def test_an_offering_buys_luck_and_uses_up_the_altar():
    hero = play(near(DungeonFeature.ALTAR, smith("3 spears"), "spear"), offer, "b").hero
    assert (hero.luck, hero.pack["b"].quantity, hero.atlas.numbers_of(DungeonFeature.ALTAR)) == (
        1,
        2,
        [],
    )
    assert hero.atlas.forge
    with pytest.raises(NoneKnown):
        play(hero, offer, "b")


def test_an_altar_takes_only_the_heros_own_kind_of_work():
    with pytest.raises(Unworthy):
        play(near(DungeonFeature.ALTAR, smith("katana")), offer, "b")


def test_a_supply_is_refused_by_the_altar_after_a_first_artifact_too():
    with pytest.raises(Unworthy):
        play(near(DungeonFeature.ALTAR, smith("holy water"), "Glamdring"), offer, "b")


def test_until_an_artifact_is_forged_a_gift_is_the_mate_of_one_held():
    hero = near(DungeonFeature.ALTAR, smith("axe", "Sting"), "axe")
    assert odds(hero, offer, "b", of=gift) == {"Orcrist": F(2, 3), None: F(1, 3)}


def test_later_gifts_hang_on_the_work_and_are_never_held_or_forged_only():
    hero = near(DungeonFeature.ALTAR, smith("katana", "Mjollnir"), "katana", "Glamdring")
    gifts = odds(hero, offer, "b", of=gift)
    assert gifts.pop(None) == 1 - F(8 * 5, 100)  # knife, dagger, short sword, long sword, katana
    assert len(gifts) == 22
    assert not {"Mjollnir", "Glamdring", "Tempest", "The Amulet of Yendor"} & gifts.keys()
    assert gifts["Cleaver"] > gifts["Sunsword"] > gifts["Sting"]


def test_an_artifact_is_traded_for_another():
    hero = near(DungeonFeature.ALTAR, smith("Key of Law", variant="hackem", sandbox=False))
    assert gift(play(hero, offer, "b")) in (
        "The Key of Chaos",
        "The Key of Neutrality",
    )


@pytest.mark.parametrize(("variant", "chance"), [("evilhack", F(1, 3)), ("hackem", 0)])
def test_a_sink_becomes_a_forge_only_in_evilhack(variant, chance):
    hero = near(DungeonFeature.SINK, smith("potion of polymorph", variant=variant))

    def outcome(turn):
        assert turn.atlas.numbers_of(DungeonFeature.SINK) == []
        return turn.atlas.sites[event(turn, SinkChanged).number].feature

    assert odds(hero, pour_down_sink, "b", of=outcome).get(DungeonFeature.FORGE, 0) == chance


def test_a_fountain_clears_the_head_and_may_run_dry():
    hero = near(DungeonFeature.FOUNTAIN, smith(stunned="on", slimed="on"))
    results = odds(hero, drink_from_fountain, of=lambda t: (*t.hero.conditions, len(t.atlas.sites)))
    assert results == {("slimed", 1): F(1, 3), ("slimed", 2): F(2, 3)}


def test_an_earthquake_may_swallow_the_forge():
    hero = smith("drum of earthquake")
    turns = [play(hero, use, "b", dice=SeededDice(b"test", number)) for number in range(300)]
    lost = [turn for turn in turns if event(turn, ForgeLost)]
    assert len(lost) == pytest.approx(100, abs=20)
    assert lost == [turn for turn in turns if turn.atlas.forge is None]


@pytest.mark.parametrize(
    ("variant", "known"),
    [("evilhack", ["forge"]), ("hackem", ["forge"]), ("dnethack", ["forge", "fountain"])],
)
def test_what_a_new_hero_knows_of_is_on_the_first_level(variant, known):
    sites = smith(variant=variant).atlas.sites.values()
    assert [(site.feature, site.depth) for site in sites] == [(name, 1) for name in known]
