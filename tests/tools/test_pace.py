"""A short run of the simulation. `make balance` is the long one."""

from collections import Counter
from dataclasses import replace
from statistics import mean, median

import pytest

from bot.gamedata.loader import all_variants
from bot.messages.reply import Suggestion
from bot.rules.model.catalogue import Condition
from bot.rules.model.hero import Deed
from tests.support.chat import Chat
from tests.support.granting import change_hero, grant
from tools.balance.follower import ENDLESS, BulkMaker, Follower, ruled_out_another
from tools.balance.guardians import trials_of
from tools.balance.heroes import (
    THE_FIVE,
    fruitful,
    hero_on,
    longest_wait,
    share_known,
    simulate,
    verbs,
)
from tools.balance.thinker import Thinker


@pytest.mark.parametrize("variant", ["evilhack", "hackem", "dnethack"])
async def test_a_follower_has_a_short_and_fruitful_first_week(variant, tmp_path):
    (player,) = await simulate(Follower, variant, 1, 7, tmp_path)
    commands = [len(visit.commands) for visit in player.visits]
    assert [line for visit in player.visits for line in visit.refused] == []
    assert max(commands) < ENDLESS / 2
    assert mean(fruitful(player)) >= 0.9
    assert longest_wait(player) <= 3
    followed = verbs(player.visits)
    assert median(commands) <= 11  # The first week is the busiest; the aim of 8 is for all ten.
    least = 0.15 if variant == "dnethack" else 0.25  # Its weapons wait for Skilled smithing.
    assert least < share_known(hero_on(player, 7)) < 0.5
    assert {"forge", "dip", "quaff"} <= followed.keys()
    assert sum(followed[verb] for verb in THE_FIVE) >= followed.total() / 2
    assert mean(visit.has_a_choice for visit in player.visits) >= 0.5


async def test_thought_beats_hints_which_beat_making_all(game):
    async def stars(kind):
        chat, player = Chat(game, kind.__name__), kind(game, kind.__name__)
        player.identity = chat.identity
        await chat.does("forge b c", "forge d h", "drop e f g")
        await grant(chat, "mithril short sword", "+3 spear", "4 daggers", "3 knives", "3 scimitars")
        fireproof = {Condition.FIRE_RESISTANCE: None}
        await change_hero(chat, luck=6, torches=0, conditions=fireproof, deeds={Deed.EXPLORE: 30})
        await player.visit()
        return player.visits[-1].hero.stars

    assert await stars(Thinker) > await stars(Follower) > await stars(BulkMaker)


@pytest.mark.parametrize(("other", "is_a_choice"), [("forge b g", True), ("forge b c", False)])
async def test_two_hints_are_a_choice_only_if_one_rules_out_the_other(ann, other, is_a_choice):
    await ann.does("inv")
    offer = replace(ann.reply, suggestions=[Suggestion("", "forge f g"), Suggestion("", other)])
    await ann.does("forge f g")
    assert ruled_out_another("forge f g", offer, ann.hero) is is_a_choice


async def test_a_player_is_shown_neither_hero_nor_events(game):
    player = Follower(game, "ann")
    await player.visit()
    reply = await player.read("dip a")
    assert (reply.hero, reply.events) == (None, ())


@pytest.mark.parametrize("variant", all_variants(), ids=repr)
def test_each_guardian_calls_for_a_forging_and_no_weapon_suits_most(variant):
    rows = list(trials_of(variant, trials=100))
    assert min(forged.chance - plain.chance for _, plain, forged, _ in rows) >= 0.3
    assert max(Counter(best.weapon for *_, best in rows).values()) <= len(rows) / 2


@pytest.mark.parametrize("variant", ["evilhack", "hackem"])
async def test_a_thinker_reads_its_stars_from_the_replies(variant, tmp_path):
    (player,) = await simulate(Thinker, variant, 1, 2, tmp_path)
    hero = player.visits[-1].hero
    assert sum(player.stars.values()) == hero.stars > 0
    assert player.stars.keys() == hero.discoveries
