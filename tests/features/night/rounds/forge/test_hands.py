from contextlib import suppress
from dataclasses import replace
from functools import cache
from itertools import combinations, product

import pytest

from bot.features.night.rounds.forge.commissions import Commission, Criterion
from bot.features.night.rounds.forge.dealing import deal_night, forgings_in
from bot.features.night.rounds.forge.entry import carry_out, forge_pair
from bot.features.night.rounds.forge.reading import read_work
from bot.features.night.rounds.forge.ruleset import load_night_ruleset
from bot.features.night.rounds.forge.solver import solve
from bot.features.night.rounds.lava.beats import load_stakes
from bot.gamedata.loader import load_variant
from bot.rules.core.outcomes import Refusal
from bot.text.parse.item import read_item
from tools.balance import nights as simulation

KEYS = ("evilhack", "hackem")


@cache
def nights(key):
    return simulation.deal_nights(load_variant(key).night_ruleset, key, 12)


def rounds(key):
    return [dealt for night in nights(key) for dealt in night]


def brute_force(variant, hand):
    """Every piece that comes of any letters, split in two in every way and in both orders."""

    def subsets(letters, smallest, largest):
        sizes = range(smallest, largest + 1)
        return (frozenset(chosen) for size in sizes for chosen in combinations(letters, size))

    @cache
    def pieces(letters):
        made = {hand[letter] for letter in letters if len(letters) == 1}
        for left in subsets(letters, 1, len(letters) - 1):
            for first, second in product(pieces(left), pieces(letters - left)):
                with suppress(Refusal):
                    made.add(forge_pair(variant, first, second))
        return made

    return set().union(*map(pieces, subsets(hand, 2, len(hand))))


@pytest.mark.parametrize("key", KEYS)
def test_the_solver_finds_what_brute_force_finds(key):
    ruleset = load_night_ruleset(load_variant(key).night_ruleset)
    for dealt in rounds(key):
        pieces = brute_force(ruleset.variant, dealt.hand)
        worths = {piece: dealt.commission.worth(ruleset, piece) for piece in pieces}
        expected = {piece: worth for piece, worth in worths.items() if worth is not None}
        answers = solve(ruleset, dealt.hand, dealt.commission)
        assert {answer.item: answer.worth for answer in answers} == expected
        assert dealt.best.worth == max(expected.values())
        for answer in answers:
            work = read_work(answer.work)
            assert carry_out(ruleset.variant, dealt.hand, work) == answer.item


@pytest.mark.parametrize("key", KEYS)
def test_a_night_has_every_kind_of_commission_and_grows_deeper(key):
    for night in nights(key):
        assert {dealt.commission.aim for dealt in night} == set(Criterion)
        assert [len(dealt.best.letters) - 1 for dealt in night] == [1, 2, 3, 3, 4]
        assert {len(dealt.hand) for dealt in night} <= {6, 7, 8}


@pytest.mark.parametrize("key", KEYS)
def test_hands_are_puzzles_with_varied_answers(key):
    figures = simulation.hand_figures(load_variant(key).night_ruleset, nights(key))
    assert figures["fewest worths"] >= 3
    assert figures["share of the commonest best"] <= 0.2


def test_skill_mostly_decides_a_night_and_no_stay_is_always_best():
    ruleset, stakes = load_variant("evilhack").night_ruleset, load_stakes("evilhack-night-3")
    hands = [[simulation.ladder(ruleset, deal) for deal in night] for night in nights("evilhack")]
    played = simulation.play_nights(stakes, "a", hands, players=5, count=300)
    assert 0.55 <= simulation.night_figures(played)["won by the best forger"] <= 0.8
    assert len(set(simulation.best_stays(stakes, "a", players=5, rounds=100))) > 1


@pytest.mark.parametrize("count", range(2, 11))
def test_any_number_of_rounds_goes_from_one_forging_to_four(count):
    depths = [forgings_in(number, count) for number in range(1, count + 1)]
    assert (depths[0], depths[-1], sorted(depths)) == (1, 4, depths)


def test_a_night_deals_only_the_commissions_that_its_ruleset_lists():
    ruleset = replace(load_night_ruleset("hackem-night-1"), aims=(Criterion.ARMOR,))
    assert {dealt.commission.aim for dealt in deal_night(ruleset, "a", 2)} == {Criterion.ARMOR}


def test_a_seed_fixes_the_hands():
    ruleset = load_night_ruleset(load_variant("hackem").night_ruleset)
    assert deal_night(ruleset, "a", 2) == deal_night(ruleset, "a", 2) != deal_night(ruleset, "b", 2)


@pytest.mark.parametrize(
    ("aim", "piece", "worth"),
    [
        (Criterion.WEAPON, "+2 silver long sword", 8 + 12 + 4 + 4),
        (Criterion.WEAPON, "helmet", None),
        (Criterion.ARMOR, "+1 silver plate mail", 7 + 1 + 2),
        (Criterion.ARMOR, "katana", None),
        (Criterion.PRICE, "+3 katana", 80 + 30),
        (Criterion.NAMED, "+1 silver katana", 12 + 1 + 5),
        (Criterion.NAMED, "dagger", 4),
    ],
)
def test_the_published_formulas(aim, piece, worth):
    variant = load_night_ruleset("evilhack-night-1").variant
    commission = Commission(aim, variant.materials["silver"], variant.kinds["katana"])
    described = read_item(variant, piece)
    item = described.build(variant, described.thing)
    assert commission.worth(load_night_ruleset(variant.ruleset), item) == worth
