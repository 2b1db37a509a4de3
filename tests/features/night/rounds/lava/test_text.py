from dataclasses import replace
from functools import cache
from itertools import cycle

import pytest

from bot.features.night.rounds import rounds_of
from bot.features.night.rounds.forge.commissions import Commission, Criterion
from bot.features.night.rounds.forge.dealing import deal_hands
from bot.features.night.rounds.forge.entry import carry_out
from bot.features.night.rounds.forge.ruleset import load_night_ruleset
from bot.features.night.rounds.forge.solver import search, solve
from bot.features.night.rounds.forge.text import commission_text, inheritance_text
from bot.features.night.rounds.kind import MAX_ROUNDS, AnvilPiece
from bot.features.night.rounds.lava.beats import Beat, LavaMove, play_round
from bot.features.night.rounds.lava.text import (
    Narrator,
    circumstances,
    disaster_telling,
    load_tellings,
)
from bot.features.night.scores import Result, ranked
from bot.irc.outgoing.announcements import announced
from bot.rules.forge.dipping import DipRow
from bot.text.commands import with_prefix
from bot.text.parse.item import read_item
from tests.features.night.rounds.lava.seeds import RULESET, seed_rolling

RULESETS = (RULESET, "hackem-night-3")
RULES = load_night_ruleset(RULESET)
NAMES = dict(enumerate(["ann", "bob", "cat", "dan", "eve"]))
CAUSES = (DipRow.DEMON, DipRow.LAVA)


@cache
def deals(ruleset=RULESET):
    return [deal for seed in "stuv" for deal in deal_hands(load_night_ruleset(ruleset), seed, 5)]


def lines(reply):
    def typed(text):
        return with_prefix(text, "!")

    blocks = (replace(b, entries=tuple(map(typed, b.entries))) for b in reply.sections)
    return announced(replace(reply, summary=typed(reply.summary), blocks=tuple(blocks)), "!", 400)


def show(seed, *stays, names=NAMES, quaffs=(), round_=1):
    """Returns the IRC lines of the lava's opening, of each beat, and of the round's end."""
    deal = deals()[round_ - 1]
    works = cycle(answer.work for answer in solve(RULES, deal.hand, deal.commission))
    moves = {s: LavaMove(next(works), stays=n, quaffs=s in quaffs) for s, n in enumerate(stays)}
    played = play_round(RULESET, seed, deal, moves)
    narrator = Narrator(RULESET, seed, played, names)
    table = ranked(Result(seat, score.points, seat) for seat, score in played.lava.scores.items())
    beats = (narrator.beat(beat.number) for beat in played.lava.beats)
    return [lines(reply) for reply in (narrator.opening(), *beats, narrator.ending(table))]


def item(name, variant=RULES.variant):
    described = read_item(variant, name)
    return described.build(variant, described.thing)


def test_a_round_from_the_opening_to_the_standings():
    told = show(
        seed_rolling("repair", "bless", "demon", round_=2), 6, 3, 2, 1, 0, quaffs={4}, round_=2
    )
    assert [" ".join(part) for part in told] == [
        (
            "To the lava! Worst first: a steel scimitar by ann, bob and 2 more (100); a steel "
            "long sword by eve (100). Stakes: Each beat is one roll for all who dip. They share 20 "
            "points (up to 8 each), but 2 times in 13 each loses those gains and 20 more. Behind? "
            "Once a night, !quaff doubles your round 1 time in 6, or else wipes it. Say nothing to "
            "keep your points, !dip for one beat, or for three !dip 3."
        ),
        (
            "Beat 1. The lava mends. It seems perfectly safe. bob, cat and 2 more stand at +5. "
            "eve kept clear. Again? !dip"
        ),
        (
            "Beat 2. A blessing, for double! The tongs get a small halo. ann, bob and cat stand"
            " at +17. dan banked +5. Again? !dip"
        ),
        (
            "Beat 3. bob lowers the steel scimitar halfway in. A lava demon does the other "
            "half. bob and ann drop from +17 to -20. cat banked +17, just in time."
        ),
        (
            "eve quaffs the lava. There is a sign about this. It is now underlined. No points "
            "this round. The best was (a+c)+f, a steel scimitar worth 40. Standings: 1. cat 117"
            " (+117), 2. dan 105 (+105), 3. ann 80 (+80), 4. bob 80 (+80), 5. eve 0 (+0)."
        ),
    ]


def test_a_beat_gives_away_nothing_of_who_means_to_stay():
    seed = seed_rolling("repair", "demon")
    assert show(seed, 1, 1, 0)[:2] == show(seed, 6, 2, 0)[:2]


def test_two_hundred_get_one_line_a_beat_and_few_for_the_rest():
    names = {seat: f"{seat:_>30}" for seat in range(200)}
    seed = seed_rolling("repair", "bless", "demon")
    opening, *beats, ending = show(seed, *(seat % 7 for seat in names), names=names, quaffs=names)
    assert [len(beat) for beat in beats] == [1, 1, 1]
    assert len(opening) <= 3
    assert len(ending) <= 5
    assert ending[-1].endswith("more; for yours, !night result.")


def test_fifty_are_all_told_their_places():
    names = {seat: f"a_long_nick{seat}" for seat in range(50)}
    ending = " ".join(show(seed_rolling("repair"), *[1] * 50, names=names, round_=2)[-1])
    assert all(f". {name} " in ending for name in names.values())


def test_a_seat_without_a_name_is_counted_but_is_in_no_story():
    _, (beat,), _ = show(seed_rolling("demon"), 1, 1, 0, names={2: "cat"})
    assert beat == "Beat 1. Disaster! 2 smiths drop to -20. cat kept clear."


def test_every_disaster_names_its_cause_the_player_and_the_piece():
    tellings = load_tellings()
    told = [(c, line) for c in CAUSES for group in tellings[c].values() for line in group]
    assert len(set(told)) >= 40
    for cause, line in told:
        assert ("demon" in line, "lava" in line) == (cause is DipRow.DEMON, True)
        assert "ann" in (words := line.format(name="ann", piece="gauntlets"))
        assert "gauntlets" in words


@pytest.mark.parametrize("cause", CAUSES)
def test_a_telling_fits_and_comes_once_in_the_longest_night(cause):
    beat, piece = Beat(1, (1,), (), cause, 0, -20, is_last=True), AnvilPiece(item("helmet"), 1, 100)
    lists, heard = load_tellings()[cause], set()
    assert set(lists) == {"any", *circumstances(beat, piece)}
    for seed in map(str, range(30)):
        night = {disaster_telling(seed, n, beat, piece) for n in range(1, MAX_ROUNDS + 1)}
        assert len(night) == MAX_ROUNDS
        heard |= night
    assert heard == {line for when in ("any", "armor", "best", "first") for line in lists[when]}


@pytest.mark.parametrize("ruleset", RULESETS)
def test_a_deal_is_two_lines_and_the_hand(ruleset):
    for deal in deals(ruleset):
        reply = rounds_of(ruleset, "").tell(deal, "", has_buttons=False, with_help=True)
        assert len(" ".join(lines(replace(reply, blocks=reply.blocks[1:])))) <= 800


@pytest.mark.parametrize("ruleset", RULESETS)
def test_a_deal_says_which_pluses_are_lost(ruleset):
    variant, losses = load_night_ruleset(ruleset).variant, 0
    for deal in deals(ruleset):
        rule = inheritance_text(variant, deal)
        for work, made, _ in search(variant, deal.hand):
            parts = [carry_out(variant, deal.hand, part) for part in work]
            kept = [p for p in parts if f"{p.kind.category} to {made.kind.category}" not in rule]
            assert made.enchantment == max((part.enchantment for part in kept), default=0)
            losses += made.enchantment < max(part.enchantment for part in parts)
    assert losses


@pytest.mark.parametrize(("ruleset", "worth"), [("evilhack-night-2", 12), (RULESET, 15)])
def test_the_named_thing_beats_any_other_under_the_new_rules_alone(ruleset, worth):
    rules = load_night_ruleset(ruleset)
    plain, axe = (item(name, rules.variant) for name in ("gauntlets", "+3 steel axe"))
    asked = Commission(Criterion.NAMED, axe.material, plain.kind)
    assert (asked.worth(rules, plain), asked.worth(rules, axe)) == (worth, 12)
    assert commission_text(rules.variant, replace(deals()[0], commission=asked)).startswith(
        f"Forge steel gauntlets. Worth: {worth} for any gauntlets, else 4,"
    )
