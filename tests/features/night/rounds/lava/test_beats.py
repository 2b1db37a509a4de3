from collections import Counter

import pytest

from bot.features.night.rounds.forge.dealing import deal_hands
from bot.features.night.rounds.forge.ruleset import load_night_ruleset
from bot.features.night.rounds.forge.solver import solve
from bot.features.night.rounds.lava.beats import (
    LavaMove,
    has_lava,
    load_stakes,
    play_lava,
    play_round,
    roll_beat,
    roll_quaff,
    trails,
)
from tests.features.night.rounds.lava.seeds import RULESET, STAKES, seed_rolling


def lava(seed, *stays, quaffs=(), anvil=100):
    moves = {seat: LavaMove("a+b", stays=n, quaffs=seat in quaffs) for seat, n in enumerate(stays)}
    return play_lava(STAKES, seed, 1, dict.fromkeys(moves, anvil), moves)


def points(played):
    return [score.points for score in played.scores.values()]


def test_only_the_third_rulesets_have_a_lava_and_both_the_same():
    assert [has_lava(f"hackem-night-{n}") for n in (1, 2, 3)] == [False, False, True]
    assert load_stakes("hackem-night-3") == STAKES


def test_a_repair_splits_the_pot_up_to_two_shares_and_a_blessing_pays_double():
    played = lava(seed_rolling("repair", "bless", "repair"), 3, 2, 2, 1, 0)
    assert [(beat.dippers, beat.bankers, beat.after) for beat in played.beats] == [
        ((0, 1, 2, 3), (4,), 5),
        ((0, 1, 2), (3,), 17),
        ((0,), (1, 2), 25),
        ((), (0,), 25),
    ]
    assert points(played) == [125, 117, 117, 105, 100]


@pytest.mark.parametrize("disaster", ["demon", "lava"])
def test_a_disaster_ends_it_and_takes_the_gains_and_twenty_more(disaster):
    played = lava(seed_rolling("repair", disaster), 6, 2, 1)
    assert [beat.is_last for beat in played.beats] == [False, True]
    assert points(played) == [80, 80, 104]


def test_a_round_never_scores_below_nothing():
    assert points(lava(seed_rolling("demon"), 1, anvil=19)) == [0]


def test_the_sixth_beat_is_the_last():
    played = lava(seed_rolling(*["repair"] * 6), 9)
    assert (len(played.beats), played.beats[-1].is_last, points(played)) == (6, True, [124])


@pytest.mark.parametrize(("survived", "expected"), [(True, [216, 200, 100]), (False, [0, 0, 100])])
def test_a_quaff_doubles_the_whole_round_or_takes_it(survived, expected):
    assert points(lava(seed_rolling("repair", quaff=survived), 1, 0, 0, quaffs={0, 1})) == expected


def test_the_dice_follow_the_table():
    rows = Counter(roll_beat(STAKES, "a", n // 5, n % 5) for n in range(2600))
    expected = {"repair": 1800, "bless": 400, "demon": 200, "lava": 200}
    assert rows == pytest.approx(expected, rel=0.15)
    assert sum(roll_quaff(STAKES, "a", n) for n in range(1800)) == pytest.approx(300, rel=0.1)


def test_a_seed_rolls_what_it_always_has():
    rows = "".join(roll_beat(STAKES, "a", 1 + n // 6, 1 + n % 6)[0] for n in range(30))
    assert rows == "rrdlbrrlrbrbrrrrrrrrlrrrrrlrrr"
    assert [n for n in range(1, 21) if roll_quaff(STAKES, "a", n)] == [4, 9, 15, 18]


def test_only_those_behind_trail():
    assert [trails(seat, {1: 90, 2: 90, 3: 89}) for seat in (1, 2, 3, 4)] == [0, 0, 1, 1]
    assert not trails(1, {})


def test_the_anvil_scores_in_proportion_and_a_seat_without_a_piece_has_no_part():
    rules = load_night_ruleset(RULESET)
    deal = deal_hands(rules, "s", 5)[0]
    best, *_, worst = solve(rules, deal.hand, deal.commission)
    played = play_round(
        RULESET, "s", deal, {1: LavaMove(best.work), 2: LavaMove(worst.work), 3: LavaMove()}
    )
    assert (best.worth, worst.worth, points(played.lava)) == (32, 13, [100, 41])
