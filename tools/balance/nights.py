"""Simulates seeded game nights, for the docs' measurements: `python -m tools.balance.nights SEED`.

Seat 1 is the best forger. Everyone has the same habits at the lava, so only the anvil favours it.
"""

import random
import sys
from collections import Counter
from datetime import timedelta
from statistics import mean
from typing import NamedTuple

from bot.features.night.rounds.forge.dealing import deal_hands
from bot.features.night.rounds.forge.ruleset import load_night_ruleset
from bot.features.night.rounds.forge.solver import solve
from bot.features.night.rounds.kind import piece_of
from bot.features.night.rounds.lava.beats import LavaMove, load_stakes, play_lava, trails
from bot.features.night.schedule import (
    BEAT,
    BEAT_GRACE,
    BREAKS_TO_A_ROUND,
    FIRST_BEAT,
    lossy_closing,
)

RULESETS = ("evilhack-night-3", "hackem-night-3")
ROUNDS = 5
ANVIL = timedelta(minutes=2)
EXPERT = 0.9
RIVAL = 0.3
"""How often each finds the best answer. A miss is one of the next three worths."""
HOPELESS = 30
"""Whoever is further behind than this before the last round quaffs in it."""


class Night(NamedTuple):
    winner: int
    last_leader: int
    """Who led before the last round."""
    is_won_by_a_quaff: bool
    beats: list[int]


def deal_nights(ruleset, seed, count):
    rules = load_night_ruleset(ruleset)
    return [deal_hands(rules, f"{seed} {n}", ROUNDS) for n in range(count)]


def hand_figures(ruleset, nights):
    rules = load_night_ruleset(ruleset)
    deals = [deal for night in nights for deal in night]
    worths = [len({a.worth for a in solve(rules, d.hand, d.commission)}) for d in deals]
    _, times = Counter(deal.best.item.kind for deal in deals).most_common(1)[0]
    return {"fewest worths": min(worths), "share of the commonest best": times / len(deals)}


def ladder(ruleset, deal):
    """Returns the points of a hand's four best worths."""
    answers = solve(load_night_ruleset(ruleset), deal.hand, deal.commission)
    works = list({answer.worth: answer.work for answer in answers}.values())
    return [piece_of(load_night_ruleset(ruleset), deal, work).points for work in works[:4]]


def late_quaff(_seat, number, behind):
    return number == ROUNDS and behind > HOPELESS


def play_night(stakes, seed, ladders, skills, quaffs=late_quaff):
    """Plays a night in which each player stays for a random number of beats in each round."""
    rng, beats = random.Random(seed), []
    # A tie goes to the first seat here, so that none is favoured.
    totals = dict.fromkeys(rng.sample(sorted(skills), len(skills)), 0)
    for number, (best, *misses) in enumerate(ladders, start=1):
        leader = max(totals, key=totals.get)
        anvil = {s: best if rng.random() < skills[s] else rng.choice(misses) for s in totals}
        moves = {
            seat: LavaMove(
                stays=rng.randint(0, stakes.beats),
                quaffs=quaffs(seat, number, totals[leader] - totals[seat]) and trails(seat, totals),
            )
            for seat in totals
        }
        lava = play_lava(stakes, seed, number, anvil, moves)
        totals = {seat: totals[seat] + lava.scores[seat].points for seat in totals}
        beats.append(len(lava.beats))
    winner = max(totals, key=totals.get)
    return Night(winner, leader, winner in lava.quaffers, beats)


def play_nights(stakes, seed, hands, players, count, rival=RIVAL):
    skills = {seat: EXPERT if seat == 1 else rival for seat in range(1, players + 1)}
    return [play_night(stakes, f"{seed} {n}", hands[n % len(hands)], skills) for n in range(count)]


def night_figures(nights):
    minutes = [length_of(night) / timedelta(minutes=1) for night in nights]
    return {
        "won by the best forger": mean(night.winner == 1 for night in nights),
        "won from behind in the last round": mean(n.winner != n.last_leader for n in nights),
        "won by a quaff": mean(night.is_won_by_a_quaff for night in nights),
        "mean minutes": mean(minutes),
        "most minutes": max(minutes),
    }


def length_of(night):
    """Counts every anvil in full and IRC's graces, but not the lobby or the sending of lines."""
    anvils = ROUNDS * (ANVIL + lossy_closing(ANVIL).grace)
    lava = sum(night.beats) * (BEAT + BEAT_GRACE) + ROUNDS * (FIRST_BEAT - BEAT)
    return anvils + lava + (ROUNDS - 1) * ANVIL / BREAKS_TO_A_ROUND


def best_stays(stakes, seed, players, rounds):
    """Returns the stay that gains most against a crowd that stays 0 beats, 1 beat, and so on."""
    anvil, stays = dict.fromkeys(range(players), 100), range(stakes.beats + 1)

    def gain(own, crowd):
        moves = dict.fromkeys(anvil, LavaMove(stays=crowd)) | {0: LavaMove(stays=own)}
        return sum(play_lava(stakes, seed, n, anvil, moves).scores[0].lava for n in range(rounds))

    return [max(stays, key=lambda own: gain(own, crowd)) for crowd in stays]


def quaff_figures(stakes, seed, hands, count):
    """Returns how often one of five equals wins, by how far behind they must be to quaff last."""
    skills = dict.fromkeys(range(1, 6), RIVAL)

    def wins(gap):
        def quaffs(seat, number, behind):
            return number == ROUNDS and behind > (gap if seat == 1 else HOPELESS)

        return mean(
            play_night(stakes, f"{seed} {n}", hands[n % len(hands)], skills, quaffs).winner == 1
            for n in range(count)
        )

    gaps = {"whenever behind": 0, f"when over {HOPELESS} behind": HOPELESS, "never": sys.maxsize}
    return {f"wins by quaffing {habit}": wins(gap) for habit, gap in gaps.items()}


def figures_of(ruleset, seed):
    stakes, deals = load_stakes(ruleset), deal_nights(ruleset, seed, 40)
    hands = [[ladder(ruleset, deal) for deal in night] for night in deals]
    yield "hands", hand_figures(ruleset, deals)
    for players, count in ((3, 2000), (5, 2000), (200, 300)):
        yield f"{players} players", night_figures(play_nights(stakes, seed, hands, players, count))
    for rival in (0.1, 0.5):
        nights = play_nights(stakes, seed, hands, 5, 2000, rival)
        yield f"5 players, with rivals at {rival}", night_figures(nights)
    yield "5 equals", quaff_figures(stakes, seed, hands, 2000)


def main(seed="unseen"):
    for ruleset in RULESETS:
        for case, figures in figures_of(ruleset, seed):
            told = "; ".join(f"{name} {value:.3g}" for name, value in figures.items())
            sys.stdout.write(f"{ruleset}, {case}: {told}\n")
    stays = best_stays(load_stakes(RULESETS[0]), seed, 5, 2000)
    sys.stdout.write(f"best stay against four who stay 0, 1, 2... beats: {stays}\n")


if __name__ == "__main__":
    main(*sys.argv[1:])
