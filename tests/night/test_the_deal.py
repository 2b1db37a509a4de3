"""A deal is enough to play from: these players read its words and look nothing up."""

import re
from functools import cache

import pytest

from bot.gamedata.loader import load_variant
from bot.gamedata.nights import load_workshop
from bot.irc.night.announcement_queue import announced
from bot.irc.protocol.wire import room_for_text
from bot.irc.responder import LINES_FOR_A_HAND
from bot.night.text.hand_recipes import recipe_section
from bot.night.text.round_opening import Spellers, brief, commission_text, example_for
from bot.rules.night.forge_round.commissions import Aim
from bot.rules.night.forge_round.dealing import deal_night
from bot.rules.night.forge_round.entry import carry_out
from bot.rules.night.forge_round.reach import reach_of
from bot.rules.night.forge_round.scoring import score
from bot.rules.night.forge_round.solver import search, solve
from bot.text.parse.night_entry import read_entry
from bot.text.render.item_names import material_adjective

ON_IRC = Spellers("!{}".format, "/msg Forgebot {}".format)


@cache
def deals(key):
    workshop = load_workshop(load_variant(key).night_ruleset)
    return workshop, [dealt for seed in "abcdefgh" for dealt in deal_night(workshop, seed, 5)]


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
    workshop, rounds = deals(key)
    variant = workshop.variant
    for dealt in rounds:
        told, commission = recipes_told(variant, dealt), commission_text(variant, dealt)
        for work, item, _ in search(variant, dealt.hand):
            sources = frozenset(
                part if isinstance(part, str) else carry_out(variant, dealt.hand, part).kind.name
                for part in work
            )
            base = told[item.kind.name, sources]
            if dealt.commission.aim is not Aim.NAMED:
                reckoned = None if base is None else base + extras_told(commission, item)
                assert reckoned == dealt.commission.worth(workshop, item), commission


def test_the_example_is_valid_and_the_poorest(key):
    workshop, rounds = deals(key)
    for dealt in rounds:
        entry = read_entry(example_for(workshop.variant, dealt))
        least = solve(workshop, dealt.hand, dealt.commission)[-1].worth
        assert score(workshop, "", dealt, 1, entry).worth == least < dealt.best.worth


def test_a_deal_takes_few_lines_on_irc(key):
    workshop, rounds = deals(key)
    room = room_for_text("Forgebot", "#evilhack")
    for dealt in rounds:
        reply = brief("Round 1 of 5, 5 minutes.", workshop.variant, dealt, ON_IRC)
        assert len(announced(reply, "!", room)) <= LINES_FOR_A_HAND


def test_a_deal_without_help_keeps_what_changes_each_round():
    workshop, (dealt, *_) = deals("evilhack")
    full, short = (
        brief("", workshop.variant, dealt, ON_IRC, with_help=with_help).plain_text("", "!")
        for with_help in (True, False)
    )
    assert "gamble" in full
    assert "gamble" not in short
    assert full.partition("How:")[0] == short.partition("How:")[0]
    gain, loss = dealt.stakes
    for words in (example_for(workshop.variant, dealt), f"+{gain}%", f"-{loss}%"):
        assert words in short


def test_a_hand_with_many_recipes_is_dealt_with_its_first_steps():
    workshop, rounds = deals("evilhack")
    variant = workshop.variant
    dealt = max(rounds, key=lambda dealt: len(reach_of(variant, dealt.hand).steps))
    *steps, more = brief("", variant, dealt, ON_IRC).sections[1].entries
    assert 0 < len(steps) < len(reach_of(variant, dealt.hand).steps)
    assert "!hand or !uses a" in more


@pytest.mark.parametrize("mistake", ["enter a+z", "enter (a+b", "enter sword", "enter"])
async def test_the_example_in_a_refusal_can_be_entered(evening, ann, mistake):
    await evening.orders("start 1")
    await ann.send(mistake)
    assert "Entered" in await ann.does(ann.text.partition("poor entry is !")[2])
