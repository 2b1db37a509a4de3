from itertools import count

from bot.features.night.rounds.lava.beats import load_stakes, roll_beat, roll_quaff

RULESET = "evilhack-night-3"
STAKES = load_stakes(RULESET)


def seed_rolling(*rows, quaff=False, round_=1):
    """Finds a seed whose round opens with these rolls."""
    return next(
        seed
        for seed in map(str, count())
        if all(roll_beat(STAKES, seed, round_, n) == row for n, row in enumerate(rows, start=1))
        and roll_quaff(STAKES, seed, round_) == quaff
    )
