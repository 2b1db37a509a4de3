"""A deal is enough to play from: these players read its words and look nothing up."""

import re
from functools import cache

import pytest

from bot.features.night.rounds import rounds_of
from bot.features.night.rounds.forge.commissions import Criterion
from bot.features.night.rounds.forge.dealing import deal_night
from bot.features.night.rounds.forge.entry import carry_out
from bot.features.night.rounds.forge.ruleset import load_night_ruleset
from bot.features.night.rounds.forge.solver import reach_of, search, solve
from bot.features.night.rounds.forge.text import brief, commission_text, example_for, recipe_section
from bot.features.night.rounds.kind import Surface
from bot.gamedata.loader import load_variant
from bot.irc.outgoing.announcements import announced
from bot.irc.protocol.wire import room_for_text
from bot.irc.responder import LINES_FOR_A_HAND
from bot.text.commands import with_prefix
from bot.text.render.item_names import material_adjective

ON_IRC = Surface(enters_aside=True)


@cache
def deals(key):
    ruleset = load_night_ruleset(load_variant(key).night_ruleset)
    return ruleset, [dealt for seed in "abcdefgh" for dealt in deal_night(ruleset, seed, 5)]


@pytest.fixture(params=("evilhack", "hackem"))
def key(request):
    return request.param


def recipes_told(variant, dealt):
    """By result and any pair of sources, the stated worth if there is one."""
    steps = reach_of(variant, dealt.hand).steps
    told = {}
    for line in recipe_section("", variant, dealt.commission, steps).entries:
        firsts, seconds, result, worth = re.fullmatch(
            r"(.+) \+ (.+) = (.+?)(?: \((\d+)\))?", line
        ).groups()
        for first in firsts.split("/"):
            for second in seconds.split("/"):
                told[result, frozenset((first, second))] = worth and int(worth)
    return told


def extras_told(text, item):
    """What the commission's words add to the item's base worth."""
    is_sharp = not {"piercing", "slashing"}.isdisjoint(item.kind.damage_types)
    edges = {"": True, "sharp": is_sharp, "blunt": "bludgeoning" in item.kind.damage_types}
    edges["piercing"] = "piercing" in item.kind.damage_types
    text = text.replace(" again", "")
    return item.enchantment * int(re.search(r"(\d+) more per plus", text)[1]) + sum(
        int(amount) * (1 if way == "more" else -1)
        for amount, way, of, edge in re.findall(r"(\d+) (more|less) if (\w+)(?: and (\w+))?", text)
        if of == material_adjective(item.material) and edges[edge]
    )


def test_every_forging_is_among_the_recipes_and_its_worth_follows_from_the_words(key):
    ruleset, rounds = deals(key)
    variant = ruleset.variant
    for dealt in rounds:
        told, commission = recipes_told(variant, dealt), commission_text(variant, dealt)
        for work, item, _ in search(variant, dealt.hand):
            sources = frozenset(
                part if isinstance(part, str) else carry_out(variant, dealt.hand, part).kind.name
                for part in work
            )
            base = told[item.kind.name, sources]
            if dealt.commission.aim is not Criterion.NAMED:
                reckoned = None if base is None else base + extras_told(commission, item)
                assert reckoned == dealt.commission.worth(ruleset, item), commission


def test_the_example_is_valid_and_the_poorest(key):
    ruleset, rounds = deals(key)
    kind = rounds_of(ruleset.variant.ruleset, "")
    for dealt in rounds:
        move = kind.take_move(dealt, 1, kind.example(dealt), "", "")
        least = solve(ruleset, dealt.hand, dealt.commission)[-1].worth
        assert move.worth == least < dealt.best.worth


def test_a_deal_takes_few_lines_on_irc(key):
    ruleset, rounds = deals(key)
    room = room_for_text("Forgebot", "#evilhack")
    for dealt in rounds:
        reply = brief("Round 1 of 5, 5 minutes.", ruleset.variant, dealt, ON_IRC)
        assert len(announced(reply, "!", room)) <= LINES_FOR_A_HAND


def test_a_deal_without_help_keeps_what_changes_each_round():
    ruleset, (dealt, *_) = deals("evilhack")
    full, short = (
        brief("", ruleset.variant, dealt, ON_IRC, with_help=with_help).plain_text("", "!")
        for with_help in (True, False)
    )
    assert "gamble" in full
    assert "gamble" not in short
    assert full.partition("How:")[0] == short.partition("How:")[0]
    gain, loss = dealt.stakes
    for words in (example_for(ruleset.variant, dealt), f"+{gain}%", f"-{loss}%"):
        assert words in short


def test_a_hand_with_many_recipes_is_dealt_with_its_first_steps():
    ruleset, rounds = deals("evilhack")
    variant = ruleset.variant
    dealt = max(rounds, key=lambda dealt: len(reach_of(variant, dealt.hand).steps))
    *steps, more = brief("", variant, dealt, ON_IRC).sections[1].entries
    assert 0 < len(steps) < len(reach_of(variant, dealt.hand).steps)
    assert "!hand or !uses a" in with_prefix(more, "!")


@pytest.mark.parametrize("mistake", ["enter a+z", "enter (a+b", "enter banana", "enter"])
async def test_the_example_in_a_refusal_can_be_entered(evening, ann, mistake):
    await evening.orders("start 1")
    await ann.send(mistake)
    assert "Entered" in await ann.does(ann.text.partition("poor entry is !")[2])
