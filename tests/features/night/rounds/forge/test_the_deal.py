"""A deal is enough to play from: these players read its words and look nothing up."""

import re
from functools import cache
from itertools import product

import pytest

from bot.features.night.rounds import rounds_of
from bot.features.night.rounds.forge.commissions import Criterion
from bot.features.night.rounds.forge.dealing import deal_hands
from bot.features.night.rounds.forge.entry import carry_out
from bot.features.night.rounds.forge.ruleset import load_night_ruleset
from bot.features.night.rounds.forge.solver import reach_of, search, solve
from bot.features.night.rounds.forge.text import commission_text, recipe_section
from bot.gamedata.loader import load_variant
from bot.irc.outgoing.announcements import announced
from bot.irc.protocol.wire import room_for_text
from bot.irc.responder import LINES_FOR_A_HAND
from bot.text.render.item_names import material_adjective


@cache
def deals(key):
    ruleset = load_night_ruleset(load_variant(key).night_ruleset)
    return ruleset, [dealt for seed in "abcdefgh" for dealt in deal_hands(ruleset, seed, 5)]


@pytest.fixture(params=("evilhack", "hackem"))
def key(request):
    return request.param


def recipes_told(variant, dealt):
    """By result and any pair of sources, the stated worth if there is one."""
    steps = reach_of(variant, dealt.hand).steps
    told = {}

    def standing_for(part):
        return [part, *(letter for letter, item in dealt.hand.items() if item.kind.name == part)]

    for line in recipe_section("", variant, dealt.commission, steps).entries:
        firsts, seconds, result, worth = re.fullmatch(
            r"(.+) \+ (.+) = (.+?)(?: \((\d+)\))?", line
        ).groups()
        for pair in product(standing_for(firsts), standing_for(seconds)):
            told[result, frozenset(pair)] = worth and int(worth)
    return told


def extras_told(text, item):
    """What the commission's words add to the item's base worth."""
    is_sharp = not {"piercing", "slashing"}.isdisjoint(item.kind.damage_types)
    edges = {"": True, "sharp": is_sharp, "blunt": "bludgeoning" in item.kind.damage_types}
    edges["piercing"] = "piercing" in item.kind.damage_types
    text = text.replace(" again", "")
    return item.enchantment * int(re.search(r"(\d+) more per \+1", text)[1]) + sum(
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
        move = kind.take_move(dealt, 1, kind.example(dealt), 0)
        least = solve(ruleset, dealt.hand, dealt.commission)[-1].worth
        assert move.worth == least < dealt.best.worth


def test_a_deal_takes_few_lines_on_irc(key):
    ruleset, rounds = deals(key)
    kind, room = rounds_of(ruleset.variant.ruleset, ""), room_for_text("Forgebot", "#evilhack")
    for dealt in rounds:
        reply = kind.tell(dealt, "Round 1 of 5, 5 minutes.", has_buttons=False, with_help=True)
        assert len(announced(reply, "!", room)) <= LINES_FOR_A_HAND


@pytest.mark.parametrize("mistake", ["enter a+z", "enter (a+b", "enter banana", "enter"])
async def test_the_example_in_a_refusal_can_be_entered(evening, ann, mistake):
    await evening.orders("start 1")
    await ann.send(mistake)
    assert "Entered" in await ann.does(ann.text.partition("poor entry is !")[2])
